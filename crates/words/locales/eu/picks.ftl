problem-picks-file-without-picks = zutabe batean ere ez dago porra honen zerrendako lehiakiderik; zutabeak hauek dira: { $columns }; egiaztatu fitxategi zuzena dela, edo jarri «Aukera» goiburua aukeren zutabe bakoitzari
problem-picks-file-columns-unclear = partaide bakoitzak { $count } aukeratzen ditu, eta ez dago argi zutabe hauetan aukerarik dagoen: { $columns }; jarri «Aukera» goiburua aukeren zutabeei, «Ordezkoa» ordezkoenei eta «Baztertu» gainerakoei
problem-picks-file-repeats-players =
    partaide batzuk behin baino gehiagotan daude fitxategian:
    { $rows }
problem-picks-file-answered-twice = { $line }. lerroa: { $player } { $first }. lerroan ere badago, eta ez dago berriena zein den dioen denbora-zigilurik; kendu bat, edo jarri izen desberdinak
problem-picks-file-namesakes = { $line }. lerroa: { $player } { $first }. lerroan ere badago, beste helbide elektroniko batekin; kendu bat, edo jarri izen desberdinak
problem-picks-file-two-squads = { $line }. lerroa: { $player } { $first }. lerroan ere badago, beste talde-izen batekin; kendu bat edo, biek jokatzen badute, erabili taldeak partaide gisa
hint-picks-file-two-squads = Taldeak partaide gisa erabiltzeko:  --column player=GOIBURUA
problem-picks-file-more-repeats = eta beste { $count }

problem-players-read-from = Partaideak hemendik irakurri dira: { $columns }.
problem-picks-read-from = Aukerak hemendik irakurri dira: { $columns }.
problem-reserves-read-from = Ordezkoak hemendik irakurri dira: { $columns }.
problem-joker-read-from = Komodina hemendik irakurri da: { $columns }.
problem-picks-ordered-by = Aukerak honen arabera ordenatu dira: { $columns }.
problem-picks-read-by-column = Zutabe bakoitza partaide gisa irakurri da.
problem-picks-read-from-marks = Saretako marka bakoitza aukera gisa irakurri da.
problem-picks-columns-ignored = Aukera gisa irakurri ez diren zutabeak: { $columns }.
problem-picks-header-assumed = { $line }. lerroa goiburu gisa irakurri da, ez partaide gisa.
problem-picks-line-ignored = { $line }. lerroa alde batera utzi da: «{ $text }».
problem-picks-more-lines-ignored = Alde batera utzitako beste lerroak: { $count }.
problem-picks-answer-replaced = { $player } partaideak berriro erantzun du: { $later }. lerroak { $earlier }. lerroko aurreko erantzuna ordezkatzen du.
problem-picks-file-of-strangers = fitxategi luze honek ez du porra honen zerrendako inor aipatzen, itxura denez; egiaztatu aukeren fitxategia dela
