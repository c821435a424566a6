## Points and picks in the rules

rules-picks = Cada jugador elige { $count } { $count ->
        [one] { -entrant }
       *[other] { -entrants }
    }.
rules-reserves = Pueden añadirse hasta { $count } { $count ->
        [one] reserva
       *[other] reservas
    }, en orden. Entra uno por cada elegido que quede fuera.
rules-per-team = Como mucho { $most } por { -team }, reservas incluidos.
rules-of-tier = { $count } del bombo { $tier }
rules-per-tier = Exactamente { $tiers }.
rules-budget = El presupuesto es de { $budget }, reservas incluidos.
rules-joker = Cada jugador puede usar un comodín en una { -stage }, cuyos puntos se multiplican por { $factor }.
rules-scale = { $event }: { $scale } puntos.
rules-team-scale = { $event }: { $scale } puntos, para cada { -entrant } de su { -team }.
rules-any-team-stage = Una { -stage } por equipos
rules-team-stages = Contrarreloj por equipos ({ $stages })
rules-daily = { $name }, tras cada { -stage }
rules-dailies = { $name }, tras cada una de las { $count } { -stages }
rules-order-most = Gana quien sume más puntos.
rules-order-fewest = Gana quien sume menos puntos.
rules-ties-split = Quienes empaten comparten el puesto.
rules-ties-countback = Los empates se deciden por victorias de { -stage }, luego por segundos puestos, y así sucesivamente.
rules-points-tie = { CAPITAL(-the-entrants) } que empaten en un puesto se llevan cada un{ -entrant-o } sus puntos.
rules-table-abandoned = Si se suspende todo, el ranking se paga tal como esté.
rules-table-refunded = Si se suspende todo, el ranking no se paga y el bote se devuelve.
rules-only-points = No se apuesta dinero.
rules-buy-in-open = Cada jugador pone { $amount } en el bote.
rules-fixed-first = Primero salen los premios fijos ({ $fixed }). Los porcentajes se reparten lo que queda ({ $rest }).
rules-fixed-first-open = Primero salen los premios fijos ({ $fixed }). Los porcentajes se reparten lo que queda.
rules-best-of-stages = Los mejores de cada una de las { $count } { -stages }
rules-shared = Quienes compartan { -an-entrant } se reparten su premio.
event-youth = Jóvenes

## The table

points = { $points } { $points ->
        [one] pto.
       *[other] ptos.
    }
points-each = { $points } { $points ->
        [one] pto.
       *[other] ptos.
    } cada uno
points-with-team = { $who }, con { $team }
points-joker = { $who } ({ $points } × { $factor }, comodín)
statement-points = { $player } tiene { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
column-points = Puntos
column-today = Hoy
column-gained = Puestos ganados
column-number = Dorsal
column-name = Nombre
column-team = Equipo
column-note = Nota
heading-who-has-whom = Quién tiene a quién
day-finals = Clasificaciones finales
day-finals-short = Final
chart-refund = Devol.
contest-table = Ranking final
contest-stage = { $stage }, mejores jugadores
table-best-of = { $day }: mejores jugadores
table-as-it-stands = Premios si acabara ahora: { $prizes }.
table-waits-for = Los premios del ranking esperarán a lo que falta en: { $events }.
event-scores = Puntos: { $places }.
event-void-points = Sin resultado, así que nadie puntúa.
event-scorer-out = { $who } ya consta como fuera, y no puntúa.
moved-points = Cambian los puntos: { $players }.
moved-no-points = No cambian los puntos de nadie.
history-complete = { $event }: { $result } (no terminó nadie más)
history-out-from = Fuera a partir de { $event }: { $who }.

## Squads

progress-picking = Se puede elegir
member-reserve = reserva
member-stepped-in = entra por { $old } desde { $event }
member-out-from = fuera desde { $event }
member-gone = ya no cuenta aquí
squad-of = { $player } elige a { $entrants }.
squad-reserves = Reservas: { $entrants }.
squad-joker = Comodín: { $event }.
squad-cost = Coste: { $cost } de { $budget }.
picking-nobody = Nadie ha elegido aún.
picking-done = { $count ->
        [one] Ha
       *[other] Han
    } elegido { $count }: { $players }.
picking-missing = Faltan por elegir: { $players }.
picking-again = Los límites se han endurecido, así que tienen que volver a guardar su elección: { $players }.
picks-reopened = Se volvió a abrir la elección cuando ya se veían todas las plantillas: «{ $reason }». El código de control era entonces { $commitment }
reply-reserves = Entran los reservas: { $reserves }.
history-created-empty = Porra creada, con { $entrants } en la lista.
history-picked = Han elegido: { $players }.
history-closed = Se cerró la elección. Código de control: { $commitment }
history-reopened = Se volvió a abrir la elección: «{ $reason }».
trust-picks = Elección cerrada
trust-picks-means = El código de control cubre las reglas, la lista y todas las elecciones. Si el grupo lo vio antes de la { -contest }, nada puede cambiarse sin que se note.
verified-picks = - Las elecciones de los { $players } jugadores son las del acta, y los puntos salen de ellas.
record-sealed = Las elecciones son secretas hasta el cierre, así que este registro solo dice quién había elegido. Una porra restaurada con él necesita las elecciones otra vez.
record-corrected = La versión que escribió este registro tenía un fallo, ya corregido: daba a { $player } un saldo de { $was }, y el correcto es { $now }.
chat-picking = 📝 { $title }: ya se puede elegir
chat-closed = 🔒 { $title }: elección cerrada
chat-closed-advice = Guarda este mensaje. Tiene que enviarse antes de que empiece la { -contest } y ser el único. Si después se cambiara alguna elección, el código de control también cambiaría.
chat-squads = 📝 { $title }: las plantillas

## What is refused

problem-needs-double-brackets = empieza cada una con [[{ $key }]] en una línea aparte
problem-bad-points = «{ $text }» no es un número entero de puntos entre -{ $limit } y { $limit }
problem-bad-count = { $key ->
        [count] el número de elegidos (count)
        [reserves] el número de reservas (reserves)
        [per_team] el máximo por equipo (per_team)
        [per_tier] el número por bombo (per_tier)
        [joker] el multiplicador del comodín (joker)
        [best] el número de golfistas que cuentan (best)
       *[other] { $key }
    } es un entero entre { $least } y { $most }, y no puede ser «{ $text }»
problem-bad-budget = «{ $text }» no es un presupuesto; escribe un número como 100 o 52,5, sin separador de miles
problem-picks-without-count = las reglas no dicen a cuántos elige cada jugador (count)
problem-tiers-not-count = los números de cada bombo suman { $total }, pero cada jugador elige a { $count }
problem-needs-stages = { $key ->
        [joker] un comodín
        [daily] una clasificación diaria
       *[stage_pot] un premio para los mejores de la etapa
    } necesita etapas, y estas reglas no tienen
problem-table-without-points = el ranking de jugadores necesita puntos, y ninguna etapa ni clasificación los da
problem-unplaced-would-win = gana quien menos puntos tiene y los de «{ $label }» suben con el puesto, así que no clasificarse, que da 0, valdría más que un buen puesto; haz que gane quien más tenga con una escala que baje, como 3, 2, 1, o cuenta desde debajo de cero, como -3, -2, -1
problem-too-many-places = entre todas las etapas pueden pagar o puntuar como mucho { $limit } puestos; usa menos etapas o escalas más cortas
problem-too-few-picks = hay { $given } { $given ->
        [one] elegido
       *[other] elegidos
    }, y las reglas piden { $count }
problem-too-many-picks = hay { $given } elegidos, y las reglas permiten { $count }{ $reserves ->
        [0] {""}
        [one] {" "}y un reserva
       *[other] {" "}y hasta { $reserves } reservas
    }
problem-scorers-not-count = hay { $given } { $given ->
        [one] elegido
       *[other] elegidos
    } aparte de los reservas, y las reglas piden { $count }
problem-picked-twice = { $entrant } aparece dos veces
problem-not-pickable = { $entrant } no está en los bombos que se pueden elegir
problem-too-many-of-team = { $entrants } son de { $team }, y las reglas permiten { $most } por { -team }
problem-wrong-number-of-tier = las reglas piden { $wanted } del bombo { $tier }, y { $given ->
        [0] no hay ninguno
       *[other] hay { $given } ({ $entrants })
    }
problem-over-budget = estos elegidos cuestan { $cost }, y el presupuesto es de { $budget }
problem-no-jokers = las reglas de esta porra no tienen comodín
problem-joker-not-stage = el comodín se usa en una { -stage }, y { $event } no lo es
problem-list-too-short = cada jugador elige a { $count }, y en la lista solo hay { $entrants } para elegir
problem-list-without-teams = las reglas limitan los elegidos por equipo, pero la lista no tiene equipos
problem-teams-too-few = con { $most } por equipo, la lista no tiene equipos suficientes para elegir a { $count }
problem-tier-too-small = las reglas piden { $wanted } del bombo { $tier }, que solo tiene { $entrants } en la lista
problem-list-without-prices = las reglas tienen presupuesto, pero la lista no tiene precios; añádele una columna «Precio»
problem-entrants-without-price = las reglas tienen presupuesto, pero en la lista no hay un precio legible para { $entrants }
problem-budget-too-small = la plantilla más barata cuesta { $cost }, y el presupuesto es de { $budget }
problem-hands-are-picked = en esta porra los jugadores eligen sus { -entrants }, así que no hay sorteo
problem-hands-are-dealt = en esta porra { -the-entrants } se sortean, no se eligen
problem-already-closed = la elección está cerrada, así que no pueden cambiar los elegidos, la lista ni las reglas
problem-not-closed = la elección sigue abierta; ciérrala primero
problem-too-few-squads = antes de cerrar tienen que elegir al menos dos jugadores
problem-picks-missing = faltan, o hay que volver a guardar con los límites nuevos, las elecciones de { $players }{ $more ->
        [0] {""}
       *[other] , y de { $more } más
    }; anótalas, o saca a esos jugadores de la porra
problem-picks-twice = { $player } ha elegido dos veces; deja una, o pon otro nombre a la segunda plantilla
problem-player-alike = «{ $text }» se parece mucho a { $player }, que ya juega; escribe { $player } para sustituir su elección, o añade una inicial si es otro jugador
problem-wrong-picks = { $faults }
problem-wrong-pick = { $player }: { $cause }
problem-unknown-stage = esta porra no tiene la { -stage } «{ $text }»; elige { $candidates }
hint-hands-are-picked = Usa zozketa pick, y luego zozketa close.
hint-hands-are-dealt = Para elegir, usa --rules porra o un archivo de reglas con [picks]. Para esta porra, usa zozketa lock y zozketa deal.
hint-already-closed = Antes del primer resultado se puede reabrir a la vista de todos:  zozketa unlock POOL --reason "..."
hint-not-closed = zozketa close POOL
hint-picks-missing = zozketa pick POOL PLAYER ENTRANT...
    zozketa leave POOL PLAYER

## The command line

next-pick =
    Para anotar una elección:  zozketa pick { $pool } JUGADOR COMPETIDOR...
    O desde un archivo:        zozketa pick { $pool } --file ARCHIVO
    Cuando estén todas:        zozketa close { $pool }
next-points =
    Para ver las plantillas:         zozketa show { $pool } --hands
    Para anotar un resultado:   zozketa result { $pool } { $event } PRIMERO SEGUNDO...
    O desde una tabla:          zozketa result { $pool } { $event } --file ARCHIVO
demo-picks-intro = Una carrera inventada en la que seis amigos eligen a sus corredores y suman puntos. No se guarda nada.
arg-demo-picks = Jugar en su lugar una porra de elecciones y puntos
help-pick = Anotar la elección de un jugador, o las de todos desde un archivo
example-pick =
    zozketa pick tour Ane 1 11 pogacar "van aert" --joker 14
    zozketa pick tour --file answers.csv
arg-pick-player = Quién elige; un nombre nuevo es un jugador nuevo
arg-pick-entrants = Dorsales o nombres, con los reservas al final; sustituyen a la elección anterior
arg-joker = La etapa en la que se multiplican los puntos de este jugador
arg-pick-file = Una hoja de cálculo o las respuestas de un formulario, con una fila por jugador o por elegido
help-close = Cerrar el plazo para apuntarse y elegir, y mostrar el código de control de las elecciones
example-close = zozketa close tour
arg-out-from = La primera etapa que se pierden (si no se indica, la primera sin resultado)
arg-no-more = No terminó nadie más, así que los puestos restantes quedan vacíos
arg-show-entrants = Solo quién tiene a cada competidor, con sus puntos

## A day in one paste

day-unused = No se anotan, porque no puntúan tras cada { -stage }: { $headings }.
problem-other-day = «{ $text }» no es de la { -stage } { $stage }; elige la { -stage } a la que pertenecen estos resultados
problem-two-blocks = dos de estas listas podrían ser { $event }; deja solo una
