## Dates in the reader's zone. %a is the weekday, %b the month, %e the day and %Y the year; %m and %d have two figures.

calendar-weekdays = igandea astelehena asteartea asteazkena osteguna ostirala larunbata
calendar-months = urtarrilak otsailak martxoak apirilak maiatzak ekainak uztailak abuztuak irailak urriak azaroak abenduak
calendar-day = %b %e, %a
calendar-full-day = %Y/%m/%d, %a
calendar-date = %Y/%m/%d

## The home screen

install = Gehitu hasierako pantailan
install-now = Gehitu orain
install-iphone = iPhone: ireki zure porra Safarin, sakatu partekatzeko botoia, eta aukeratu hasierako pantailan gehitzea.
install-android = Android: ireki nabigatzailearen menua, eta aukeratu «Gehitu hasierako pantailan» edo «Instalatu».
install-in-chat = Orri hau txat baten barruan ireki bada, ireki lehenik zure nabigatzailean.
form-paste = Itsatsi porra baten esteka
form-paste-submit = Ireki
field-paste-link = Esteka, edo esteka dakarren mezu osoa
paste-no-link = Hor ez dago porra baten estekarik. Kopiatu esteka osoa txatetik, eta itsatsi berriro.
paste-unknown = Esteka horrek ez du porrarik irekitzen hemen. Beste zerbitzari batekoa da, edo ez du balio jada. Ireki nabigatzailean, edo eskatu berria antolatzaileari.

## Offline

offline-copy = Ez dago konexiorik. Hau kopia bat da, eta baliteke zaharkituta egotea. Azken aldia:
offline-last-seen = Azken aldia:
offline-list = Ez dago konexiorik. Hona hemen porrak, mugikor honek azkenekoz ikusi zituen bezala. Orria berez itzuliko da.
offline-none = Oraindik ez dago porrarik gordeta hemen. Konexioarekin irekitzen duzun bakoitzean gordetzen da.
offline-open = Ikusi kopia

## A link pasted in a chat

preview-players = Lagunarteko porra bat. Ireki, nola doan ikusteko.
preview-join = Lagunarteko porra bat. Ireki, izena emateko.
preview-person = Pertsona baten esteka propioa. Ez da taldearentzat.
preview-organiser = Antolatzaile-esteka. Ez da taldearentzat.

## Moving a pool

import-heading = Ekarri porra bat beste zerbitzari batetik
form-import = Porraren erregistroa
form-import-hint = Porraren orri zaharrean, ireki «Inprimatu eta gorde» eta deskargatu erregistroa. Ezer gorde aurretik egiaztatzen da, eta zu izango zara antolatzailea hemen.
form-import-submit = Egiaztatu eta ekarri
field-import-file = Aukeratu fitxategia
field-import-record = Edo itsatsi hemen
import-needs-record = Aukeratu erregistroaren fitxategia, edo itsatsi.
import-file-kept = Zure fitxategia gordeta dago. Ordezteko, aukeratu beste bat edo itsatsi erregistro bat.
moved-done = Erregistroa zuzena da. Porra hemen dago, bere historia osoarekin.
moved-left-behind = Zer ez den etorri
moved-links = Estekak. Hemen denak dira berriak; beraz, bidali berriro bakoitzari berea:
moved-pay-details = Bakoitzak nola kobratu nahi duen. Beren orrian sar dezakete berriro.
moved-feeds = Emaitzak zein helbidetatik zetozen eta zein txatetan argitaratzen ziren, halakorik bazen. Ezarri berriro hemen.
moved-old-pool = Hemendik aurrera zerbitzari zaharrean sartzen dena. Ezabatu porra han, inork nahi gabe erabil ez dezan.
moved-compare = Kontrol-kodea, txatekoarekin alderatzeko
moved-message = 📦 { $title }: porra lekuz aldatu da. Esteka zaharrak ez dira eguneratuko. Orain dena hemen dago:
moved-message-join = Oraindik izena eman ez baduzu, eman hemen:

## The list of pools

home-unreadable = Irakurri ezin den porra bat
home-unreadable-text = Haren esteka hemen gordeta dago. Esan zerbitzari honen arduradunari; agian badu babeskopia bat.
