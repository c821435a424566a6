## Points and picks in the rules

rules-picks = Partaide bakoitzak { $count ->
        [one] { -entrant } bat aukeratzen du.
       *[other] { $count } { -entrant } aukeratzen ditu.
    }
rules-reserves = Erreserbak ere jar daitezke, ordenan (gehienez { $count }). Kanpoan geratzen den aukeratu bakoitzaren ordez bat sartzen da.
rules-per-team = { CAPITAL(-team) } beretik gehienez { $most }, erreserbak barne.
rules-of-tier = { $tier }. mailatik { $count }
rules-per-tier = Zehazki, { $tiers }.
rules-budget = Aurrekontua: { $budget }, erreserbak barne.
rules-joker = Partaide bakoitzak komodina erabil dezake { -stage } batean; { -stage } horretako puntuak biderkatu egiten dira (×{ $factor }).
rules-scale = { $event }: { $scale } puntu.
rules-team-scale = { $event }: { $scale } puntu, { -team }ko kide bakoitzarentzat.
rules-any-team-stage = Taldekako { -stage } bat
rules-team-stages = Taldekako erlojupekoa ({ $stages })
rules-daily = { $name }, { -stage } bakoitzaren ondoren
rules-dailies = { $name }, { -stage } bakoitzaren ondoren ({ $count } guztira)
rules-order-most = Puntu gehien dituenak irabazten du.
rules-order-fewest = Puntu gutxien dituenak irabazten du.
rules-ties-split = Berdinduta daudenek postua partekatzen dute.
rules-ties-countback = Berdinketak { -stage }-garaipenen arabera erabakitzen dira; gero, bigarren postuen arabera, eta horrela hurrenez hurren.
rules-points-tie = Postu batean berdintzen duten { -entrant } guztiek jasotzen dituzte postu horren puntuak.
rules-table-abandoned = Dena bertan behera uzten bada, sailkapena dagoen bezala ordaintzen da.
rules-table-refunded = Dena bertan behera uzten bada, sailkapenak ez du saririk ematen, eta poltsa itzuli egiten da.
rules-only-points = Ez da dirurik jokatzen.
rules-buy-in-open = Partaide bakoitzak { $amount } jartzen du poltsan.
rules-fixed-first = Lehenik sari finkoak ateratzen dira ({ $fixed }). Ehunekoek gainerakoa banatzen dute ({ $rest }).
rules-fixed-first-open = Lehenik sari finkoak ateratzen dira ({ $fixed }). Ehunekoek gainerakoa banatzen dute.
rules-best-of-stages = { CAPITAL(-stage) } bakoitzeko onenak ({ $count } guztira)
rules-shared = { CAPITAL(-entrant) } bera duten partaideek haren saria elkarrekin banatzen dute.
event-youth = Gazteak

## The table

points = { $points } pt.
points-each = { $points } pt. bakoitzak
points-with-team = { $who }, taldearekin ({ $team })
points-joker = { $who } ({ $points } × { $factor }, komodina)
statement-points = { $player }: { $points } puntu.
column-points = Puntuak
column-today = Gaur
column-gained = Irabazitako postuak
column-number = Dortsala
column-name = Izena
column-team = Taldea
column-note = Oharra
heading-who-has-whom = Nork nor duen
day-finals = Azken sailkapenak
day-finals-short = Amaiera
chart-refund = Itzulia
contest-table = Azken sailkapena
contest-stage = { $stage }, partaide onenak
table-best-of = { $day }: partaide onenak
table-as-it-stands = Sariak, orain amaituko balitz: { $prizes }.
table-waits-for = Sailkapeneko sariak hauetan falta denaren zain egongo dira: { $events }.
event-scores = Puntuak: { $places }.
event-void-points = Emaitzarik ez dagoenez, inork ez du punturik lortzen.
event-scorer-out = { $who } ordurako kanpoan dago, eta ez du punturik lortzen.
moved-points = Puntu-aldaketak: { $players }.
moved-no-points = Ez da punturik aldatu.
history-complete = { $event }: { $result } (beste inork ez zuen amaitu)
history-out-from = Kanpoan ({ $event } eta hurrengoak): { $who }.

## Squads

progress-picking = Aukeratzeko epea zabalik
member-reserve = erreserba
member-stepped-in = ordezkoa ({ $old }); hasiera: { $event }
member-out-from = kanpoan; hasiera: { $event }
member-gone = jada ez du hemen balio
squad-of = { $player } partaidearen aukerak: { $entrants }.
squad-reserves = Erreserbak: { $entrants }.
squad-joker = Komodina: { $event }.
squad-cost = Kostua: { $cost } / { $budget }.
picking-nobody = Oraindik inork ez du aukeratu.
picking-done = Aukeratu dutenak ({ $count }): { $players }.
picking-missing = Aukeratu gabe: { $players }.
picking-again = Mugak estutu direnez, hauek berriro gorde behar dituzte aukerak: { $players }.
picks-reopened = Aukeratzeko epea berriro zabaldu zen, denen aukerak ikusgai zeudenean: «{ $reason }». Orduko kontrol-kodea: { $commitment }
reply-reserves = Erreserbak sartu dira: { $reserves }.
history-created-empty = Porra sortu da, zerrendan { $entrants } { -entrant }rekin.
history-picked = Aukeratu dutenak: { $players }.
history-closed = Aukeratzeko epea itxi da. Kontrol-kodea: { $commitment }
history-reopened = Aukeratzeko epea berriro zabaldu da: «{ $reason }».
trust-picks = Aukerak itxita
trust-picks-means = Kontrol-kodeak arauak, zerrenda eta aukera guztiak hartzen ditu. Taldeak { -the-contest } baino lehen ikusi bazuen, ezin da ezer ezkutuan aldatu.
verified-picks = - Partaide guztien ({ $players }) aukerak aktakoak dira, eta puntuak haietatik ateratzen dira.
record-sealed = Aukerak sekretuak dira itxi arte; beraz, erregistro honek nork aukeratu zuen baino ez du esaten. Hortik berreskuratutako porran berriro sartu behar dira aukerak.
record-corrected = Erregistro hau idatzi zuen bertsioak akats bat zuen, jada zuzendua. { $player } partaidearen saldoa: { $was } zioen, eta { $now } da zuzena.
chat-picking = 📝 { $title }: aukeratzeko epea zabalik
chat-closed = 🔒 { $title }: aukerak itxita
chat-closed-advice = Gorde mezu hau. { CAPITAL(-the-contest) } hasi aurretik bidali behar da, eta bakarra izan behar du. Gero norbaiten aukerak aldatuko balira, kontrol-kodea ere aldatuko litzateke.
chat-squads = 📝 { $title }: denen aukerak

## What is refused

problem-needs-double-brackets = hasi bakoitza [[{ $key }]] lerroarekin
problem-bad-points = «{ $text }» ez da puntu-kopuru oso bat (gutxienez -{ $limit }, gehienez { $limit })
problem-bad-count = { $key ->
        [count] aukeratuen kopurua (count)
        [reserves] erreserben kopurua (reserves)
        [per_team] talde bereko gehienekoa (per_team)
        [per_tier] maila bakoitzeko kopurua (per_tier)
        [joker] komodinaren biderkatzailea (joker)
        [best] balio duten golfarien kopurua (best)
       *[other] { $key }
    } zenbaki oso bat da (gutxienez { $least }, gehienez { $most }), eta ezin da «{ $text }» izan
problem-bad-budget = «{ $text }» ez da aurrekontu bat; idatzi zenbaki bat, adibidez 100 edo 52,5, milakoen bereizlerik gabe
problem-picks-without-count = arauek ez dute esaten partaide bakoitzak zenbat aukeratzen dituen (count)
problem-tiers-not-count = maila bakoitzeko kopuruen batura { $total } da, baina partaide bakoitzak { $count } aukeratzen ditu
problem-needs-stages = { $key ->
        [joker] komodinak
        [daily] eguneroko sailkapenak
       *[stage_pot] etapako onenen sariak
    } etapak behar ditu, eta arau hauek ez dute bat ere
problem-table-without-points = partaideen sailkapenak puntuak behar ditu, eta ez etapek ez sailkapenek ez dute punturik ematen
problem-unplaced-would-win = puntu gutxien dituenak irabazten du eta «{ $label }» probako puntuak postuarekin igotzen dira; beraz, sailkatu gabe geratzea (0 puntu) postu on bat baino hobea litzateke; jarri puntu gehien dituena irabazle, beherako eskala batekin (3, 2, 1), edo zenbatu zero azpitik (-3, -2, -1)
problem-too-many-places = etapa guztien artean gehienez { $limit } postuk jaso dezakete saria edo punturik; erabili etapa gutxiago edo eskala laburragoak
problem-too-few-picks = aukeratuak { $given } dira, eta arauek { $count } eskatzen dituzte
problem-too-many-picks = aukeratuak { $given } dira, eta arauek { $count } onartzen dituzte{ $reserves ->
        [0] {""}
        [one] , eta erreserba bat
       *[other] , eta gehienez { $reserves } erreserba
    }
problem-scorers-not-count = erreserbez gain, aukeratuak { $given } dira, eta arauek { $count } eskatzen dituzte
problem-picked-twice = { $entrant } bi aldiz aukeratuta dago
problem-not-pickable = { $entrant } ez dago aukera daitezkeen mailetan
problem-too-many-of-team = { $entrants } { -team } berekoak dira ({ $team }), eta arauek { -team } bakoitzeko { $most } onartzen dute
problem-wrong-number-of-tier = arauek { $tier }. mailatik { $wanted } eskatzen dute, eta { $given ->
        [0] ez dago bat ere
       *[other] aukeratuak { $given } dira ({ $entrants })
    }
problem-over-budget = aukera hauen kostua { $cost } da, eta aurrekontua, { $budget }
problem-no-jokers = porra honen arauetan ez dago komodinik
problem-joker-not-stage = komodina { -stage } batean erabiltzen da, eta { $event } ez da { -stage } bat
problem-list-too-short = partaide bakoitzak { $count } aukeratzen ditu, eta zerrendan { $entrants } baino ez daude
problem-list-without-teams = arauek talde bereko aukerak mugatzen dituzte, baina zerrendan ez dago talderik
problem-teams-too-few = talde bakoitzetik { $most } hartuta, zerrendan ez dago nahikoa talde { $count } aukeratzeko
problem-tier-too-small = arauek { $tier }. mailatik { $wanted } eskatzen dute, eta zerrendan maila horretako { $entrants } baino ez daude
problem-list-without-prices = arauek aurrekontua dute, baina zerrendan ez dago preziorik; gehitu «Prezioa» zutabea
problem-entrants-without-price = arauek aurrekontua dute, baina zerrendan hauek ez dute irakurtzeko moduko preziorik: { $entrants }
problem-budget-too-small = aukerarik merkeenaren kostua { $cost } da, eta aurrekontua, { $budget }
problem-hands-are-picked = porra honetan partaideek aukeratzen dituzte { -entrants }; beraz, ez dago zozketarik
problem-hands-are-dealt = porra honetan { -entrants } zozketaz banatzen dira, ez dira aukeratzen
problem-already-closed = aukeratzeko epea itxita dago; beraz, ezin dira aldatu aukerak, zerrenda edo arauak
problem-not-closed = aukeratzeko epea zabalik dago oraindik; itxi lehenik
problem-too-few-squads = itxi aurretik gutxienez bi partaidek aukeratu behar dute
problem-picks-missing = hauen aukerak falta dira, edo muga berriekin berriro gorde behar dira: { $players }{ $more ->
        [0] {""}
       *[other] , eta beste { $more }
    }; sartu aukerak, edo kendu partaide horiek porratik
problem-picks-twice = { $player } partaideak bi aldiz aukeratu du; utzi bat, edo jarri beste izen bat bigarrenari
problem-player-alike = «{ $text }» oso antzekoa da jada jokatzen ari den honekin: { $player }; idatzi { $player } haren aukerak ordezteko, edo gehitu inizial bat beste partaide bat bada
problem-wrong-picks = { $faults }
problem-wrong-pick = { $player }: { $cause }
problem-unknown-stage = porra honetan ez dago «{ $text }» { -stage }rik; aukeratu { $candidates }
hint-hands-are-picked = Erabili zozketa pick, eta gero zozketa close.
hint-hands-are-dealt = Aukeratzeko, erabili --rules porra edo [picks] duen arau-fitxategi bat. Porra honetarako, erabili zozketa lock eta zozketa deal.
hint-already-closed = Lehen emaitza baino lehen, berriro zabal daiteke, denen aurrean:  zozketa unlock POOL --reason "..."
hint-not-closed = zozketa close POOL
hint-picks-missing = zozketa pick POOL PLAYER ENTRANT...
    zozketa leave POOL PLAYER

## The command line

next-pick =
    Aukerak sartzeko:       zozketa pick { $pool } PARTAIDEA LEHIAKIDEA...
    Edo fitxategi batetik:  zozketa pick { $pool } --file FITXATEGIA
    Denek aukeratutakoan:   zozketa close { $pool }
next-points =
    Denen aukerak ikusteko:       zozketa show { $pool } --hands
    Emaitza bat sartzeko:  zozketa result { $pool } { $event } LEHENA BIGARRENA...
    Edo taula batetik:     zozketa result { $pool } { $event } --file FITXATEGIA
demo-picks-intro = Asmatutako lasterketa bat: sei lagunek beren txirrindulariak aukeratu eta puntuak lortzen dituzte. Ez da ezer gordetzen.
arg-demo-picks = Horren ordez, aukera eta puntuen porra bat jokatu
help-pick = Partaide baten aukerak sartu, edo denenak fitxategi batetik
example-pick =
    zozketa pick tour Ane 1 11 pogacar "van aert" --joker 14
    zozketa pick tour --file answers.csv
arg-pick-player = Nork aukeratzen duen; izen berri bat partaide berri bat da
arg-pick-entrants = Dortsalak edo izenak, erreserbak amaieran; aurreko aukerak ordezten dituzte
arg-joker = Partaide honen puntuak biderkatzen diren etapa
arg-pick-file = Kalkulu-orri bat edo inprimaki baten erantzunak, errenkada bana partaide edo aukera bakoitzeko
help-close = Izena emateko eta aukeratzeko epea itxi, eta aukeren kontrol-kodea erakutsi
example-close = zozketa close tour
arg-out-from = Galtzen duten lehen etapa (adierazi ezean, emaitzarik gabeko lehena)
arg-no-more = Beste inork ez zuen amaitu; beraz, gainerako postuak hutsik geratzen dira
arg-show-entrants = Lehiakide bakoitza nork duen soilik, haren puntuekin

## A day in one paste

day-unused = Ez dira gorde, ez baitute punturik ematen { -stage } bakoitzaren ondoren: { $headings }.
problem-other-day = «{ $text }» ez da aukeratutako { -stage }koa ({ $stage }); aukeratu emaitza hauei dagokien { -the-stage }
problem-two-blocks = zerrenda hauetako bi izan daitezke { $event }; utzi bakarra
