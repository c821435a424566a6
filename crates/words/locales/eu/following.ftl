## The players' pages. A tab's name must be short: six share a phone's width.

tab-table = Taula
tab-stages = { CAPITAL(-stages) }
tab-rounds = Txandak
tab-squads = Aukerak
column-won = Irabazia
column-chance = Aukera
follow-note = Antolatzailearen oharra
follow-show-me = Erakutsi
follow-details = Xehetasun guztiak
follow-out = Kanpoan
follow-unplaced = Oraingoan ez
follow-won = Irabazia: { $amount }
glance-leading = Buruan
glance-favourite = Aukera gehien
glance-people = { $people } partaidetik { $count }
glance-pot = Jokoan
glance-next = Hurrengoa
glance-the-result = Emaitza
glance-the-close = Aukeraketa ixten da
glance-when-all-in = Denak sartzen direnean
glance-joining-until = Izena emateko azken unea: { $time }
follow-latest = Azken berriak
follow-to-come = Jokatzeke
follow-by-stage = Puntuak { -stage }z { -stage }
follow-best-of-step = zutabe horretako onena
chart-places = Postuak denboran zehar
bracket-heading = Kanporaketak
bracket-won = irabazi du
finale-heading = Azken emaitza
finale-picture = Partekatu irudia
follow-again = Jokatu berriro
follow-again-ask = Antolatzaileak hurrengo porra has dezake jende eta arau berekin, orri hau bere esteka gordeta duen tokian irekita. Eskatu iezaiozu, edo hasi zeure porra.
follow-everything = Dena orri bakarrean, inprimatzeko
follow-unchecked-others = Egiaztatu gabe: orri honetan ez dauden partaideak. Bilatu izen bat eta egiaztatu berriro.
tab-dealt = Zozketa
standing-still-in = { $held ->
        [one] lehian
       *[other] { $count }/{ $held } lehian
    }
finale-winners = { $count ->
        [one] { $who } txapeldun!
       *[other] { $who } txapeldunak!
    }
follow-most-held = Zerrenda osoa, eta nork duen bakoitza
