## Joining

joining-nobody = Oraindik inork ez du izena eman.
joining-count = Guztira, { $count }.
joining-until = Epearen amaiera: { $time }.
joining-over = Epea amaitu da ({ $time }).
joining-held-up = ezin izan da bere kabuz itxi: { $cause }
joining-then-close = Orduan aukerak ixten dira, eta aukeratu ez duena kanpoan geratzen da.
joining-then-lock = Orduan porra ixten da, eta hamar minutu geroago ausazko zenbaki publiko batek egiten du banaketa.
joining-then-deal = Orduan berehala egiten da banaketa, bermerik gabe.
joining-seats-left = { $left ->
        [0] Partaidetza guztiak ({ $cap }) beteta daude.
       *[other] Partaidetza libreak: { $left } / { $cap }.
    }
rules-worst-loss-seat = Partaidetza bakoitzak apostu guztietan hartzen du parte. Partaidetza bakoitzak gehienez { $amount } gal dezake.
hands-chances = Irabazlea izateko aukerak, kuoten arabera: { $hands }.
chat-join = 🙋 { $title }: nork emango du izena?
history-dropped = Kanpoan, epe barruan aukeratu ez dutelako: { $players }.
history-joining-ended = Izena emateko epea amaitu da.
history-no-deadline = Ez dago eperik.
history-cap = Partaidetzak: { $cap }.

## Paying

claim = { $from }: ordaindu duela dio ({ $from } → { $to }, { $amount }).
history-claimed = { $from }: ordaindu duela dio ({ $from } → { $to }, { $amount }). Baieztatzen denean zenbatuko da.
history-declined = Azkenean hau ez da ordaindu: { $payment }.
chat-reminder = ⏰ { $title }: ordaintzeke
history-carried-in = Beste porra batetik ekarritako zorrak ({ $pool }), hemen kitatzeko: { $debts }.
history-carried-out = Beste porra batera eramandako zorrak ({ $pool }), han kitatzeko: { $debts }.
statement-carried-in = Hemendik ekarria: { $title }
statement-carried-out = Hona eramana: { $title }

## What is refused

problem-name-taken = badago norbait izen horrekin ({ $name }); zu ez bazara, gehitu inizial bat edo ezizen bat
problem-bad-seats = pertsona batek { $most ->
        [one] partaidetza bakarra
       *[other] gutxienez partaidetza bat eta gehienez { $most }
    } izan ditzake
problem-bad-cap = partaidetzak gutxienez 2 dira, eta gehienez { $most }
problem-over-cap = { $seats } partaidetza izango lirateke, eta porrak { $cap } baino ez ditu; igo muga
problem-pool-full = porra beteta dago: partaidetza guztiak ({ $cap }) hartuta daude
problem-few-seats-left = partaidetza libreak { $left } baino ez dira
problem-banker-leaves = { $name } diruzaina da; izendatu lehenik beste bat, edo inor ez
problem-bad-deadline = «{ $text }» ez da epe bat; idatzi data eta ordua, adibidez 2027-07-03 12:00, edo itxaronaldi bat, adibidez 2h edo 3d
problem-deadline-in-past = epe hori igaro da; jarri geroagoko bat
problem-deadline-passed = epea amaitu da; beraz, inork ezin du izena eman, porra utzi edo aukeratu, antolatzaileak luzatzen ez badu
problem-deadline-not-due = porra honek ez du amaitutako eperik
problem-no-longer-playing = esteka honetako partaidea jada ez dago porran
problem-not-yours = hori beste norbaitena da; beraz, esteka honek ezin du aldatu
problem-no-such-claim = { $entry }. sarreran ez dago baieztatzeko ordainketarik; baliteke jada erantzuna izatea
problem-carry-before-end = aurreko poltsan { $unwon } dago oraindik irabazteko; beraz, zorrak ez dira ezagunak. Sartu lehenik azken emaitzak, edo utzi gainerakoa bertan behera
problem-tiers-follow-odds = zerrenda honen mailak kuoten araberakoak dira; beraz, ezin dira eskuz jarri. Aldatu kuotak zerrendan
problem-tiers-move-under-picks = kuoten araberako mailak aldatu egiten dira jendeak izena eman ahala; beraz, ezin dituzte aukerak mugatu. Jarri zerrendan mailen zutabe bat
hint-deadline-passed = zozketa edit POOL --closes 2h
hint-pool-full = zozketa edit POOL --cap N

## The command line

next-join =
    Izena emateko esteka lortzeko:  zozketa links { $pool } --chat
    Edo zuk zeuk gehitzeko:         zozketa join { $pool } IZENA
links-join =
    Izena emateko esteka; pertsona bakoitzari berea ematen dio:
    {"  "}{ $join }
links-personal = Pertsona bakoitzaren esteka. Berari bakarrik bidali:
pay-to-stored = Ordaindu behar dutenek ({ $player }) hau ikusiko dute: { $details }
pay-to-forgotten = Ez dago ordainketa-daturik gordeta ({ $player }).
pay-to-line = Ordainketa-datuak ({ $player }): { $details }
claim-to-confirm = { $claim } Baieztatzeko:  zozketa confirm { $pool } { $entry }
help-join = Pertsona bat gehitu oraindik zabalik dagoen porra batera
example-join = zozketa join cup Koldo --seats 2
arg-name = Pertsonaren izena
arg-seats = Zenbat partaidetza; bakoitzak bere aldetik jokatzen du, eta apostu guztiak ordaintzen ditu
help-leave = Pertsona bat, edo haren partaidetza gehigarri bat, kendu oraindik zabalik dagoen porra batetik
example-leave =
    zozketa leave cup Koldo
    zozketa leave cup "Koldo (2)"
help-pay-to = Norbaitek nola kobratu nahi duen gorde; zor diotenek bakarrik ikusten dute
example-pay-to =
    zozketa pay-to tour Ane "ES91 2100 0418 4502 0005 1332"
    zozketa pay-to tour Jon paypal.me/example
    zozketa pay-to tour @pot "eskudirutan nire mahaian"
arg-details = IBAN bat, telefono bat, ordainketa-esteka bat, erabiltzaile-izen bat edo hitz batzuk
arg-forget = Gordetakoa ezabatu
help-confirm = Norbaitek egin duela dioen ordainketa baieztatu
example-confirm = zozketa confirm tour 31
arg-confirm-entry = Haren zenbakia; settle eta history aginduek ematen dute
arg-decline = Ez dela iritsi adierazi
help-again = Porra berri bat hasi, jende eta arau berekin
example-again = zozketa again giro tour startlist.csv --carry
arg-again-old = Jokatutako porra
arg-again-new = Porra berriaren izena
arg-carry = Ordaintzeke dagoena ekarri, biak batera kitatzeko
arg-closes = Izena emateko eta aukeratzeko epea, adibidez "2027-07-03 12:00" edo 3d
arg-then = Zerbitzariak epea amaitzean egiten duena (adierazi ezean, drand-ekin itxi eta hamar minutu geroago banatu)
arg-cap = Gehienezko partaidetza-kopurua; 0, mugarik ez izateko
arg-seats-each = Pertsona batek estekaren bidez har ditzakeen gehienezko partaidetzak (adierazi ezean, 1)
arg-tiers-by = Mailak kuoten edo ranking-aren zutabe honekin egin, bakoitzak faborito bat izan dezan
arg-rename-player = Horren ordez, partaide baten izena aldatu, itxi aurretik
arg-remind = Taldeko txaterako oroigarri bat erakutsi
arg-personal = Pertsona bakoitzaren esteka ere erakutsi
arg-replace-personal = Pertsona honentzat esteka berria sortu, eta zaharra baliogabetu
arg-links-chat = Taldeko txaterako gonbidapena erakutsi
problem-claim-waiting = { $party } partaideak ordainketa bat egin duela esan du, eta baieztatu gabe dago; baieztatu edo kendu lehenik
carried-away = Hemen ordaintzeke zegoena porra honetara igaro da, eta han kitatzen da: { $title }.
list-tiers-follow-seats = Mailak izena ematen dutenen kopurura egokitzen dira, partaidetza bakoitzak faborito bat izan dezan.
hint-has-payments = zozketa leave POOL NAME
