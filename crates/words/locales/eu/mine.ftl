## The link for joining

form-join-self = Eman izena
form-join-self-submit = Eman izena
field-join-self-name = Zure izena
field-join-self-name-hint = Besteek ezagutzen zaituzten bezala. Ez da konturik ez e-postarik behar.
field-join-self-seats = Zenbat partaidetza?
field-join-self-seats-hint = Bakoitzak bere aldetik jokatzen du, eta apostu guztiak ordaintzen ditu.
join-buy-in = Partaidetza bakoitzak { $amount } balio du.
join-deadline = Epearen amaiera:
join-deadline-was = Epea noiz amaitu zen:
join-who-is-in = Nor dagoen
join-already = Izena emanda zaude
join-another = Eman beste norbaiten izena telefono honetatik
join-too-late = Izena emateko epea amaitu da
join-full = Porra beteta dago
join-locked = Porra itxita dago zozketarako, eta ezin du beste inork izena eman
join-started = Porra hasita dago, eta ezin du beste inork izena eman
join-not-added = Ez da zure izena gehitu.
join-ask-organiser = Porran bazaude, ireki hau izena emateko erabili zenuen telefonoan, edo eskatu zure esteka antolatzaileari. Porra jarraitzeko esteka ere bidal diezazuke.
join-lost-link = Zu bazara, izena emanda zaude. Ireki porra honetako edo taldearen aurrekoko zure esteka, edo eskatu berri bat antolatzaileari.
problem-form-needs-name = idatzi lehenik zure izena

## A person's own page

mine-joined = Barruan zaude, { $name }. Orri hau zurea da, eta telefono honek gogoratuko du.
mine-keep = Gorde zure esteka
mine-keep-text = Gorde laster-marketan, edo bidali zeure buruari: orri hau edozein telefonotan irekitzen du. Ez jarri taldeko txatean, esteka duena zure izenean ari baitaiteke.
mine-whole-pool = Ikusi porra osoa
mine-next = Zer dator orain
mine-next-draw = Denak daudenean egingo du zozketa antolatzaileak. Orduan hemen ikusiko dituzu zure { -entrants }.
mine-next-close = Antolatzaileak hasi aurretik itxiko ditu aukerak. Orduan hemen ikusiko duzu zure postua.
mine-next-hand = Zozketaren ondoren hemen ikusiko dituzu zure { -entrants }.
mine-next-table = Itxi ondoren hemen ikusiko duzu zure postua.
mine-seats = { $seats } partaidetza dituzu.
mine-company = Oraingoz: { $people }.
mine-hand = Zure { -entrants }
mine-chance = Irabazlea izateko aukera, kuoten arabera: { $chance }
mine-picks = Zure aukerak
mine-yet-to-pick = Oraindik ez duzu aukeratu.
mine-pick-again = Mugak estutu egin dira aukera hauek gorde zirenetik. Berrikusi, eta gorde berriro.
mine-picks-secret = Besteek itxi ondoren bakarrik ikusiko dituzte.
mine-pick = Aukeratu orain
mine-change-picks = Aldatu aukerak
mine-proof = Egiaztatu hauek direla zigilatutako aukerak
form-own-leave = Utzi porra
form-own-leave-hint = Zure partaidetzak eta aukerak kenduko dira. Kitatzeko konturik ez baduzu, baita ordainketa-datuak eta esteka hau ere.
form-own-leave-submit = Bai, utzi

## Paying from that page

mine-owed = { $amount } jaso behar duzu
mine-owing = { $amount } ordaindu behar duzu
mine-square = Kontuak kitatuta dituzu
mine-may-change = Oraingo egoera da hau. Hurrengo emaitzek alda dezakete.
mine-pay-whom = Nori ordaindu: { $to }
mine-get-from = Nork ordaintzen dizu: { $from }
mine-no-details = { $name }: ez du hemen esan nola kobratu nahi duen; galdetu iezaiozu.
mine-ask-organiser = Antolatzaileak esango dizu nola ordaindu.
mine-open-link = Ireki ordaintzeko esteka
mine-copy-number = Kopiatu
mine-bank-code = Bankuko aplikaziorako QR kodea
mine-bank-code-text = Kontua eta zenbatekoa ditu. Eskaneatu beste pantaila batetik, edo eman pantaila-argazkia aplikazioari. Banku guztiek ez dituzte irakurtzen.
mine-claim = Esan ordaindu dudala
mine-other-amount = Beste zenbateko bat
mine-claimed = Jasota: { $payment }. Baieztatzen denean zenbatuko da.
mine-claim-waiting = { $amount } ordaindu duzula diozu. Hartzaileak ({ $to }) edo antolatzaileak baieztatu behar du.
mine-claim-organiser = { $amount } ordaindu duzula diozu. Antolatzaileak baieztatu behar du.
mine-withdraw = Kendu abisua
mine-claim-to-you = { $from }: { $amount } ordaindu dizula dio. Iritsi zaizu?
mine-confirm = Bai, markatu jasota
mine-decline = Ez, esan ez dela iritsi
mine-receive = Markatu jasota
mine-received = Ordaindutzat jasota: { $payment }. Akatsa izan bada, antolatzaileak desegin dezake.
problem-not-owed-to-you = ez da ezer jaso, une honetan ez baitizu hainbeste ordaindu behar. Baliteke jasota egotea; bestela, berak esan dezake ordaindu duela, edo antolatzaileak jaso dezake
form-own-details = Nola kobratu nahi duzun
form-own-details-hint = Zuri ordaindu behar dizutenek eta antolatzaileak bakarrik ikusten dute.
form-own-details-submit = Gorde
field-own-details-details = Ordainketa-datuak
field-own-details-details-hint = IBAN bat titularraren izenarekin, telefono bat, ordainketa-esteka bat, erabiltzaile-izen bat edo hitz batzuk, adibidez «eskudirutan nire mahaian».
mine-remove-details = Kendu
mine-details-saved = Gordeta. Ordaindu behar dizutenek hau ikusiko dute: { $details }
mine-details-removed = Zure ordainketa-datuak kendu dira.

## The pools that a browser has opened

home-your-pools = Zure porrak
home-as-person = Sartu: { $name }
home-as-organiser = Sartu antolatzaile gisa
home-kept-here = Nabigatzaile honek bakarrik ezagutzen ditu. Erabiltzen duenak ireki ditzake.
home-forget = Ahaztu hemen
home-forget-text = Nabigatzaile honek estekak ahaztuko ditu. Porra bera ez da aldatuko.
home-forget-organiser = Gorde lehenik antolatzaile-esteka beste nonbait, edo sarbiderik gabe gera zaitezke.
home-forget-submit = Ahaztu
home-left = Porra utzi duzu. Itzultzeko, ireki berriro izena emateko esteka.

## What a person must be told

mine-picks-hidden = Aukerak gordeta dituzu, eta esteka honek ez ditu hemen erakusten. Berriak gordez gero, ordezkatu egingo dituzte.
mine-picks-short = Aukeratu zenuen norbait ez dago jada zerrendan. Aukera hauek dauden bezala balio dute, berriro aukeratu ezean.
mine-picked-for-you = Hauek antolatzaileak gorde ditu, edo hark banatzen duen estekarekin gorde dira.
mine-declined = Hau ordaindu zenuela esan zenuen, eta ez dela iritsi erantzun dute: { $payment }.
mine-details-changed = Zure ordainketa-datuak esteka honekin aldatu ziren azkenekoz ({ $time }).
mine-details-changed-elsewhere = Zure ordainketa-datuak beste esteka batekin aldatu dira ({ $time }). Egiaztatu behean.
mine-details-changed-organiser = Antolatzaileak zure ordainketa-datuak aldatu ditu ({ $time }). Egiaztatu behean.
mine-next-pool = Taldea berriro ari da jokatzen
mine-left-out = Kanpoan geratu zara epea amaitzean
mine-left-out-text = Ez zenuen arauak betetzen zituen aukerarik; beraz, ez duzu ezer jokoan porra honetan.
mine-sitting-out = Ez zara porra honetan jokatzen ari
mine-former-text = Jarraitu dezakezu hala ere, eta zor duzuna edo zor dizutena hemen kitatzen da.
