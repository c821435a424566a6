## The history

history-picked-for = Antolatzaileak hauen ordez aukeratu du: { $players }.
history-picked-handed = Antolatzaileak emandako estekarekin aukeratu dutenak: { $players }.
history-relinked = Antolatzaileak esteka berria sortu du hauentzat: { $players }.
history-details-own = { $player }: bere ordainketa-datuak aldatu ditu.
history-details-handed = { $player }: ordainketa-datuak aldatu dira, antolatzaileak emandako estekarekin.
history-details-organiser = Antolatzaileak ordainketa-datuak aldatu ditu ({ $player }).
former-balances = Ez dute jokatzen, eta kontuak dituzte kitatzeko: { $players }.

## Questions and refusals

doubt-replaces = { $event }: badu emaitza, eta honek ordezkatu egingo du: { $was }.
doubt-swap-back = Bi hauek trukatuta daude jada ({ $time }). Honek trukea desegingo du.
problem-unconfirmed = ez da ezer gorde, lehenik berretsi egin behar baita
problem-holds-carried-debts = porra honek beste honetako zorrak ditu: { $title }. Bere ordainketak ere baditu; kitatu ezazu, edo desegin ordainketa horiek zorrak itzul daitezen
problem-form-needs-feed-key = gakoa ez dago gordeta jada; itsatsi berriro
feed-key-kept = Eman duzun gakoa gordeta dago, eta ez da erakusten.
chat-address-again = Helbidea ez da inoiz erakusten; beraz, itsatsi berriro.

## A form that is older than its page

web-draft-back = Hau lehen idatzi zenuen, eta ez zenuen gorde.
web-form-behind = Porra aldatu egin da inprimaki hau ireki zenetik.
web-start-afresh = Hasi berriro
doubt-replaces-score = Partida honek badu emaitza, eta honek ordezkatu egingo du: { $was }.
doubt-removes-match = Honek jokatutako partida bat kenduko du: { $was }.
doubt-same-result = { $event }: beste honen emaitza bera da: { $other }. Jarraitu biak horrela amaitu baziren bakarrik.
doubt-own-picks = { $player }: berak gorde zituen bere aukerak, eta galdu egingo lirateke.
doubt-unseen = Oraindik ez da ezer gorde: porra aldatu egin da orri hau ireki zenuenetik. Ikusi { $entry }. sarrera:
problem-sits-out = { $name } ez da jokatzen ari, baina dirua du porra honetan; zu bazara, eskatu antolatzaileari berriro sartzeko
deleted-heading = Porra ezabatu da
deleted-text = Haren historia eta ordainketa-datuak ez daude jada zerbitzari honetan, eta haren estekek ez dute funtzionatzen.
share-in-language = Esteka bera, beti euskaraz
share-in-language-text = Goiko estekak telefono bakoitzaren hizkuntza erabiltzen du. Biekin, irakurleak alda dezake.
chat-without-link = Partaideen esteka mezu bakoitzari gehituko zaio beste telefonoak zerbitzari honetara irits daitezkeenean.
