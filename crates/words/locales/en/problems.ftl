## The draw

problem-no-riders-or-teams = there must be at least one rider and one team
problem-too-many-riders = that is more than { $limit } riders, which is the most that can be dealt
problem-more-teams-than-riders = there are more teams ({ $teams }) than riders ({ $riders }); every team needs a rider
problem-no-public-numbers = no numbers were given; type them with spaces between, such as 4 8 15 16 23 42
problem-bad-public-number = "{ $text }" is not a whole number; type the numbers with spaces between, such as 4 8 15 16 23 42
problem-round-out-of-range = a drand round is a number from 1 to { $last }
problem-not-a-beacon = this is not a drand reply, which is JSON with a "round" and a "signature" in hex
problem-wrong-round = this is round { $found }, but the pool is locked to round { $wanted }
problem-signature-length = the signature is { $bytes } bytes long, and only the 48-byte form is accepted
problem-forged-signature = the signature is not drand's for round { $round }
problem-wrong-randomness = the reply's "randomness" is not the hash of its signature
problem-no-randomness = the system gave no random numbers: { $cause }
problem-bad-relay = "{ $text }" is not a relay's address, which starts with https://
problem-no-beacon =
    round { $round } could not be fetched, so nothing was dealt:
    { $failures }
    Try again, or open this address on any device and save what it shows:
    { $address }
problem-relay-too-early = - { $relay } does not have the round yet
problem-relay-status = - { $relay } answered with error { $status }
problem-relay-timeout = - { $relay } did not answer in time
problem-relay-too-long = - { $relay } sent far too much
problem-relay-unreachable = - { $relay } could not be reached ({ $cause })
problem-relay-rubbish = - { $relay } sent a bad reply: { $cause }

## Amounts

problem-unknown-currency = "{ $text }" is not a currency; give its three-letter code, such as EUR, GBP, USD or ESP
problem-not-an-amount = "{ $text }" is not an amount in this pool's currency; write it like 2.50 or 2,50
problem-negative-amount = "{ $text }" is negative; an amount is always above zero
problem-ambiguous-amount = "{ $text }" is ambiguous, because the mark could separate thousands or decimals; write { $thousands } for thousands, or use only the decimals that the currency has
problem-too-many-decimals = "{ $text }" is too fine for { $currency }, which has { $decimals ->
        [0] no
       *[other] { $decimals }
    } decimals
problem-amount-too-large = that amount is too large; the limit is { $limit }

## Rules

problem-rules-faults = { $faults }
problem-rules-line = line { $line }: { $cause }
problem-rules-syntax = this cannot be read as rules: { $text } (look for a missing quote or bracket, or a repeated key)
problem-newer-rules = these rules are in format { $format }, which this version cannot read; update zozketa
problem-unknown-rule = "{ $key }" is not a setting here; use { $candidates }
problem-unknown-choice = { $key } cannot be "{ $text }"; use { $candidates }
problem-rule-needs-value = { $key } takes a number, or text in quotes
problem-rule-needs-flag = { $key } takes true or false, without quotes
problem-rule-needs-table = { $key } is a section; write [{ $key }] on a line of its own, with its settings below
problem-stages-count-and-labels = [stages] needs either count or labels, and not both
problem-event-without-name = this event needs a name
problem-no-events = the rules have nothing to win; add stages or an event
problem-too-many-events = the rules have more than { $limit } stages and events
problem-bad-places = an event has from 1 to { $limit } places
problem-bad-stages = "{ $text }" is not a number of stages, or a list of them such as prologue,1a,1b,2-20
problem-duplicate-event = there are two events called "{ $label }"; rename one
problem-unknown-team-stage = the team time trial "{ $label }" is not one of the stages
problem-bad-percent = "{ $text }" is not a percentage from 0% to 100%, with at most two decimals
problem-bad-stakes = "{ $text }" is not a whole number of stakes, such as "2 stakes"
problem-stake-missing = this amount is in stakes, but no stake is set; give a stake
problem-stake-unused = these rules give their own amounts and never mention a stake, so a stake would change nothing
problem-charity-without-share = the charity has a name but no share; give it a share, or remove the name
problem-pot-without-buy-in = some money comes from the pot, but nobody pays into it; say how much each player puts in
problem-buy-in-without-prizes = there is a buy-in, but no prize comes from the pot; give at least one place a share
problem-percents-not-whole = the pot's percentages, the charity's included, add up to { $total }; they must add up to 100%
problem-prizes-exceed-pot = the fixed prizes come to { $prizes }, but the pot holds only { $pot }
problem-stakes-too-large = the bets are too large; all of them together may not pass { $limit }

## Players and the list

problem-too-few-players = a draw needs at least two players, and { $count ->
        [0] there are none
       *[other] there is only one; put commas between the names
    }
problem-players-over-limit = there are more than { $limit } players, which is the most that a pool can have
problem-duplicate-player = { $first } and { $second } are the same name twice; add an initial or a nickname to one
problem-reserved-name = a player cannot be called { $name }, because it would be taken for the pot, the charity or someone's further entry
problem-unknown-player = no player is called "{ $text }"; choose { $candidates }
problem-banker-not-playing = the banker, { $name }, is not one of the players
problem-entrants-over-limit = the list has more than { $limit } { -entrants }, which is the most that can be dealt
problem-nothing-to-deal = nobody on the list is left to deal
problem-already-listed = { $entrant } is already on the list
problem-bad-tier-change = "{ $text }" should be a { -entrant }, an equals sign and a tier from 1 up, such as 18=1
problem-team-not-entrant = { $team } is a { -team }; name one of its { -entrants }
problem-has-payments = { $party } has payments or debts recorded, which this change would lose. Take a person out on their own instead: they then keep their account
problem-currency-has-payments = payments have been recorded in the present currency; undo them first

## Locking and dealing

problem-already-locked = this pool is locked, so its players, list, bets and source cannot change
problem-already-dealt = this pool has already been dealt
problem-not-dealt = this pool has not been dealt yet
problem-not-locked = this pool is neither locked nor dealt, so there is no draw to give up
problem-bad-wait = "{ $text }" is not a wait of up to a year, such as 90s, 10m, 2h or 3d
problem-needs-beacon = this pool is locked to drand round { $round }, and nothing else can deal it
problem-needs-numbers = this pool is locked to the numbers of "{ $source }", and nothing else can deal it
problem-needs-lock = this pool is not locked to a drand round or to public numbers; lock it first
problem-commitment-differs = the players, list or rules in force are not those that were committed to
problem-unlock-after-result = a result has been entered, so this draw is final
problem-needs-reason = give a reason, which everyone will see
problem-empty-hand = { $player } has drawn nothing; every player needs a { -entrant }
problem-drawn-twice = { $entrant } was drawn twice
problem-not-in-hat = { $entrant } is not in the tiers that are dealt

## Results

problem-unknown-event = this pool has no result called "{ $text }"; choose { $candidates }
problem-no-finishers = no winner was given
problem-placed-twice = { $who } is placed twice
problem-tie-too-large = at most { $limit } can tie for one place
problem-may-share-a-place = this row has no place; write { $place } if it is tied with the row above, or DSQ if it does not count
problem-place-missing = { $event } has nobody in place { $place }, but has someone after it
problem-table-of-teams = { $team } is a { -team }, but { -teams } do not win { $event }; use a table that has the names of the { -entrants }
problem-void-with-finishers = { $event } is marked void and also has a finisher
problem-words-of-one-name = "{ $text }" could be one name or several places; put quotes round each name, or give the numbers
problem-bib-or-team = "{ $text }" could be a { -team } or { $entrant }; write team:{ $text } for the { -team }, or give the { -entrant }'s name
problem-was-replaced = { $old } was replaced by { $new }, and each has only their own results; name the one who took part
problem-race-abandoned = this pool was called off; undo that entry first
problem-refused-rows =
    nothing was recorded, because of these lines:
    { $rows }{ $unread ->
        [0] {""}
       *[other] {"\u000A"}The remaining rows ({ $unread }) were not checked.
    }
problem-refused-row = line { $line }: { $cause }
problem-swaps-forbidden = this pool's rules do not allow swaps
problem-not-held = nobody has { $entrant }
problem-shared-swap = { $entrant } is shared by { $holders }; say which two players are swapping
problem-does-not-hold = { $player } does not have { $entrant }
problem-already-holds = { $player } already has { $entrant }

## Payments and undoing

problem-zero-payment = a payment must be more than zero
problem-pays-self = { $party } is both the payer and the one paid
problem-no-such-account = this pool has no { $party }
problem-no-buy-in = this pool has no buy-in to pay
problem-payments-too-large = that payment is too large; all of a pool's payments together may not pass { $limit }
problem-nothing-to-undo = there is nothing to undo
problem-no-such-entry = the history has no entry { $entry }
problem-already-undone = entry { $entry } is already undone
problem-cannot-undo = entry { $entry } cannot be undone: a draw, predictions, debts that were carried over, new links, pay details and an undo all stay
problem-undo-breaks = entry { $later } depends on entry { $entry }; undo it first
problem-impossible-fact = no pool could have recorded this
problem-broken-entry = entry { $entry } of the history: { $cause }

## The database

problem-unknown-pool = there is no pool called "{ $text }"{ $count ->
        [0] , and no other yet
       *[other] ; choose { $candidates }
    }
problem-pool-exists = there is already a pool called "{ $name }", and it is never overwritten; delete it first, or use another name or database
problem-pool-gone = this pool has been deleted
problem-not-a-database = this is not a zozketa database; it was left untouched
problem-newer-database = this database is from a newer zozketa (version { $version } of the format); it was left untouched, so update zozketa to open it
problem-damaged-database = this database is damaged; it was left untouched, so restore a backup or import an exported record into a new one
problem-disk-full = the disk is full, so nothing was recorded; free some space and try again
problem-read-only-database = the database or its folder is read-only, so nothing was recorded
problem-database-busy = another program is holding the database, so nothing was recorded; try again
problem-cannot-open-database = the database could not be opened, so nothing was recorded ({ $cause })
problem-database-fault = the database could not be read or written, so nothing was recorded ({ $cause })

## Records

problem-not-a-record = this is not a zozketa record, nor the JSON of a draw
problem-record-cut-off = this record is cut off; get the whole file again
problem-record-malformed = this record has been damaged or edited at line { $line } ({ $cause })
problem-newer-record = this record is in a newer format ({ $format }); update zozketa to read it
problem-report-not-record = this is a report that cannot be checked alone; ask for the pool's exported record
problem-draw-not-pool = this is a single draw and not a pool, so it can be verified but not imported
problem-record-differs =
    this does not check out:
    { $differences }
problem-ticket-hash-differs = the sealed sheet does not give the stated check code
problem-ticket-lacks-line = in force, but not in the sealed sheet: { $line }
problem-ticket-has-extra-line = in the sealed sheet, but not in force: { $line }
problem-ticket-invalid = line { $line } of the sealed sheet is wrong or missing
problem-hands-differ = the deal gives other { -entrants } to { $players }
problem-card-differs = an entrant's number, name, team or tier differs from its line in the sealed sheet: { $line }
problem-balance-differs = { $player }'s balance is stated as { $stated }, but the history gives { $computed }
problem-key-differs = "{ $key }" does not follow from the rest
problem-history-edited = the name or the history was edited after the export, because the checksum differs
problem-bad-commitment = "{ $text }" is not a whole check code, which has 64 letters and digits
problem-other-commitment = this is another draw than the one you were shown; its check code is { $found }
problem-earlier-commitment = your check code is that of draw { $draw }, which was given up: "{ $reason }"
problem-no-commitment = this pool has not been locked or dealt, so it has no check code

## Drop Out among friends

problem-seat-count = Drop Out takes from 2 to { $limit } players, not { $count }
problem-not-a-card = card { $position } is "{ $text }"; write cards as 1 to 13, or A, J, Q and K
problem-deck-too-short = the deck has too few cards ({ $cards }) to go round { $players } players once
problem-deck-too-long = the deck has more than { $limit } cards
