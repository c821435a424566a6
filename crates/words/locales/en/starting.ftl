rules-buy-in-each = { rules-buy-in-each-open } That makes { $pot }.
problem-buy-in-per-needs-deal = buy_in_per = "entrant" needs a draw; take it out where players pick or predict
history-occasion-changed = The occasion was changed.
history-note = The organiser's note: { $note }
history-note-removed = The organiser's note was removed.
history-colour-changed = The colour was changed.
rules-buy-in-each-open = Players put { $amount } into the pot for each { -entrant } that they draw.
setup-which-occasion = What is the occasion?
setup-which-game = How do you want to play?
setup-another-occasion = Choose another occasion
bets-occasion-football-cup = A football cup
bets-occasion-league = A league
bets-occasion-horse-race = A horse race
bets-occasion-show = A show or awards night
bets-occasion-guess = A guess
bets-occasion-other = Anything else
bets-winner = Winner takes all
bets-winner-hint = The { -entrants } are drawn. Whoever has the winner takes the pot.
bets-pot = The top three share
bets-pot-hint = The { -entrants } are drawn, and the first three share the pot. Add last place or a charity if you like.
bets-each = A price for each { -entrant }
bets-each-hint = Everyone pays for as many { -entrants } as they draw, and the first three share the pot.
bets-classic = The classic bets
bets-classic-hint = The { -entrants } are drawn. Everyone pays whoever has each { -stage }'s winner, and more for the final classifications.
bets-cup = Draw the teams
bets-cup-hint = Prizes for the two finalists, and a little for the worst teams too.
bets-season = Draw the teams
bets-season-hint = Prizes for the top two at the end of the season, and for the bottom team.
bets-questions = Answer questions
bets-questions-hint = You ask, everyone answers in secret, and the most right answers take the pot.
bets-number = Guess a number
bets-number-hint = The sweets in the jar, or a baby's weight. The nearest takes the pot.
bets-date = Guess a date
bets-date-hint = A birth, or the first snow. The nearest takes the pot.
setup-list = The { -entrants }
setup-fixtures = The fixtures
setup-fixtures-hint = With their dates. For a draw, the teams alone will do.
setup-upload = Use a file
setup-by-link = More people can join by a link
field-setup-stake = Stake
setup-stake-hint = With 0, you play for fun.
setup-classic-stake-hint = That is for one { -stage }. The final classifications add 29 times as much. With 0, you play for fun.
setup-bets-kept = This form cannot show these bets exactly, so they stay as they are. To replace them, choose another way to play below.
setup-more = More options
setup-look = Name, note and colour
setup-scoring = What is predicted, and its points
setup-switch = Play another way
setup-switch-hint = The list and the names stay. The stake and the prizes start afresh.
form-appearance = Note and colour
form-appearance-submit = Save the note and colour
field-note = A note for the players
field-note-hint = Everyone with a link sees it. Up to 500 characters.
field-colour = Colour
field-occasion = The occasion
field-occasion-hint = It changes the pages' words, and none of the bets.
setup-usual-colour = The occasion's
field-colour-yellow = Yellow
field-colour-orange = Orange
field-colour-red = Red
field-colour-pink = Pink
field-colour-purple = Purple
field-colour-blue = Blue
field-colour-teal = Teal
field-colour-green = Green
prize-heading = Prizes
prize-place = { $place } place
prize-most-points = Most points, { $place }
prize-best-answers = Best answers to the questions, { $place }
prize-each-stage = In each { -stage }, { $place }
prize-from-last = { $place } from last
prize-own = A prize of your own
prize-own-name = What it is for
prize-charity = For charity
prize-unit = a share or an amount
prize-add = Add a prize
prize-hint = Amounts come out of the pot first, and the shares divide the rest.
prize-given = In all
prize-left = Left
prize-rest = The rest goes back
prize-sum-at-check = The sum is worked out again each time that you check the form.
prize-everyone-pays = More prizes, which everyone pays
problem-form-bad-prize = the prize "{ $text }" needs both a name and a share or an amount
problem-form-needs-list = type or paste the { -entrants }, or choose a file
problem-form-needs-fixtures = choose a competition, or give your own fixtures as a list, a file or a link
field-competition = Which competition?
field-competition-world-cup = World Cup
field-competition-euro = Euro
field-competition-champions-league = Champions League
setup-choose-competition = Choose one
setup-later-editions = Not held this year: { $names }.
setup-own-list = Not there? Use your own list or link
setup-key = I have a football-data.org key
setup-needs-key = This one needs a free key from football-data.org, which goes below.
field-setup-feed-key = Key
field-setup-feed-key-hint = It is free from football-data.org. With it, most competitions' scores come from there. Nobody is shown it again.
field-setup-feed-address-hint = A shared Google sheet, an openfootball file, OpenLigaDB or football-data.org. It gives the teams, if the list is empty, and later the scores.
source-openfootball = Match data from openfootball, in the public domain (CC0)
problem-unknown-competition = "{ $text }" is not on the menu of competitions; use { $candidates }
problem-competition-not-held = "{ $text }" is not being played now; the next is in { $year }
problem-competition-not-published = the source does not have the fixtures of { $name } yet; try again nearer the start, use a football-data.org key, or give your own list
problem-competition-unreachable = the fixtures of { $name } could not be fetched ({ $cause }). Try again in a minute, or give your own list of teams or fixtures
competitions-not-this-year = not this year
competitions-need-key = It needs a free key from there, in ZOZKETA_FEED_KEY.
new-is-classic = These are the classic bets of a stage race, because neither --rules nor --occasion was given. For winner takes all, add --rules winner, or change this pool: zozketa edit { $pool } --rules winner --stake { $stake }
api-new-is-classic = These are the classic bets of a stage race, because neither rules nor occasion was given. For winner takes all, give "winner" as rules.
help-competitions = List the leagues and cups that bring their own teams, fixtures and scores
example-competitions = zozketa competitions
arg-competition = A league or cup from "zozketa competitions", in place of a list
arg-occasion = bike-race, football-cup, league, horse-race, golf, show, guess or other; it gives the pool's words, and a new pool's usual bets
arg-note = A note for the players, which can change at any time; "" takes it away
arg-colour = The pages' colour: yellow, orange, red, pink, purple, blue, teal or green
arg-buy-in-per = With entrant, a player pays the stake for each horse or team that they draw
arg-rules = The bets (unless given: the occasion's usual ones, cup for a file of fixtures, and otherwise classic)
arg-preset = winner, classic, pot, porra, cup, predict, golf, bracket or survivor
problem-no-such-rules = "{ $text }" is not winner, classic, pot, porra, cup, predict, golf, bracket, survivor or a rules file that exists
web-lead = A race, a cup, a league or an awards night, among friends. A fair draw, the results, and who pays whom. No accounts.
setup-usual-title = { $occasion ->
        [bike-race] Bike race
        [football-cup] Football cup
        [league] League
        [horse-race] Horse race
        [golf] Golf
        [show] The show
        [guess] The guess
       *[other] Our pool
    }, { $date }
source-freshness = { $provider ->
        [openfootball-leagues] Scores can take from one to nine days to come. The organiser can enter them sooner.
        [openfootball-cups] At the last World Cup, scores came about two hours after kick-off.
        [openligadb] Volunteers enter the scores, and can correct them for six days.
       *[football-data] Scores usually come on the day of the match.
    }
field-match-points = Points for the teams
setup-players-hint = One a line, or none to invite by link.
setup-list-hint = Type one a line, or paste a list.
field-stake-per = What it pays for
bets-per-seat = per player
bets-per-entrant = per { -entrant }
field-setup-currency = Currency
rules-worst-loss-so-far = The fewer who play, the more { -entrants } each pays for. As things stand, the most that anyone can lose is { $amount }.
setup-question-closes-hint = Left empty, it closes when joining ends or you give the answer.
field-question-closes-hint = In the pool's time zone. Left empty: at the first kick-off, or else when picks or joining end.
cup-results-will-come = Once the pool starts, the scores come by themselves.
bets-occasion-bike-race = A bike race
