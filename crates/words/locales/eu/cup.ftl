help-match = Sartu txapelketa bateko emaitzak edo egutegia; puntuak eta sariak hortik ateratzen dira
example-match =
    zozketa match mundiala Espainia Alemania 1-1
    zozketa match mundiala Japonia Kroazia 1-1 --round final-zortzirenak --penalties 1-3
    zozketa match mundiala --file worldcup.json
arg-match-first = Talde bat, izenaz edo kodeaz
arg-match-second = Beste taldea
arg-match-score = Adibidez, 2-1, luzapena barne eta penaltirik gabe; ez jarri partida jokatzeko badago
arg-match-round = Adibidez, multzoak, final-zortzirenak, finalerdia edo finala, egutegiak esaten ez badu
arg-match-penalties = Penalti-jaurtiketak; adibidez, 4-2
arg-match-leg = 1 joanekorako, 2 itzulerakorako edo berdinketa haustekorako
arg-match-file = Emaitzak edo egutegia: openfootball edo football-data.org JSONa, edo taula bat
help-means = Esan fitxategi edo iturri bateko izen bat nor den; porrak gogoratu egingo du
example-means =
    zozketa means mundiala Txekia "D kanporaketa"
    zozketa means mundiala Atlantida --nobody
    zozketa means mundiala Kontsolazioa --round third-place
arg-means-text = Izena, fitxategiak edo iturriak idazten duen bezala
arg-means-who = Zerrendako lehiakidea edo taldea
arg-means-nobody = Zerrendan ez dagoen norbait da
arg-show-matches = Txapelketako partidak soilik: guztiak, edo partaide baten taldeenak
arg-show-groups = Multzoetako sailkapenak soilik
arg-show-calendar = Partidak egutegi-fitxategi gisa (.ics): guztiak, edo partaide baten taldeenak; iragarpenekin, epeak
next-match =
    Taldeko txaterako:     zozketa show { $pool } --hands --chat
    Emaitza bat sartzeko:  zozketa match { $pool } TALDEA TALDEA 2-1
    Berez etor daitezen:   zozketa feed { $pool } URL
next-prize =
    Sari bat zure zain dago:    zozketa result { $pool } { $event } IRABAZLEA
    Edo dagoen bezala ixteko:  zozketa result { $pool } { $event } --no-more
progress-matches = Jokatutako partidak: { $played }{ $left ->
        [0] {""}
       *[other] ; jokatzeko: { $left }
    }
round-group = Multzoen fasea
round-play-off = Kanporaketa
round-of-64 = Final-hogeita hamabirenak
round-of-32 = Final-hamaseirenak
round-of-16 = Final-zortzirenak
round-second-group = Bigarren multzo-fasea
round-quarter-final = Final-laurdenak
round-semi-final = Finalerdia
round-third-place = Hirugarren postua
round-final = Finala
cup-group = { $group } multzoa
cup-first-leg = { $round }, lehen partida
cup-second-match = { $round }, bigarren partida
cup-open-place = erabakitzeko
cup-shoot-out = { $score } penaltietan
cup-local-time = { $date }, { $clock } estadioko orduan
cup-matches = Partidak
cup-latest = Azken partidak
cup-latest-day = Azken eguna
cup-next = Hurrengo partidak
cup-through = sailkatua
cup-columns-short = J, I, B, G, Golak, Pt
cup-columns = Jokatuak, Irabaziak, Berdinduak, Galduak, Aldeko eta kontrako golak, Puntuak
cup-table-order = Ordena puntuen, gol-aldearen eta golen araberakoa da. Ez ditu beste berdinketa-hausteak kontuan hartzen, hala nola bi taldeen arteko partida edo joko garbia; beraz, sailkapen ofiziala bestelakoa izan daiteke. Nor sailkatzen den hurrengo txandako partidek esaten dute.
event-finish = Txapelketa
event-finish-rule = txapelduna, finalista, eta gero hirugarrena eta laugarrena; elkarren aurka jokatzen ez badute, berdinduta.
event-worst-group-record = Multzoetako okerrena
event-worst-group-record-rule = multzoetan puntu gutxien, gero gol-alde okerrena, eta gero aldeko gol gutxien.
event-most-scored = Gol gehien sartu dituena
event-most-scored-rule = txapelketa osoko golak, luzapenak barne eta penalti-jaurtiketarik gabe.
event-most-conceded = Gol gehien jaso dituena
event-most-conceded-rule = txapelketa osoan jasotako golak, luzapenak barne eta penalti-jaurtiketarik gabe.
event-biggest-defeat = Porrot handiena
event-biggest-defeat-rule = alde handieneko porrota, eta gero partida horretan jasotako gol gehien.
event-top-scorer = Goleatzaile nagusia
event-top-scorer-rule = gol gehien sartzen dituenaren taldea, norbere ateko golak kontatu gabe.
event-fastest-goal = Gol azkarrena
event-fastest-goal-rule = minutu goiztiarrenean gola sartzen duen taldea, norbere ateko golak kontatu gabe.
event-matches = Partidetako puntuak
figure-group = { $points } pt., golak { $goals }
figure-scored = { $goals } alde
figure-conceded = { $goals } kontra
figure-defeat = { $score }, aurkaria: { $team }
figure-scorer = { $scorer }, { $goals ->
        [one] gol bat
       *[other] { $goals } gol
    }
figure-minute = { $minute }. minutua
cup-leading = oraingoz { $who }
cup-waits = Antolatzailearen zain dago: { $why }.
cup-will-wait = Gauzak horrela, antolatzaileak erabaki beharko du: { $why }.
cup-unplayed = Emaitzarik gabeko partidak ({ $count }) kontuan hartu gabe kalkulatua.
problem-scorers-missing = partida batzuetako ({ $count }) goleatzaileak ez dira ezagutzen
problem-minutes-missing = partida batzuetako ({ $count }) golen minutuak ez dira ezagutzen
problem-scorers-alike = baliteke { $one } eta { $other } jokalari bera izatea
problem-nobody-ranks = partida batek ere ez dio irabazlerik ematen
cup-fixtures-changed = Gehitu edo aldatu diren jokatzeko partidak: { $count }
cup-details-changed = Emaitza berarekin gol edo ordu berriak dituzten partidak: { $count }
cup-from-feed = Iturritik.
cup-scores-taken = { $count } emaitza sartu dira{ $fixtures ->
        [0] {""}
       *[other] , eta { $fixtures } jokatzeko
    }. Historian daude.
cup-not-scheduled = Multzoko partida hau ez dago egutegian: { $game }. Egiaztatu taldeak eta txanda.
cup-earlier-matches = eta lehenagoko beste { $count }
history-means = «{ $text }» hau da: { $who }
history-means-nobody = «{ $text }» ez da zerrendako inor
cup-win = garaipena
cup-draw = berdinketa
cup-goal = gol bakoitza
cup-clean-sheet = atea hutsean
cup-champion = Txapelduna
cup-match-points = Partida bakoitzeko puntuak: { $points }.
cup-round-points = Iristeagatiko puntuak, batu egiten direnak: { $points }.
cup-reaching = { $round }, iristeagatik
bets-shoot-out-draw = Penaltietan erabakitako partida berdinketa da.
bets-shoot-out-win = Penaltietan irabazteak garaipen gisa balio du.
problem-rules-too-long = arau hauek porra batenak izan daitezkeenak baino luzeagoak dira; egiaztatu fitxategi zuzena dela
problem-no-matches = hemen ez dago partidarik; eman bi talde eta emaitza bat
problem-no-fixtures = porra honek ez du partidarik oraindik
problem-too-many-matches = porra batek { $limit } partida izan ditzake gehienez
problem-unknown-round = «{ $text }» ez da txanda bat; erabili multzoak, play-off, final-hamaseirenak, final-zortzirenak, final-laurdenak, finalerdia, hirugarren postua edo finala
problem-round-needed = ez dago argi zein txandatan jokatu zuten { $teams } taldeek; eman txanda
hint-round-needed = Gehitu --round (adibidez, --round final-zortzirenak), edo jarri txanda-zutabe bat fitxategian. Txanda bereko bi partida badira, gehitu --leg ere.
problem-plays-itself = bi taldeak bera dira: { $team }
problem-match-twice = { $teams } birritan ageri dira txanda berean; utzi errenkada bat, edo jarri bakoitzari bere data
problem-knock-out-level = { $teams } taldeen arteko kanporaketa ezin da berdinduta amaitu; eman penaltiak ere
problem-shoot-out-level = penalti-jaurtiketak ezin dira berdinduta amaitu
problem-shoot-out-not-needed = berdinketaren ondoren bakarrik daude penaltiak; eman luzapenaren ondorengo emaitza, penaltirik gabe
problem-uncertain-team = { $cause }
problem-name-is-listed = «{ $text }» zerrendan dago, edo ez da izen bat; beraz, ezin da beste inor izan
problem-score-kept = iturriak { $offered } dio ({ $teams }), eta antolatzailearen { $kept } mantentzen da
problem-score-undone = iturriak oraindik { $offered } dio ({ $teams }), baina antolatzaileak desegin egin zuen
problem-result-kept = iturriak beste emaitza bat du ({ $event }), eta antolatzailearena mantentzen da
problem-result-undone = iturriak antolatzaileak desegindako emaitza du oraindik ({ $event })
problem-nothing-to-rank = oraindik partida batek ere ez du inor sailkatzen ({ $event }); sartu irabazlea, edo ez duela irabazlerik
problem-matches-have-no-places = partidetako puntuak emaitzetatik ateratzen dira; beraz, sartu emaitza bat
arg-match-remove = Kendu egon behar ez lukeen partida bat; iturri batek ez du berriro jarriko
cup-remove-match = Kendu partida hau
cup-removed = { $round }: { $game } kendu da
cup-loser-goes-on = { $team }: kanporaketa bat galdu zuen, eta geroagoko txanda batean dago. Egiaztatu biak.
problem-loser-goes-on = kanporaketa bat galdu zuen talde bat geroagoko txanda batean dago
problem-matches-held = iturriko partida batzuk argitu gabe daude
problem-answer-in-use = { $entry }. sarrerak talde honen partidak ditu: { $team }; izen hau hura zen orain arte, beraz desegin sarrera hori lehenik
problem-no-such-match = ez dago horrelako partidarik talde hauen artean: { $teams }
problem-match-left-feed = iturriak jada ez du partida hau: { $teams }; eta ordu berean beste hau du: { $other }; lehena akatsa bazen, kendu
problem-round-has-match = { $teams } ezin dira txanda honetan lehiatu, jada partida hau baitu: { $other }; egiaztatu txanda, edo kendu partida hori
hint-round-has-match = Partida bat kentzeko:  zozketa match PORRA TALDEA TALDEA --remove
history-round-left-out = «{ $text }» ataleko partidak ez dira porran sartzen
cup-after-90 = { $score } 90. minutuan
cup-won-by = irabazlea: { $team }
cup-provisional = ordua baieztatu gabe
cup-postponed = atzeratua
cup-cancelled = bertan behera
cup-league-table = Ligako sailkapena
cup-ending-score = Emaitzak dioena
cup-ending-home = Lehen taldeak irabazi zuen
cup-ending-away = Bigarren taldeak irabazi zuen
cup-ending-void = Bertan behera geratu zen
arg-match-after-90 = 90. minutuko emaitza, luzapena izan bazen
arg-match-winner = Irabazi zuen taldea, emaitzak edo penaltiek erakusten ez badute
arg-match-void = Partida bertan behera geratu zen, eta ez du balio
problem-winner-not-playing = irabazlea, «{ $text }», bi taldeetako bat bezala idatzi behar da
problem-winner-differs = { $teams }: adierazitako irabazlea ez da emaitzak erakusten duena
problem-after90-higher = { $teams }: gol gehiago daude 90. minutuan amaieran baino; emaitzak luzapena barne hartzen du
problem-other-season = partida hauek beste denboraldi batekoak dira, eta ez da bat ere hartu; erabili porraren denboraldia
problem-uncertain-round = ez dakigu zein kanporaketa den «{ $text }»; antolatzaileak esan behar du
problem-final-level = finala berdinduta amaitu zen, eta ez dago penaltirik ez irabazlerik
problem-third-place-level = hirugarren posturako partida berdinduta amaitu zen, eta ez dago penaltirik ez irabazlerik
problem-level-on-points = balio duten postuetan taldeak puntuetan berdinduta daude, eta liga bakoitzak bere erara hausten du berdinketa
problem-league-uneven = liga zatitu egin zen, osatu gabe geratu zen edo kanporaketak ditu; beraz, baliteke taula ez izatea azken ordena
hint-knock-out-level = Gehitu --penalties 4-2 edo --winner TALDEA, edo --leg 1 beste partida bat badator.
prizes-wait = Antolatzailearen zain ({ $prizes }): { $why }.
next-decider =
    Penaltiak sartzeko:     { $command } --penalties N-N
    Edo irabazlea bakarrik: { $command } --winner TALDEA
cup-who-won = { $round }: nork irabazi zuen?
cup-who-won-hint = Berdinduta amaitu zen; beraz, sari bat zain dago. Sartu penaltiak, edo aukeratu irabazi zuen taldea.
league-finish = Liga
league-finish-rule = sailkapena, partida guztiak amaitutakoan. Berdinketa-hausteek edo kanporaketek alda badezakete, antolatzaileak erabakitzen du.
league-bottom = Sailkapeneko azkena
league-bottom-rule = puntu gutxien, gero gol-alde okerrena, eta gero aldeko gol gutxien.
league-most-scored-rule = denboraldi osoko golak.
league-most-conceded-rule = denboraldi osoan jasotako golak.
league-table-order = Ordena puntuen, gol-aldearen eta golen araberakoa da. Ez ditu kontuan hartzen beste berdinketa-hausteak, ezta zigorrez kendutako puntuak ere; beraz, sailkapen ofiziala bestelakoa izan daiteke.
