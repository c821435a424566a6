## Setting up points and picks

bets-porra = Elegir y sumar puntos
bets-porra-hint = Cada cual elige a sus corredores, estos puntúan, y los mejores jugadores se reparten el bote.
field-pick-count = ¿A cuántos elige cada jugador?
field-stage-points = Puntos en cada etapa
field-stage-points-hint = Por puestos, empezando por quien gana.
web-scales = Puntos por puesto, como 5, 3, 1. La que quede vacía no cuenta.
field-final-more = Otras clasificaciones
field-final-more-hint = Una por línea, como: combatividad = 10, 5
field-daily-more = Otros maillots
field-daily-more-hint = Uno por línea, como: combatividad = 2
web-dailies = Maillots que puntúan cada día
web-team-stages = Contrarrelojes por equipos
field-team-stages = ¿Qué etapas?
field-team-stages-hint = Separadas por comas. También cuenta cualquier etapa cuyo resultado sea de equipos.
field-team-points = Puntos para cada miembro del equipo, por puestos
web-pick-limits = Reservas, límites y comodín
field-reserves = Reservas
field-reserves-hint = Como mucho, estos. Entra uno por cada elegido que quede fuera.
field-per-team = Máximo de un mismo equipo
field-per-tier = Cuántos de cada bombo
field-per-tier-hint = Desde el bombo 1, como 5, 10. Tienen que sumar los elegidos.
field-budget = Presupuesto
field-budget-hint = La lista necesita una columna de precios.
field-setup-joker = El comodín multiplica por
field-setup-joker-hint = Cada jugador lo usa en una etapa. Déjalo vacío si no hay comodín.
field-best-each = Todos pagan a los mejores de cada etapa
field-table-each = Todos pagan a los mejores al final
web-table-choices = Lotes por sorteo, menos puntos y empates
field-hands = Los lotes
bets-hands-picked = Cada jugador elige
bets-hands-dealt = Se reparten por sorteo
field-order = Quién gana
bets-order-most = Quien suma más puntos
bets-order-fewest = Quien suma menos puntos
field-ties = Jugadores empatados
bets-ties-split = Comparten el puesto
bets-ties-countback = Primero quien tenga más etapas, luego más segundos puestos
field-drop-picks = Para seguir de todos modos
web-drop-picks = Descartar lo que eligieron
problem-form-bad-scale = «{ $text }» necesita un nombre, un signo igual y puntos, como: combatividad = 10, 5
problem-form-loses-picks = así se perdería lo ya elegido (lotes: { $count }), como lo de { $players }; deja esos nombres como estaban, y que los lotes se elijan

## The desk while picks are open

web-picks = La elección
web-picks-secret = Hasta el cierre, estas páginas no muestran lo que ha elegido nadie, y cada persona ve solo lo suyo.
web-have-picked = Han elegido
web-yet-to-pick = Faltan por elegir
web-pick-again = Tienen que volver a guardar su elección, porque se han endurecido los límites
form-picks = Pegar o subir lo que han elegido todos
form-picks-hint = Una hoja de cálculo, las respuestas de un formulario o mensajes del chat. Entra todo o nada, y sustituye lo que esos jugadores eligieron antes.
form-picks-submit = Guardar
field-picks-table = Quién elige a quién
field-picks-table-hint = Por ejemplo, una línea por jugador: Ane: 1, 14, 22
form-pick = Escribir lo que elige un jugador
form-pick-hint = Nombres o dorsales. En una casilla caben varios dorsales.
form-pick-submit = Guardar
field-pick-player = Jugador
field-pick-player-hint = Un nombre nuevo añade un jugador. Si ya existe, se sustituye lo que eligió.
field-pick-lines = Uno por línea, con los reservas al final
field-pick-joker = { CAPITAL(-stage) } del comodín
web-no-joker = Sin comodín
web-pick-number = Elegido { $number }
web-reserve-number = Reserva { $number }
web-tier = bombo { $tier }
web-shown-once = Revísalo ahora: no se vuelve a mostrar hasta el cierre.
form-remove-player = Quitar a un jugador
form-remove-player-hint = Se quita también lo que eligió.
form-remove-player-submit = Quitar
field-remove-player-player = ¿Quién se va?
form-close = Cerrar la elección
form-close-hint = Cuando todos hayan elegido, y antes de que empiece la { -contest }. Tendrás un mensaje para el chat del grupo.
form-close-submit = Cerrar la elección
web-will-close = La elección se cierra con { $count } jugadores, y todos verán todas las plantillas.
web-paste-close-now = Envíalo antes de que empiece la { -contest }. Así todos pueden comprobar que no se ha cambiado nada.
form-reopen = Volver a abrir la elección
form-reopen-hint = Para un rezagado o un error. Todos han visto ya las plantillas, así que cada página dirá que se volvió a abrir, y tu motivo.
form-reopen-submit = Volver a abrir
form-advice-already-closed = Antes del primer resultado, puedes volver a abrir la elección en la primera página de quien organiza.

## The table and the squads

web-place-of = { $place } de { $players }
web-prize-as-it-stands = { $amount } si acabara ahora
web-every-point = Punto por punto
web-points-elsewhere = El detalle de los puntos está en las páginas de la porra, y en sus extractos.
web-held-by = { $count } de { $players } jugadores
web-this-is-me = Soy yo
web-find-player = Busca tu puesto

## Long lists

web-search-name = Un nombre
web-nothing-found = No se ha encontrado nada.
web-pages = Páginas
web-previous = Anterior
web-rows = De { $first } a { $last }, de { $total }
web-see-all = Ver todo
web-only-the-top = Los { $shown } primeros de { $total } jugadores.
web-everyone-else = Todos los demás
web-more-lines = Más líneas: { $count }
web-rest-on-page = … El resto está en la página de los jugadores, donde cada cual puede buscar su nombre.

## Checking the picks in the browser

web-check-picks = Comprobar la elección
web-checked-start-picks = Coincide con el principio del código de control. Pega los 64 caracteres para comprobarlo entero.
web-seen-earlier-close = Ese es el código de control de antes de volver a abrir la elección: «{ $reason }». Busca en tu chat uno posterior.
web-checked-squads = Las plantillas mostradas, con su orden y sus comodines, son exactamente las del acta.
web-failed-squads = Las plantillas mostradas no son las del acta.
web-unchecked-seen-picks = Sin comprobar: que el grupo viera este código de control antes de la { -contest }.
web-unchecked-substitutes = Se comprueban las plantillas del cierre. Los sustitutos y los cambios de nombre posteriores están en el historial.
web-as-picked = Las plantillas al cierre
web-method-picks = El código de control es el SHA-256 de esta acta. Cada línea «rule squad» tiene un jugador, la { -stage } de su comodín y sus elegidos, en orden.
web-open-ticket = Abrir el acta
web-ticket-unfetched = No se ha podido descargar el acta, así que no se ha comprobado nada. Inténtalo otra vez.
web-ticket-elsewhere = El acta es demasiado larga para este archivo. Está en el registro de la porra, que se comprueba con «zozketa verify».
bets-ties-rounds-won = Quien fue mejor en más etapas o jornadas
