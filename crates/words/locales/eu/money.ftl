## Sharing an entrant

hands-shared-prize = Partekatua ({ $players }): edozein sari { $count } zatitan banatzen da.
hands-shared = Partekatua ({ $players }).

## The pot and its cash

settle-pot-is = «Poltsa» dirua gordetzen duena da: antolatzailea, lagunek beste norbait aukeratu ez badute.
pot-covered = Kuota sariekin edo beste ordainketekin estalita: { $players }.
cash-in-hand = Eskuan dagoen dirua ({ $keeper }): { $cash }. Jasoa: { $taken }. Ordaindua: { $paid }.
cash-advanced = Aurreratutako dirua ({ $keeper }): { $cash }. Jasoa: { $taken }. Ordaindua: { $paid }.
balance-keeping = { $player } diruzaina da, eta { $amount } gordetzen du irabazteko dauden sarietarako. Saldoan zor gisa ageri da.

## The Money page

web-balances = Saldoak
web-search-player = Bilatu partaide bat
web-search = Bilatu
web-search-rest = … eta beste { $count }. Bilatu izenaren arabera.
web-search-nobody = Ez dago horrelako izenik. Hustu laukia denak ikusteko.
web-buy-in-covered = Estalita dago. Markatu dirua hala ere eman badu soilik.
web-pay-typed = Edozein zenbateko, edo zati bat. Idatzi izen bakoitza, edo @pot poltsarako, edo @charity ongintzarako.

## Entering results

form-day = Itsatsi eguneko emaitzak
form-day-hint = Lehenik { -the-stage }, eta gero sailkapen bakoitza bere izenburuaren azpian. Kopiatu emaitzen webgune batetik, batera edo banaka.
form-no-more = Beste inork ez du amaitu?
form-no-more-hint = Postu hutsak dituen emaitza irekita dago, baita haren zain dauden sariak ere. Honek dagoen bezala ixten du.
form-no-more-submit = Itxi dagoen bezala
web-event-open = { $event } ({ $place } postutik hutsik)
web-set-aside = Deskalifikatuta edo kontuan hartu gabe: { $who }. Laukiek postuak orain dauden bezala erakusten dituzte.
web-show-event = Erakutsi haren postuak
web-show-day = Erakutsi aukeratutako { -the-stage } eta haren sailkapenak
field-from-stage = Galtzen duen lehen { -the-stage }
web-out-scores = Erretiratua edo kanporatua. Handik aurrera ez du punturik lortzen, eta ordezkoa sartzen da, baldin badago.
web-out-next = Hurrengoa: { $stage }
web-out-after-stages = Bat ere ez: { -stages } amaitu dira

## A file that can be read in several ways

field-choice = Aukeratu bat, eta bidali berriro
choice-list = { $position }. zerrenda: { $name }
choice-column = { $what }: { $position }. zutabea ({ $name })
choice-no-column = { $what }: ez dago horrelako zutaberik
choice-hidden-keep = Kontuan hartu ezkutuko errenkadak
choice-hidden-skip = Utzi kanpoan ezkutuko errenkadak
choice-headings = Izenburuak taldeak dira
choice-every-cell = Gelaxka bakoitza izen bat da
choice-field = { $field ->
        [name] Izenak
        [number] Dortsalak
        [first] Ponte-izenak
        [last] Abizenak
        [team] Taldeak
        [tier] Mailak
        [event] Probak
        [place] Postuak
        [lowest] Txikienak irabazten du
        [highest] Handienak irabazten du
        [player] Partaideak
       *[other] { $field }
    }
cash-with-own = { $all }, bere { $own } barne ({ $keeper })
pot-charity-part = Ongintzarako ({ $charity }): { $amount }. Jada emanda: { $given }.
pot-charity-paid = Jada emanda ({ $charity }): { $given }.
