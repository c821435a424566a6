## Picking on a phone

pick-heading = Aukerak: { $player }
pick-my-page = Nire orria
pick-seats = Zure partaidetzak
pick-deadline = Epearen amaiera:
pick-rules = Arauak
pick-secret = Itxi arte zure aukerak alda ditzakezu, eta beste inork ez ditu ikusten.
pick-picks = Aukerak
pick-reserves = Erreserbak
pick-left = Gastatzeko
pick-list = Zerrenda
pick-to-squad = Nire aukerak
pick-no-team = { CAPITAL(-team) }rik gabe
pick-search = Izena, zenbakia edo { -team }a
pick-no-results = Zerrendan ez dago horrelakorik. Saiatu letra gutxiagorekin.
pick-more = Erakutsi gehiago
pick-browse = Zerrenda nola erakutsi
pick-browse-all = Denak
pick-browse-dearest = Garestienak
pick-browse-cheapest = Merkeenak
pick-tier = { $tier }. maila
pick-reserve = { $place }. erreserba
pick-no-reserve = Inor ez
pick-reserves-hint = Hautazkoa. Aukerak osatu ondoren markatzen dituzunak erreserbak izango dira. Ordena honetan sartzen dira.
pick-next-menu = Sakatu Zenbatu hurrengo erreserbaren menua izateko.
pick-nobody = Oraindik inor ez. Markatu zerrendan.
pick-joker = Komodina
pick-no-joker = Komodinik gabe
pick-joker-hint = { CAPITAL(-stage) } honetako zure puntuak biderkatu egiten dira (×{ $factor }).
pick-joker-unplayed = Ez duzu komodinerako { -stage }rik aukeratu. Behean dago.
pick-drop = Kendu: { $entrant }
pick-earlier = Igo: { $entrant }
pick-bench = Erreserbara pasatu: { $entrant }
pick-promote = Pasatu aukeretara

## What a choice would break. Each has one short line.

pick-why-full = Beteta: kendu norbait
pick-why-team = { CAPITAL(-team) }ko { $most } gehienez
pick-why-tier = { $tier }. maila beteta
pick-why-budget = { $amount } falta zaizu
pick-why-tight = Besteetarako ez da iristen
pick-as-reserve = Erreserba gisa

## Saving

pick-save = Gorde
pick-count-up = Zenbatu
pick-saved = Gordeta
pick-saved-text = Zure aukerak gordeta daude.
pick-saved-before = Gordeta dagoena, eta oraingoz balio duena:
pick-none-saved = Ez dago aukerarik gordeta.
pick-unsaved = Oraindik gorde gabe
pick-saving = Gordetzen…
pick-unsent = Gorde gabe: ez da erantzunik iritsi. Sakatu berriro Gorde.
pick-ended = Gorde gabe: esteka edo partaidetza hau ez dago jada porran. Galdetu antolatzaileari.
pick-late = Gorde gabe, eta ezin da jada aukeratu
pick-revert = Itzuli gordetako aukeretara
pick-refused = Ez da gorde. Markatu duzuna hemen dago oraindik.
pick-spoilt = Zerrenda edo arauak aldatu dira. Zuzendu zure aukerak, eta gorde berriro.
pick-lost = Zerrenda aldatu da, eta aukeratu zenituenetatik { $count } falta dira orain.
pick-gone = Ez daude jada zerrendan: { $entrants }
pick-joker-lost = Komodina ezin da jada { -stage } horretan erabili.
pick-overtaken = Bitartean zure beste aukera batzuk gorde dira, beste orri batetik edo antolatzailearen eskutik. Orain gordez gero, ordeztu egingo dituzu.
pick-new-terms = Zerrenda edo arauak aldatu dira.
pick-reload = Ikusi berriak, markatutakoa galdu gabe
pick-shut = Ezin da jada aukeratu.
pick-shut-text = Gordetakoak bakarrik balio du, antolatzaileak denbora gehiago ematen ez badu.
pick-too-late = Telefono honetan markatuta, baina gorde gabe

## Checking after the close

proof-check = Egiaztatu nire aukerak
proof-not-yet = Aukerak itxi arte ez dago ezer egiaztatzeko. Orduan kontrol-kode batek guztienak finkatuko ditu, eta orri honek zureak barruan daudela erakutsiko du.
proof-line = Zure lerroa aktan
proof-line-text = Zure izena, komodinaren { -the-stage } (baldin badago) eta zure aukerak ditu, erreserbak azkenean. Bakoitza zenbaki bat da, edo bestela izena eta { -team }a.
proof-by-hand = Egiaztatu orri hau gabe
proof-by-hand-text = Deskargatu akta, eta bilatu bertan zure lerroa. Gero kalkulatu fitxategiaren SHA-256a, ezer aldatu gabe. Itxieran zure txatera iritsi zen kontrol-kodea izan behar du.
proof-by-hand-tools = Linux, macOS eta Windowserako dira, ordena horretan. Edozein SHA-256 tresnak balio du.
proof-download = Deskargatu akta
proof-unreachable = Ez da ezer egiaztatu, ezin izan delako akta eskuratu. Kargatu berriro orria, eta saiatu berriz.
proof-ticket-good = Aktak hemen ageri den kontrol-kodea ematen du.
proof-ticket-bad = Aktak ez du hemen ageri den kontrol-kodea ematen.
proof-line-good = { $player }: aktak lerro hau du, eta hemen ageri diren aukerei dagokie.
proof-line-bad = { $player }: aktak ez ditu hemen ageri diren aukerak.
proof-phone-good = { $player }: telefono honek gorde zituen aukerak dira.
proof-phone-bad = { $player }: ez dira telefono honek azkenekoz gordetakoak. Gero beste nonbaitetik gorde ez baduzu, eta zerrenda aldatu ez bada, galdetu antolatzaileari. Hau gorde zuen:
proof-phone-none = { $player }: telefono honek ez du gogoratzen aukerarik gorde duenik; beraz, irakurri zuk zeuk behean.
proof-chat-start = Kontrol-kodearen hasierarekin bat dator. Itsatsi 64 karaktereak osorik egiaztatzeko.
proof-chat-none = Egiaztatu gabe: lagun-taldeak ikusi zuen kontrol-kodea hau ote den. Itsatsi goian zure txateko mezua.
