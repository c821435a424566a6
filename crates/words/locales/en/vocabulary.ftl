# The words of each occasion. Any message, in any file, can use them: { -entrants }, or { CAPITAL(-entrants) }
# to start a sentence. No caller passes them. A `View`, a page or a call under a pool's link, and a command's
# refusal all speak in the words of their pool; elsewhere, use `language.about(Topic::of(pool))`, or `Topic::of_occasion`.
#
# A block starts with "## " and an occasion's key. The first block has every word, and serves where there is no
# pool. The others have only what differs, and can replace a whole message too. A new occasion is one block here
# and one in each other language, whose file says which forms its grammar needs.
#
# Whatever the occasion, players read these and never the code's terms:
#   hand: "your { -entrants }"      holder: "whoever has it"      seat: "entry"
#   commitment: "check code"        ticket: "sealed sheet"        event: "result" or "prize"

## other

# What is dealt or picked.
-entrant = contender
-entrants = contenders
# One of a numbered series of results.
-stage = round
-stages = rounds
# What entrants belong to.
-team = team
-teams = teams
# An entrant of the first tier.
-leader = leader
-leaders = leaders
# All of it: "before the { -contest } starts".
-contest = contest

## bike-race

-entrant = rider
-entrants = riders
-stage = stage
-stages = stages
-contest = race
hint-unknown-event = A prologue or a split stage is named before the draw, as in --stages prologue,1a,1b,2-20
tab-dealt = { CAPITAL(-entrants) }

## football-cup

-entrant = team
-entrants = teams
-team = group
-teams = groups
-leader = top seed
-leaders = top seeds
-contest = cup
tab-dealt = { CAPITAL(-entrants) }

## league

-entrant = team
-entrants = teams
-stage = matchday
-stages = matchdays
-team = group
-teams = groups
-leader = favourite
-leaders = favourites
-contest = season
tab-dealt = { CAPITAL(-entrants) }

## horse-race

-entrant = horse
-entrants = horses
-stage = race
-stages = races
-team = stable
-teams = stables
-leader = favourite
-leaders = favourites
-contest = race
event-overall = The race
form-out = A non-runner, or a faller
form-out-hint = It is shown as out. It changes no money.
form-substitute = A reserve runs instead
tab-dealt = { CAPITAL(-entrants) }

## golf

-entrant = golfer
-entrants = golfers
-leader = favourite
-leaders = favourites
-contest = tournament
tab-dealt = { CAPITAL(-entrants) }
event-overall = The tournament

## strokes

# Any pool that counts strokes has this block, whatever its occasion.
-entrant = golfer
-entrants = golfers
-leader = favourite
-leaders = favourites
-contest = tournament
tab-dealt = { CAPITAL(-entrants) }
column-points = To par
grid-points-short = Total
rules-order-fewest = The lowest total to par wins.
rules-only-points = No money is at stake.
rules-points-tie = Until a golfer starts a round, it counts as par.
rules-table-abandoned = If it is called off, the table pays on the rounds that were finished.
rules-joker = Each player may play a joker on one round, whose score to par is multiplied by { $factor }.
pick-joker-hint = Your score to par in this round is multiplied by { $factor }.
moved-points = Totals change: { $players }.
moved-no-points = No total changes.
statement-points = { $player }, to par: { $figure }
web-every-point = Every score that counts
follow-by-stage = Players by round
web-out-scores = From the first round that is not over, they are charged for missing it, or a reserve steps in.

## show

-entrant = nominee
-entrants = nominees
-team = group
-teams = groups
-leader = favourite
-leaders = favourites
-contest = show
event-overall = The result
field-question-name-hint = In a few words, such as Best film.

## guess

-entrant = guess
-entrants = guesses
-team = group
-teams = groups
-leader = favourite
-leaders = favourites
event-overall = The answer
field-question-name-hint = In a few words, such as Sweets in the jar.
