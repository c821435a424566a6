## Headings and columns

heading-list = The list
heading-bets = The bets
heading-choices = If things do not go to plan
heading-draw = The draw
heading-results = Results
heading-standings = Standings
heading-settle = Settling up
column-rank = Rank
column-player = Player
column-wins = Wins
column-still-in = Still in
column-winnings = Won or lost
column-balance = Balance
column-item = Item
column-amount = Amount
column-currency = Currency

## How far a pool has got

progress-open = Not dealt yet
progress-locked = Locked, waiting for the draw
progress-running = { $done ->
        [0] No results yet
       *[other] { $done } of { $events } results are in
    }
progress-finished = Finished
progress-abandoned = Called off: { $reason }

## What a draw proves

trust-local = Draw on trust
trust-local-means = Anyone can redo the draw from the record, but the organiser could have tried again.
trust-past-round-means = drand round { $round } was already public at the lock, so the organiser could have tried again.
trust-hat = Draw from a real hat, on trust
trust-hat-means = The organiser typed in who drew what, and nothing here can check it.
trust-numbers = Draw by public numbers
trust-numbers-means = The source is "{ $source }". Nobody can steer the deal, provided that the numbers used are the real ones, and that the group saw this check code, and no other, before they were drawn.
trust-beacon = Draw by public beacon
trust-beacon-means = The source is drand round { $round }, due { $due }. Nobody can steer the deal, provided that the group saw this check code, and no other, before that time. Compare it with the time of the chat message.
draw-commitment = Check code: { $commitment }
draw-numbers = Numbers used: { $numbers }
redraw-this = This is draw { $draw }.
redraw-earlier = The reason for giving up draw { $draw }: "{ $reason }". Its check code was { $commitment }

verified-draw = This draw checks out.
verified-pool = The record of { $title } checks out.
verified-ticket = - The players, the list and the rules in force are those in the sealed sheet, and the sealed sheet gives the check code.
verified-signature = - The signature is really drand's, for round { $round }.
verified-hands = - Redoing the deal gives all { $players } players the same { -entrants }.
verified-hat = - The draw was from a real hat, so it cannot be redone.
verified-undealt = - Nothing has been dealt yet.
verified-balances = - The balances follow from the history ({ $entries } { $entries ->
        [one] entry
       *[other] entries
    }). Whether its results and payments really happened is for you to judge.
verified-compared = It is the check code that you gave.
verified-not-compared = Not checked: that this is the check code which the group saw. Add --commitment to compare.

## The list and the hands

list-counts = { $entrants } { $entrants ->
        [one] { -entrant }
       *[other] { -entrants }
    }{ $teams ->
        [0] {""}
        [one] {" "}in 1 { -team }
       *[other] {" "}in { $teams } { -teams }
    }{ $tiers ->
        [one] {""}
       *[other] , dealt in { $tiers } tiers
    }.
list-leaders = Dealt first: { $leaders }.
list-undealt = Only the top { $dealt } are dealt. Nobody gets the other { $left }.
list-even = { $players } players get { $each } each.
list-uneven = { $players } players get { $each } or { $more } each.
list-shared = { $players } players get one each, so some will share a { -entrant } and split what it wins.
list-players = Players: { $players }.
list-columns = Columns used: { $columns }.
list-column = "{ $heading }" as { $field ->
        [number] the number
        [name] the name
        [team] the team
        [tier] the tier
        [leader] the leader mark
        [price] the price
        [odds] the odds
        [seats] the entries
        [place] the place
        [lowest] the order, lowest first
        [highest] the order, highest first
        [event] the event
       *[other] part of the name
    }
list-skipped = Passed over: { $lines }.
list-skipped-line = line { $line } ("{ $text }")
mark-leader = { -leader }
mark-out = out
hands-unheld = { $count } on the list went to nobody.

## The rules in plain words

event-stage = { CAPITAL(-stage) } { $label }
event-prologue = Prologue
event-overall = Overall
event-sprints = Sprints
event-points = Points
event-mountains = Mountains
event-teams = Teams
event-last-place = Last place
event-place = { $event }, { $place }
rules-no-money = No money is bet. The standings count wins.
rules-buy-in = Each player puts { $amount } into the pot, which makes { $pot }.
rules-stages = Each of { $count } { -stages }
rules-each-pays = { $event }: every other player pays { $taker ->
        [winner] whoever has the winner
        [holder] whoever has that { -entrant }
       *[player] that player
    } { $each }.
rules-from-pot = { $event }: { $taker ->
        [winner] whoever has the winner gets{" "}
        [holder] whoever has that { -entrant } gets{" "}
       *[player] {""}
    }{ $pot } from the pot{ $share }.
rules-each-and-pot = { $event }: { $taker ->
        [winner] whoever has the winner
        [holder] whoever has that { -entrant }
       *[player] that player
    } gets { $each } from every other player, and { $pot } from the pot{ $share }.
rules-charity = { $amount } of the pot goes to { $charity }{ $share }.
rules-spare = The remaining { $amount } of the pot goes back to the players at the end.
rules-banker = { $banker } is the banker, and everyone settles with them.
rules-worst-loss = The most that anyone can lose is { $amount }.

when-tie-split = In a dead heat, the tied places' prizes are pooled and split.
when-tie-drop-out = A dead heat is settled by a game of Drop Out that follows from the draw.
when-no-winner-void = A { -stage } with no winner is void.
when-no-winner-roll-over = A { -stage } with no winner rolls over to the next.
when-team-wins-leader = A { -team }'s prize goes to whoever has its { -leader }.
when-team-wins-split = A { -team }'s prize is split among all who have its { -entrants }.
when-nobody-holds-void = If nobody has the winner, that prize is void.
when-nobody-holds-roll-over = If nobody has a { -stage }'s winner, the prize rolls over to the next { -stage }.
when-nobody-holds-next-placed = If nobody has the winner, the prize goes to the next { -entrant } that someone has.
when-disqualified-move-up = After a disqualification, those behind move up.
when-disqualified-void = After a disqualification, that { -entrant }'s prizes are void.
when-disqualified-keep = Results stand as on the day, whoever is disqualified later.
when-substitute-inherit = A substitute goes to whoever had the { -entrant } that it replaces.
when-substitute-nobody = A substitute goes to nobody.
when-swap-allow = Players may agree to swap { -entrants }.
when-swap-forbid = Players may not swap { -entrants }.
when-abandoned-keep = If it is all called off, prizes already won stand and the rest are void.
when-abandoned-refund = If it is all called off, every bet is cancelled.

## Results

team-numbered = { -team } { $team }
taker-held = { $who } ({ $holders })
taker-unheld = { $who } (nobody's)
taker-disqualified = { $who } (disqualified)
award-each-pays = { $gains }; everyone else pays { $each }
award-from-pot = { $gains } from the pot
event-to-come = Still to come.
event-open = No result yet from { $place } place on.
event-open-winner = No winner counts until the next finisher is entered.
event-corrected = This is a correction; it was { $was }.
event-void = No winner, so the bet is void.
event-rolled-over = No winner, so the prize rolls over to { $next }.
event-cancelled = Called off.
event-carried = Includes { $amount } rolled over.
prize-void = The prize for { $who } is void.
prize-rolled-over = The prize for { $who } rolls over to { $next }.
passed-over-disqualified = { $who } is disqualified, so those behind move up.
passed-over-unheld = Nobody has { $who }, so those behind move up.
tiebreak = { $seats } played Drop Out for { $place } place, and { $winner } won (seed { $seed }).

## Money

standing-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    }
standings-balance-means = A balance counts payments too. Above zero, the player is owed money.
party-pot = the pot
party-charity = charity
pot-unwon = Still to be won from the pot: { $amount }.
pot-charity = For { $charity }: { $amount }.
pot-all-paid-in = Everyone has paid in.
pot-none-paid-in = No player has paid in yet.
pot-not-paid-in = Yet to pay in: { $players }.
transfer = { $from } → { $to }: { $amount }
settle-nothing = Nobody owes anything.
settle-minimal = { $count ->
        [one] One payment settles everything.
       *[other] { $count } payments settle everything, and no fewer can.
    }
settle-good = { $count } payments settle everything. A shorter plan may exist.
settle-banker = { $count ->
        [one] One payment settles
       *[other] { $count } payments settle
    } everything through { $banker }, the banker.
statement-buy-in = Buy-in
statement-refund = Share of the money that nobody won
statement-paid = Paid to { $to }, { $date }
statement-received = Received from { $from }, { $date }
balance-owed = { $player } is owed { $amount }.
balance-owes = { $player } owes { $amount }.
balance-square = { $player } is all square.

## The history, and replies

history-entry = { $number }. { $time }
history-entry-undone = { $number }. { $time } (undone)
history-created = Started with { $players ->
        [one] 1 player
       *[other] { $players } players
    } and { $entrants } { -entrants }.
history-titled = The title is now { $title }.
history-players-added = Joined: { $players }.
history-players-removed = Left: { $players }.
history-players-reordered = The players were put in another order.
history-list-changed = The list was changed, and has { $entrants } on it.
history-rules-changed = The bets were changed.
history-locked-round = Locked to drand round { $round }, due { $due }. Check code: { $commitment }
history-locked-numbers = Locked to the numbers of "{ $source }". Check code: { $commitment }
history-dealt-round = Dealt by the drand round.
history-dealt-numbers = Dealt by the numbers { $numbers }.
history-dealt-hat = Dealt from a real hat, on trust.
history-dealt-local = Dealt at once, on trust. Check code: { $commitment }
history-unlocked = Draw { $draw } was given up before its deal: "{ $reason }".
history-unlocked-after = Draw { $draw } was given up when its outcome could already be known: "{ $reason }".
history-no-winner = no winner
history-corrected = { $event }: { $result } (a correction; it was { $was })
history-paid = { $from } paid { $to } { $amount }.
history-paid-each = { $from } each paid { $to } { $amount }.
history-out = Out: { $who }.
history-back-in = Back in: { $who }.
history-disqualified = { $who } is disqualified.
history-disqualified-from = { $who } is disqualified from { $events }.
history-substituted = { $new } replaces { $old }.
history-renamed = { $old } is now called { $new }.
history-swapped = { $player } gives { $gives } to { $other } for { $gets }. Results already entered still count for whoever had them then.
history-abandoned = The rest is called off: "{ $reason }".
history-undone = Entry { $entry } is undone.
reply-unchanged = That was already recorded, so nothing changes.
moved-nothing = No balance changes.
moved-everyone = Every balance changes by { $amount }.
moved-some = Balances change: { $players }.
moved-some-and-rest = Balances change: { $players }; everyone else { $amount }.

## For the group chat

chat-hands = 🎲 { $title }: the draw
chat-lock = 🔒 { $title } is locked
chat-lock-counts = { $players } players, { $entrants } { -entrants }.
chat-lock-round = The draw is on { $due }, by drand round { $round }: a public random number that nobody knows yet.
chat-lock-numbers = The draw is by the numbers of "{ $source }".
chat-commitment = Check code, which shows if anything is changed later:
chat-lock-round-advice = Keep this message. It must be sent before that time, and be the only one. The draw will come with the same check code.
chat-lock-numbers-advice = Keep this message. It must be sent before those numbers are drawn, and be the only one. The draw will come with the same check code and the numbers, for you to check.
chat-lock-keep = Keep this message. The draw will come with the same check code.
chat-more-players = … and { $count } more
chat-settle = 💸 { $title }: settling up

## Drop Out among friends

game-round = Round { $round }
game-deck-round = Deck { $deck }, round { $round }
game-dropped = { $who } { $count ->
        [one] drops
       *[other] drop
    } out.
game-all-tied = Everyone ties.
game-ran-out = Too few cards are left for another round.
game-winners = { $who } { $count ->
        [one] wins
       *[other] win
    }!
progress-places-open = Some places are still to come
