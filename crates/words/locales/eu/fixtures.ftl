problem-file-without-matches = fitxategian ez da partidarik aurkitu; erabili openfootball-en, football-data.org-en edo OpenLigaDBren JSONa, etxekoa, kanpokoa eta emaitza zutabeak dituen taula bat, edo Espainia 2-1 Italia bezalako lerroak
problem-file-without-results = hau ez da ez partidarik ez emaitzarik; orriak proba, postua eta izena zutabeak behar ditu, edo etxekoa, kanpokoa eta emaitza, eta saioa hasi gabe ireki behar da
problem-file-is-error-reply = hau zerbitzuaren errore-mezu bat da, ez haren datuak: «{ $text }»; begiratu helbidea eta gakoa
problem-file-cut-off = fitxategia erdian eteten da; deskargatu berriro
problem-fixtures-without-teams = egutegi honek ez du oraindik talderik aipatzen; erabili taldeen zerrenda bat, eta gehitu partidak gero
problem-row-bad-score = «{ $text }» ez da emaitza bat; idatzi 2-1 gisa, luzapena barne, edo 1-1 (4-2 pen) gisa
problem-row-score-is-date = «{ $text }» data edo ordu bat da, kalkulu-orriek horrela aldatzen baitute 2-1 bezalako emaitza bat; idatzi berriro testu gisa, edo jarri talde bakoitzaren golak bere zutabean
problem-row-level-shoot-out = penalti-jaurtiketak ezin dira berdinduta amaitu, hemen bezala: «{ $text }»; begiratu penaltiak
problem-row-scores-disagree = «{ $text }» partidaren emaitzaren zatiak ez datoz bat; zuzendu, edo idatzi emaitza
problem-row-unknown-status = «{ $text }» testuak ez du esaten partida amaitu den; idatzi amaituta, jokatzeke, atzeratuta edo bertan behera
problem-row-without-team = «{ $text }» partidari talde bat falta zaio; jarri biak
problem-row-plays-itself = «{ $text }» partidaren bi aldeetan dago; zuzendu bat
problem-row-not-match = «{ $text }» ez da partida bat; idatzi Espainia 2-1 Italia edo Espainia - Italia gisa, edo kendu lerroa
list-match-column = «{ $heading }» ({ field-in-file })
list-fixtures = Egutegian { $count ->
        [one] partida bat dago
       *[other] { $count } partida daude
    }. Oraindik ez da emaitzarik irakurri.
list-undated = Kanpoan utzitako datak, urterik ez dutelako edo bi eratara irakur daitezkeelako: { $lines }. Idatzi 2026-06-13 gisa.
problem-row-not-of-source = «{ $text }» partidaren emaitzak edo beste zatiren batek ez du bere iturriaren forma; zuzendu, edo erabili taula bat
problem-row-winner-not-playing = irabazlea, «{ $text }», ez da bi taldeetako bat; idatzi partidan dagoen bezala
problem-fixtures-round-unknown = ez dakigu zein kanporaketa den «{ $text }»; esan hauetako zein den: multzoak (edo ligako jardunaldi bat), berreskuraketa, final-hogeitahamabirenak, final-hamaseirenak, final-zortzirenak, bigarren multzo-fasea, final-laurdenak, finalerdia, hirugarren postua edo finala
problem-shape-several-seasons = partida hauek hainbat denboralditakoak dira: { $seasons }; zuzendu fitxategia, edo esan ondo dagoela
problem-shape-nameless-place = { $line }. lerroko multzoko partidari talde bat falta zaio, eta fitxategiak ez du argitzen zein leku den; beraz, ez litzateke banatuko; zuzendu fitxategia, edo esan ondo dagoela
problem-shape-two-groups = «{ $team }» beste multzo batean ere badago { $line }. lerroan; zuzendu fitxategia, edo esan ondo dagoela
problem-shape-few-matches = «{ $team }» taldearen partida kopurua { $count } da, eta beste batena { $most }; baliteke gaizki idatzita egotea edo taldea ez izatea; zuzendu fitxategia, edo esan ondo dagoela
problem-shape-group-too-big = { $group } multzoa beste bat baino handiagoa da, eta bertako talde guztiek ez dute elkarren aurka jokatzen: { $teams }; zuzendu fitxategia, edo esan ondo dagoela
problem-shape-round-too-big = «{ $round }» kanporaketak { $teams } talde ditu { $count } norgehiagokatan, eta hori ez dator bat izen horrekin; zuzendu fitxategia, edo esan ondo dagoela
problem-shape-team-from-nowhere = «{ $team }» taldeak «{ $round }» kanporaketan jokatzen du, baina ez aurrekoan; baliteke gaizki idatzita egotea; zuzendu fitxategia, edo esan ondo dagoela
problem-shape-twice-at-once = «{ $team }» taldeak bi partida ditu ordu berean, { $first }. eta { $line }. lerroetan; zuzendu fitxategia, edo esan ondo dagoela
list-season = Denboraldia: { $year }.
list-group = { $group } multzoa: { $teams }.
list-groups = Guztira { $count } multzo daude.
list-round-size = { $count ->
        [one] partida bat
       *[other] { $count } partida
    }
list-round = { $round }: { $matches }.
list-round-named = { $round }: { $matches } («{ $name }»).
list-round-span = { $round }: { $matches } («{ $first }» – «{ $last }»).
list-open-places = Oraindik erabakitzeke dauden lekuak, zerrendan ez daudenak: { $places }.
list-unknown-rounds = Ulertu ez diren kanporaketak: { $rounds }. Haien partidak zain geratuko dira antolatzaileak bakoitza zein den esan arte, eta horietan bakarrik dagoen taldea ez da banatzen.
list-all-played = Fitxategiko partida guztiak jokatuta daude. Egiaztatu nahi duzun denboraldia dela.
choice-rounds-skip = Utzi kanpoan oraingoz ulertzen ez diren kanporaketak
choice-shape-ok = Fitxategia ondo dago horrela
problem-bad-kick-off = «{ $text }» ez da hasiera-ordua; idatzi honela: 2027-06-11T21:00, edo none, partidak oraindik data berririk ez badu
problem-kick-off-needed = partida hau ({ $teams }) bere txandako hainbatetako edozein izan daiteke; eman hasiera-ordua, iragarpenak orduan ixten baitira
arg-match-kick-off = Noiz hasten den, adibidez 2027-06-11T21:00; edo none, data berririk gabe atzeratu bada
field-match-kick-off = Hasiera-ordua, berria bada edo aldatu bada
cup-ending-put-off = Atzeratu egin da, data berririk gabe
list-matchdays = Jardunaldiak
