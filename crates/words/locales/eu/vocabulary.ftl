# See en/vocabulary.ftl. Each noun ends in a vowel, and has up to three stems, since a final -a merges with its ending:
#   -stage          etapa, jardunaldi        + bat, -ko, -tik, -ra, -rik, -z, and after a number
#   -the-stage      etapa, jardunaldia       + -k, -n, -ri, -ren, -rekin
#   -stage-plural   etape, jardunaldie       + -n, -i, -k, -kin, -tan, -tako
# The first block shows which of them follow by themselves. `-team` and `-leader` never end in -a.
#   hand: "zure { -entrants }"          holder: "duenak"              seat: "partaidetza"
#   commitment: "kontrol-kodea"         ticket: "akta"

## other

-entrant = lehiakide
-the-entrant = { -entrant }a
-entrant-plural = { -entrant }e
-entrants = { -the-entrant }k
-stage = txanda
-the-stage = { -stage }
-stage-plural = txande
-stages = { -the-stage }k
-team = talde
-teams = { -team }ak
-leader = buru
-leaders = { -leader }ak
-contest = lehiaketa
-the-contest = { -contest }

## bike-race

-entrant = txirrindulari
-stage = etapa
-stage-plural = etape
-leader = taldeburu
-contest = lasterketa
hint-unknown-event = Prologoa edo bi sektoreko etapa zozketaren aurretik adierazten da, honela: --stages Prologoa,1a,1b,2-20
tab-dealt = Ziklistak

## football-cup

-entrant = talde
-team = multzo
-leader = zerrendaburu
-contest = txapelketa
tab-dealt = { CAPITAL(-entrants) }

## league

-entrant = talde
-stage = jardunaldi
-the-stage = jardunaldia
-stage-plural = jardunaldie
-team = multzo
-leader = faborito
-contest = denboraldi
-the-contest = denboraldia
tab-dealt = { CAPITAL(-entrants) }

## horse-race

-entrant = zaldi
-stage = lasterketa
-stage-plural = lasterkete
-team = ukuilu
-leader = faborito
-contest = lasterketa
event-overall = Lasterketa
form-out = Erretiratutako edo eroritako zaldi bat
form-out-hint = Kanpoan agertuko da. Ez du diruan eraginik.
form-substitute = Erreserbako batek hartzen du haren lekua
tab-dealt = { CAPITAL(-entrants) }

## golf

-entrant = golfari
-stage = itzuli
-the-stage = itzulia
-stage-plural = itzulie
-leader = faborito
-contest = txapelketa
tab-dealt = { CAPITAL(-entrants) }
event-overall = Txapelketa

## strokes

-entrant = golfari
-stage = itzuli
-the-stage = itzulia
-stage-plural = itzulie
-leader = faborito
-contest = txapelketa
tab-dealt = { CAPITAL(-entrants) }
column-points = Pararekiko
grid-points-short = Guztira
rules-order-fewest = Pararekiko emaitza baxuenak irabazten du.
rules-only-points = Ez dago dirurik jokoan.
rules-points-tie = Golfari batek itzulia hasi arte, par gisa zenbatzen zaio.
rules-table-abandoned = Bertan behera uzten bada, sailkapena amaitutako itzuliekin ordaintzen da.
rules-joker = Partaide bakoitzak komodina erabil dezake itzuli batean, eta pararekiko emaitza bider { $factor } egiten da.
pick-joker-hint = Itzuli honetako zure pararekiko emaitza bider { $factor } egiten da.
moved-points = Emaitzak aldatu dira: { $players }.
moved-no-points = Ez da emaitzarik aldatu.
statement-points = { $player }, pararekiko: { $figure }
web-every-point = Balio duten txartel guztiak
follow-by-stage = Partaideak itzulika
web-out-scores = Amaitu gabeko lehen itzulitik aurrera jokatu gabekotzat zenbatzen zaio, edo erreserbako bat sartzen da.

## show

-entrant = izendatu
-team = multzo
-leader = faborito
-contest = gala
event-overall = Emaitza
field-question-name-hint = Hitz gutxitan, adibidez Film onena.

## guess

-entrant = aukera
-the-entrant = aukera
-entrant-plural = aukere
-team = multzo
-leader = faborito
event-overall = Erantzuna
field-question-name-hint = Hitz gutxitan, adibidez Ontziko gozokiak.
