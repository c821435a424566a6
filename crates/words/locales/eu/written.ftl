## Exports

arg-export-xlsx = Idatzi sailkapena, kontu-laburpenak eta dauden sortak eta iragarpenak Excel liburu bakarrean
arg-export-output = Idatzi fitxategi honetan, osorik edo batere ez. Izena .html edo .xlsx amaierakoa bada, mota hori aukeratzen da
export-saved = Hemen gorde da: { $path }
tab-standings = Sailkapena
tab-statements = Kontu-laburpenak
tab-hands = { CAPITAL(-entrants) }
problem-output-is-database = fitxategi hau datu-base bat da, edo baten zatia, eta ez da ukitu; aukeratu beste izen bat
problem-output-folder-missing = haren karpeta ez dago; sortu lehenik, edo aukeratu beste bat
problem-output-forbidden = ez duzu hor idazteko baimenik; itxi fitxategia beste programa batek irekita badu, edo aukeratu beste leku bat
problem-output-is-folder = hau karpeta bat da; gehitu fitxategiaren izena
problem-output-needs-sheet = CSV fitxategi batek taula bakarra du; beraz, aukeratu egin behar da
hint-output-needs-sheet = Gehitu --csv standings, --csv statements, --csv hands edo --csv predictions.
problem-workbook-needs-file = Excel liburu bat ezin da terminalean erakutsi
hint-workbook-needs-file = Gordetzeko, gehitu --output FITXATEGIA.xlsx

## Downloads

web-file-workbook = Sailkapena, kontu-laburpenak eta gehiago, Excelerako
web-file-hands = Bakoitzaren { -entrants }, CSV gisa
web-name-workbook = taulak.xlsx
web-name-hands = sortak.csv
problem-sheet-too-long = taula hau luzeegia da deskargatzeko; eskatu zerbitzaria daramanari esporta dezala
