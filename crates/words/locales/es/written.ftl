## Exports

arg-export-xlsx = Escribe el ranking, los extractos y los lotes o pronósticos que haya en un solo libro de Excel
arg-export-output = Escribe en este archivo, entero o nada. Un nombre acabado en .html o .xlsx elige ese tipo
export-saved = Guardado en { $path }
tab-standings = Ranking
tab-statements = Extractos
tab-hands = { CAPITAL(-entrants) }
problem-output-is-database = este archivo es una base de datos, o parte de una, y no se ha tocado; elige otro nombre
problem-output-folder-missing = su carpeta no existe; créala antes, o elige otra
problem-output-forbidden = no tienes permiso para escribir ahí; cierra el archivo si otro programa lo tiene abierto, o elige otro sitio
problem-output-is-folder = esto es una carpeta; añade un nombre para el archivo
problem-output-needs-sheet = un archivo CSV contiene una sola tabla, así que hay que elegirla
hint-output-needs-sheet = Añade --csv standings, --csv statements, --csv hands o --csv predictions.
problem-workbook-needs-file = un libro de Excel no se puede mostrar en un terminal
hint-workbook-needs-file = Añade --output ARCHIVO.xlsx para guardarlo.

## Downloads

web-file-workbook = El ranking, los extractos y más, para Excel
web-file-hands = { CAPITAL(-the-entrants) } de cada cual, en CSV
web-name-workbook = tablas.xlsx
web-name-hands = lotes.csv
problem-sheet-too-long = esta tabla es demasiado larga para descargarla; pide a quien lleva el servidor que la exporte
