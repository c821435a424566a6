problem-list-file-empty = the file is empty; check that it was saved
problem-list-file-too-big = the file is larger than { $megabytes } MB; keep only the rows and columns that you need
problem-list-file-not-text = the file is neither text nor a spreadsheet; save it as CSV, XLSX or ODS, or paste its text
problem-list-file-is-web-page = the file is a web page or XML; open it, copy the list and paste that
problem-list-too-many-rows = the file has more than { $limit } rows; keep only those that you need
problem-list-too-many-cells = the file has too many cells; copy the list alone into a new file
problem-list-too-many-entrants = the list has more than { $limit } entrants; shorten it
problem-list-too-many-players = the list has more than { $limit } players; shorten it
problem-list-has-no-rows = the file names nobody; check that it is the right one, and that it has rows below its header
problem-list-broken-json = the JSON is broken at line { $line }, column { $column }; export it again
problem-list-unclosed-quote = line { $line } opens a quotation mark (") and does not close it; close it or remove it
problem-list-blocks-unclear = the list comes in blocks, and "{ $text }" on line { $line } could be a team or an entrant; add --column team=headings if each block starts with its team, or else --column team=none
problem-list-of-several-events = the table holds several events, such as { $events }; record it as a file of results, without naming an event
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

problem-workbook-unreadable = the file is damaged, or is not an XLSX or ODS workbook; save it again as XLSX, ODS or CSV
problem-workbook-old-or-locked = the file is in an old Office format or has a password; save it as XLSX or CSV, without a password
problem-workbook-too-big = the workbook unpacks to more than { $megabytes } MB; save the list alone as CSV
problem-workbook-sheet-unclear = the list could be on sheet { $candidates }; choose one by its name or number, as in --column sheet=1
problem-workbook-sheet-unknown = the workbook has no sheet "{ $wanted }"; it has { $sheets }

problem-column-choice-malformed = "{ $text }" does not choose a column; write { $candidates }, then = and a header or a position, as in --column number=2
problem-column-chosen-twice = --column { $field } is given twice; keep one
problem-column-unknown = there is no column "{ $wanted }" for --column { $field }; the columns are { $columns }
problem-column-missing = no column is plainly the { $field } column; the columns are { $columns }; choose one by its header or position, as in --column { $field }=1
problem-column-unclear = the { $field } column could be { $candidates }; choose one, as in --column { $field }={ $example }, or say --column { $field }=none
problem-column-may-be-bib = column { $candidates } could hold race numbers or something else, such as ids; say --column number={ $example } for race numbers, or --column number=none
problem-column-rank-or-bib = column { $column } could hold places or race numbers; say --column place={ $position } or --column number={ $position }, or --column place=none if it is neither
problem-columns-of-names-unclear = the names could be in column { $candidates }; choose one, as in --column name={ $first }, join two with --column first={ $first } --column last={ $second }, or say --column name=all if every cell is a name

problem-row-bad-number = "{ $text }" is not a race number; write a whole number, or say --column number=none
problem-row-bad-tier = "{ $text }" is not a tier; write a number or a letter, or yes or no for a leader, or say --column tier=none
problem-row-bad-place = "{ $text }" is not a place; write a number such as 1 or =2, or DNF
problem-row-bad-name = "{ $text }" stands where a name should be; write the name, or choose another column with --column name=
problem-row-without-number = "{ $text }" has no race number, though others have; give it one, remove the line, or say --column number=none
problem-row-without-name = "{ $text }" has no name; add it or remove the line
problem-row-without-place = "{ $text }" has no place; add it or remove the line
problem-row-without-event = "{ $text }" has no event; add its stage or classification
problem-row-without-player = "{ $text }" has no player; write the player first, as in Ane: 1, 11
problem-row-too-wide = "{ $text }" has more cells than the other rows; put quotation marks around a name that holds the separator
problem-row-repeats-number = number { $number } is already on line { $first }; give each entrant its own
problem-row-repeats-entrant = "{ $name }" is already on line { $first }; remove one, or tell them apart with a number or a team
problem-row-repeats-place = place { $place } is already on line { $first }; keep one table only, with tied rows next to each other
