## Headings and columns

heading-list = Zerrenda
heading-bets = Apostuak
heading-choices = Ustekaberik badago
heading-draw = Zozketa
heading-results = Emaitzak
heading-standings = Sailkapena
heading-settle = Kontuak kitatzea
column-rank = Postua
column-player = Partaidea
column-wins = Garaipenak
column-still-in = Lehian
column-winnings = Irabazi / galdu
column-balance = Saldoa
column-item = Kontzeptua
column-amount = Zenbatekoa
column-currency = Moneta

## How far a pool has got

progress-open = Oraindik banatu gabe
progress-locked = Itxita, zozketaren zain
progress-running = { $done ->
        [0] Oraindik ez dago emaitzarik
       *[other] Emaitzak: { $done }/{ $events }
    }
progress-finished = Amaituta
progress-abandoned = Bertan behera: { $reason }

## What a draw proves

trust-local = Bermerik gabeko zozketa
trust-local-means = Edonork berregin dezake zozketa erregistroarekin, baina baliteke antolatzailea behin baino gehiagotan saiatu izana.
trust-past-round-means = { $round }. drand txanda publikoa zen jada porra ixtean; beraz, baliteke antolatzailea behin baino gehiagotan saiatu izana.
trust-hat = Benetako txapel batetik egindako zozketa, bermerik gabe
trust-hat-means = Antolatzaileak idatzi du nori zer egokitu zaion, eta hemen ez dago egiaztatzeko modurik.
trust-numbers = Zenbaki publikoen bidezko zozketa
trust-numbers-means = Iturria «{ $source }» da. Inork ezin du banaketa bideratu, baldin eta erabilitako zenbakiak benetakoak badira, eta lagun-taldeak kontrol-kode hau ikusi bazuen, eta beste bat ere ez, zenbakiak atera aurretik.
trust-beacon = Ausazko iturri publiko bidezko zozketa
trust-beacon-means = Iturria { $round }. drand txanda da; haren ordua: { $due }. Inork ezin du banaketa bideratu, baldin eta lagun-taldeak kontrol-kode hau ikusi bazuen, eta beste bat ere ez, ordu hori baino lehen. Alderatu txateko mezuaren orduarekin.
draw-commitment = Kontrol-kodea: { $commitment }
draw-numbers = Erabilitako zenbakiak: { $numbers }
redraw-this = Hau { $draw }. zozketa da.
redraw-earlier = { $draw }. zozketa baztertzeko arrazoia: «{ $reason }». Haren kontrol-kodea: { $commitment }

verified-draw = Zozketa honek egiaztapena gainditu du.
verified-pool = { $title }: erregistroak egiaztapena gainditu du.
verified-ticket = - Indarrean dauden partaideak, zerrenda eta arauak aktakoak dira, eta aktak kontrol-kodea ematen du.
verified-signature = - Sinadura benetan drand zerbitzuarena da, { $round }. txandakoa.
verified-hands = - Banaketa berriro eginda, { -entrant } berak egokitzen zaizkie partaide guztiei ({ $players }).
verified-hat = - Zozketa benetako txapel batekin egin zen; beraz, ezin da berriro egin.
verified-undealt = - Oraindik ez da ezer banatu.
verified-balances = - Saldoak historiatik ondorioztatzen dira ({ $entries ->
        [one] sarrera bat
       *[other] { $entries } sarrera
    }). Hango emaitzak eta ordainketak benetan gertatu ziren ala ez, zuk epaitu behar duzu.
verified-compared = Zuk emandako kontrol-kodea da.
verified-not-compared = Egiaztatu gabe: hau ote den lagun-taldeak ikusi zuen kontrol-kodea. Alderatzeko, gehitu --commitment.

## The list and the hands

list-counts = { $entrants ->
        [one] { CAPITAL(-entrant) } bat
       *[other] { $entrants } { -entrant }
    }{ $teams ->
        [0] {""}
        [one] , { -team } bakarrean
       *[other] , { $teams } { -team }tan
    }{ $tiers ->
        [one] {""}
       *[other] , { $tiers } mailatan banatuta
    }.
list-leaders = Lehenik banatzen direnak: { $leaders }.
list-undealt = Zerrendako lehenak soilik banatzen dira ({ $dealt }). Gainerakoak ({ $left }) ez dira inorenak izango.
list-even = { $players } partaide; bakoitzarentzat, { $each }.
list-uneven = { $players } partaide; bakoitzarentzat, { $each } edo { $more }.
list-shared = { $players } partaidek bana jasoko dute; beraz, batzuek { -entrant } bera izango dute, eta hark irabazten duena elkarrekin banatuko dute.
list-players = Partaideak: { $players }.
list-columns = Erabilitako zutabeak: { $columns }.
list-column = «{ $heading }» ({ $field ->
        [number] dortsala
        [name] izena
        [team] taldea
        [tier] maila
        [leader] taldeko buruaren marka
        [price] prezioa
        [odds] kuotak
        [seats] txartelak
        [place] postua
        [lowest] ordena, txikienetik hasita
        [highest] ordena, handienetik hasita
        [event] proba
       *[other] izenaren zati bat
    })
list-skipped = Kontuan hartu gabe: { $lines }.
list-skipped-line = { $line }. lerroa («{ $text }»)
mark-leader = { -leader }a
mark-out = kanpoan
hands-unheld = { $count ->
        [one] Zerrendako bat ez da inorena.
       *[other] Zerrendako { $count } ez dira inorenak.
    }

## The rules in plain words

event-stage = { $label }. { -the-stage }
event-prologue = Prologoa
event-overall = Sailkapen nagusia
event-sprints = Tarteko helmugak
event-points = Puntuak
event-mountains = Mendi-portuak
event-teams = Ekipo-sailkapena
event-last-place = Azken postua
event-place = { $event }, { $place } postua
rules-no-money = Ez da dirurik jokatzen. Sailkapenean garaipenak zenbatzen dira.
rules-buy-in = Partaide bakoitzak { $amount } jartzen du poltsan; guztira, { $pot }.
rules-stages = { CAPITAL(-stage) } bakoitza ({ $count } guztira)
rules-each-pays = { $event }: beste partaide bakoitzak { $each } ordaintzen dio { $taker ->
        [winner] irabazlea duenari
        [holder] { -entrant } hori duenari
       *[player] partaide horri
    }.
rules-from-pot = { $event }: { $taker ->
        [winner] irabazlea duenak { $pot } jasotzen du
        [holder] { -entrant } hori duenak { $pot } jasotzen du
       *[player] { $pot }
    } poltsatik{ $share }.
rules-each-and-pot = { $event }: { $taker ->
        [winner] irabazlea duenak
        [holder] { -entrant } hori duenak
       *[player] partaide horrek
    } { $each } jasotzen du beste partaide bakoitzarengandik, eta { $pot } poltsatik{ $share }.
rules-charity = Poltsatik { $amount }{ $share } honetara doa: { $charity }.
rules-spare = Poltsan geratzen dena ({ $amount }) partaideei itzultzen zaie amaieran.
rules-banker = { $banker } da diruzaina, eta denek harekin kitatzen dituzte kontuak.
rules-worst-loss = Bakoitzak gehienez { $amount } gal dezake.

when-tie-split = Berdinketa badago, berdindutako postuen sariak batu eta zatitu egiten dira.
when-tie-drop-out = Berdinketa zozketatik ondorioztatzen den Drop Out partida batekin hausten da.
when-no-winner-void = Irabazlerik gabeko { -the-stage } baliogabea da.
when-no-winner-roll-over = Irabazlerik gabeko { -the-stage }ren saria hurrengorako metatzen da.
when-team-wins-leader = { CAPITAL(-team) } baten saria haren { -leader }a duenarentzat da.
when-team-wins-split = { CAPITAL(-team) } baten saria haren { -entrants } dituztenen artean zatitzen da.
when-nobody-holds-void = Irabazlea inorena ez bada, sari hori baliogabea da.
when-nobody-holds-roll-over = { CAPITAL(-stage) }ko irabazlea inorena ez bada, saria hurrengo { -stage }rako metatzen da.
when-nobody-holds-next-placed = Irabazlea inorena ez bada, norbaitena den hurrengo sailkatuarentzat da saria.
when-disqualified-move-up = Norbait deskalifikatzen badute, atzekoek postuz gora egiten dute.
when-disqualified-void = Norbait deskalifikatzen badute, { -entrant } horren sariak baliogabeak dira.
when-disqualified-keep = Emaitzak egunean bezala geratzen dira, gero edonor deskalifikatuta ere.
when-substitute-inherit = Ordezkoa ordezkatua zuenarentzat da.
when-substitute-nobody = Ordezkoa ez da inorena.
when-swap-allow = Partaideek { -entrants } truka ditzakete, ados jarrita.
when-swap-forbid = Partaideek ezin dute { -entrant }rik trukatu.
when-abandoned-keep = Dena bertan behera geratzen bada, irabazitako sariek balio dute, eta gainerakoak baliogabeak dira.
when-abandoned-refund = Dena bertan behera geratzen bada, apostu guztiak baliogabetzen dira.

## Results

team-numbered = { $team } { -team }a
taker-held = { $who } ({ $holders })
taker-unheld = { $who } (ez da inorena)
taker-disqualified = { $who } (deskalifikatua)
award-each-pays = { $gains }; beste bakoitzak { $each } ordaintzen du
award-from-pot = { $gains } poltsatik
event-to-come = Oraindik jokatu gabe.
event-open = Oraindik ez dago emaitzarik { $place } postutik aurrera.
event-open-winner = Ez dago irabazlerik hurrengo sailkatua sartu arte.
event-corrected = Hau zuzenketa bat da; aurrekoa: { $was }.
event-void = Irabazlerik ez dagoenez, apostua baliogabea da.
event-rolled-over = Irabazlerik ez dagoenez, saria proba honetarako metatzen da: { $next }.
event-cancelled = Bertan behera.
event-carried = Metatutako { $amount } barne.
prize-void = { $who }: haren saria baliogabea da.
prize-rolled-over = { $who }: haren saria proba honetarako metatzen da: { $next }.
passed-over-disqualified = { $who } deskalifikatuta dago; beraz, atzekoek postuz gora egiten dute.
passed-over-unheld = { $who } ez da inorena; beraz, atzekoek postuz gora egiten dute.
tiebreak = { $seats } Drop Out jokoan aritu dira { $place } posturako. Irabazlea: { $winner } (hazia: { $seed }).

## Money

standing-wins = { $wins ->
        [one] garaipen 1
       *[other] { $wins } garaipen
    }
standings-balance-means = Saldoan ordainketak ere sartzen dira. Zerotik gorakoa bada, partaideari dirua zor zaio.
party-pot = poltsa
party-charity = ongintza
pot-unwon = Poltsan oraindik irabazteko: { $amount }.
pot-charity = Dohaintza ({ $charity }): { $amount }.
pot-all-paid-in = Denek ordaindu dute kuota.
pot-none-paid-in = Oraindik partaide batek ere ez du kuota ordaindu.
pot-not-paid-in = Kuota ordaindu gabe: { $players }.
transfer = { $from } → { $to }: { $amount }
settle-nothing = Inork ez du ezer zor.
settle-minimal = { $count ->
        [one] Ordainketa bakarrarekin dena kitatzen da.
       *[other] { $count } ordainketarekin dena kitatzen da, eta gutxiagorekin ezin da.
    }
settle-good = { $count } ordainketarekin dena kitatzen da. Baliteke modu laburragoren bat egotea.
settle-banker = { $count ->
        [one] Ordainketa bakarrarekin
       *[other] { $count } ordainketarekin
    } dena kitatzen da, { $banker } diruzainaren bidez.
statement-buy-in = Kuota
statement-refund = Inork irabazi ez duen diruaren zatia
statement-paid = Ordaindua (hartzailea: { $to }), { $date }
statement-received = Jasoa (ordaintzailea: { $from }), { $date }
balance-owed = { $player }: { $amount } jaso behar du.
balance-owes = { $player }: { $amount } ordaindu behar du.
balance-square = { $player }: kontuak kitatuta.

## The history, and replies

history-entry = { $number }. { $time }
history-entry-undone = { $number }. { $time } (deseginda)
history-created = Porra sortu da: { $players } partaide, eta zerrendan { $entrants } { -entrant }.
history-titled = Izenburu berria: { $title }.
history-players-added = Partaide berriak: { $players }.
history-players-removed = Porra utzi dutenak: { $players }.
history-players-reordered = Partaideen ordena aldatu da.
history-list-changed = Zerrenda aldatu da; orain, { $entrants } { -entrant }.
history-rules-changed = Apostuak aldatu dira.
history-locked-round = Itxita, { $round }. drand txandari lotuta; haren ordua: { $due }. Kontrol-kodea: { $commitment }
history-locked-numbers = Itxita, «{ $source }» iturriko zenbakiei lotuta. Kontrol-kodea: { $commitment }
history-dealt-round = Banaketa drand txandarekin egin da.
history-dealt-numbers = Banaketa zenbaki hauekin egin da: { $numbers }.
history-dealt-hat = Banaketa benetako txapel batetik egin da, bermerik gabe.
history-dealt-local = Banaketa berehala egin da, bermerik gabe. Kontrol-kodea: { $commitment }
history-unlocked = { $draw }. zozketa banatu aurretik baztertu da: «{ $reason }».
history-unlocked-after = { $draw }. zozketa baztertu da, emaitza jada jakin zitekeenean: «{ $reason }».
history-no-winner = irabazlerik ez
history-corrected = { $event }: { $result } (zuzenketa; aurrekoa: { $was })
history-paid = Ordainketa: { $from } → { $to }, { $amount }.
history-paid-each = Ordainketak: { $from } → { $to }, bakoitzak { $amount }.
history-out = Kanpoan: { $who }.
history-back-in = Berriro lehian: { $who }.
history-disqualified = { $who } deskalifikatu dute.
history-disqualified-from = { $who } deskalifikatu dute hemen: { $events }.
history-substituted = Ordezkapena: { $old } irten da, eta { $new } sartu.
history-renamed = Izen-aldaketa: { $old } → { $new }.
history-swapped = { $player } partaideak { $gives } eman dio { $other } partaideari, eta { $gets } jaso du trukean. Lehendik sartutako emaitzak orduan zituztenenak dira.
history-abandoned = Gainerakoa bertan behera utzi da: «{ $reason }».
history-undone = { $entry }. sarrera desegin da.
reply-unchanged = Hori gordeta zegoen lehendik; beraz, ez da ezer aldatu.
moved-nothing = Ez da saldorik aldatu.
moved-everyone = Saldo guztien aldaketa: { $amount }.
moved-some = Saldo-aldaketak: { $players }.
moved-some-and-rest = Saldo-aldaketak: { $players }; beste bakoitzak, { $amount }.

## For the group chat

chat-hands = 🎲 { $title }: zozketa
chat-lock = 🔒 { $title }: porra itxita
chat-lock-counts = { $players } partaide, eta zerrendan { $entrants } { -entrant }.
chat-lock-round = Zozketaren ordua: { $due }. Banaketa { $round }. drand txandarekin egingo da: oraindik inork ez dakien ausazko zenbaki publiko bat.
chat-lock-numbers = Zozketa «{ $source }» iturriko zenbakiekin egingo da.
chat-commitment = Kontrol-kodea, gero ezer aldatzen bada agerian uzteko:
chat-lock-round-advice = Gorde mezu hau. Ordu hori baino lehen bidali behar da, eta bakarra izan behar du. Zozketa kontrol-kode berarekin iritsiko da.
chat-lock-numbers-advice = Gorde mezu hau. Zenbaki horiek atera aurretik bidali behar da, eta bakarra izan behar du. Zozketa kontrol-kode berarekin eta zenbakiekin iritsiko da, zuk egiaztatzeko.
chat-lock-keep = Gorde mezu hau. Zozketa kontrol-kode berarekin iritsiko da.
chat-more-players = … eta beste { $count }
chat-settle = 💸 { $title }: kontuak kitatzea

## Drop Out among friends

game-round = { $round }. txanda
game-deck-round = { $deck }. karta-sorta, { $round }. txanda
game-dropped = { $who } kanpoan geratu { $count ->
        [one] da
       *[other] dira
    }.
game-all-tied = Denek berdindu dute.
game-ran-out = Ez da nahikoa karta geratzen beste txanda baterako.
game-winners = { $count ->
        [one] Irabazlea
       *[other] Irabazleak
    }: { $who }!
progress-places-open = Postu batzuk falta dira oraindik
