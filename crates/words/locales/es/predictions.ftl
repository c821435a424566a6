help-predict = Guarda los pronósticos o las respuestas de alguien; nadie más los ve hasta que se cierran
arg-predict-player = Quien juega; un nombre nuevo se apunta a la porra
arg-predict-prediction = Como 2-1; un equipo, empate, 1, X o 2; o las respuestas a una pregunta. "" lo retira
arg-predict-joker = Juega aquí el comodín de esta jornada
arg-predict-late = Acéptalo aunque ya se haya cerrado; se marca allí donde se muestre
arg-zone = La zona horaria de las horas que no la indican, como Europe/Madrid
case-exact = resultado exacto
case-difference = ganador y diferencia
case-draw = empate con otro resultado
case-result-and-goals = ganador y goles de un equipo
case-result = ganador o empate
case-goals = solo los goles de un equipo
case-wrong = fallo
contest-last = Cola de la clasificación
day-questions = Preguntas
question-void = { $question }: anulada
predicted-draw = empate
predicted-with-joker = { $prediction } con comodín
predicted-late = anotado tras el cierre
predicted-nothing = retirado
predicted-commitment = Código de control de todo lo cerrado: { $commitment }
predict-score-in-doubt = Aún no hay puntos para { $matches }: quien organiza debe dar el resultado que cuenta.
progress-questions = { $done } de { $questions } preguntas resueltas
history-revealed = Se cierra: { $subjects }
history-revealed-again = { $subject } se cerró de nuevo según su hora real{ $count ->
        [0] {""}
       *[other] , y cambió lo que cuenta para { $players }
    }
history-predicted-for = Quien organiza guardó { $count } { $count ->
        [one] pronóstico
       *[other] pronósticos
    } de { $players }
history-predicted-handed = { $players } pronosticó desde un navegador nuevo, con un enlace que repartió quien organiza
history-predicted-late = Quien organiza anotó tras el cierre { $count } { $count ->
        [one] pronóstico
       *[other] pronósticos
    } de { $players }
doubt-own-predictions = Esto sustituye lo que { $players } haya guardado para los mismos partidos, y que no puedes ver.
doubt-closes-early = Esto cierra { $subjects } antes de tiempo y muestra lo que ha pronosticado cada cual. Deshacer no lo reabre.
rules-predict-score = Cada cual pronostica el resultado de cada partido.
rules-predict-result = Cada cual pronostica quién gana cada partido, o el empate.
rules-predict-points = Puntos por pronóstico, que cuenta una sola vez: { $points }.
rules-after-90 = En una eliminatoria cuenta el resultado a los 90 minutos.
rules-after-extra-time = En una eliminatoria cuenta el resultado tras la prórroga, sin penaltis.
rules-after-penalties = En una eliminatoria se suman al resultado los goles de la prórroga y de los penaltis.
rules-multiply = { $round }: puntos ×{ $factor }.
rules-predict-joker = En cada jornada puedes poner un comodín en un partido: sus puntos ×{ $factor }.
rules-closes-kick-off = Un pronóstico es secreto, y se puede cambiar, hasta { $minutes ->
        [0] {""}
       *[other] { $minutes } minutos antes de{" "}
    }que empiece su partido.
rules-closes-round = Un pronóstico es secreto, y se puede cambiar, hasta { $minutes ->
        [0] {""}
       *[other] { $minutes } minutos antes de{" "}
    }que empiece el primer partido de su jornada.
rules-closes-start = Un pronóstico es secreto, y se puede cambiar, hasta { $minutes ->
        [0] {""}
       *[other] { $minutes } minutos antes de{" "}
    }que empiece el primer partido de todos.
rules-only-teams = Solo cuentan los partidos de { $teams }.
rules-only-rounds = Solo cuentan estas jornadas: { $rounds }.
rules-skip = No cuentan los partidos con estos números: { $numbers }.
rules-question = { $question }: { $points } por { $answers ->
        [one] acertar
       *[other] cada acierto, con hasta { $answers } respuestas
    }.
rules-question-nearest = { $question }: { $points } para quien más se acerque.
rules-question-from-matches = La resuelven los partidos.
rules-question-top-scorer = La respuesta es el equipo de quien marque más goles.
rules-question-closes = Se cierra: { $time }.
rules-ties-rounds-won = En caso de empate va delante quien haya ganado más jornadas; una compartida cuenta en parte. Si siguen empatados, se reparte.
rules-ties-exact = En caso de empate va delante quien tenga más pronósticos exactos. Si siguen empatados, se reparte.
rules-best-of-rounds = Mejor de cada jornada
problem-nothing-to-predict = esta porra no tiene pronósticos ni preguntas
problem-no-predictions = aquí no hay ningún pronóstico
problem-nothing-is-dealt = en una porra de pronósticos no se reparte ni se bloquea nada; cada uno se cierra solo
problem-unknown-match = «{ $text }» no es un partido ni una pregunta de esta porra; da el número del partido, o sus equipos como "A v B"
problem-unknown-question = «{ $text }» no es una pregunta de esta porra; usa { $candidates }
problem-match-unclear = «{ $text }» puede ser el partido { $candidates }; da su número
problem-teams-not-known = el partido { $text } se podrá pronosticar cuando se conozcan sus equipos
problem-match-not-counted = el partido «{ $text }» no cuenta en esta porra
problem-bad-score = «{ $text }» no es un resultado; escríbelo como 2-1
problem-bad-outcome = «{ $text }» no dice quién gana; escribe { $candidates }, empate, 1, X o 2
problem-answer-not-offered = «{ $text }» no es una de las respuestas; elige { $candidates }
problem-answer-not-number = «{ $text }» no es claramente un número; escríbelo sin unidades ni separador de miles, como 3250 o 3,25
problem-answer-not-date = «{ $text }» no es claramente una fecha; escribe primero el año, como 2027-04-02
problem-too-many-answers = «{ $question }» admite { $most ->
        [one] una respuesta
       *[other] hasta { $most } respuestas
    }
problem-slot-closed = { $subject } ya se ha cerrado
hint-slot-closed = Para anotarlo igualmente, marcado como tardío, añade --late.
problem-predicted-twice = { $player } tiene dos pronósticos distintos para { $subject }; deja uno
problem-two-jokers = { $player } tiene también un comodín en { $subject }, y solo hay uno por jornada
problem-joker-spent = { $player } ya jugó el comodín de esta jornada en { $subject }, que se ha cerrado
problem-no-such-round = las reglas nombran la jornada «{ $text }», que no está en el calendario
problem-unknown-zone = «{ $text }» no es una zona horaria; escríbela como Europe/Madrid
problem-rules-stand = ya se han cerrado pronósticos, así que los puntos y los premios no cambian; aún puedes añadir preguntas y elegir entre los partidos que no han empezado
problem-list-stands = una porra de pronósticos conserva su lista y su tipo de juego; corrige o añade partidos, o empieza otra porra
problem-pool-over = ya no queda nada por pronosticar, así que nadie puede apuntarse
problem-has-predicted = ya cuentan pronósticos tuyos, así que solo quien organiza puede sacarte
problem-bad-lead = «{ $text }» no es un tiempo antes del partido; escríbelo como 15m o 2h, hasta 30 días
problem-bad-closes = «{ $text }» no es una hora; escríbela como 2027-06-11T19:00Z
problem-question-without-name = cada [[question]] necesita un nombre (name)
problem-question-is-number = la pregunta «{ $question }» se confundiría con el número de un partido; ponle palabras
problem-from-needs-list = los partidos responden a «{ $question }» con equipos, así que sus opciones deben ser la lista
problem-too-many-questions = una porra puede tener hasta { $limit } preguntas
example-predict =
    zozketa predict league Ane 12 2-1
    zozketa predict league Ane "Brisa v Corvo" 0-0 --joker
    zozketa predict league Ane Champion Brisa
    zozketa predict bracket Ane semi-final Brisa Corvo
    zozketa predict survivor Ane "Matchday 3" Brisa
problem-row-bad-joker = el comodín «{ $text }» no cae en ningún pronóstico de esta fila; pon una x junto a uno, o nombra su partido como en su columna
problem-row-not-prediction = a «{ $text }» le falta el jugador o el partido; añádelo o quita la línea
predictions-unread = Columnas omitidas: { $columns }.
arg-predict-file = Una hoja de cálculo o las respuestas de un formulario, con una fila por pronóstico, jugador o partido
arg-show-predictions = Los pronósticos y respuestas de todos que ya se han cerrado
arg-demo-predict = Juega una liga inventada, cuyos resultados pronostican los jugadores
predictions-none-closed = Aún no se ha cerrado nada. Los pronósticos aparecen aquí cuando empieza su partido.
predictions-late-mark = anotado tarde
predictions-joker-mark = comodín
predictions-heading-questions = Preguntas
rules-zone = Una hora sin zona se lee como de { $zone }.
next-predict = Siguiente: zozketa links { $pool } da el enlace para apuntarse y pronosticar. Para anotar uno tú: zozketa predict { $pool } JUGADOR PARTIDO PRONÓSTICO
next-answer = Siguiente: zozketa result { $pool } { $question } RESPUESTA
demo-predict-intro = Una liga inventada, en la que cinco amigos pronostican cada resultado. Falta la última jornada. No se guarda nada.
problem-prizes-stand = quitar a { $player } cambiaría premios ya ganados; basta con que deje de pronosticar
record-without-open = Los pronósticos que siguen abiertos no están en este registro, así que habrá que repetirlos en la porra restaurada. Para trasladarla con ellos, usa zozketa backup.
problem-resent-and-closed = { $player } envió dos respuestas distintas para { $subject }, que ya está cerrado; mira cuándo se envió cada una y vacía la celda que no cuenta
arg-discard-answers = Seguir aunque se pierdan pronósticos o respuestas guardados
problem-edit-discards = esto borraría lo que los jugadores han guardado ({ $subjects }); déjalo como está
problem-nobody-has-entrants = en una porra de pronósticos nadie tiene { -entrants }, así que no hay bajas, descalificaciones ni suplentes; corrige un nombre o anula un partido
problem-predict-with-bets = [predict], [bracket] y [survivor] no reparten nada, así que no pueden ir juntos ni con etapas, eventos, [matches] o [picks]; usa una [[question]] para una apuesta aparte
problem-predict-out-of-range = una cifra de las reglas del juego supera su límite
hint-edit-discards = Para borrarlo de todos modos, añade --discard-answers.
