rules-buy-in-each = { rules-buy-in-each-open } Guztira, { $pot }.
problem-buy-in-per-needs-deal = buy_in_per = "entrant" ezarpenak zozketa behar du; kendu, partaideek aukeratu edo iragartzen badute
history-occasion-changed = Porraren gaia aldatu da.
history-note = Antolatzailearen oharra: { $note }
history-note-removed = Antolatzailearen oharra kendu da.
history-colour-changed = Kolorea aldatu da.
rules-buy-in-each-open = Egokitutako { -entrant } bakoitzeko { $amount } jartzen da poltsan.
setup-which-occasion = Zeri buruzkoa da porra?
setup-which-game = Nola jokatu nahi duzue?
setup-another-occasion = Aukeratu beste gai bat
bets-occasion-football-cup = Futbol-txapelketa
bets-occasion-league = Liga
bets-occasion-horse-race = Zaldi-lasterketa
bets-occasion-show = Lehiaketa edo sari-gala
bets-occasion-guess = Zerbait asmatu
bets-occasion-other = Beste edozer
bets-winner = Dena irabazlearentzat
bets-winner-hint = { CAPITAL(-entrants) } zozkatzen dira. Irabazlea duenak poltsa eramaten du.
bets-pot = Lehen hirurentzat
bets-pot-hint = { CAPITAL(-entrants) } zozkatzen dira, eta lehen hirurek banatzen dute poltsa. Azkenarentzat edo ongintzarako zati bat ere gehi dezakezu.
bets-each = Prezioa { -entrant } bakoitzeko
bets-each-hint = Bakoitzak egokitu zaizkion { -entrants } ordaintzen ditu, eta lehen hirurek banatzen dute poltsa.
bets-classic = Apostu klasikoak
bets-classic-hint = { CAPITAL(-entrants) } zozkatzen dira. Denek ordaintzen diote { -stage } bakoitzeko irabazlea duenari, eta gehiago azken sailkapenengatik.
bets-cup = Taldeak zozkatu
bets-cup-hint = Sariak bi finalistentzat, eta zerbait talde txarrenentzat ere bai.
bets-season = Taldeak zozkatu
bets-season-hint = Sariak denboraldi amaierako lehen bientzat, eta azkenarentzat.
bets-questions = Galderak erantzun
bets-questions-hint = Zuk galdetu, bakoitzak isilpean erantzun, eta gehien asmatzen duenak poltsa eramaten du.
bets-number = Zenbaki bat asmatu
bets-number-hint = Ontziko gozokiak, edo haur baten pisua. Gehien hurbiltzen denak poltsa eramaten du.
bets-date = Data bat asmatu
bets-date-hint = Jaiotza bat, edo lehen elurra. Gehien hurbiltzen denak poltsa eramaten du.
setup-list = { CAPITAL(-entrants) }
setup-fixtures = Partidak
setup-fixtures-hint = Datekin. Zozketarako, taldeak nahikoa dira.
setup-upload = Fitxategia
setup-by-link = Jende gehiago sar daiteke esteka batekin
field-setup-stake = Apostua
setup-stake-hint = 0 jarrita, dirurik gabe.
setup-classic-stake-hint = { CAPITAL(-stage) } batekoa da. Azken sailkapenek 29 halako gehitzen dute. 0 jarrita, dirurik gabe.
setup-bets-kept = Inprimaki honek ezin ditu apostu hauek zehatz erakutsi; beraz, dauden bezala geratzen dira. Ordezteko, aukeratu behean jokatzeko beste modu bat.
setup-more = Aukera gehiago
setup-look = Izena, oharra eta kolorea
setup-scoring = Zer iragartzen den, eta puntuak
setup-switch = Beste modu batera jokatu
setup-switch-hint = Zerrenda eta izenak gordetzen dira. Apostua eta sariak hasieratik jartzen dira.
form-appearance = Oharra eta kolorea
form-appearance-submit = Gorde oharra eta kolorea
field-note = Partaideentzako oharra
field-note-hint = Esteka duen edonork ikusten du. Gehienez 500 karaktere.
field-colour = Kolorea
field-occasion = Porraren gaia
field-occasion-hint = Orrietako hitzak aldatzen ditu, ez apostuak.
setup-usual-colour = Gaiarena
field-colour-yellow = Horia
field-colour-orange = Laranja
field-colour-red = Gorria
field-colour-pink = Arrosa
field-colour-purple = Morea
field-colour-blue = Urdina
field-colour-teal = Turkesa
field-colour-green = Berdea
prize-heading = Sariak
prize-place = { $place } postua
prize-most-points = Puntu gehien, { $place }
prize-best-answers = Galderen erantzun onenak, { $place }
prize-each-stage = { CAPITAL(-stage) } bakoitzean, { $place }
prize-from-last = Atzetik hasita, { $place }
prize-own = Zuen sari bat
prize-own-name = Zergatik irabazten den
prize-charity = Ongintzarako
prize-unit = ehunekoa edo zenbatekoa
prize-add = Gehitu sari bat
prize-hint = Zenbatekoak ateratzen dira lehenik poltsatik, eta ehunekoek gainerakoa banatzen dute.
prize-given = Guztira
prize-left = Geratzen da
prize-rest = Gainerakoa itzuli egiten da
prize-sum-at-check = Batura berriro kalkulatzen da inprimakia berrikusten duzun bakoitzean.
prize-everyone-pays = Sari gehiago, denek ordainduak
problem-form-bad-prize = «{ $text }» sariak izena eta ehunekoa edo zenbatekoa behar ditu
problem-form-needs-list = idatzi edo itsatsi { -entrants }, edo aukeratu fitxategi bat
problem-form-needs-fixtures = aukeratu txapelketa bat, edo eman zure partidak zerrenda, fitxategi edo esteka gisa
field-competition = Zein txapelketa?
field-competition-world-cup = Munduko Kopa
field-competition-euro = Eurokopa
field-competition-champions-league = Txapeldunen Liga
setup-choose-competition = Aukeratu bat
setup-later-editions = Aurten ez dira jokatzen: { $names }.
setup-own-list = Ez dago? Erabili zure zerrenda edo esteka
setup-key = football-data.org-eko gakoa dut
setup-needs-key = Honek football-data.org-eko doako gakoa behar du; jarri behean.
field-setup-feed-key = Gakoa
field-setup-feed-key-hint = Doakoa da football-data.org-en. Harekin, txapelketa gehienen emaitzak handik datoz. Ez zaio inori berriro erakusten.
field-setup-feed-address-hint = Partekatutako Google orri bat, openfootball fitxategi bat, OpenLigaDB edo football-data.org. Taldeak ematen ditu, zerrenda hutsik badago, eta gero emaitzak.
source-openfootball = openfootball-en datuak, jabari publikokoak (CC0)
problem-unknown-competition = «{ $text }» ez dago txapelketen menuan; erabili { $candidates }
problem-competition-not-held = «{ $text }» ez da orain jokatzen; hurrengoa: { $year }
problem-competition-not-published = iturriak ez ditu oraindik partidak ({ $name }); saiatu berriro hasieratik gertuago, erabili football-data.org-eko gakoa, edo eman zure zerrenda
problem-competition-unreachable = ezin izan dira partidak ekarri: { $name } ({ $cause }). Saiatu berriro minutu batean, edo eman zure talde- edo partida-zerrenda
competitions-not-this-year = aurten ez
competitions-need-key = Hango doako gakoa behar du, ZOZKETA_FEED_KEY aldagaian.
new-is-classic = Itzuli bateko apostu klasikoak dira, ez baita --rules edo --occasion eman. Dena irabazlearentzat izateko, gehitu --rules winner, edo aldatu porra hau: zozketa edit { $pool } --rules winner --stake { $stake }
api-new-is-classic = Itzuli bateko apostu klasikoak dira, ez baita rules edo occasion eman. Dena irabazlearentzat izateko, jarri "winner" rules eremuan.
help-competitions = Zerrendatu taldeak, partidak eta emaitzak berez dakartzaten ligak eta txapelketak
example-competitions = zozketa competitions
arg-competition = «zozketa competitions» zerrendako liga edo txapelketa bat, zerrendaren ordez
arg-occasion = bike-race, football-cup, league, horse-race, golf, show, guess edo other; porraren hitzak ematen ditu, eta porra berri baten ohiko apostuak
arg-note = Partaideentzako oharra, edonoiz alda daitekeena; "" jarrita, kendu egiten da
arg-colour = Orrien kolorea: yellow, orange, red, pink, purple, blue, teal edo green
arg-buy-in-per = entrant jarrita, egokitutako zaldi edo talde bakoitzeko ordaintzen da apostua
arg-rules = Apostuak (besterik ezean: gaiaren ohikoak, partiden egutegi batekin cup, eta bestela classic)
arg-preset = winner, classic, pot, porra, cup, predict, golf, bracket edo survivor
problem-no-such-rules = «{ $text }» ez da winner, classic, pot, porra, cup, predict, golf, bracket, survivor, ezta dagoen arau-fitxategi bat ere
web-lead = Lasterketa, txapelketa, liga edo gala bat, lagunartean. Zozketa garbia, emaitzak, eta nork nori ordaindu. Izena eman gabe.
setup-usual-title = { $occasion ->
        [bike-race] Txirrindularitza
        [football-cup] Futbol-txapelketa
        [league] Liga
        [horse-race] Zaldi-lasterketa
        [golf] Golfa
        [show] Gala
        [guess] Nork asmatu
       *[other] Gure porra
    }, { $date }
source-freshness = { $provider ->
        [openfootball-leagues] Emaitzak egun batetik bederatzira berandu daitezke. Antolatzaileak lehenago sar ditzake.
        [openfootball-cups] Azken Munduko Kopan, emaitzak partida hasi eta bi ordura inguru iritsi ziren.
        [openligadb] Boluntarioek sartzen dituzte emaitzak, eta sei egunez zuzen ditzakete.
       *[football-data] Emaitzak partidaren egunean bertan iristen dira normalean.
    }
field-match-points = Taldeentzako puntuak
setup-players-hint = Bat lerroko, edo bat ere ez estekaz gonbidatzeko.
setup-list-hint = Bat lerroko, edo itsatsi zerrenda.
field-stake-per = Zergatik ordaintzen den
bets-per-seat = pertsonako
bets-per-entrant = { -entrant }ko
field-setup-currency = Moneta
rules-worst-loss-so-far = Zenbat eta jende gutxiago, orduan eta { -entrant } gehiago ordaintzen ditu bakoitzak. Oraingoz, bakoitzak gehienez { $amount } gal dezake.
setup-question-closes-hint = Hutsik utzita, sartzeko epea amaitzean edo erantzuna ematen duzunean ixten da.
field-question-closes-hint = Porraren ordu-eremuan. Hutsik utzita: lehen partida hastean edo, partidarik ezean, aukeratzeko edo sartzeko epea amaitzean.
cup-results-will-come = Porra hasten denean, emaitzak berez etorriko dira.
bets-occasion-bike-race = Bizikleta-lasterketa
