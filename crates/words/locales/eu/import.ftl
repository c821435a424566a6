problem-list-file-empty = fitxategia hutsik dago; begiratu ondo gorde den
problem-list-file-too-big = fitxategiak { $megabytes } MB baino gehiago ditu; utzi behar dituzun errenkadak eta zutabeak soilik
problem-list-file-not-text = fitxategia ez da ez testua ez kalkulu-orria; gorde CSV, XLSX edo ODS gisa, edo itsatsi haren testua
problem-list-file-is-web-page = fitxategia taularik gabeko web-orria edo XML da; ireki, kopiatu zerrenda eta itsatsi hori
problem-list-too-many-rows = fitxategiak { $limit } errenkada baino gehiago ditu; utzi behar dituzunak soilik
problem-list-too-many-cells = fitxategiak gelaxka gehiegi ditu; kopiatu zerrenda bakarrik fitxategi berri batera
problem-list-too-much-text = izenak eta taldeak luzeegiak dira tamaina horretako zerrenda baterako; laburtu itzazu, edo laburtu zerrenda
problem-record-too-large = fitxategi honek gehiegi du hemen egiaztatzeko; edozein tamainatako porra-erregistroa terminalean irekitzen da
problem-list-too-many-entrants = zerrendak { $limit } lehiakide baino gehiago ditu; laburtu
problem-list-too-many-players = zerrendak { $limit } partaide baino gehiago ditu; laburtu
problem-list-has-no-rows = fitxategian ez da inor ageri; begiratu fitxategi zuzena den, eta goiburuaren azpian errenkadarik duen
problem-list-broken-json = fitxategiko JSONa hondatuta dago { $line }. lerroko { $column }. zutabean; esportatu berriro
problem-list-unclosed-quote = { $line }. lerroan komatxoak (") ireki dira, baina ez itxi; itxi edo kendu
problem-list-blocks-unclear = zerrenda bloketan dator, eta { $line }. lerroko «{ $text }» taldea edo lehiakidea izan daiteke; amaitu talde bakoitzaren lerroa bi puntuz, edo esan blokeek goibururik duten
problem-list-of-several-events = taulak proba bat baino gehiago ditu (adibidez, { $events }); sartu emaitza-fitxategi gisa, probarik adierazi gabe
problem-list-too-many-keys = fitxategiko elementuek { $limit } gako desberdin baino gehiago dituzte; utzi behar dituzunak soilik (postua, izena eta taldea, adibidez)
problem-list-too-many-lists = fitxategiak { $limit } zerrenda edo orri baino gehiago ditu; kopiatu behar duzuna fitxategi berri batera
problem-list-nested-too-deep = fitxategia { $limit } maila baino sakonago habiaratuta dago; kopiatu zerrenda bakarrik fitxategi berri batera
problem-list-broken-yaml = fitxategiko YAMLa hondatuta dago { $line }. lerroan; begiratu koskak eta komatxoak
problem-list-of-other-event = fitxategiak dio «{ $found }» dela, eta hori ez da proba hau; begiratu fitxategia eta proba
problem-list-unclear = fitxategiak zerrenda bat baino gehiago ditu, eta behar dena hauetako bat izan daiteke: { $candidates }; aukeratu bat
problem-list-unknown = fitxategian ez dago «{ $wanted }» izeneko zerrenda edo orri bakarra; hauek ditu: { $lists }
problem-list-is-alone = fitxategia zerrenda bakarra da, eta ez du «{ $wanted }» orririk; kendu aukera hori
problem-list-hides-rows = orriak ezkutuko errenkadak ditu ({ $count }), { $line }. lerroa («{ $text }») esaterako; erakutsi, ezabatu edo esan kontuan hartzen diren
problem-list-order-unclear = { $line }. lerrotik aurrerakoak («{ $text }») ez daude beren denboren edo puntuen ordenan; idatzi postua bakoitzaren aurrean
problem-list-bad-rows =
    { $count ->
        [one] errenkada bat ezin da irakurri:
       *[other] { $count } errenkada ezin dira irakurri:
    }
    { $rows }{ $more ->
        [0] { "" }
       *[other] { "\u000A" }eta beste { $more }
    }
problem-list-bad-row = { $line }. lerroa: { $fault }

problem-workbook-unreadable = fitxategia hondatuta dago, edo ez da XLSX, XLS edo ODS kalkulu-orria; gorde berriro XLSX, ODS edo CSV gisa
problem-workbook-locked = kalkulu-orriak pasahitza du; gorde pasahitzik gabe
problem-workbook-too-big = kalkulu-orriak { $megabytes } MB baino gehiago ditu deskonprimatuta; gorde zerrenda bakarrik, CSV gisa

problem-column-choice-malformed = «{ $text }» testuak ez du zutaberik aukeratzen; idatzi { $candidates }, gero = eta goiburu edo posizio bat, honela: number=2 (edo hidden=keep, hidden=skip)
problem-column-chosen-twice = { $field }= bi aldiz eman da; utzi bakarra
problem-column-unknown = ez dago «{ $wanted }» zutaberik { $field }= aukerarako; zutabeak hauek dira: { $columns }
problem-column-missing = ez dago argi zein zutabetan dauden { field-in-file }; zutabeak hauek dira: { $columns }
problem-column-unclear = { field-in-file } { $candidates } zutabean egon daitezke; aukeratu bat, edo bat ere ez
problem-column-may-be-bib = { $candidates } zutabean dortsalak edo beste zerbait egon daitezke, identifikatzaileak esaterako; esan zer den
problem-column-rank-or-bib = { $column } zutabean postuak edo dortsalak egon daitezke; esan zer den, edo ez dela ez bata ez bestea
problem-column-uncalculated = { $column } zutabeko formulak baliorik gabe gorde dira; ireki fitxategia kalkulu-orrien programa batekin eta gorde berriro
problem-column-may-rank = { $candidates } zutabeak errenkadena ez den ordena eman dezake; gehitu postuen zutabe bat, edo esan txikienak ala handienak irabazten duen
problem-column-of-other-event = { $candidates } zutabeko postuak beste proba batenak dira; begiratu fitxategia eta proba, edo esan zerk ematen duen ordena
problem-columns-of-names-unclear = izenak { $candidates } zutabean egon daitezke; aukeratu bat, elkartu izena eta abizena, edo esan gelaxka guztiak izenak direla

problem-row-bad-number = «{ $text }» ez da dortsal bat; idatzi bat (adibidez, 7 edo 1A)
problem-row-bad-tier = «{ $text }» ez da maila bat; idatzi zenbaki edo letra bat (taldeko burua den esateko, bai edo ez)
problem-row-bad-place = «{ $text }» ez da postu bat; idatzi zenbaki bat (adibidez, 1 edo =2), edo DNF
problem-row-bad-name = «{ $text }» dago izenaren lekuan; idatzi izena, edo begiratu hori izenen zutabea den
problem-row-without-number = «{ $text }» dortsalik gabe dago, eta beste batzuek badute; eman bat edo kendu lerroa
problem-row-without-name = «{ $text }» izenik gabe dago; gehitu izena edo kendu lerroa
problem-row-without-place = «{ $text }» posturik gabe dago; gehitu postua edo kendu lerroa
problem-row-without-event = «{ $text }» probarik gabe dago; gehitu etapa edo sailkapena
problem-row-without-player = «{ $text }» partaiderik gabe dago; idatzi partaidea lehenik, honela: Ane: 1, 11
problem-row-too-wide = «{ $text }» errenkadak besteek baino gelaxka gehiago ditu; jarri komatxo artean (") bereizlea barruan duen izena
problem-row-repeats-number = { $number } dortsala { $first }. lerroan ere badago; eman lehiakide bakoitzari berea
problem-row-repeats-entrant = «{ $name }» { $first }. lerroan ere badago; kendu bat, edo bereizi dortsalaren edo taldearen bidez
problem-row-repeats-place = { $place }. postua { $first }. lerroan ere badago; utzi taula bakarra, berdindutako errenkadak elkarren segidan dituela

problem-level-scores = { $names } berdinduta daude { $place }. postuan, eta fitxategiak ez du esaten nor den aurrena; gehitu postuen zutabe bat (berdinketan, zenbaki bera), edo idatzi emaitza
problem-file-needs-choice =
    { $cause }
    Gehitu { $candidates }.
hint-columns-of-names-unclear = first= eta last= batera doaz.
hint-column-may-rank = place=none jarrita, errenkaden ordena da emaitza.

list-used = Erabilitako zerrenda: «{ $name }».
list-row-order = Postuak errenkaden ordenaren araberakoak dira.
list-hidden = Kanpoan utzita, orrian ezkutatuta daudelako: { $lines }.

field-in-file =
    { $field ->
        [number] dortsalak
        [team] taldeak
        [tier] mailak
        [leader] taldeko buruen markak
        [price] prezioak
        [odds] kuotak
        [seats] txartelak
        [match] partidak
        [prediction] iragarpenak
        [event] probak
        [place] postuak
        [player] partaideak
        [home] etxeko taldeak
        [away] kanpoko taldeak
        [score] emaitzak
        [home-score] etxekoen golak
        [away-score] kanpokoen golak
        [penalties] penaltiak
        [round] kanporaketak
        [group] multzoak
        [date] datak
        [time] orduak
       *[other] izenak
    }

## Odds and seats

problem-column-odds-unclear = { $column } zutabeak zenbaki hutsak ditu, eta ez du esaten faboritoa zein muturretan dagoen; jarri Kuota, Sailkapena, Puntuak edo % goiburua, edo esan txikiena ala handiena den onena
problem-column-without-odds = { $column } zutabean ez dago inoren kuotarik ez sailkapenik; bete ezazu, edo aukeratu beste bat
problem-row-bad-odds = «{ $text }» ez da zutabeko gainerakoak bezalako kuota edo postu bat; idatzi 5/1, 6,0, +500 edo %20 kuotetan eta 3 sailkapenean, edo utzi hutsik
problem-row-odds-are-date = «{ $text }» data edo ordu bat da, Excelek horixe egiten baitu 5/1 bezalako kuotekin; eman testu-formatua zutabeari eta idatzi kuotak berriro
problem-row-odds-unclear = «{ $text }» bi eratara irakur daiteke, eta ordena horren araberakoa da; idatzi kuotak osorik (5/1 edo 6,0) eta milakoak bereizlerik gabe
problem-row-odds-not-last = «{ $text }» ez da izen bat eta ondoren haren kuota; idatzi Izena 5/1 eran, edo jarri kuotak aparteko zutabe batean
problem-column-may-be-seats = { $candidates } zutabean partaide bakoitzak zenbat txartel dituen edo beste zerbait egon daiteke, txartelen zenbakiak esaterako; esan zer den, edo idatzi txartelak honela: Ane x3
problem-row-bad-seats = «{ $text }» ez da txartel kopuru bat; idatzi zenbaki oso bat, 1 edo handiagoa, edo kendu jokatzen ez duenaren lerroa
problem-row-seats-differ = txartelak { $name } dira izenaren ondoan eta { $column } beren zutabean; utzi bakarra
problem-list-too-many-seats = partaideek { $limit } txartel baino gehiago dituzte guztira; egiaztatu zenbaki horiek txartel kopuruak direla
