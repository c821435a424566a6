## Exports

arg-export-xlsx = Write the standings, statements, and any hands and predictions as one Excel workbook
arg-export-output = Write to this file, whole or not at all. A name that ends in .html or .xlsx chooses that kind
export-saved = Saved as { $path }
tab-standings = Standings
tab-statements = Statements
tab-hands = { CAPITAL(-entrants) }
problem-output-is-database = this file is a database, or part of one, and was left untouched; choose another name
problem-output-folder-missing = its folder does not exist; create it first, or choose another
problem-output-forbidden = you may not write there; close the file if another program has it open, or choose another place
problem-output-is-folder = this is a folder; add a name for the file
problem-output-needs-sheet = a CSV file holds one table, so it must be named
hint-output-needs-sheet = Add --csv standings, --csv statements, --csv hands or --csv predictions.
problem-workbook-needs-file = a workbook cannot be shown in a terminal
hint-workbook-needs-file = Add --output FILE.xlsx to save it.

## Downloads

web-file-workbook = Standings, statements and more for Excel
web-file-hands = Everyone's { -entrants } as CSV
web-name-workbook = tables.xlsx
web-name-hands = hands.csv
problem-sheet-too-long = this table is too long to download; ask whoever runs the server to export it
