problem-list-file-empty = el archivo está vacío; comprueba que se guardó
problem-list-file-too-big = el archivo ocupa más de { $megabytes } MB; deja solo las filas y columnas que necesites
problem-list-file-not-text = el archivo no es texto ni una hoja de cálculo; guárdalo como CSV, XLSX u ODS, o pega su texto
problem-list-file-is-web-page = el archivo es una página web o XML; ábrelo, copia la lista y pégala
problem-list-too-many-rows = el archivo tiene más de { $limit } filas; deja solo las que necesites
problem-list-too-many-cells = el archivo tiene demasiadas celdas; copia solo la lista en un archivo nuevo
problem-list-too-many-entrants = la lista tiene más de { $limit } competidores; acórtala
problem-list-too-many-players = la lista tiene más de { $limit } jugadores; acórtala
problem-list-has-no-rows = en el archivo no figura nadie; comprueba que es el correcto y que tiene filas bajo el encabezado
problem-list-broken-json = el JSON tiene un error en la línea { $line }, columna { $column }; vuelve a exportarlo
problem-list-unclosed-quote = la línea { $line } abre comillas (") y no las cierra; ciérralas o quítalas
problem-list-blocks-unclear = la lista viene en bloques, y «{ $text }», en la línea { $line }, puede ser un equipo o un competidor; añade --column team=headings si cada bloque empieza por su equipo o, si no, --column team=none
problem-list-of-several-events = la tabla contiene varias pruebas, como { $events }; anótala como archivo de resultados, sin indicar ninguna prueba
problem-list-bad-rows =
    { $count ->
        [one] hay una fila que no se puede leer:
       *[other] hay { $count } filas que no se pueden leer:
    }
    { $rows }{ $more ->
        [0] { "" }
       *[other] { "\u000A" }y { $more } más
    }
problem-list-bad-row = línea { $line }: { $fault }

problem-workbook-unreadable = el archivo está dañado o no es un libro XLSX ni ODS; vuelve a guardarlo como XLSX, ODS o CSV
problem-workbook-old-or-locked = el archivo tiene un formato antiguo de Office o lleva contraseña; guárdalo como XLSX o CSV, sin contraseña
problem-workbook-too-big = el libro ocupa más de { $megabytes } MB al descomprimirlo; guarda solo la lista como CSV
problem-workbook-sheet-unclear = la lista puede estar en la hoja { $candidates }; elige una por su nombre o su número, como en --column sheet=1
problem-workbook-sheet-unknown = el libro no tiene ninguna hoja «{ $wanted }»; tiene { $sheets }

problem-column-choice-malformed = «{ $text }» no elige ninguna columna; escribe { $candidates }, luego = y un encabezado o una posición, como en --column number=2
problem-column-chosen-twice = --column { $field } aparece dos veces; deja solo una
problem-column-unknown = no hay ninguna columna «{ $wanted }» para --column { $field }; las columnas son { $columns }
problem-column-missing = no está claro qué columna usar como { $field }; las columnas son { $columns }; elige una por su encabezado o su posición, como en --column { $field }=1
problem-column-unclear = la columna para { $field } puede ser { $candidates }; elige una, como en --column { $field }={ $example }, o pon --column { $field }=none
problem-column-may-be-bib = la columna { $candidates } puede contener dorsales u otra cosa, como identificadores; pon --column number={ $example } si son dorsales o, si no, --column number=none
problem-column-rank-or-bib = la columna { $column } puede contener puestos o dorsales; pon --column place={ $position } o --column number={ $position }, o bien --column place=none si no es ninguna de las dos cosas
problem-columns-of-names-unclear = los nombres pueden estar en la columna { $candidates }; elige una, como en --column name={ $first }, une dos con --column first={ $first } --column last={ $second }, o pon --column name=all si cada celda es un nombre

problem-row-bad-number = «{ $text }» no es un dorsal; escribe un número entero o pon --column number=none
problem-row-bad-tier = «{ $text }» no es un bombo; escribe un número, una letra, o «sí» o «no» para indicar si es líder, o pon --column tier=none
problem-row-bad-place = «{ $text }» no es un puesto; escribe un número, como 1 o =2, o DNF si no terminó
problem-row-bad-name = «{ $text }» está donde debería ir un nombre; escribe el nombre o elige otra columna con --column name=
problem-row-without-number = «{ $text }» no tiene dorsal, y otros sí; ponle uno, quita la línea o pon --column number=none
problem-row-without-name = «{ $text }» no tiene nombre; añádelo o quita la línea
problem-row-without-place = «{ $text }» no tiene puesto; añádelo o quita la línea
problem-row-without-event = «{ $text }» no tiene prueba; añade su etapa o su clasificación
problem-row-without-player = «{ $text }» no tiene jugador; escríbelo al principio, como en Ane: 1, 11
problem-row-too-wide = «{ $text }» tiene más celdas que las demás filas; si un nombre contiene el separador, ponlo entre comillas (")
problem-row-repeats-number = el dorsal { $number } ya está en la línea { $first }; da a cada competidor el suyo
problem-row-repeats-entrant = «{ $name }» ya está en la línea { $first }; quita una de las dos líneas, o distínguelas con un dorsal o un equipo
problem-row-repeats-place = el puesto { $place } ya está en la línea { $first }; deja una sola tabla, con las filas empatadas seguidas
