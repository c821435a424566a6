## The draw

problem-no-riders-or-teams = gutxienez txirrindulari bat eta talde bat behar dira
problem-too-many-riders = txirrindulari gehiegi dira; gehienez { $limit } bana daitezke
problem-more-teams-than-riders = talde gehiago daude ({ $teams }) txirrindulariak baino ({ $riders }); talde bakoitzak txirrindulari bat behar du
problem-no-public-numbers = ez da zenbakirik eman; idatzi zuriunez bereizita, honela: 4 8 15 16 23 42
problem-bad-public-number = «{ $text }» ez da zenbaki osoa; idatzi zenbakiak zuriunez bereizita, honela: 4 8 15 16 23 42
problem-round-out-of-range = drand txanda 1 eta { $last } arteko zenbaki bat da
problem-not-a-beacon = hau ez da drand zerbitzuaren erantzuna; JSON behar du izan, "round" eta "signature" (hamaseitarrean) dituena
problem-wrong-round = hau { $found }. txanda da, baina porra { $wanted }. txandari lotuta itxi zen
problem-signature-length = sinadurak { $bytes } byte ditu, eta 48 bytekoa soilik onartzen da
problem-forged-signature = sinadura ez da drand zerbitzuak { $round }. txandarako egindakoa
problem-wrong-randomness = erantzuneko "randomness" ez da sinaduraren hash-a
problem-no-randomness = sistemak ez du ausazko zenbakirik eman: { $cause }
problem-bad-relay = «{ $text }» ez da drand zerbitzari baten helbidea; hasieran https:// behar du
problem-no-beacon =
    ezin izan da { $round }. txanda eskuratu; beraz, ez da ezer banatu:
    { $failures }
    Saiatu berriro, edo ireki helbide hau edozein gailutan eta gorde erakusten duena:
    { $address }
problem-relay-too-early = - { $relay } zerbitzariak ez du oraindik txanda hori
problem-relay-status = - { $relay } zerbitzariak { $status } errorea eman du
problem-relay-timeout = - { $relay } zerbitzariak ez du garaiz erantzun
problem-relay-too-long = - { $relay } zerbitzariak datu gehiegi bidali ditu
problem-relay-unreachable = - { $relay } zerbitzariarekin ezin izan da konektatu ({ $cause })
problem-relay-rubbish = - { $relay } zerbitzariak erantzun okerra bidali du: { $cause }

## Amounts

problem-unknown-currency = «{ $text }» ez da moneta bat; eman hiru letrako kodea (adibidez, EUR, GBP, USD edo ESP)
problem-not-an-amount = «{ $text }» ez da porra honen monetako zenbateko bat; idatzi honela: 2,50 edo 2.50
problem-negative-amount = «{ $text }» negatiboa da; zenbatekoa beti da zero baino handiagoa
problem-ambiguous-amount = «{ $text }» ez da argia, ikurrak milakoak edo hamartarrak bereiz baititzake; milakoak badira, idatzi { $thousands }, eta bestela, erabili monetak dituen hamartarrak soilik
problem-too-many-decimals = «{ $text }» zehatzegia da: { $currency } monetak { $decimals ->
        [0] ez du hamartarrik
        [one] hamartar bakarra du
       *[other] { $decimals } hamartar ditu
    }
problem-amount-too-large = zenbateko hori handiegia da; muga { $limit } da

## Rules

problem-rules-faults = { $faults }
problem-rules-line = { $line }. lerroa: { $cause }
problem-rules-syntax = hau ezin da arau gisa irakurri: { $text } (begiratu komatxo edo kortxeteren bat falta den, edo gakoren bat errepikatuta dagoen)
problem-newer-rules = arau hauek { $format }. formatuan daude, eta bertsio honek ezin du irakurri; eguneratu zozketa programa
problem-unknown-rule = «{ $key }» ez da hemengo ezarpen bat; erabili { $candidates }
problem-unknown-choice = { $key } ezin da «{ $text }» izan; erabili { $candidates }
problem-rule-needs-value = { $key } ezarpenak zenbaki bat behar du, edo testu bat komatxo artean (")
problem-rule-needs-flag = { $key } ezarpenak true edo false behar du, komatxorik gabe
problem-rule-needs-table = { $key } atal bat da; idatzi [{ $key }] aparteko lerro batean, eta haren ezarpenak azpian
problem-stages-count-and-labels = [stages] atalak count edo labels behar du, baina ez biak
problem-event-without-name = proba honek izena behar du
problem-no-events = arauetan ez dago ezer irabazteko; gehitu etapak edo proba bat
problem-too-many-events = arauek { $limit } etapa eta proba baino gehiago dituzte
problem-bad-places = proba batek gutxienez postu bat du, eta gehienez { $limit }
problem-bad-stages = «{ $text }» ez da etapa-kopuru bat, ezta honelako zerrenda bat ere: Prologoa,1a,1b,2-20
problem-duplicate-event = «{ $label }» izeneko bi proba daude; aldatu baten izena
problem-unknown-team-stage = «{ $label }» taldekako erlojupekoa ez dago etapen artean
problem-bad-percent = «{ $text }» ez da 0% eta 100% arteko ehuneko bat, gehienez bi hamartar dituena
problem-bad-stakes = «{ $text }» ez da oinarrizko apostuen kopuru oso bat; adibidez, "2 stakes"
problem-stake-missing = zenbateko hau oinarrizko apostutan dago, baina ez da halakorik ezarri; eman bat
problem-stake-unused = arau hauek beren zenbatekoak dituzte eta ez dute oinarrizko apostua aipatzen; beraz, hura jartzeak ez luke ezer aldatuko
problem-charity-without-share = ongintzak izena du, baina zatirik ez; eman zati bat, edo kendu izena
problem-pot-without-buy-in = sariren bat poltsatik ateratzen da, baina inork ez du ezer jartzen; esan zenbat jartzen duen partaide bakoitzak
problem-buy-in-without-prizes = kuota badago, baina ez da saririk ateratzen poltsatik; eman zati bat gutxienez postu bati
problem-percents-not-whole = poltsaren ehunekoen batura, ongintzarena barne, { $total } da; 100% izan behar du
problem-prizes-exceed-pot = sari finkoen batura { $prizes } da, baina poltsan { $pot } baino ez dago
problem-stakes-too-large = apostuak handiegiak dira; denen batura ezin da { $limit } baino handiagoa izan

## Players and the list

problem-too-few-players = zozketak gutxienez bi partaide behar ditu, eta { $count ->
        [0] ez dago bat ere
       *[other] bakarra dago; jarri komak izenen artean
    }
problem-players-over-limit = partaide gehiegi daude; porra batek gehienez { $limit } izan ditzake
problem-duplicate-player = { $first } eta { $second } izen bera dira; gehitu bati inizial bat edo ezizen bat
problem-reserved-name = partaide batek ezin du { $name } izena izan, poltsarekin, ongintzarekin edo norbaiten beste partaidetza batekin nahastuko bailitzateke
problem-unknown-player = ez dago «{ $text }» izeneko partaiderik; aukeratu { $candidates }
problem-banker-not-playing = diruzaina ({ $name }) ez dago partaideen artean
problem-entrants-over-limit = zerrendak { -entrant } gehiegi ditu; gehienez { $limit } bana daitezke
problem-nothing-to-deal = zerrendan ez da inor geratzen banatzeko
problem-already-listed = { $entrant } zerrendan dago lehendik
problem-bad-tier-change = «{ $text }» ez dago ondo; idatzi { -the-entrant }, berdin ikurra eta maila (1 edo handiagoa), honela: 18=1
problem-team-not-entrant = { $team } { -team } bat da; adierazi haren { -entrant } bat
problem-has-payments = { $party }: ordainketak edo zorrak ditu gordeta, eta aldaketa honekin galdu egingo lirateke. Atera pertsona bere aldetik: horrela kontua gordetzen du
problem-currency-has-payments = ordainketak gorde dira oraingo monetan; desegin horiek lehenik

## Locking and dealing

problem-already-locked = porra hau itxita dago; beraz, ezin dira aldatu ez partaideak, ez zerrenda, ez apostuak, ez iturria
problem-already-dealt = porra honen banaketa eginda dago
problem-not-dealt = porra honen banaketa ez da oraindik egin
problem-not-locked = porra hau ez dago ez itxita ez banatuta; beraz, ez dago zozketarik baztertzeko
problem-bad-wait = «{ $text }» ez da gehienez urtebeteko itxaronaldi bat; adibidez, 90s, 10m, 2h edo 3d
problem-needs-beacon = porra hau { $round }. drand txandari lotuta itxi zen, eta ezin da beste ezerekin banatu
problem-needs-numbers = porra hau «{ $source }» iturriko zenbakiei lotuta itxi zen, eta ezin da beste ezerekin banatu
problem-needs-lock = porra hau ez dago drand txanda bati edo zenbaki publikoei lotuta; itxi ezazu lehenik
problem-commitment-differs = indarrean dauden partaideak, zerrenda edo arauak ez dira konpromisoan jasotakoak
problem-unlock-after-result = emaitza bat sartu da; beraz, zozketa hau behin betikoa da
problem-needs-reason = eman arrazoi bat; denek ikusiko dute
problem-empty-hand = { $player } partaideak ez du ezer atera; partaide bakoitzak { -entrant } bat behar du
problem-drawn-twice = { $entrant } bi aldiz atera da
problem-not-in-hat = { $entrant } ez dago banatzen diren mailetan

## Results

problem-unknown-event = porra honetan ez dago «{ $text }» izeneko emaitzarik; aukeratu { $candidates }
problem-no-finishers = ez da irabazlerik eman
problem-placed-twice = { $who } bi aldiz dago sailkatuta
problem-tie-too-large = postu batean gehienez { $limit } egon daitezke berdinduta
problem-may-share-a-place = errenkada honek ez du posturik; idatzi { $place } goikoarekin berdinduta badago, edo DSQ kontuan hartzen ez bada
problem-place-missing = { $event }: { $place }. postuan ez dago inor, baina atzerago bai
problem-table-of-teams = { $team } { -team } bat da, baina hau ez da { -team }ka jokatzen: { $event }; erabili { -entrant-plural }n izenak dituen taula bat
problem-void-with-finishers = { $event }: baliogabe gisa markatuta dago, baina badu sailkatu bat ere
problem-words-of-one-name = «{ $text }» izen bakarra edo hainbat postu izan daiteke; jarri izen bakoitza komatxo artean ("), edo eman dortsalak
problem-bib-or-team = «{ $text }» { -team } bat edo { $entrant } izan daiteke; { -team }a bada, idatzi taldea:{ $text }, eta bestela, eman { -the-entrant }ren izena
problem-was-replaced = { $old } ordezkatu egin zen (ordezkoa: { $new }), eta bakoitzak bere emaitzak soilik ditu; adierazi nork hartu zuen parte
problem-race-abandoned = porra hau bertan behera utzi zen; desegin sarrera hori lehenik
problem-refused-rows =
    ez da ezer gorde, lerro hauengatik:
    { $rows }{ $unread ->
        [0] {""}
       *[other] {"\u000A"}Gainerako errenkadak ({ $unread }) ez dira egiaztatu.
    }
problem-refused-row = { $line }. lerroa: { $cause }
problem-swaps-forbidden = porra honen arauek ez dute trukerik onartzen
problem-not-held = { $entrant } ez da inorena
problem-shared-swap = { $entrant } hauen artean partekatuta dago: { $holders }; esan zein bi partaidek egiten duten trukea
problem-does-not-hold = { $entrant } ez da { $player } partaidearena
problem-already-holds = { $entrant } lehendik da { $player } partaidearena

## Payments and undoing

problem-zero-payment = ordainketak zero baino handiagoa izan behar du
problem-pays-self = { $party } da bai ordaintzailea bai hartzailea
problem-no-such-account = porra honetan ez dago halakorik: { $party }
problem-no-buy-in = porra honetan ez dago kuotarik ordaintzeko
problem-payments-too-large = ordainketa hori handiegia da; porra bateko ordainketa guztien batura ezin da { $limit } baino handiagoa izan
problem-nothing-to-undo = ez dago ezer desegiteko
problem-no-such-entry = historian ez dago { $entry }. sarrerarik
problem-already-undone = { $entry }. sarrera deseginda dago lehendik
problem-cannot-undo = { $entry }. sarrera ezin da desegin: zozketa, iragarpenak, beste porra batera eramandako zorrak, esteka berriak, ordaintzeko datuak eta desegindakoa bere horretan geratzen dira
problem-undo-breaks = { $later }. sarrera { $entry }. sarreraren mende dago; desegin lehenik { $later }. sarrera
problem-impossible-fact = ezein porrak ezin izango zuen hau gorde
problem-broken-entry = historiako { $entry }. sarrera: { $cause }

## The database

problem-unknown-pool = ez dago «{ $text }» izeneko porrarik{ $count ->
        [0] , ezta besterik ere oraindik
       *[other] ; aukeratu { $candidates }
    }
problem-pool-exists = badago lehendik «{ $name }» izeneko porra bat, eta ez da inoiz gainidazten; ezabatu lehenik, edo erabili beste izen edo datu-base bat
problem-pool-gone = porra hau ezabatu egin da
problem-not-a-database = hau ez da zozketa programaren datu-base bat; ez da ukitu
problem-newer-database = datu-base hau zozketa programaren bertsio berriago batekoa da (formatuaren { $version }. bertsioa); ez da ukitu, eta irekitzeko programa eguneratu behar duzu
problem-damaged-database = datu-base hau hondatuta dago; ez da ukitu, beraz berreskuratu babeskopia bat, edo inportatu esportatutako erregistro bat datu-base berri batera
problem-disk-full = diskoa beteta dago, eta ez da ezer gorde; egin lekua eta saiatu berriro
problem-read-only-database = datu-basea edo haren karpeta irakurtzeko soilik da, eta ez da ezer gorde
problem-database-busy = beste programa batek datu-basea hartuta du, eta ez da ezer gorde; saiatu berriro
problem-cannot-open-database = ezin izan da datu-basea ireki, eta ez da ezer gorde ({ $cause })
problem-database-fault = ezin izan da datu-basea irakurri edo bertan idatzi, eta ez da ezer gorde ({ $cause })

## Records

problem-not-a-record = hau ez da zozketa programaren erregistro bat, ezta zozketa baten JSONa ere
problem-record-cut-off = erregistro hau moztuta dago; eskuratu berriro fitxategi osoa
problem-record-malformed = erregistro hau hondatuta edo aldatuta dago { $line }. lerroan ({ $cause })
problem-newer-record = erregistro honek formatu berriagoa du ({ $format }); irakurtzeko, eguneratu zozketa programa
problem-report-not-record = hau txosten bat da, eta ezin da bere hutsean egiaztatu; eskatu porraren erregistro esportatua
problem-draw-not-pool = hau zozketa solte bat da, ez porra bat; egiazta daiteke, baina ezin da inportatu
problem-record-differs =
    hau ez dator bat:
    { $differences }
problem-ticket-hash-differs = aktak ez du adierazitako kontrol-kodea ematen
problem-ticket-lacks-line = indarrean dago, baina aktan ez: { $line }
problem-ticket-has-extra-line = aktan dago, baina indarrean ez: { $line }
problem-ticket-invalid = aktako { $line }. lerroa oker dago edo falta da
problem-hands-differ = banaketak beste { -entrant } batzuk ematen ditu partaide hauentzat: { $players }
problem-card-differs = lehiakide baten dortsala, izena, taldea edo maila ez dator bat aktan duen lerroarekin: { $line }
problem-balance-differs = { $player } partaidearen saldoa { $stated } dela dio, baina historiaren arabera { $computed } da
problem-key-differs = «{ $key }» ez da gainerakotik ondorioztatzen
problem-history-edited = izena edo historia esportatu ondoren aldatu da, kontrol-batura ez baitator bat
problem-bad-commitment = «{ $text }» ez da kontrol-kode oso bat; 64 karaktere behar ditu, letrak eta digituak
problem-other-commitment = hau ez da erakutsi zizuten zozketa; honen kontrol-kodea { $found } da
problem-earlier-commitment = zure kontrol-kodea { $draw }. zozketarena da, eta hura baztertu egin zen: «{ $reason }»
problem-no-commitment = porra hau ez da ez itxi ez banatu; beraz, ez du kontrol-koderik

## Drop Out among friends

problem-seat-count = partaide-kopurua { $count } da, baina Drop Out jokoak gutxienez 2 behar ditu, eta gehienez { $limit }
problem-not-a-card = { $position }. karta «{ $text }» da; idatzi kartak 1etik 13ra, edo A, J, Q eta K
problem-deck-too-short = karta gutxiegi daude ({ $cards }) { $players } partaideri bana emateko
problem-deck-too-long = karta-sortak { $limit } karta baino gehiago ditu
