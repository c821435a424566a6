## Help for each command: what it does, its examples, and its own arguments.

help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-global = For every command
help-heading-examples = Examples

help-zozketa = A sweepstake among friends, from a draw that nobody can rig to the last cent paid
example-zozketa =
    zozketa demo
    zozketa help new
help-demo = Play an invented race from draw to settlement, storing nothing
example-demo =
    zozketa demo
    zozketa demo --picks
    zozketa demo --serve
arg-serve = Show the invented pool in a browser
help-serve = Run pools from a browser or a phone
example-serve =
    zozketa serve
    zozketa serve --share
    zozketa serve --domain pool.example.org
arg-listen = Where to listen (127.0.0.1:8327, this computer only, unless given; or ZOZKETA_LISTEN)
arg-url = The server's public address, if it has a name or is behind a proxy (or ZOZKETA_URL)
arg-key = The key needed to start a pool; one is made up unless given (or ZOZKETA_KEY)
arg-open = Let anyone who can reach the server start a pool (or ZOZKETA_OPEN)
help-draw = Deal a list among friends, storing nothing; with no arguments, it asks
example-draw =
    zozketa draw --riders 176 --teams 22 --players Ane,Jon,Miren
    zozketa draw startlist.csv --players Ane,Jon,Miren --chat
help-new = Start a pool
example-new =
    zozketa new race horses.txt --players Ane,Jon,Miren --occasion horse-race --stake 5
    zozketa new liga --competition la-liga
    zozketa new tour startlist.csv --players Ane,Jon,Miren --stake 0.50
    zozketa new cup teams.xlsx --players-file office.txt --rules pot --stake 5 --currency GBP
help-edit = Correct a pool's players, list or bets before it is locked or dealt
example-edit =
    zozketa edit tour --add-player Koldo --leader 18
    zozketa edit tour new-startlist.csv
    zozketa edit tour --rules classic --stake 2
    zozketa edit tour --note "Pay by Friday" --colour pink
arg-add-player = Players who join
arg-remove-player = Players who leave
arg-all-tiers = Deal every tier again
arg-no-banker = Settle between players again
help-lock = Freeze a pool, and name the public randomness that will deal it
example-lock =
    zozketa lock tour --in 30m
    zozketa lock tour --public "EuroMillions, Friday 3 July, the five main numbers"
arg-lock-wait = Draw by the drand round this far ahead (10m unless given)
arg-round = Draw by this drand round
arg-public = Draw by future public numbers, described so that there is no doubt which
help-deal = Deal a pool: from its locked source, or at once and on trust if it is not locked
example-deal =
    zozketa deal tour --wait
    zozketa deal tour --numbers "4 8 15 16 23 42"
arg-deal-wait = Count down until the drand round is due
arg-beacon = The drand round, saved from another device
arg-numbers = The public numbers, in any order
arg-hat = Record a draw from a real hat, with lines such as "Ane: 1, 14, 22"
help-unlock = Give up a lock or a deal before the first result; everyone will see that you did
example-unlock = zozketa unlock tour --reason "Koldo joined late"
help-result = Record or correct a result
example-result =
    zozketa result tour 5 pogacar --chat
    zozketa result tour overall 18=1 21
    zozketa result tour 2 team:jumbo
    zozketa result tour 19 --void
    zozketa result tour --file results.csv
arg-result-event = A stage's label, or a classification such as overall
arg-finishers = From first place on: a number, a name or a team. A=B is a tie, team:NAME forces a team, and outsider:NAME is not on the list
arg-void = The event had no winner
arg-result-file = The event's ranked table; with no event, a file with the columns event, place and name
help-show = Show a pool's hands, results and standings
example-show =
    zozketa show tour
    zozketa show tour --chat
arg-hands = Only the hands
arg-bets = Only the rules, in plain words
arg-show-event = The events for the chat message (the latest unless given)
help-settle = Say who should pay whom, in the fewest payments
example-settle = zozketa settle tour --chat
help-pay = Record a payment, whole or in part
example-pay = zozketa pay tour Ane Jon 2.50
arg-from = Who paid: a player, or @pot
arg-to = Who was paid: a player, @pot or @charity
arg-amount = How much, such as 2.50 or 2,50
help-paid-in = Record that players have paid their buy-in
example-paid-in = zozketa paid-in cup Ane Jon
arg-paid-in-players = The players who have paid
help-statement = Explain players' balances line by line
example-statement = zozketa statement tour Ane
arg-statement-players = Whose (everyone's unless given)
help-out = Mark who has abandoned or been knocked out
example-out =
    zozketa out tour 11 "van der Poel"
    zozketa out cup --file knocked-out.txt
arg-out-who = Numbers, names or whole teams
arg-out-file = A list of them
arg-back-in = Mark them as still in instead
help-disqualify = Strike someone from the results, even after people have paid
example-disqualify = zozketa disqualify tour quintana
arg-disqualify-who = A number, a name or a team
arg-disqualify-event = Only from this event (from all unless given)
help-substitute = Put a substitute in an entrant's place
example-substitute = zozketa substitute tour 7 "Marc Hirschi"
arg-old = The entrant's number or present name
arg-new = The new name
arg-number = The substitute's number, if it is another
help-rename = Give a placeholder its name, or correct a spelling
example-rename = zozketa rename cup "UEFA Path A" Italy
help-swap = Record that two players have exchanged entrants
example-swap = zozketa swap tour 12 34
arg-one = An entrant that one player gives
arg-other = The entrant that they get
arg-between = The two players, where an entrant is shared
help-abandon = Call off everything that is still to come
example-abandon = zozketa abandon tour --reason "Race stopped after stage 12"
help-history = List everything that was ever entered
example-history = zozketa history tour
help-undo = Cancel a mistaken entry, which stays in the history
example-undo =
    zozketa undo tour
    zozketa undo tour 7
arg-entry = Its number in the history (the latest unless given)
help-rules = Print a rules file to start your own from
example-rules = zozketa rules pot > ours.toml
help-list = List your pools
example-list = zozketa list
help-links = Print a pool's links for the browser
example-links = zozketa links tour --url https://pool.example.org
arg-replace = Make a new link, and stop the old one from working
help-export = Write a pool as a record that anyone can check, a web page or a spreadsheet
example-export =
    zozketa export tour --output tour.json
    zozketa export tour --html --output tour.html
    zozketa export tour --xlsx --output tour.xlsx
    zozketa export tour --csv standings --output standings.csv
arg-html = One web page that needs no server
arg-csv = A table for a spreadsheet
help-import = Restore a pool from its record
example-import = zozketa import tour.json
help-verify = Check a record, or a draw's JSON, with no database or network
example-verify = zozketa verify tour.json --commitment HASH
arg-commitment = The check code (the commitment) from the group chat, to compare
help-delete = Delete a pool for good
example-delete = zozketa delete tour
arg-yes = Do not ask
help-dropout = The card game Drop Out: answer the judge's format, or play among friends
example-dropout =
    zozketa dropout games.txt
    zozketa dropout play Ane Jon Miren
arg-dropout-file = Games in the judge's format (standard input unless given)
arg-strict = Refuse a deck that does not hold four of each rank
help-dropout-play = Pick a person by a game of Drop Out
example-dropout-play =
    zozketa dropout play Ane Jon Miren --until-one
    zozketa dropout play Ane Jon Miren --deck "K 4 9 A Q"
arg-dropout-play-players = The players, in the order that they sit
arg-dropout-play-seed = Replay the game that this text gives
arg-until-one = Several winners play on with fresh decks
arg-deck = The cards of a real table, from the top
arg-fast = Do not pause between rounds
help-completions = Print a completion script for a shell
example-completions = zozketa completions bash > ~/.local/share/bash-completion/completions/zozketa
arg-shell = bash, zsh, fish, elvish or powershell
help-man = Print the manual page
example-man = zozketa man > ~/.local/share/man/man1/zozketa.1

## Arguments that several commands share

arg-db = The database (or ZOZKETA_DB; in your data folder unless given)
arg-lang = The language: en, eu or es (or ZOZKETA_LANG)
arg-relay = drand relays to use instead of the public ones (or ZOZKETA_RELAY)
arg-json = Print JSON
arg-help = Print help
arg-version = Print the version
arg-pool = The pool's name
arg-list = The start list: CSV, Excel, ODS, JSON, YAML, HTML or pasted text; - reads standard input
arg-riders = Without a list, how many riders to number
arg-teams = Without a list, how many teams they make
arg-column = Name a file's column outright, such as number=RN
arg-leader = Make this entrant its team's leader
arg-tier = Move an entrant or a team to a tier, such as 18=1
arg-without = Take an entrant or a team off the list
arg-top-tiers = Deal only the tiers up to this one
arg-players = The players' names
arg-players-file = Read the players from a file
arg-players-column = Name a column of the players' file outright, such as name=2
arg-title = A title for reports and messages
arg-stake = One stage's stake, or the buy-in of a pot; 0 plays for no money
arg-currency = Such as EUR, GBP, USD or ESP (EUR unless given)
arg-stages = How many stages (21 under classic), or their labels, such as prologue,1a,1b,2-20
arg-banker = Settle everything through this player
arg-seed = Deal from this text, so that the deal can be repeated
arg-chat = Print a message for the group chat
arg-reason = Why; everyone will see it
arg-record = The exported file
