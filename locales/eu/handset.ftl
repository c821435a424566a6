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

