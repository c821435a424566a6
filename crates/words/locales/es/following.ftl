## The players' pages. A tab's name must be short: six share a phone's width.

tab-table = Tabla
tab-stages = { CAPITAL(-stages) }
tab-rounds = Jornadas
tab-squads = Plantillas
column-won = Ganado
column-chance = Opciones
follow-note = De quien organiza
follow-show-me = Ver
follow-details = Todos los detalles
follow-out = Fuera
follow-unplaced = Esta vez no
follow-won = Ganado: { $amount }
glance-leading = En cabeza
glance-favourite = Con más opciones
glance-people = { $count } de { $people } jugadores
glance-pot = En juego
glance-next = Lo siguiente
glance-the-result = El resultado
glance-the-close = Se cierran las elecciones
glance-when-all-in = Cuando estén todos
glance-joining-until = Apúntate antes de: { $time }
follow-latest = Lo último
follow-to-come = Por disputar
follow-by-stage = Puntos por { -stage }
follow-best-of-step = lo mejor de esa columna
chart-places = Puestos a lo largo del tiempo
bracket-heading = Las eliminatorias
bracket-won = ganó
finale-heading = Resultado final
finale-picture = Compartir la imagen
follow-again = Volver a jugar
follow-again-ask = Quien organiza puede empezar la siguiente porra con la misma gente y las mismas reglas, abriendo esta página donde guarda su enlace. Pídeselo, o empieza tu propia porra.
follow-everything = Todo en una página, para imprimir
follow-unchecked-others = Sin comprobar: los jugadores que no están en esta página. Busca un nombre y vuelve a comprobar.
tab-dealt = Sorteo
standing-still-in = { $held ->
        [one] en juego
       *[other] { $count } de { $held } en juego
    }
finale-winners = { $count ->
        [one] ¡Gana { $who }!
       *[other] ¡Ganan { $who }!
    }
follow-most-held = Toda la lista, y quién tiene a cada uno
