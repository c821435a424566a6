## Points and picks in the rules

rules-picks = Each player picks { $count } { $count ->
        [one] { -entrant }
       *[other] { -entrants }
    }.
rules-reserves = Up to { $count } { $count ->
        [one] reserve
       *[other] reserves
    } may follow, in order. One steps in for each pick who is out.
rules-per-team = At most { $most } from one { -team }, reserves included.
rules-of-tier = { $count } from tier { $tier }
rules-per-tier = Exactly { $tiers }.
rules-budget = The budget is { $budget }, reserves included.
rules-joker = Each player may play a joker on one { -stage }, whose points are multiplied by { $factor }.
rules-scale = { $event }: { $scale } points.
rules-team-scale = { $event }: { $scale } points, to each member of the { -team }.
rules-any-team-stage = A { -stage } that teams race
rules-team-stages = Team time trial ({ $stages })
rules-daily = { $name }, after each { -stage }
rules-dailies = { $name }, after each of { $count } { -stages }
rules-order-most = The most points win.
rules-order-fewest = The fewest points win.
rules-ties-split = Players who are level share the place.
rules-ties-countback = Players who are level are ranked by their { -stage } wins, then their second places, and so on.
rules-points-tie = { CAPITAL(-entrants) } that tie for a place each take its points.
rules-table-abandoned = If it is all called off, the table pays as it stands.
rules-table-refunded = If it is all called off, the table pays nothing and the pot goes back.
rules-only-points = No money is bet.
rules-buy-in-open = Each player puts { $amount } into the pot.
rules-fixed-first = Fixed prizes take { $fixed } first. The percentages share the { $rest } that is left.
rules-fixed-first-open = Fixed prizes take { $fixed } first. The percentages share what is left.
rules-best-of-stages = The best of each of { $count } { -stages }
rules-shared = Players who share a { -entrant } split its prize.
event-youth = Young riders

## The table

points = { $points } { $points ->
        [one] pt
       *[other] pts
    }
points-each = { $points } { $points ->
        [one] pt
       *[other] pts
    } each
points-with-team = { $who }, with { $team }
points-joker = { $who } ({ $points } × { $factor }, joker)
statement-points = { $player } has { $points } { $points ->
        [one] point
       *[other] points
    }.
column-points = Points
column-today = Today
column-gained = Places gained
column-number = Number
column-name = Name
column-team = Team
column-note = Note
heading-who-has-whom = Who has whom
day-finals = Final classifications
day-finals-short = Final
chart-refund = Refund
contest-table = Final table
contest-stage = { $stage }, best players
table-best-of = { $day }: best players
table-as-it-stands = Prizes as it stands: { $prizes }.
table-waits-for = The table's prizes will wait for what is missing from: { $events }.
event-scores = Points: { $places }.
event-void-points = No result, so nobody scores.
event-scorer-out = { $who } is marked as out by then, and scores nothing.
moved-points = Points change: { $players }.
moved-no-points = No points change.
history-complete = { $event }: { $result } (nobody else finished)
history-out-from = Out from { $event } on: { $who }.

## Squads

progress-picking = Picks are open
member-reserve = reserve
member-stepped-in = in for { $old } from { $event }
member-out-from = out from { $event }
member-gone = no longer counts here
squad-of = { $player } picks { $entrants }.
squad-reserves = Reserves: { $entrants }.
squad-joker = Joker: { $event }.
squad-cost = Cost: { $cost } of { $budget }.
picking-nobody = Nobody has picked yet.
picking-done = { $count } { $count ->
        [one] has
       *[other] have
    } picked: { $players }.
picking-missing = Yet to pick: { $players }.
picking-again = The limits have been tightened, so these must save their picks again: { $players }.
picks-reopened = Picking was reopened after everyone could see the squads: "{ $reason }". The check code then was { $commitment }
reply-reserves = Reserves step in: { $reserves }.
history-created-empty = Started with { $entrants } { -entrants }.
history-picked = Picked: { $players }.
history-closed = Picking was closed. Check code: { $commitment }
history-reopened = Picking was reopened: "{ $reason }".
trust-picks = Picks closed
trust-picks-means = The check code covers the rules, the list and every pick. If the group saw it before the { -contest }, none can be changed unseen.
verified-picks = - The picks of all { $players } players are those in the sealed sheet, and the points follow from them.
record-sealed = Picks are secret until the close, so this record says only who had picked. A pool restored from it needs the picks again.
record-corrected = The version that wrote this record had a fault, since corrected: it gave { $player } a balance of { $was }, and the right one is { $now }.
chat-picking = 📝 { $title }: picks are open
chat-closed = 🔒 { $title }: picks are closed
chat-closed-advice = Keep this message. It must be sent before the { -contest } starts, and be the only one. If anyone's picks were changed later, the check code would change too.
chat-squads = 📝 { $title }: the squads

## What is refused

problem-needs-double-brackets = start each one with [[{ $key }]] on a line of its own
problem-bad-points = "{ $text }" is not a whole number of points from -{ $limit } to { $limit }
problem-bad-count = { $key ->
        [count] the number of picks
        [reserves] the number of reserves
        [per_team] the most from one team (per_team)
        [per_tier] the number from a tier (per_tier)
        [joker] what the joker multiplies by
        [best] how many golfers count (best)
       *[other] { $key }
    } is a whole number from { $least } to { $most }, and cannot be "{ $text }"
problem-bad-budget = "{ $text }" is not a budget; write a number such as 100 or 52.5, with no mark for thousands
problem-picks-without-count = the rules do not say how many each player picks (count)
problem-tiers-not-count = the numbers from each tier add up to { $total }, but each player picks { $count }
problem-needs-stages = { $key ->
        [joker] a joker
        [daily] a daily classification
       *[stage_pot] a prize for a stage's best players
    } needs stages, and these rules have none
problem-table-without-points = the players' table needs points, and no stage or classification gives any
problem-unplaced-would-win = the fewest points win and those of "{ $label }" rise with the place, so finishing nowhere, which scores 0, would beat a good place; let the most points win with a scale that falls, such as 3, 2, 1, or count up from below zero, such as -3, -2, -1
problem-too-many-places = all the stages together may pay or score at most { $limit } places; use fewer stages, or shorter scales
problem-too-few-picks = { $given } { $given ->
        [one] was
       *[other] were
    } picked, and the rules ask for { $count }
problem-too-many-picks = { $given } were picked, and the rules allow { $count }{ $reserves ->
        [0] {""}
        [one] {" "}and one reserve
       *[other] {" "}and up to { $reserves } reserves
    }
problem-scorers-not-count = { $given } { $given ->
        [one] was
       *[other] were
    } picked besides the reserves, and the rules ask for { $count }
problem-picked-twice = { $entrant } is picked twice
problem-not-pickable = { $entrant } is not in the tiers that can be picked
problem-too-many-of-team = { $entrants } are all in { $team }, and the rules allow { $most } from one { -team }
problem-wrong-number-of-tier = the rules ask for { $wanted } from tier { $tier }, and there { $given ->
        [0] are none
        [one] is 1 ({ $entrants })
       *[other] are { $given } ({ $entrants })
    }
problem-over-budget = these picks cost { $cost }, and the budget is { $budget }
problem-no-jokers = this pool's rules have no joker
problem-joker-not-stage = a joker is played on a { -stage }, and { $event } is not one
problem-list-too-short = each player picks { $count }, and the list has only { $entrants } to pick from
problem-list-without-teams = the rules limit the picks from one team, but the list has no teams
problem-teams-too-few = with { $most } from each team, the list has too few teams to pick { $count }
problem-tier-too-small = the rules ask for { $wanted } from tier { $tier }, which has only { $entrants } on the list
problem-list-without-prices = the rules have a budget, but the list has no prices; give it a column headed Price
problem-entrants-without-price = the rules have a budget, but the list has no price that can be read for { $entrants }
problem-budget-too-small = the cheapest squad costs { $cost }, and the budget is { $budget }
problem-hands-are-picked = in this pool the players pick their { -entrants }, so there is no draw
problem-hands-are-dealt = in this pool the { -entrants } are dealt, not picked
problem-already-closed = picking is closed, so the picks, the list and the rules cannot change
problem-not-closed = picking is still open; close it first
problem-too-few-squads = at least two players must pick before the close
problem-picks-missing = picks saved under the present limits are missing for { $players }{ $more ->
        [0] {""}
       *[other] , and for { $more } more
    }; enter them, or take those players out of the pool
problem-picks-twice = { $player } has picked twice; keep one, or give the second squad another name
problem-player-alike = "{ $text }" is very like { $player }, who is already playing; write { $player } to replace what they chose, or add an initial for a new player
problem-wrong-picks = { $faults }
problem-wrong-pick = { $player }: { $cause }
problem-unknown-stage = this pool has no { -stage } "{ $text }"; choose { $candidates }
hint-hands-are-picked = Use zozketa pick, and then zozketa close.
hint-hands-are-dealt = For picks, use --rules porra or a rules file with [picks]. For this pool, use zozketa lock and zozketa deal.
hint-already-closed = Before the first result, it can be reopened in the open:  zozketa unlock POOL --reason "..."
hint-not-closed = zozketa close POOL
hint-picks-missing = zozketa pick POOL PLAYER ENTRANT...
    zozketa leave POOL PLAYER

## The command line

next-pick =
    To enter picks:        zozketa pick { $pool } PLAYER ENTRANT...
    Or from a file:        zozketa pick { $pool } --file FILE
    Once all have picked:  zozketa close { $pool }
next-points =
    To see the squads:   zozketa show { $pool } --hands
    To enter a result:   zozketa result { $pool } { $event } FIRST SECOND...
    Or from a table:     zozketa result { $pool } { $event } --file FILE
demo-picks-intro = An invented race in which six friends pick their riders and score points. Nothing is stored.
arg-demo-picks = Play a pool of picks and points instead
help-pick = Enter a player's picks, or everyone's from a file
example-pick =
    zozketa pick tour Ane 1 11 pogacar "van aert" --joker 14
    zozketa pick tour --file answers.csv
arg-pick-player = Who picks; a new name is a new player
arg-pick-entrants = Numbers or names, with any reserves last; they replace earlier picks
arg-joker = The stage on which this player's points are multiplied
arg-pick-file = A spreadsheet or a form's answers, with a row for each player or for each pick
help-close = End the joining and the picking, and print the check code to the picks
example-close = zozketa close tour
arg-out-from = The first stage that they miss (the first with no result unless given)
arg-no-more = Nobody else finished, so the places that are left stay empty
arg-show-entrants = Only who holds each entrant, with its points

## A day in one paste

day-unused = Not recorded, because they do not score after each { -stage }: { $headings }.
problem-other-day = "{ $text }" is not part of { -stage } { $stage }; choose the { -stage } that these results are from
problem-two-blocks = two of these lists could be { $event }; keep one
