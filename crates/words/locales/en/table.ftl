## Setting up points and picks

bets-porra = Picks and points
bets-porra-hint = Everyone picks a squad, the squads score, and the best players share the pot.
field-pick-count = How many does each player pick?
field-stage-points = Points on each stage
field-stage-points-hint = By place, from the winner down.
web-scales = Points by place, such as 5, 3, 1. An empty one does not count.
field-final-more = Other classifications
field-final-more-hint = One a line, such as: combativity = 10, 5
field-daily-more = Other jerseys
field-daily-more-hint = One a line, such as: combativity = 2
web-dailies = Jerseys that score every day
web-team-stages = Team time trials
field-team-stages = Which stages?
field-team-stages-hint = With commas between. Any stage whose result ranks teams counts as one too.
field-team-points = Points for each member of the team, by place
web-pick-limits = Reserves, limits and a joker
field-reserves = Reserves
field-reserves-hint = Up to this many. One steps in for each pick who is out.
field-per-team = The most from one team
field-per-tier = How many from each tier
field-per-tier-hint = From tier 1 on, such as 5, 10. They add up to the picks.
field-budget = Budget
field-budget-hint = The list needs a column of prices.
field-setup-joker = A joker multiplies by
field-setup-joker-hint = Each player names one stage for it. Leave it empty for no joker.
field-best-each = Everyone pays each stage's best players
field-table-each = Everyone pays the best players at the end
web-table-choices = Dealt hands, fewest points, and ties
field-hands = The hands
bets-hands-picked = Each player picks
bets-hands-dealt = They are dealt in a draw
field-order = Who wins
bets-order-most = The most points
bets-order-fewest = The fewest points
field-ties = Players who are level
bets-ties-split = Share the place
bets-ties-countback = Most stage wins first, then second places
field-drop-picks = To go on anyway
web-drop-picks = Throw those picks away
problem-form-bad-scale = "{ $text }" needs a name, an equals sign and points, such as: combativity = 10, 5
problem-form-loses-picks = this would throw away picks (squads: { $count }), such as those of { $players }; keep those names as they were, and the hands picked

## The desk while picks are open

web-picks = The picks
web-picks-secret = Until the close, these pages show nobody's picks, and each person sees only their own.
web-have-picked = Have picked
web-yet-to-pick = Yet to pick
web-pick-again = Must save their picks again, since the limits were tightened
form-picks = Paste or upload everyone's picks
form-picks-hint = A spreadsheet, a form's answers or messages from the chat. It goes in whole or not at all, and replaces those players' earlier picks.
form-picks-submit = Save the picks
field-picks-table = Who picks whom
field-picks-table-hint = Such as a line for each player: Ane: 1, 14, 22
form-pick = Type one player's picks
form-pick-hint = Names or numbers. Several numbers can go in one box.
form-pick-submit = Save the picks
field-pick-player = Player
field-pick-player-hint = A new name adds a player. A known one has their picks replaced.
field-pick-lines = One a line, with any reserves last
field-pick-joker = Joker's { -stage }
web-no-joker = No joker
web-pick-number = Pick { $number }
web-reserve-number = Reserve { $number }
web-tier = tier { $tier }
web-shown-once = Check them now: they are not shown again until the close.
form-remove-player = Take a player out
form-remove-player-hint = Their picks go with them.
form-remove-player-submit = Take them out
field-remove-player-player = Who leaves?
form-close = Close the picks
form-close-hint = Once everyone has picked, and before the { -contest } starts. You get a message for the group chat.
form-close-submit = Close the picks
web-will-close = Picking closes with { $count } players, and everyone sees every squad.
web-paste-close-now = Send this before the { -contest } starts. It lets everyone check that no pick was changed.
form-reopen = Reopen the picks
form-reopen-hint = For a late player or a wrong pick. Everyone has seen the squads by now, so every page will say that picking was reopened, and your reason.
form-reopen-submit = Reopen
form-advice-already-closed = Before the first result, you can reopen the picks on the organiser's first page.

## The table and the squads

web-place-of = { $place } of { $players }
web-prize-as-it-stands = { $amount } as it stands
web-every-point = Every point
web-points-elsewhere = Every point is on the pool's own pages, and in its statements.
web-held-by = { $count } of { $players } players
web-this-is-me = This is me
web-find-player = Find your place

## Long lists

web-search-name = A name
web-nothing-found = Nothing was found.
web-pages = Pages
web-previous = Previous
web-rows = { $first } to { $last } of { $total }
web-see-all = See them all
web-only-the-top = The first { $shown } of { $total } players.
web-everyone-else = Everyone else
web-more-lines = Further lines: { $count }
web-rest-on-page = … The rest is on the players' page, where everyone can look up their name.

## Checking the picks in the browser

web-check-picks = Check the picks
web-checked-start-picks = It matches the start of the check code. Paste all 64 characters for a full check.
web-seen-earlier-close = That is the check code from before the picks were reopened: "{ $reason }". Look in your chat for a later one.
web-checked-squads = The squads shown, with their order and their jokers, are exactly those in the sealed sheet.
web-failed-squads = The squads shown are not those in the sealed sheet.
web-unchecked-seen-picks = Not checked: that the group saw this check code before the { -contest }.
web-unchecked-substitutes = The squads checked are those at the close. Later substitutes and new names are in the history.
web-as-picked = The squads at the close
web-method-picks = The check code is the SHA-256 of this sealed sheet. Each "rule squad" line has a player, their joker's { -stage }, and their picks in order.
web-open-ticket = Open the sealed sheet
web-ticket-unfetched = The sealed sheet could not be fetched, so nothing was checked. Try again.
web-ticket-elsewhere = The sealed sheet is too long for this file. It is in the pool's record, which "zozketa verify" checks.
bets-ties-rounds-won = Whoever was best in more stages or rounds
