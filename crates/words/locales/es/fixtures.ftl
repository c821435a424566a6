problem-file-without-matches = no se han encontrado partidos en el archivo; usa el JSON de openfootball, football-data.org u OpenLigaDB, una tabla con las columnas local, visitante y resultado, o líneas como España 2-1 Italia
problem-file-without-results = esto no son partidos ni resultados; la hoja necesita las columnas prueba, puesto y nombre, o local, visitante y resultado, y debe abrirse sin iniciar sesión
problem-file-is-error-reply = esto es un mensaje de error del servicio, no sus datos: «{ $text }»; revisa la dirección y la clave
problem-file-cut-off = el archivo se corta a medias; vuelve a descargarlo
problem-fixtures-without-teams = este calendario aún no nombra a ningún equipo; usa una lista de equipos y añade los partidos después
problem-row-bad-score = «{ $text }» no es un resultado; escríbelo como 2-1, con la prórroga incluida, o como 1-1 (4-2 pen)
problem-row-score-is-date = «{ $text }» es una fecha o una hora, que es en lo que una hoja de cálculo convierte un resultado como 2-1; vuelve a escribirlo como texto, o pon los goles de cada equipo en su columna
problem-row-level-shoot-out = una tanda de penaltis no puede acabar en empate, como en «{ $text }»; revisa los penaltis
problem-row-scores-disagree = las partes del resultado de «{ $text }» se contradicen; corrígelas o escribe el resultado
problem-row-unknown-status = «{ $text }» no dice si el partido ha terminado; escribe finalizado, pendiente, aplazado o cancelado
problem-row-without-team = a «{ $text }» le falta un equipo; pon los dos
problem-row-plays-itself = «{ $text }» está en los dos lados del partido; corrige uno
problem-row-not-match = «{ $text }» no es un partido; escríbelo como España 2-1 Italia o España - Italia, o quita la línea
list-match-column = «{ $heading }» como { field-in-file }
list-fixtures = Hay { $count ->
        [one] un partido
       *[other] { $count } partidos
    } en el calendario. Aún no se ha leído ningún resultado.
list-undated = Fechas omitidas, porque no tienen año o pueden leerse de dos maneras: { $lines }. Escríbelas como 2026-06-13.
problem-row-not-of-source = el resultado u otra parte de «{ $text }» no tiene la forma que usa su fuente; corrígelo o usa una tabla
problem-row-winner-not-playing = el ganador, «{ $text }», no es ninguno de los dos equipos; escríbelo igual que en el partido
problem-fixtures-round-unknown = no se sabe qué ronda es «{ $text }»; indica si es grupos (o una jornada de liga), repesca, treintaidosavos, dieciseisavos, octavos, segunda fase de grupos, cuartos, semifinal, tercer puesto o final
problem-shape-several-seasons = estos partidos son de varias temporadas: { $seasons }; corrige el archivo o indica que está bien
problem-shape-nameless-place = al partido de grupos de la línea { $line } le falta un equipo y el archivo no deja claro qué plaza es, así que no se repartiría; corrige el archivo o indica que está bien
problem-shape-two-groups = «{ $team }» está en un segundo grupo en la línea { $line }; corrige el archivo o indica que está bien
problem-shape-few-matches = «{ $team }» solo está en { $count } de los partidos y otro equipo está en { $most }, así que puede estar mal escrito o no ser un equipo; corrige el archivo o indica que está bien
problem-shape-group-too-big = el grupo { $group } es mayor que otro y no todos sus equipos se enfrentan: { $teams }; corrige el archivo o indica que está bien
problem-shape-round-too-big = «{ $round }» tiene { $teams } equipos en { $count } cruces, lo que no encaja con una eliminatoria de ese nombre; corrige el archivo o indica que está bien
problem-shape-team-from-nowhere = «{ $team }» juega en «{ $round }» y no en la ronda anterior, así que puede estar mal escrito; corrige el archivo o indica que está bien
problem-shape-twice-at-once = «{ $team }» tiene dos partidos a la misma hora, en las líneas { $first } y { $line }; corrige el archivo o indica que está bien
list-season = Temporada: { $year }.
list-group = Grupo { $group }: { $teams }.
list-groups = Hay { $count } grupos en total.
list-round-size = { $count ->
        [one] un partido
       *[other] { $count } partidos
    }
list-round = { $round }: { $matches }.
list-round-named = { $round }: { $matches }, de «{ $name }».
list-round-span = { $round }: { $matches }, de «{ $first }» a «{ $last }».
list-open-places = Plazas aún por decidir, que no van en la lista: { $places }.
list-unknown-rounds = Rondas que no se han entendido: { $rounds }. Sus partidos esperan a que quien organiza diga qué ronda es cada una, y no se reparte ningún equipo que solo esté en ellas.
list-all-played = Todos los partidos del archivo ya se han jugado. Comprueba que es la temporada que quieres.
choice-rounds-skip = Dejar fuera por ahora las rondas que no se entienden
choice-shape-ok = El archivo está bien así
problem-bad-kick-off = «{ $text }» no es una hora de inicio; escríbela como 2027-06-11T21:00, o none si el partido aún no tiene nueva fecha
problem-kick-off-needed = el partido de { $teams } podría ser cualquiera de varios de su ronda, así que indica su hora de inicio; los pronósticos se cierran entonces
arg-match-kick-off = Cuándo empieza, como 2027-06-11T21:00; o none, si se aplaza sin nueva fecha
field-match-kick-off = Hora de inicio, si es nueva o ha cambiado
cup-ending-put-off = Se aplaza, sin nueva fecha
list-matchdays = Jornadas
