problem-list-file-empty = the file is empty; check that it was saved
problem-list-file-too-big = the file is larger than { $megabytes } MB; keep only the rows and columns that you need
problem-list-file-not-text = the file is neither text nor a spreadsheet; save it as CSV, XLSX or ODS, or paste its text
problem-list-file-is-web-page = the file is a web page or XML without a table; open it, copy the list and paste that
problem-list-too-many-rows = the file has more than { $limit } rows; keep only those that you need
problem-list-too-many-cells = the file has too many cells; copy the list alone into a new file
problem-list-too-much-text = the names and teams are too long for a list of this size; shorten them, or the list
problem-record-too-large = this file holds too much to be checked here; a pool's record of any size opens at the terminal
problem-list-too-many-entrants = the list has more than { $limit } { -entrants }; shorten it
problem-list-too-many-players = the list has more than { $limit } players; shorten it
problem-list-has-no-rows = the file names nobody; check that it is the right one, and that it has rows below its header
problem-list-broken-json = the JSON is broken at line { $line }, column { $column }; export it again
problem-list-unclosed-quote = line { $line } opens a quotation mark (") and does not close it; close it or remove it
problem-list-blocks-unclear = the list comes in blocks, and "{ $text }" on line { $line } could be a team or a { -entrant }; end each team's line with a colon, or say whether the blocks have headings
problem-list-of-several-events = the table holds several events, such as { $events }; record it as a file of results, without naming an event
problem-list-too-many-keys = the items in the file have more than { $limit } different keys; keep only those that you need, such as the place, the name and the team
problem-list-too-many-lists = the file holds more than { $limit } lists or sheets; copy the one that you need into a new file
problem-list-nested-too-deep = the file is nested more than { $limit } levels deep; copy the list alone into a new file
problem-list-broken-yaml = the YAML is broken at line { $line }; check its indentation and quotation marks
problem-list-of-other-event = the file says that it is about "{ $found }", which is not this event; check the file and the event
problem-list-unclear = the file holds several lists, and the right one could be { $candidates }; choose one
problem-list-unknown = the file has no one list or sheet "{ $wanted }"; it has { $lists }
problem-list-is-alone = the file is a single list, and has no sheet "{ $wanted }"; leave that choice out
problem-list-hides-rows = the sheet has hidden rows ({ $count }), such as line { $line } ("{ $text }"); show or delete them, or say whether they count
problem-list-order-unclear = the lines from { $line } on ("{ $text }") are not in the order of their times or scores; write each one's place before it
problem-list-bad-rows =
    { $count ->
        [one] one row cannot be read:
       *[other] { $count } rows cannot be read:
    }
    { $rows }{ $more ->
        [0] { "" }
       *[other] { "\u000A" }and { $more } more
    }
problem-list-bad-row = line { $line }: { $fault }

problem-workbook-unreadable = the file is damaged, or is not an XLSX, XLS or ODS workbook; save it again as XLSX, ODS or CSV
problem-workbook-locked = the workbook has a password; save it without one
problem-workbook-too-big = the workbook unpacks to more than { $megabytes } MB; save the list alone as CSV

problem-column-choice-malformed = "{ $text }" does not choose a column; write { $candidates }, then = and a header or a position, as in number=2 (or hidden=keep, hidden=skip)
problem-column-chosen-twice = { $field }= is given twice; keep one
problem-column-unknown = there is no column "{ $wanted }" for { $field }=; the columns are { $columns }
problem-column-missing = no column plainly holds { field-in-file }; the columns are { $columns }
problem-column-unclear = { field-in-file } could be in column { $candidates }; choose one, or none
problem-column-may-be-bib = column { $candidates } could hold race numbers or something else, such as ids; say which
problem-column-rank-or-bib = column { $column } could hold places or race numbers; say which, or that it is neither
problem-column-uncalculated = column { $column } holds formulas that were saved without their values; open the file in a spreadsheet program and save it again
problem-column-may-rank = column { $candidates } may rank the table otherwise than its rows do; give it the places of this event, or say whether the lowest or the highest wins
problem-column-of-other-event = the places in column { $candidates } are those of another event; check the file and the event, or say what ranks it
problem-columns-of-names-unclear = the names could be in column { $candidates }; choose one, join a first and a last name, or say that every cell is a name

problem-row-bad-number = "{ $text }" is not a race number; write one such as 7 or 1A
problem-row-bad-tier = "{ $text }" is not a tier; write a number or a letter, or yes or no for a leader
problem-row-bad-place = "{ $text }" is not a place; write a number such as 1 or =2, or DNF
problem-row-bad-name = "{ $text }" stands where a name should be; write the name, or check that this is the column of names
problem-row-without-number = "{ $text }" has no race number, though others have; give it one or remove the line
problem-row-without-name = "{ $text }" has no name; add it or remove the line
problem-row-without-place = "{ $text }" has no place; add it or remove the line
problem-row-without-event = "{ $text }" has no event; add its stage or classification
problem-row-without-player = "{ $text }" has no player; write the player first, as in Ane: 1, 11
problem-row-too-wide = "{ $text }" has more cells than the other rows; put quotation marks around a name that holds the separator
problem-row-repeats-number = number { $number } is already on line { $first }; give each { -entrant } its own
problem-row-repeats-entrant = "{ $name }" is already on line { $first }; remove one, or tell them apart with a number or a team
problem-row-repeats-place = place { $place } is already on line { $first }; keep one table only, with tied rows next to each other

problem-level-scores = { $names } are level for place { $place }, and the file does not say who is ahead; give it a column of places, with the same number for a tie, or type the result
problem-file-needs-choice =
    { $cause }
    Add { $candidates }.
hint-columns-of-names-unclear = first= and last= go together.
hint-column-may-rank = With place=none, the order of the rows is the result.

list-used = List used: "{ $name }".
list-row-order = The places follow the order of the rows.
list-hidden = Left out because the sheet hides them: { $lines }.

field-in-file =
    { $field ->
        [number] the race numbers
        [team] the teams
        [tier] the tiers
        [leader] the leaders' marks
        [price] the prices
        [odds] the odds
        [seats] the seats
        [match] the matches
        [prediction] the predictions
        [event] the events
        [place] the places
        [player] the players
        [home] the home teams
        [away] the away teams
        [score] the scores
        [home-score] the home goals
        [away-score] the away goals
        [penalties] the penalties
        [round] the rounds
        [group] the groups
        [date] the dates
        [time] the times
       *[other] the names
    }

## Odds and seats

problem-column-odds-unclear = column { $column } has bare numbers, and does not say which end the favourite is at; head it Odds, Rank, Points or %, or say whether the lowest or the highest is best
problem-column-without-odds = column { $column } has no odds or ranking for anyone; fill it in, or choose another
problem-row-bad-odds = "{ $text }" is not odds or a ranking like the rest of its column; write 5/1, 6.0, +500 or 20% among odds and 3 in a ranking, or leave it blank
problem-row-odds-are-date = "{ $text }" is a date or a time, which is what Excel makes of odds such as 5/1; format the column as text and enter the odds again
problem-row-odds-unclear = "{ $text }" can be read in two ways, and the order depends on it; write odds in full, as 5/1 or 6.0, and thousands without a separator
problem-row-odds-not-last = "{ $text }" is not one name and then its odds; write it as Name 5/1, or put the odds in a column of their own
problem-column-may-be-seats = column { $candidates } could hold how many entries each player takes, or something else, such as ticket numbers; say which, or write the entries as in Ane x3
problem-row-bad-seats = "{ $text }" is not a number of entries; write a whole number from 1, or remove the line of someone who is not playing
problem-row-seats-differ = the entries are { $name } beside the name and { $column } in their column; keep one
problem-list-too-many-seats = the players take more than { $limit } entries in all; check that those numbers are entries
