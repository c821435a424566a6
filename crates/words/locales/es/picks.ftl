problem-picks-file-without-picks = ninguna columna contiene competidores de la lista de esta porra; las columnas son { $columns }; comprueba que es el archivo correcto o encabeza cada columna de elegidos con «Elección»
problem-picks-file-columns-unclear = cada jugador elige { $count } y no está claro si estas columnas contienen elegidos: { $columns }; encabeza cada columna de elegidos con «Elección», cada una de reservas con «Reserva» y las demás con «Ignorar»
problem-picks-file-repeats-players =
    hay jugadores que aparecen más de una vez en el archivo:
    { $rows }
problem-picks-file-answered-twice = línea { $line }: { $player } también está en la línea { $first } y ninguna marca temporal dice cuál es posterior; quita una o ponles nombres distintos
problem-picks-file-namesakes = línea { $line }: { $player } también está en la línea { $first }, con otro correo electrónico; quita una o ponles nombres distintos
problem-picks-file-two-squads = línea { $line }: { $player } también está en la línea { $first }, con otro nombre de equipo; quita una o, si juegan los dos, usa los equipos como jugadores
hint-picks-file-two-squads = Para usar los equipos como jugadores:  --column player=ENCABEZADO
problem-picks-file-more-repeats = y { $count } más

problem-players-read-from = Los jugadores se han leído de: { $columns }.
problem-picks-read-from = Los elegidos se han leído de: { $columns }.
problem-reserves-read-from = Los reservas se han leído de: { $columns }.
problem-joker-read-from = El comodín se ha leído de: { $columns }.
problem-picks-ordered-by = Los elegidos se han ordenado según: { $columns }.
problem-picks-read-by-column = Cada columna se ha leído como un jugador.
problem-picks-read-from-marks = Cada marca de la cuadrícula se ha leído como un elegido.
problem-picks-columns-ignored = Columnas que no se han leído como elegidos: { $columns }.
problem-picks-header-assumed = La línea { $line } se ha leído como encabezado, no como un jugador.
problem-picks-line-ignored = Se ha omitido la línea { $line }: «{ $text }».
problem-picks-more-lines-ignored = Otras líneas omitidas: { $count }.
problem-picks-answer-replaced = { $player } ha vuelto a responder: la línea { $later } sustituye a la respuesta anterior, de la línea { $earlier }.
problem-picks-file-of-strangers = este archivo tan largo no parece nombrar a nadie de la lista de esta porra; comprueba que es el archivo correcto
