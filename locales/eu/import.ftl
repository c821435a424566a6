problem-list-file-empty = fitxategia hutsik dago; begiratu ondo gorde den
problem-list-file-too-big = fitxategiak { $megabytes } MB baino gehiago ditu; utzi behar dituzun errenkadak eta zutabeak soilik
problem-list-file-not-text = fitxategia ez da ez testua ez kalkulu-orria; gorde CSV, XLSX edo ODS gisa, edo itsatsi haren testua
problem-list-file-is-web-page = fitxategia web-orria edo XML da; ireki, kopiatu zerrenda eta itsatsi hori
problem-list-too-many-rows = fitxategiak { $limit } errenkada baino gehiago ditu; utzi behar dituzunak soilik
problem-list-too-many-cells = fitxategiak gelaxka gehiegi ditu; kopiatu zerrenda bakarrik fitxategi berri batera
problem-list-too-many-entrants = zerrendak { $limit } lehiakide baino gehiago ditu; laburtu
problem-list-too-many-players = zerrendak { $limit } partaide baino gehiago ditu; laburtu
problem-list-has-no-rows = fitxategian ez da inor ageri; begiratu fitxategi zuzena den, eta goiburuaren azpian errenkadarik duen
problem-list-broken-json = fitxategiko JSONa hondatuta dago { $line }. lerroko { $column }. zutabean; esportatu berriro
problem-list-unclosed-quote = { $line }. lerroan komatxoak (") ireki dira, baina ez itxi; itxi edo kendu
problem-list-blocks-unclear = zerrenda bloketan dator, eta { $line }. lerroko «{ $text }» taldea edo lehiakidea izan daiteke; bloke bakoitza bere taldearekin hasten bada, gehitu --column team=headings, eta bestela, --column team=none
problem-list-of-several-events = taulak proba bat baino gehiago ditu (adibidez, { $events }); sartu emaitza-fitxategi gisa, probarik adierazi gabe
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

problem-workbook-unreadable = fitxategia hondatuta dago, edo ez da XLSX edo ODS kalkulu-orria; gorde berriro XLSX, ODS edo CSV gisa
problem-workbook-old-or-locked = fitxategiak Office formatu zahar bat edo pasahitza du; gorde XLSX edo CSV gisa, pasahitzik gabe
problem-workbook-too-big = kalkulu-orriak { $megabytes } MB baino gehiago ditu deskonprimatuta; gorde zerrenda bakarrik, CSV gisa
problem-workbook-sheet-unclear = zerrenda orri hauetako batean egon daiteke: { $candidates }; aukeratu bat izenez edo zenbakiz, honela: --column sheet=1
problem-workbook-sheet-unknown = fitxategian ez dago «{ $wanted }» orririk; hauek ditu: { $sheets }

problem-column-choice-malformed = «{ $text }» testuak ez du zutaberik aukeratzen; idatzi { $candidates }, gero = eta goiburu edo posizio bat, honela: --column number=2
problem-column-chosen-twice = --column { $field } bi aldiz eman da; utzi bakarra
problem-column-unknown = ez dago «{ $wanted }» zutaberik --column { $field } aukerarako; zutabeak hauek dira: { $columns }
problem-column-missing = ez dago argi zein den { $field } zutabea; zutabeak hauek dira: { $columns }; aukeratu bat goiburuaren edo posizioaren bidez, honela: --column { $field }=1
problem-column-unclear = { $field } zutabea { $candidates } izan daiteke; aukeratu bat (adibidez, --column { $field }={ $example }), edo jarri --column { $field }=none
problem-column-may-be-bib = { $candidates } zutabean dortsalak edo beste zerbait egon daitezke, identifikatzaileak esaterako; dortsalak badira, jarri --column number={ $example }, eta bestela, --column number=none
problem-column-rank-or-bib = { $column } zutabean postuak edo dortsalak egon daitezke; jarri --column place={ $position } edo --column number={ $position }, edo, ez bata ez bestea bada, --column place=none
problem-columns-of-names-unclear = izenak { $candidates } zutabean egon daitezke; aukeratu bat (adibidez, --column name={ $first }), elkartu bi (--column first={ $first } --column last={ $second }) edo, gelaxka guztiak izenak badira, jarri --column name=all

problem-row-bad-number = «{ $text }» ez da dortsal bat; idatzi zenbaki oso bat, edo jarri --column number=none
problem-row-bad-tier = «{ $text }» ez da maila bat; idatzi zenbaki edo letra bat (taldeko burua den esateko, bai edo ez), edo jarri --column tier=none
problem-row-bad-place = «{ $text }» ez da postu bat; idatzi zenbaki bat (adibidez, 1 edo =2), edo DNF
problem-row-bad-name = «{ $text }» dago izenaren lekuan; idatzi izena, edo aukeratu beste zutabe bat honela: --column name=
problem-row-without-number = «{ $text }» dortsalik gabe dago, eta beste batzuek badute; eman bat, kendu lerroa, edo jarri --column number=none
problem-row-without-name = «{ $text }» izenik gabe dago; gehitu izena edo kendu lerroa
problem-row-without-place = «{ $text }» posturik gabe dago; gehitu postua edo kendu lerroa
problem-row-without-event = «{ $text }» probarik gabe dago; gehitu etapa edo sailkapena
problem-row-without-player = «{ $text }» partaiderik gabe dago; idatzi partaidea lehenik, honela: Ane: 1, 11
problem-row-too-wide = «{ $text }» errenkadak besteek baino gelaxka gehiago ditu; jarri komatxo artean (") bereizlea barruan duen izena
problem-row-repeats-number = { $number } dortsala { $first }. lerroan ere badago; eman lehiakide bakoitzari berea
problem-row-repeats-entrant = «{ $name }» { $first }. lerroan ere badago; kendu bat, edo bereizi dortsalaren edo taldearen bidez
problem-row-repeats-place = { $place }. postua { $first }. lerroan ere badago; utzi taula bakarra, berdindutako errenkadak elkarren segidan dituela
