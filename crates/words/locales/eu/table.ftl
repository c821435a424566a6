## Setting up points and picks

bets-porra = Aukeratu eta puntuak batu
bets-porra-hint = Bakoitzak bere txirrindulariak aukeratzen ditu, haiek puntuak lortzen dituzte, eta onenek poltsa banatzen dute.
field-pick-count = Zenbat aukeratzen ditu partaide bakoitzak?
field-stage-points = Etapa bakoitzeko puntuak
field-stage-points-hint = Postuz postu, irabazletik hasita.
web-scales = Puntuak postuz postu, adibidez 5, 3, 1. Hutsik dagoenak ez du balio.
field-final-more = Beste sailkapen batzuk
field-final-more-hint = Lerro bakoitzean bat, adibidez: borrokalariena = 10, 5
field-daily-more = Beste maillot batzuk
field-daily-more-hint = Lerro bakoitzean bat, adibidez: borrokalariena = 2
web-dailies = Egunero puntuatzen duten maillotak
web-team-stages = Taldekako erlojupekoak
field-team-stages = Zein etapa?
field-team-stages-hint = Komaz bereizita. Emaitza taldeka duen edozein etapak ere balio du.
field-team-points = Taldekide bakoitzaren puntuak, postuz postu
web-pick-limits = Erreserbak, mugak eta komodina
field-reserves = Erreserbak
field-reserves-hint = Gehienez horrenbeste. Kanpoan geratzen den aukeratu bakoitzaren ordez bat sartzen da.
field-per-team = Talde beretik gehienez
field-per-tier = Zenbat maila bakoitzetik
field-per-tier-hint = 1. mailatik hasita, adibidez 5, 10. Baturak aukeratuen kopurua izan behar du.
field-budget = Aurrekontua
field-budget-hint = Zerrendak prezioen zutabea behar du.
field-setup-joker = Komodinaren biderkatzailea
field-setup-joker-hint = Partaide bakoitzak etapa batean erabiltzen du. Utzi hutsik komodinik ez badago.
field-best-each = Denek ordaintzen diete etapa bakoitzeko onenei
field-table-each = Denek ordaintzen diete amaierako onenei
web-table-choices = Zozketatutako sortak, puntu gutxien eta berdinketak
field-hands = Sortak
bets-hands-picked = Partaide bakoitzak aukeratzen du
bets-hands-dealt = Zozketaz banatzen dira
field-order = Nork irabazten duen
bets-order-most = Puntu gehien dituenak
bets-order-fewest = Puntu gutxien dituenak
field-ties = Berdinduta dauden partaideak
bets-ties-split = Postua partekatzen dute
bets-ties-countback = Lehenik etapa gehien dituena; gero, bigarren postu gehien
field-drop-picks = Hala ere jarraitzeko
web-drop-picks = Baztertu aukera horiek
problem-form-bad-scale = «{ $text }» lerroak izena, berdin ikurra eta puntuak behar ditu, adibidez: borrokalariena = 10, 5
problem-form-loses-picks = horrela aukerak galduko lirateke (sortak: { $count }), besteak beste hauenak: { $players }; utzi izen horiek zeuden bezala, eta sortak aukeratzeko moduan

## The desk while picks are open

web-picks = Aukerak
web-picks-secret = Itxi arte, orri hauek ez dute inoren aukerarik erakusten, eta bakoitzak bereak baino ez ditu ikusten.
web-have-picked = Aukeratu dute
web-yet-to-pick = Aukeratu gabe
web-pick-again = Aukerak berriro gorde behar dituzte, mugak estutu direlako
form-picks = Itsatsi edo igo denen aukerak
form-picks-hint = Kalkulu-orri bat, inprimaki baten erantzunak edo txateko mezuak. Osorik sartzen da edo batere ez, eta partaide horien aurreko aukerak ordezten ditu.
form-picks-submit = Gorde aukerak
field-picks-table = Nork nor aukeratzen duen
field-picks-table-hint = Adibidez, lerro bat partaide bakoitzeko: Ane: 1, 14, 22
form-pick = Idatzi partaide baten aukerak
form-pick-hint = Izenak edo dortsalak. Lauki batean hainbat dortsal jar daitezke.
form-pick-submit = Gorde aukerak
field-pick-player = Partaidea
field-pick-player-hint = Izen berri batek partaide bat gehitzen du. Lehendik badago, haren aukerak ordezten dira.
field-pick-lines = Lerro bakoitzean bat, erreserbak amaieran
field-pick-joker = Komodinaren { -the-stage }
web-no-joker = Komodinik ez
web-pick-number = { $number }. aukera
web-reserve-number = { $number }. erreserba
web-tier = { $tier }. maila
web-shown-once = Berrikusi orain: ez dira berriro erakutsiko itxi arte.
form-remove-player = Kendu partaide bat
form-remove-player-hint = Haren aukerak ere kentzen dira.
form-remove-player-submit = Kendu
field-remove-player-player = Nor doa?
form-close = Itxi aukeratzeko epea
form-close-hint = Denek aukeratutakoan, eta { -the-contest } hasi aurretik. Taldeko txaterako mezu bat jasoko duzu.
form-close-submit = Itxi aukerak
web-will-close = Aukeratzeko epea { $count } partaiderekin itxiko da, eta denek ikusiko dituzte aukera guztiak.
web-paste-close-now = Bidali { -the-contest } hasi aurretik. Horrela denek egiazta dezakete ez dela aukerarik aldatu.
form-reopen = Zabaldu berriro aukeratzeko epea
form-reopen-hint = Partaide berantiar baterako edo akats baterako. Denek ikusi dituzte aukerak; beraz, orri guztiek esango dute berriro zabaldu dela, baita zure arrazoia ere.
form-reopen-submit = Zabaldu berriro
form-advice-already-closed = Lehen emaitza baino lehen, antolatzailearen lehen orrian zabal dezakezu berriro epea.

## The table and the squads

web-place-of = { $place } ({ $players } partaide)
web-prize-as-it-stands = { $amount }, orain amaituko balitz
web-every-point = Puntuz puntu
web-points-elsewhere = Puntuen xehetasuna porraren orrietan eta laburpenetan dago.
web-held-by = { $count }/{ $players } partaide
web-this-is-me = Ni naiz
web-find-player = Bilatu zure postua

## Long lists

web-search-name = Izen bat
web-nothing-found = Ez da ezer aurkitu.
web-pages = Orriak
web-previous = Aurrekoa
web-rows = { $first }–{ $last } (guztira { $total })
web-see-all = Ikusi guztiak
web-only-the-top = Lehen { $shown } partaideak (guztira { $total }).
web-everyone-else = Gainerako guztiak
web-more-lines = Beste lerro batzuk: { $count }
web-rest-on-page = … Gainerakoa partaideen orrian dago, eta han bakoitzak bere izena bila dezake.

## Checking the picks in the browser

web-check-picks = Egiaztatu aukerak
web-checked-start-picks = Kontrol-kodearen hasierarekin bat dator. Itsatsi 64 karaktereak osorik egiaztatzeko.
web-seen-earlier-close = Hori epea berriro zabaldu aurreko kontrol-kodea da: «{ $reason }». Bilatu berriagoa zure txatean.
web-checked-squads = Hemen ageri diren aukerak, ordena eta komodinak barne, aktakoak dira zehazki.
web-failed-squads = Hemen ageri diren aukerak ez dira aktakoak.
web-unchecked-seen-picks = Egiaztatu gabe: taldeak kontrol-kode hau { -the-contest } baino lehen ikusi zuela.
web-unchecked-substitutes = Ixtean zeuden aukerak egiaztatzen dira. Geroko ordezkoak eta izen berriak historian daude.
web-as-picked = Aukerak, ixtean
web-method-picks = Kontrol-kodea akta honen SHA-256 da. «rule squad» lerro bakoitzean partaide bat, haren komodinaren { -the-stage } eta haren aukerak daude, ordenan.
web-open-ticket = Ireki akta
web-ticket-unfetched = Ezin izan da akta eskuratu; beraz, ez da ezer egiaztatu. Saiatu berriro.
web-ticket-elsewhere = Akta luzeegia da fitxategi honetarako. Porraren erregistroan dago, eta «zozketa verify» aginduak egiaztatzen du.
bets-ties-rounds-won = Etapa edo jardunaldi gehiagotan onena izan dena
