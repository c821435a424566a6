problem-file-without-matches = no se han encontrado partidos en el archivo; usa el JSON de openfootball o de football-data.org, una tabla con las columnas local, visitante y resultado, o líneas como España 2-1 Italia
problem-file-without-results = esto no son partidos ni resultados; la hoja necesita las columnas prueba, puesto y nombre, o local, visitante y resultado, y debe abrirse sin iniciar sesión
problem-file-is-error-reply = esto es un mensaje de error del servicio, no sus datos: «{ $text }»; revisa la dirección y la clave
problem-file-cut-off = el archivo se corta a medias; vuelve a descargarlo
problem-fixtures-without-teams = este calendario aún no nombra a ningún equipo; usa una lista de equipos y añade los partidos después
problem-row-bad-score = «{ $text }» no es un resultado; escríbelo como 2-1, con la prórroga incluida, o como 1-1 (4-2 pen)
problem-row-score-is-date = «{ $text }» es una fecha o una hora, que es en lo que una hoja de cálculo convierte un resultado como 2-1; vuelve a escribirlo como texto, o pon los goles de cada equipo en su columna
problem-row-level-shoot-out = una tanda de penaltis no puede acabar en empate, como en «{ $text }»; revisa los penaltis
problem-row-scores-disagree = las partes del resultado de «{ $text }» se contradicen; corrígelas o escribe el resultado
problem-row-unknown-round = el archivo no deja claro qué ronda es «{ $text }»; llámala Jornada 1, Grupo A, Octavos, Cuartos o algo parecido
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
