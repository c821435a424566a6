help-predict = Gorde jokalari baten iragarpenak edo erantzunak; beste inork ez ditu ikusten itxi arte
arg-predict-player = Jokalaria; izen berri bat porran sartzen da
arg-predict-prediction = Adibidez 2-1; talde bat, berdinketa, 1, X edo 2; edo galdera baten erantzunak. "" idatzita kentzen da
arg-predict-joker = Jokatu hemen jardunaldi honetako komodina
arg-predict-late = Onartu itxita badago ere; erakusten den leku guztietan markatzen da
arg-zone = Zonarik adierazten ez duten orduen ordu-zona, adibidez Europe/Madrid
case-exact = emaitza zehatza
case-difference = irabazlea eta aldea
case-draw = berdinketa, beste emaitza batekin
case-result-and-goals = irabazlea eta talde baten golak
case-result = irabazlea edo berdinketa
case-goals = talde baten golak bakarrik
case-wrong = hutsa
contest-last = Sailkapenaren azkena
day-questions = Galderak
question-void = { $question }: baliogabetua
predicted-draw = berdinketa
predicted-with-joker = { $prediction } komodinarekin
predicted-late = itxi ondoren sartua
predicted-nothing = kendua
predicted-commitment = Itxitako guztiaren kontrol-kodea: { $commitment }
predict-score-in-doubt = Oraindik ez dago punturik ({ $matches }): antolatzaileak balio duen emaitza eman behar du.
progress-questions = Erantzundako galderak: { $done }/{ $questions }
history-revealed = Itxita: { $subjects }
history-revealed-again = { $subject } berriro itxi da benetako orduaren arabera{ $count ->
        [0] {""}
       *[other] ; hauei aldatu zaie balio duena: { $players }
    }
history-predicted-for = Antolatzaileak { $count } iragarpen gorde ditu hauentzat: { $players }
history-predicted-handed = { $players }: nabigatzaile berri batetik iragarri du, antolatzaileak banatutako esteka batekin
history-predicted-late = Antolatzaileak { $count } iragarpen sartu ditu itxi ondoren, hauentzat: { $players }
doubt-own-predictions = Honek ordezkatu egiten du hauek partida berberetarako gordetakoa, zuk ikusi ezin duzuna: { $players }.
doubt-closes-early = Honek garaia baino lehen ixten du ({ $subjects }), eta denen iragarpenak erakusten ditu. Desegiteak ez du berriro irekitzen.
rules-predict-score = Bakoitzak partida bakoitzaren emaitza iragartzen du.
rules-predict-result = Bakoitzak partida bakoitza nork irabaziko duen iragartzen du, edo berdinketa.
rules-predict-points = Iragarpen bakoitzaren puntuak, behin bakarrik zenbatuta: { $points }.
rules-after-90 = Kanporaketetan 90. minutuko emaitzak balio du.
rules-after-extra-time = Kanporaketetan luzapenaren ondorengo emaitzak balio du, penaltirik gabe.
rules-after-penalties = Kanporaketetan luzapeneko eta penaltietako golak emaitzari gehitzen zaizkio.
rules-multiply = { $round }: puntuak ×{ $factor }.
rules-predict-joker = Jardunaldi bakoitzean komodina jar dezakezu partida batean: haren puntuak ×{ $factor }.
rules-closes-kick-off = Iragarpena sekretua da, eta alda daiteke, partida hasi { $minutes ->
        [0] arte
       *[other] baino { $minutes } minutu lehenagora arte
    }.
rules-closes-round = Iragarpena sekretua da, eta alda daiteke, jardunaldiko lehen partida hasi { $minutes ->
        [0] arte
       *[other] baino { $minutes } minutu lehenagora arte
    }.
rules-closes-start = Iragarpena sekretua da, eta alda daiteke, lehen-lehen partida hasi { $minutes ->
        [0] arte
       *[other] baino { $minutes } minutu lehenagora arte
    }.
rules-only-teams = Talde hauen partidek bakarrik balio dute: { $teams }.
rules-only-rounds = Jardunaldi hauek bakarrik balio dute: { $rounds }.
rules-skip = Zenbaki hauetako partidek ez dute balio: { $numbers }.
rules-question = { $question }: { $points } { $answers ->
        [one] asmatzeagatik
       *[other] asmatutako bakoitzeko, gehienez { $answers } erantzunekin
    }.
rules-question-nearest = { $question }: { $points } gehien hurbiltzen denarentzat.
rules-question-from-matches = Partidek erantzuten dute.
rules-question-top-scorer = Gol gehien sartzen dituenaren taldea da erantzuna.
rules-question-closes = Itxiera: { $time }.
rules-ties-rounds-won = Berdinduta daudenetan, jardunaldi gehien irabazi dituena doa aurretik; partekatutakoak zati bat balio du. Berdin jarraitzen badute, banatu egiten da.
rules-ties-exact = Berdinduta daudenetan, iragarpen zehatz gehien dituena doa aurretik. Berdin jarraitzen badute, banatu egiten da.
rules-best-of-rounds = Jardunaldi bakoitzeko onena
problem-nothing-to-predict = porra honek ez du iragarpenik ez galderarik
problem-no-predictions = hemen ez dago iragarpenik
problem-nothing-is-dealt = iragarpen-porra batean ez da ezer banatzen ez blokeatzen; bakoitza berez ixten da
problem-unknown-match = «{ $text }» ez da porra honetako partida edo galdera bat; eman partidaren zenbakia, edo taldeak "A v B" gisa
problem-unknown-question = «{ $text }» ez da porra honetako galdera bat; erabili { $candidates }
problem-match-unclear = «{ $text }» partida hauetako bat izan daiteke: { $candidates }; eman zenbakia
problem-teams-not-known = { $text } partida taldeak jakiten direnean iragarri ahal izango da
problem-match-not-counted = «{ $text }» partidak ez du balio porra honetan
problem-bad-score = «{ $text }» ez da emaitza bat; idatzi 2-1 gisa
problem-bad-outcome = «{ $text }» testuak ez du esaten nork irabazten duen; idatzi { $candidates }, berdinketa, 1, X edo 2
problem-answer-not-offered = «{ $text }» ez da erantzunetako bat; aukeratu { $candidates }
problem-answer-not-number = «{ $text }» ez da zenbaki argi bat; idatzi unitaterik eta milako-markarik gabe, adibidez 3250 edo 3,25
problem-answer-not-date = «{ $text }» ez da data argi bat; idatzi urtea lehenik, adibidez 2027-04-02
problem-too-many-answers = «{ $question }» galderak gehienez { $most } erantzun onartzen ditu
problem-slot-closed = { $subject } itxita dago
hint-slot-closed = Hala ere sartzeko, berandukoa dela markatuta, gehitu --late.
problem-predicted-twice = { $player }: bi iragarpen desberdin ditu ({ $subject }); utzi bakarra
problem-two-jokers = { $player }: beste komodin bat ere badu ({ $subject }), eta jardunaldi bakoitzean bakarra dago
problem-joker-spent = { $player }: jardunaldi honetako komodina jokatuta du ({ $subject }), eta hori itxita dago
problem-no-such-round = arauek «{ $text }» jardunaldia aipatzen dute, baina ez dago egutegian
problem-unknown-zone = «{ $text }» ez da ordu-zona bat; idatzi Europe/Madrid gisa
problem-rules-stand = iragarpen batzuk itxita daude; beraz, puntuak eta sariak ez dira aldatzen. Galderak gehitu eta hasi gabeko partiden artean aukeratu dezakezu oraindik
problem-list-stands = iragarpen-porra batek bere zerrenda eta joko mota gordetzen ditu; zuzendu edo gehitu partidak, edo hasi beste porra bat
problem-pool-over = ez da ezer geratzen iragartzeko; beraz, inor ezin da sartu
problem-has-predicted = zure iragarpen batzuek balio dute jada; beraz, antolatzaileak bakarrik atera zaitzake
problem-bad-lead = «{ $text }» ez da partida aurreko denbora bat; idatzi 15m edo 2h gisa, 30 egunera arte
problem-bad-closes = «{ $text }» ez da ordu bat; idatzi 2027-06-11T19:00Z gisa
problem-question-without-name = [[question]] bakoitzak izena (name) behar du
problem-question-is-number = «{ $question }» galdera partida baten zenbakitzat hartuko litzateke; jarri hitzak
problem-from-needs-list = partidek taldeekin erantzuten diote «{ $question }» galderari; beraz, aukerak zerrenda izan behar du
problem-too-many-questions = porra batek gehienez { $limit } galdera izan ditzake
example-predict =
    zozketa predict league Ane 12 2-1
    zozketa predict league Ane "Brisa v Corvo" 0-0 --joker
    zozketa predict league Ane Champion Brisa
    zozketa predict bracket Ane semi-final Brisa Corvo
    zozketa predict survivor Ane "Matchday 3" Brisa
problem-row-bad-joker = «{ $text }» komodina ez dago errenkada honetako iragarpen batean ere; jarri x bat baten ondoan, edo izendatu partida bere zutabean bezala
problem-row-not-prediction = «{ $text }» lerroari partaidea edo partida falta zaio; gehitu, edo kendu lerroa
predictions-unread = Irakurri gabeko zutabeak: { $columns }.
arg-predict-file = Kalkulu-orri bat edo inprimaki baten erantzunak, iragarpen, partaide edo partida bakoitzeko errenkada batekin
arg-show-predictions = Denen iragarpen eta erantzun itxiak
arg-demo-predict = Jokatu asmatutako liga bat, partaideek emaitzak iragarrita
predictions-none-closed = Oraindik ez da ezer itxi. Iragarpenak hemen agertzen dira partida hasten denean.
predictions-late-mark = berandu sartua
predictions-joker-mark = komodina
predictions-heading-questions = Galderak
rules-zone = Ordu-eremurik gabeko orduak eremu honetakoak dira: { $zone }.
next-predict = Hurrengoa: zozketa links { $pool } aginduak izena emateko eta iragartzeko esteka ematen du. Zuk zeuk sartzeko: zozketa predict { $pool } PARTAIDEA PARTIDA IRAGARPENA
next-answer = Hurrengoa: zozketa result { $pool } { $question } ERANTZUNA
demo-predict-intro = Asmatutako liga bat: bost lagunek emaitza guztiak iragartzen dituzte. Azken jardunaldia falta da. Ez da ezer gordetzen.
problem-prizes-stand = { $player } kentzeak jada irabazitako sariak aldatuko lituzke; nahikoa da iragartzeari uztea
record-without-open = Oraindik zabalik dauden iragarpenak ez daude erregistro honetan; beraz, berreskuratutako porran berriro sartu behar dira. Porra haiekin eramateko, erabili zozketa backup.
problem-resent-and-closed = { $player }: bi erantzun desberdin bidali ditu ({ $subject }), eta itxita dago; begiratu noiz bidali zen bakoitza, eta hustu balio ez duen gelaxka
arg-discard-answers = Jarraitu, gordetako iragarpenak edo erantzunak galtzen badira ere
problem-edit-discards = honek partaideek gordetakoa kenduko luke ({ $subjects }); utzi dagoen bezala
problem-nobody-has-entrants = iragarpenen porra batean inork ez du { -entrant }rik; beraz, ez dago bajarik, deskalifikaziorik edo ordezkorik. Zuzendu izen bat, edo baliogabetu partida bat
problem-predict-with-bets = [predict], [bracket] eta [survivor] atalek ez dute ezer banatzen; ezin dira elkarrekin joan, ezta etapa, gertaera, [matches] edo [picks] atalekin ere. Erabili [[question]] bat aparteko apustu baterako
problem-predict-out-of-range = jokoaren arauetako zenbaki batek muga gainditzen du
hint-edit-discards = Hala ere kentzeko, gehitu --discard-answers.
