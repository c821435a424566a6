help-match = Anota los marcadores o el calendario de un torneo; los puntos y los premios salen de ahí
example-match =
    zozketa match mundial España Alemania 1-1
    zozketa match mundial Japón Croacia 1-1 --round octavos --penalties 1-3
    zozketa match mundial --file worldcup.json
arg-match-first = Un equipo, por su nombre o su código
arg-match-second = El otro equipo
arg-match-score = Como 2-1, con la prórroga y sin la tanda de penaltis; omítelo si el partido está por jugar
arg-match-round = Como grupos, octavos, semifinal o final, si el calendario no lo dice
arg-match-penalties = La tanda de penaltis, como 4-2
arg-match-leg = 1 para la ida, 2 para la vuelta o el desempate
arg-match-file = Marcadores o calendario: JSON de openfootball o de football-data.org, o una tabla
help-means = Indica a quién se refiere un nombre de un archivo o una fuente; la porra lo recuerda
example-means =
    zozketa means mundial Chequia "Repesca D"
    zozketa means mundial Atlántida --nobody
    zozketa means mundial Consolación --round third-place
arg-means-text = El nombre, tal como lo escribe el archivo o la fuente
arg-means-who = El competidor o el equipo de la lista
arg-means-nobody = Es alguien que no está en la lista
arg-show-matches = Solo los partidos del torneo: todos, o los de los equipos de un jugador
arg-show-groups = Solo las clasificaciones de los grupos
arg-show-calendar = Los partidos como archivo de calendario (.ics): todos, o los de los equipos de un jugador; con pronósticos, los plazos
next-match =
    Para el grupo:            zozketa show { $pool } --hands --chat
    Para anotar un marcador:  zozketa match { $pool } EQUIPO EQUIPO 2-1
    Para que lleguen solos:   zozketa feed { $pool } URL
next-prize =
    Un premio te espera:     zozketa result { $pool } { $event } GANADOR
    O para dejarlo como está:  zozketa result { $pool } { $event } --no-more
progress-matches = { $played } { $played ->
        [one] partido jugado
       *[other] partidos jugados
    }{ $left ->
        [0] {""}
       *[other] , { $left } por jugar
    }
round-group = Fase de grupos
round-play-off = Repesca
round-of-64 = Treintaidosavos
round-of-32 = Dieciseisavos
round-of-16 = Octavos
round-second-group = Segunda fase de grupos
round-quarter-final = Cuartos
round-semi-final = Semifinal
round-third-place = Tercer puesto
round-final = Final
cup-group = Grupo { $group }
cup-first-leg = { $round }, primer partido
cup-second-match = { $round }, segundo partido
cup-open-place = por decidir
cup-shoot-out = { $score } en los penaltis
cup-local-time = { $date }, { $clock } hora del estadio
cup-matches = Partidos
cup-latest = Últimos partidos
cup-latest-day = Última jornada
cup-next = Próximos partidos
cup-through = clasificado
cup-columns-short = J, G, E, P, Goles, Pts
cup-columns = Jugados, Ganados, Empatados, Perdidos, Goles a favor y en contra, Puntos
cup-table-order = El orden va por puntos, diferencia de goles y goles. No incluye otros desempates, como el partido entre dos equipos o el juego limpio, así que la tabla oficial puede ser distinta. Quién pasa se sabe por los cruces de la ronda siguiente.
event-finish = El torneo
event-finish-rule = el campeón, el finalista y después el tercero y el cuarto, que empatan si no juegan entre sí.
event-worst-group-record = El peor de los grupos
event-worst-group-record-rule = menos puntos en los grupos, luego peor diferencia de goles y luego menos goles a favor.
event-most-scored = Más goles a favor
event-most-scored-rule = goles en todo el torneo, con prórrogas y sin tandas de penaltis.
event-most-conceded = Más goles en contra
event-most-conceded-rule = goles encajados en todo el torneo, con prórrogas y sin tandas de penaltis.
event-biggest-defeat = Mayor derrota
event-biggest-defeat-rule = derrota por más diferencia y luego más goles encajados en ese partido.
event-top-scorer = Máximo goleador
event-top-scorer-rule = el equipo de quien más goles marca, sin contar los goles en propia puerta.
event-fastest-goal = Gol más rápido
event-fastest-goal-rule = el equipo que marca en el minuto más temprano, sin contar los goles en propia puerta.
event-matches = Puntos de los partidos
figure-group = { $points } { $points ->
        [one] punto
       *[other] puntos
    }, goles { $goals }
figure-scored = { $goals } a favor
figure-conceded = { $goals } en contra
figure-defeat = { $score } contra { $team }
figure-scorer = { $scorer }, { $goals } { $goals ->
        [one] gol
       *[other] goles
    }
figure-minute = minuto { $minute }
cup-leading = por ahora { $who }
cup-waits = Queda a la espera de quien organiza: { $why }.
cup-will-wait = Tal como están las cosas, tendrá que decidirlo quien organiza: { $why }.
cup-unplayed = Calculado sin { $count } { $count ->
        [one] partido que no tiene
       *[other] partidos que no tienen
    } marcador.
problem-scorers-missing = no se conocen los goleadores de { $count } { $count ->
        [one] partido
       *[other] partidos
    }
problem-minutes-missing = no se conocen los minutos de los goles de { $count } { $count ->
        [one] partido
       *[other] partidos
    }
problem-scorers-alike = { $one } y { $other } pueden ser el mismo jugador
problem-nobody-ranks = ningún partido le da un ganador
cup-fixtures-changed = { $count } { $count ->
        [one] partido por jugar añadido o cambiado
       *[other] partidos por jugar añadidos o cambiados
    }
cup-details-changed = Goles u horas nuevos en { $count } { $count ->
        [one] partido
       *[other] partidos
    }, con el mismo marcador
cup-from-feed = Desde la fuente.
cup-scores-taken = Se han anotado { $count } marcadores{ $fixtures ->
        [0] {""}
       *[other] , y { $fixtures } por jugar
    }. Están en el historial.
cup-not-scheduled = Este partido de grupo no está en el calendario: { $game }. Revisa los equipos y la ronda.
cup-earlier-matches = y { $count } más, antes
history-means = «{ $text }» es { $who }
history-means-nobody = «{ $text }» no es nadie de la lista
cup-win = victoria
cup-draw = empate
cup-goal = cada gol
cup-clean-sheet = portería a cero
cup-champion = Campeón
cup-match-points = Puntos en cada partido: { $points }.
cup-round-points = Puntos por llegar, que se suman: { $points }.
cup-reaching = { $round }, por llegar
bets-shoot-out-draw = Una tanda de penaltis cuenta como empate.
bets-shoot-out-win = Una tanda de penaltis cuenta como victoria de quien la gana.
problem-rules-too-long = estas reglas son más largas de lo que admite una porra; comprueba que es el archivo correcto
problem-no-matches = aquí no hay ningún partido; indica dos equipos y un marcador
problem-no-fixtures = esta porra aún no tiene partidos
problem-too-many-matches = una porra admite hasta { $limit } partidos
problem-unknown-round = «{ $text }» no es una ronda; usa grupos, repesca, dieciseisavos, octavos, cuartos, semifinal, tercer puesto o final
problem-round-needed = no está claro en qué ronda se enfrentaron { $teams }; indica la ronda
hint-round-needed = Añade --round, como --round octavos, o pon en el archivo una columna de ronda. Si son dos partidos de una ronda, añade también --leg.
problem-plays-itself = los dos equipos son { $team }
problem-match-twice = { $teams } se enfrentan dos veces en una ronda; deja una fila, o pon a cada una su fecha
problem-knock-out-level = una eliminatoria entre { $teams } no puede acabar en empate; indica también la tanda de penaltis
problem-shoot-out-level = una tanda de penaltis no puede acabar en empate
problem-shoot-out-not-needed = solo hay tanda de penaltis tras un empate; indica el marcador tras la prórroga, sin los penaltis de la tanda
problem-uncertain-team = { $cause }
problem-name-is-listed = «{ $text }» está en la lista, o no es un nombre, así que no puede referirse a otro
problem-score-kept = la fuente da { $offered } para { $teams }, y se mantiene el { $kept } de quien organiza
problem-score-undone = la fuente sigue dando { $offered } para { $teams }, que quien organiza deshizo
problem-result-kept = la fuente da otro resultado para { $event }, y se mantiene el de quien organiza
problem-result-undone = la fuente sigue dando para { $event } el resultado que quien organiza deshizo
problem-nothing-to-rank = ningún partido clasifica aún a nadie en { $event }; anota su ganador, o que no lo tiene
problem-matches-have-no-places = los puntos de los partidos salen de los marcadores, así que anota un marcador
arg-match-remove = Quita un partido que no debería estar; una fuente no lo vuelve a poner
cup-remove-match = Quitar este partido
cup-removed = { $round }: se ha quitado { $game }
cup-loser-goes-on = { $team } perdió una eliminatoria y está en una ronda posterior. Revisa las dos.
problem-loser-goes-on = un equipo que perdió una eliminatoria está en una ronda posterior
problem-matches-held = algunos partidos de la fuente están sin aclarar
problem-answer-in-use = la anotación { $entry } tiene partidos de { $team }, a quien se refería este nombre hasta ahora; deshazla primero
problem-no-such-match = no hay tal partido entre { $teams }
problem-match-left-feed = la fuente ya no tiene el partido de { $teams }, y tiene el de { $other } a la misma hora; si el primero era un error, quítalo
problem-round-has-match = { $teams } no pueden enfrentarse en esta ronda, que ya tiene el partido de { $other }; revisa la ronda, o quita ese partido
hint-round-has-match = Para quitar un partido:  zozketa match PORRA EQUIPO EQUIPO --remove
history-round-left-out = Los partidos de «{ $text }» no entran en la porra
cup-after-90 = { $score } a los 90 minutos
cup-won-by = ganó { $team }
cup-provisional = hora sin confirmar
cup-postponed = aplazado
cup-cancelled = cancelado
cup-league-table = Clasificación de la liga
cup-ending-score = Lo que diga el resultado
cup-ending-home = Ganó el primer equipo
cup-ending-away = Ganó el segundo equipo
cup-ending-void = Se canceló
arg-match-after-90 = El resultado a los 90 minutos, si hubo prórroga
arg-match-winner = El equipo que ganó, si no lo dicen el resultado ni los penaltis
arg-match-void = El partido se canceló y no cuenta
problem-winner-not-playing = el ganador, «{ $text }», debe escribirse igual que uno de los dos equipos
problem-winner-differs = el ganador indicado para { $teams } no es el que da el resultado
problem-after90-higher = { $teams } tienen más goles a los 90 minutos que al final; el resultado incluye la prórroga
problem-other-season = estos partidos son de otra temporada, así que no se ha tomado ninguno; usa la temporada de la porra
problem-uncertain-round = no se sabe qué ronda es «{ $text }», así que debe decirlo quien organiza
problem-final-level = la final acabó en empate y no constan los penaltis ni el ganador
problem-third-place-level = el partido por el tercer puesto acabó en empate y no constan los penaltis ni el ganador
problem-level-on-points = hay equipos empatados a puntos en los puestos que cuentan, y cada liga desempata a su manera
problem-league-uneven = la liga se dividió, quedó incompleta o tiene eliminatorias, así que su tabla puede no ser el orden final
hint-knock-out-level = Añade --penalties 4-2 o --winner EQUIPO, o --leg 1 si hay otro partido después.
prizes-wait = A la espera de quien organiza ({ $prizes }): { $why }.
next-decider =
    Para anotar los penaltis:  { $command } --penalties N-N
    O solo quién ganó:         { $command } --winner EQUIPO
cup-who-won = { $round }: ¿quién ganó?
cup-who-won-hint = Acabó en empate, así que hay un premio a la espera. Anota los penaltis o elige el equipo que ganó.
league-finish = La liga
league-finish-rule = la clasificación cuando se han jugado todos los partidos. Decide quien organiza si un desempate o una promoción pudiera cambiarla.
league-bottom = El colista
league-bottom-rule = menos puntos, luego peor diferencia de goles y luego menos goles a favor.
league-most-scored-rule = goles en toda la temporada.
league-most-conceded-rule = goles encajados en toda la temporada.
league-table-order = El orden va por puntos, diferencia de goles y goles. No incluye otros desempates ni los puntos quitados por sanción, así que la tabla oficial puede ser distinta.
