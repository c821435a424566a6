problem-list-file-empty = el archivo está vacío; comprueba que se guardó
problem-list-file-too-big = el archivo ocupa más de { $megabytes } MB; deja solo las filas y columnas que necesites
problem-list-file-not-text = el archivo no es texto ni una hoja de cálculo; guárdalo como CSV, XLSX u ODS, o pega su texto
problem-list-file-is-web-page = el archivo es una página web o XML sin ninguna tabla; ábrelo, copia la lista y pégala
problem-list-too-many-rows = el archivo tiene más de { $limit } filas; deja solo las que necesites
problem-list-too-many-cells = el archivo tiene demasiadas celdas; copia solo la lista en un archivo nuevo
problem-list-too-much-text = los nombres y equipos son demasiado largos para una lista de este tamaño; acórtalos, o acorta la lista
problem-record-too-large = este archivo contiene demasiado para comprobarlo aquí; el registro de una porra, de cualquier tamaño, se abre en el terminal
problem-list-too-many-entrants = la lista tiene más de { $limit } competidores; acórtala
problem-list-too-many-players = la lista tiene más de { $limit } jugadores; acórtala
problem-list-has-no-rows = en el archivo no figura nadie; comprueba que es el correcto y que tiene filas bajo el encabezado
problem-list-broken-json = el JSON tiene un error en la línea { $line }, columna { $column }; vuelve a exportarlo
problem-list-unclosed-quote = la línea { $line } abre comillas (") y no las cierra; ciérralas o quítalas
problem-list-blocks-unclear = la lista viene en bloques, y «{ $text }», en la línea { $line }, puede ser un equipo o un competidor; termina con dos puntos la línea de cada equipo, o indica si los bloques llevan encabezado
problem-list-of-several-events = la tabla contiene varias pruebas, como { $events }; anótala como archivo de resultados, sin indicar ninguna prueba
problem-list-too-many-keys = los elementos del archivo tienen más de { $limit } claves distintas; deja solo las que necesites, como el puesto, el nombre y el equipo
problem-list-too-many-lists = el archivo contiene más de { $limit } listas u hojas; copia la que necesites en un archivo nuevo
problem-list-nested-too-deep = el archivo está anidado a más de { $limit } niveles de profundidad; copia solo la lista en un archivo nuevo
problem-list-broken-yaml = el YAML tiene un error en la línea { $line }; revisa la sangría y las comillas
problem-list-of-other-event = el archivo dice que trata de «{ $found }», que no es esta prueba; comprueba el archivo y la prueba
problem-list-unclear = el archivo contiene varias listas, y la buena puede ser { $candidates }; elige una
problem-list-unknown = el archivo no tiene una única lista u hoja «{ $wanted }»; tiene { $lists }
problem-list-is-alone = el archivo es una sola lista y no tiene ninguna hoja «{ $wanted }»; quita esa elección
problem-list-hides-rows = la hoja tiene filas ocultas ({ $count }), como la línea { $line } («{ $text }»); muéstralas, bórralas o indica si cuentan
problem-list-order-unclear = las líneas a partir de la { $line } («{ $text }») no siguen el orden de sus tiempos o puntuaciones; escribe el puesto delante de cada una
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

problem-workbook-unreadable = el archivo está dañado o no es un libro XLSX, XLS ni ODS; vuelve a guardarlo como XLSX, ODS o CSV
problem-workbook-locked = el libro lleva contraseña; guárdalo sin ella
problem-workbook-too-big = el libro ocupa más de { $megabytes } MB al descomprimirlo; guarda solo la lista como CSV

problem-column-choice-malformed = «{ $text }» no elige ninguna columna; escribe { $candidates }, luego = y un encabezado o una posición, como en number=2 (o hidden=keep, hidden=skip)
problem-column-chosen-twice = { $field }= aparece dos veces; deja solo una
problem-column-unknown = no hay ninguna columna «{ $wanted }» para { $field }=; las columnas son { $columns }
problem-column-missing = no está claro qué columna contiene { field-in-file }; las columnas son { $columns }
problem-column-unclear = { field-in-file } pueden estar en la columna { $candidates }; elige una, o ninguna
problem-column-may-be-bib = la columna { $candidates } puede contener dorsales u otra cosa, como identificadores; indica qué contiene
problem-column-rank-or-bib = la columna { $column } puede contener puestos o dorsales; indica qué contiene, o que no es ninguna de las dos cosas
problem-column-uncalculated = la columna { $column } contiene fórmulas guardadas sin su valor; abre el archivo con un programa de hojas de cálculo y vuelve a guardarlo
problem-column-may-rank = la columna { $candidates } puede dar un orden distinto del de las filas; añade una columna de puestos, o indica si gana el valor más bajo o el más alto
problem-column-of-other-event = los puestos de la columna { $candidates } son de otra prueba; comprueba el archivo y la prueba, o indica qué da el orden
problem-columns-of-names-unclear = los nombres pueden estar en la columna { $candidates }; elige una, une el nombre y el apellido, o indica que cada celda es un nombre

problem-row-bad-number = «{ $text }» no es un dorsal; escribe uno como 7 o 1A
problem-row-bad-tier = «{ $text }» no es un bombo; escribe un número, una letra, o «sí» o «no» para indicar si es líder
problem-row-bad-place = «{ $text }» no es un puesto; escribe un número, como 1 o =2, o DNF si no terminó
problem-row-bad-name = «{ $text }» está donde debería ir un nombre; escribe el nombre o comprueba que esa es la columna de los nombres
problem-row-without-number = «{ $text }» no tiene dorsal, y otros sí; ponle uno o quita la línea
problem-row-without-name = «{ $text }» no tiene nombre; añádelo o quita la línea
problem-row-without-place = «{ $text }» no tiene puesto; añádelo o quita la línea
problem-row-without-event = «{ $text }» no tiene prueba; añade su etapa o su clasificación
problem-row-without-player = «{ $text }» no tiene jugador; escríbelo al principio, como en Ane: 1, 11
problem-row-too-wide = «{ $text }» tiene más celdas que las demás filas; si un nombre contiene el separador, ponlo entre comillas (")
problem-row-repeats-number = el dorsal { $number } ya está en la línea { $first }; da a cada competidor el suyo
problem-row-repeats-entrant = «{ $name }» ya está en la línea { $first }; quita una de las dos líneas, o distínguelas con un dorsal o un equipo
problem-row-repeats-place = el puesto { $place } ya está en la línea { $first }; deja una sola tabla, con las filas empatadas seguidas

problem-level-scores = { $names } están igualados en el puesto { $place }, y el archivo no dice quién va delante; añádele una columna de puestos, con el mismo número si empatan, o escribe el resultado
problem-file-needs-choice =
    { $cause }
    Añade { $candidates }.
hint-columns-of-names-unclear = first= y last= van juntas.
hint-column-may-rank = Con place=none, el resultado es el orden de las filas.

list-used = Lista usada: «{ $name }».
list-row-order = Los puestos siguen el orden de las filas.
list-hidden = Se ha dejado fuera por estar oculto en la hoja: { $lines }.

field-in-file =
    { $field ->
        [number] los dorsales
        [team] los equipos
        [tier] los bombos
        [leader] las marcas de líder
        [price] los precios
        [odds] las cuotas
        [seats] las plazas
        [match] los partidos
        [prediction] los pronósticos
        [event] las pruebas
        [place] los puestos
        [player] los jugadores
        [home] los equipos locales
        [away] los equipos visitantes
        [score] los resultados
        [home-score] los goles locales
        [away-score] los goles visitantes
        [penalties] los penaltis
        [round] las rondas
        [group] los grupos
        [date] las fechas
        [time] las horas
       *[other] los nombres
    }

## Odds and seats

problem-column-odds-unclear = la columna { $column } solo tiene números y no dice en qué extremo está el favorito; titúlala Cuota, Ranking, Puntos o %, o indica si es mejor el más bajo o el más alto
problem-column-without-odds = la columna { $column } no tiene la cuota ni el ranking de nadie; rellénala o elige otra
problem-row-bad-odds = «{ $text }» no es una cuota ni un puesto como el resto de su columna; escribe 5/1, 6,0, +500 o 20% si son cuotas y 3 si es un ranking, o déjalo en blanco
problem-row-odds-are-date = «{ $text }» es una fecha o una hora, que es en lo que Excel convierte cuotas como 5/1; da formato de texto a la columna y vuelve a escribir las cuotas
problem-row-odds-unclear = «{ $text }» se puede leer de dos maneras y el orden depende de ello; escribe las cuotas completas, como 5/1 o 6,0, y los miles sin separador
problem-row-odds-not-last = «{ $text }» no es un nombre seguido de su cuota; escríbelo como Nombre 5/1, o pon las cuotas en su propia columna
problem-column-may-be-seats = la columna { $candidates } puede indicar cuántas participaciones tiene cada jugador u otra cosa, como números de papeleta; indica qué contiene, o escribe las participaciones como en Ane x3
problem-row-bad-seats = «{ $text }» no es un número de participaciones; escribe un número entero a partir de 1, o quita la línea de quien no juegue
problem-row-seats-differ = las participaciones son { $name } junto al nombre y { $column } en su columna; deja solo un número
problem-list-too-many-seats = los jugadores suman más de { $limit } participaciones; comprueba que esos números son participaciones
