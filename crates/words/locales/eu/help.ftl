## Help for each command: what it does, its examples, and its own arguments.

help-heading-usage = Erabilera
help-heading-commands = Komandoak
help-heading-arguments = Argumentuak
help-heading-options = Aukerak
help-heading-global = Komando guztietarako
help-heading-examples = Adibideak

help-zozketa = Lagun arteko porra, inork tranparik egin ezin duen zozketatik azken zentimoa ordaindu arte
example-zozketa =
    zozketa demo
    zozketa help new
help-demo = Jokatu asmatutako itzuli bat, zozketatik kontuak kitatu arte, ezer gorde gabe
example-demo =
    zozketa demo
    zozketa demo --picks
    zozketa demo --serve
arg-serve = Erakutsi asmatutako porra nabigatzailean
help-serve = Kudeatu porrak nabigatzailetik edo mugikorretik
example-serve =
    zozketa serve
    zozketa serve --share
    zozketa serve --domain pool.example.org
arg-listen = Non entzun (besterik ezean, 127.0.0.1:8327, ordenagailu honetarako soilik; edo ZOZKETA_LISTEN)
arg-url = Zerbitzariaren helbide publikoa, izena badu edo proxy baten atzean badago (edo ZOZKETA_URL)
arg-key = Porra bat sortzeko behar den gakoa; ematen ez bada, bat asmatzen da (edo ZOZKETA_KEY)
arg-open = Utzi porrak sortzen zerbitzarira iristen den edonori (edo ZOZKETA_OPEN)
help-draw = Banatu zerrenda bat lagunen artean, ezer gorde gabe; argumenturik ezean, galdetu egiten du
example-draw =
    zozketa draw --riders 176 --teams 22 --players Ane,Jon,Miren
    zozketa draw zerrenda.csv --players Ane,Jon,Miren --chat
help-new = Sortu porra bat
example-new =
    zozketa new lasterketa zaldiak.txt --players Ane,Jon,Miren --occasion horse-race --stake 5
    zozketa new liga --competition la-liga
    zozketa new tour zerrenda.csv --players Ane,Jon,Miren --stake 0,50
    zozketa new kopa taldeak.xlsx --players-file bulegoa.txt --rules pot --stake 5 --currency GBP
help-edit = Zuzendu porra baten partaideak, zerrenda edo apostuak, itxi edo banatu aurretik
example-edit =
    zozketa edit tour --add-player Koldo --leader 18
    zozketa edit tour zerrenda-berria.csv
    zozketa edit tour --rules classic --stake 2
    zozketa edit tour --note "Ordaindu ostiralerako" --colour pink
arg-add-player = Sartzen diren partaideak
arg-remove-player = Irteten diren partaideak
arg-all-tiers = Banatu berriro ere maila guztiak
arg-no-banker = Kitatu kontuak berriro ere partaideen artean
help-lock = Itxi porra bat, eta adierazi ausazko zein balio publikok banatuko duen
example-lock =
    zozketa lock tour --in 30m
    zozketa lock tour --public "EuroMillions, uztailak 3, ostirala, bost zenbaki nagusiak"
arg-lock-wait = Zozketatu denbora hori igarotakoan dagokion drand txandarekin (besterik ezean, 10m)
arg-round = Zozketatu drand txanda honekin
arg-public = Zozketatu etorkizuneko zenbaki publikoekin; deskribatu zein diren, zalantzarik utzi gabe
help-deal = Banatu porra bat: ixtean finkatutako iturriarekin edo, itxita ez badago, berehala eta bermerik gabe
example-deal =
    zozketa deal tour --wait
    zozketa deal tour --numbers "4 8 15 16 23 42"
arg-deal-wait = Egin atzerako kontaketa drand txanda iritsi arte
arg-beacon = drand txanda, beste gailu batetik gordea
arg-numbers = Zenbaki publikoak, edozein ordenatan
arg-hat = Gorde benetako txapel batetik egindako zozketa, honelako lerroekin: «Ane: 1, 14, 22»
help-unlock = Baztertu itxiera edo banaketa lehen emaitzaren aurretik; denek ikusiko dute hala egin duzula
example-unlock = zozketa unlock tour --reason "Koldo berandu sartu da"
help-result = Gorde edo zuzendu emaitza bat
example-result =
    zozketa result tour 5 pogacar --chat
    zozketa result tour nagusia 18=1 21
    zozketa result tour 2 taldea:jumbo
    zozketa result tour 19 --void
    zozketa result tour --file emaitzak.csv
arg-result-event = Etapa baten izena, edo sailkapen bat (adibidez, nagusia)
arg-finishers = Lehen postutik hasita: dortsala, izena edo taldea. A=B berdinketa da, taldea:IZENA taldea da nahitaez, eta kanpokoa:IZENA zerrendan ez dagoen norbait
arg-void = Probak ez du irabazlerik izan
arg-result-file = Probaren sailkapen-taula; probarik eman ezean, proba, postua eta izena zutabeak dituen fitxategia
help-show = Erakutsi porra baten sortak, emaitzak eta sailkapena
example-show =
    zozketa show tour
    zozketa show tour --chat
arg-hands = Sortak soilik
arg-bets = Arauak soilik, hitz arruntetan
arg-show-event = Txateko mezuan sartuko diren probak (besterik ezean, azkena)
help-settle = Esan nork nori ordaindu behar dion, ahalik eta ordainketa gutxienekin
example-settle = zozketa settle tour --chat
help-pay = Gorde ordainketa bat, osoa edo zati bat
example-pay = zozketa pay tour Ane Jon 2,50
arg-from = Nork ordaindu duen: partaide bat, edo @pot
arg-to = Nork jaso duen: partaide bat, @pot edo @charity
arg-amount = Zenbat; adibidez, 2,50 edo 2.50
help-paid-in = Gorde partaide batzuek kuota ordaindu dutela
example-paid-in = zozketa paid-in kopa Ane Jon
arg-paid-in-players = Ordaindu duten partaideak
help-statement = Azaldu partaideen saldoak lerroz lerro
example-statement = zozketa statement tour Ane
arg-statement-players = Norenak (besterik ezean, denenak)
help-out = Markatu nor erretiratu den edo nor kanporatu duten
example-out =
    zozketa out tour 11 "van der Poel"
    zozketa out kopa --file kanporatuak.txt
arg-out-who = Dortsalak, izenak edo talde osoak
arg-out-file = Horien zerrenda
arg-back-in = Alderantziz, markatu lehian jarraitzen dutela
help-disqualify = Kendu norbait emaitzetatik, baita jendeak ordaindu ondoren ere
example-disqualify = zozketa disqualify tour quintana
arg-disqualify-who = Dortsala, izena edo taldea
arg-disqualify-event = Proba honetatik soilik (besterik ezean, guztietatik)
help-substitute = Jarri ordezko bat lehiakide baten lekuan
example-substitute = zozketa substitute tour 7 "Marc Hirschi"
arg-old = Lehiakidearen dortsala edo oraingo izena
arg-new = Izen berria
arg-number = Ordezkoaren dortsala, beste bat bada
help-rename = Eman izena behin-behineko bati, edo zuzendu gaizki idatzitako bat
example-rename = zozketa rename kopa "UEFA A bidea" Italia
help-swap = Gorde bi partaidek lehiakideak trukatu dituztela
example-swap = zozketa swap tour 12 34
arg-one = Partaide batek ematen duen lehiakidea
arg-other = Trukean jasotzen duen lehiakidea
arg-between = Bi partaideak, lehiakide batek jabe bat baino gehiago duenean
help-abandon = Utzi bertan behera jokatzeko dagoen guztia
example-abandon = zozketa abandon tour --reason "Itzulia 12. etaparen ondoren eten da"
help-history = Zerrendatu inoiz sartu den guztia
example-history = zozketa history tour
help-undo = Desegin okerreko sarrera bat; historian geratuko da
example-undo =
    zozketa undo tour
    zozketa undo tour 7
arg-entry = Historian duen zenbakia (besterik ezean, azkena)
help-rules = Erakutsi arau-fitxategi bat, zurea hortik abiatuta egiteko
example-rules = zozketa rules pot > gureak.toml
help-list = Zerrendatu zure porrak
example-list = zozketa list
help-links = Erakutsi porra baten estekak, nabigatzailerako
example-links = zozketa links tour --url https://porra.example.org
arg-replace = Sortu esteka berri bat, eta baliogabetu zaharra
help-export = Idatzi porra bat edonork egiazta dezakeen erregistro, web-orri edo kalkulu-orri gisa
example-export =
    zozketa export tour --output tour.json
    zozketa export tour --html --output tour.html
    zozketa export tour --xlsx --output tour.xlsx
    zozketa export tour --csv standings --output sailkapena.csv
arg-html = Zerbitzaririk behar ez duen web-orri bakarra
arg-csv = Kalkulu-orrirako taula
help-import = Berreskuratu porra bat bere erregistrotik
example-import = zozketa import tour.json
help-verify = Egiaztatu erregistro bat, edo zozketa baten JSONa, datu-baserik eta sarerik gabe
example-verify = zozketa verify tour.json --commitment KONPROMISOA
arg-commitment = Taldeko txateko kontrol-kodea, alderatzeko
help-delete = Ezabatu porra bat betiko
example-delete = zozketa delete tour
arg-yes = Ez galdetu
help-dropout = Drop Out karta-jokoa: erantzun epailearen formatuari, edo jokatu lagun artean
example-dropout =
    zozketa dropout partidak.txt
    zozketa dropout play Ane Jon Miren
arg-dropout-file = Partidak, epailearen formatuan (besterik ezean, sarrera estandarra)
arg-strict = Ez onartu balio bakoitzeko lau karta ez dituen karta-sortarik
help-dropout-play = Aukeratu pertsona bat Drop Out partida batekin
example-dropout-play =
    zozketa dropout play Ane Jon Miren --until-one
    zozketa dropout play Ane Jon Miren --deck "K 4 9 A Q"
arg-dropout-play-players = Partaideak, eserita dauden ordenan
arg-dropout-play-seed = Errepikatu testu honek ematen duen partida
arg-until-one = Irabazle bat baino gehiago badago, karta-sorta berriekin jarraitzen dute
arg-deck = Benetako mahai bateko kartak, goikotik hasita
arg-fast = Ez gelditu txanden artean
help-completions = Erakutsi shell baterako osatze-scripta
example-completions = zozketa completions bash > ~/.local/share/bash-completion/completions/zozketa
arg-shell = bash, zsh, fish, elvish edo powershell
help-man = Erakutsi eskuliburuko orria
example-man = zozketa man > ~/.local/share/man/man1/zozketa.1

## Arguments that several commands share

arg-db = Datu-basea (edo ZOZKETA_DB; besterik ezean, zure datu-karpetan)
arg-lang = Hizkuntza: en, eu edo es (edo ZOZKETA_LANG)
arg-relay = Publikoen ordez erabiliko diren drand zerbitzariak (edo ZOZKETA_RELAY)
arg-json = Erakutsi JSON gisa
arg-help = Erakutsi laguntza
arg-version = Erakutsi bertsioa
arg-pool = Porraren izena
arg-list = Irteera-zerrenda: CSV, Excel, ODS, JSON, YAML, HTML edo itsatsitako testua; - jarrita, sarrera estandarra irakurtzen da
arg-riders = Zerrendarik ezean, zenbat txirrindulari zenbakitu
arg-teams = Zerrendarik ezean, zenbat talde osatzen dituzten
arg-column = Adierazi zuzenean fitxategiko zutabe bat; adibidez, number=RN
arg-leader = Egin lehiakide hau bere taldeko buru
arg-tier = Eraman lehiakide edo talde bat maila batera; adibidez, 18=1
arg-without = Kendu lehiakide edo talde bat zerrendatik
arg-top-tiers = Banatu maila honetarainokoak soilik
arg-players = Partaideen izenak
arg-players-file = Irakurri partaideak fitxategi batetik
arg-players-column = Adierazi zuzenean partaideen fitxategiko zutabe bat; adibidez, name=2
arg-title = Txosten eta mezuetarako izenburua
arg-stake = Etapa bateko apostua, edo poltsarako kuota; 0 jarrita, dirurik gabe jokatzen da
arg-currency = Adibidez, EUR, GBP, USD edo ESP (besterik ezean, EUR)
arg-stages = Zenbat etapa (classic arauetan, 21), edo haien izenak; adibidez, Prologoa,1a,1b,2-20
arg-banker = Kitatu kontu guztiak partaide honen bidez
arg-seed = Banatu testu honetatik abiatuta, banaketa errepikatu ahal izateko
arg-chat = Erakutsi taldeko txaterako mezu bat
arg-reason = Zergatik; denek ikusiko dute
arg-record = Esportatutako fitxategia
