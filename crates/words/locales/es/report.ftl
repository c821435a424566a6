## Headings and columns

heading-list = La lista
heading-bets = Las apuestas
heading-choices = Si hay imprevistos
heading-draw = Sorteo
heading-results = Resultados
heading-standings = Ranking
heading-settle = Las cuentas
column-rank = Puesto
column-player = Jugador
column-wins = Victorias
column-still-in = Siguen
column-winnings = Neto
column-balance = Saldo
column-item = Concepto
column-amount = Importe
column-currency = Moneda

## How far a pool has got

progress-open = Aún sin repartir
progress-locked = Cerrada, a la espera del sorteo
progress-running = { $done ->
        [0] Aún no hay resultados
       *[other] { $done } de { $events } resultados
    }
progress-finished = Terminada
progress-abandoned = Suspendida: { $reason }

## What a draw proves

trust-local = Sorteo bajo palabra
trust-local-means = Cualquiera puede rehacer el sorteo con el registro, pero quien organiza podría haberlo repetido.
trust-past-round-means = La ronda { $round } de drand ya era pública al cerrar la porra, así que quien organiza podría haber repetido el sorteo.
trust-hat = Sorteo con papelitos, bajo palabra
trust-hat-means = Quien organiza tecleó qué le tocó a cada cual, y aquí no hay forma de comprobarlo.
trust-numbers = Sorteo por números públicos
trust-numbers-means = La fuente es «{ $source }». Nadie puede manipular el reparto, siempre que los números usados sean los verdaderos y que el grupo viera este código de control, y ningún otro, antes de que salieran.
trust-beacon = Sorteo por baliza pública
trust-beacon-means = La fuente es la ronda { $round } de drand, fijada para el { $due }. Nadie puede manipular el reparto, siempre que el grupo viera este código de control, y ningún otro, antes de esa hora. Compara esa hora con la del mensaje del chat.
draw-commitment = Código de control: { $commitment }
draw-numbers = Números usados: { $numbers }
redraw-this = Este es el sorteo n.º { $draw }.
redraw-earlier = Motivo para descartar el sorteo n.º { $draw }: «{ $reason }». Su código de control era { $commitment }

verified-draw = Este sorteo cuadra.
verified-pool = El registro de «{ $title }» cuadra.
verified-ticket = - Los jugadores, la lista y las reglas vigentes son los del acta, y del acta sale el código de control.
verified-signature = - La firma es realmente la de drand para la ronda { $round }.
verified-hands = - Al rehacer el reparto, a los { $players } jugadores les vuelve a tocar lo mismo.
verified-hat = - El sorteo se hizo con papelitos, así que no se puede rehacer.
verified-undealt = - Aún no se ha repartido nada.
verified-balances = - Los saldos se deducen del historial ({ $entries } { $entries ->
        [one] apunte
       *[other] apuntes
    }). Te toca a ti juzgar si sus resultados y pagos ocurrieron de verdad.
verified-compared = El código de control es el que has indicado.
verified-not-compared = Sin comprobar: que este sea el código de control que vio el grupo. Añade --commitment para compararlo.

## The list and the hands

list-counts = { $entrants } { $entrants ->
        [one] { -entrant }
       *[other] { -entrants }
    }{ $teams ->
        [0] {""}
        [one] {" "}de 1 { -team }
       *[other] {" "}de { $teams } { -teams }
    }{ $tiers ->
        [one] {""}
       *[other] , en { $tiers } bombos
    }.
list-leaders = Se reparten primero: { $leaders }.
list-undealt = De la lista solo se reparte la parte de arriba ({ $dealt }). El resto ({ $left }) no le tocará a nadie.
list-even = { $players } jugadores: tocan a { $each } por cabeza.
list-uneven = { $players } jugadores: tocan a { $each } o { $more } por cabeza.
list-shared = { $players } jugadores: tocan a un{ -entrant-o } por cabeza, así que algunos compartirán { -entrant } y se dividirán lo que gane.
list-players = Jugadores: { $players }.
list-columns = Columnas usadas: { $columns }.
list-column = «{ $heading }» como { $field ->
        [number] dorsal
        [name] nombre
        [team] equipo
        [tier] bombo
        [leader] marca de líder
        [price] precio
        [odds] cuotas
        [seats] participaciones
        [place] puesto
        [lowest] orden, de menor a mayor
        [highest] orden, de mayor a menor
        [event] prueba
       *[other] parte del nombre
    }
list-skipped = Se ha omitido: { $lines }.
list-skipped-line = línea { $line } («{ $text }»)
mark-leader = { -leader }
mark-out = fuera
hands-unheld = { $count } de la lista no le { $count ->
        [one] ha
       *[other] han
    } tocado a nadie.

## The rules in plain words

event-stage = { CAPITAL(-stage) } { $label }
event-prologue = Prólogo
event-overall = General
event-sprints = Metas volantes
event-points = Puntos
event-mountains = Montaña
event-teams = Equipos
event-last-place = Último puesto
event-place = { $event }, { $place }
rules-no-money = No se juega dinero. El ranking va por victorias.
rules-buy-in = Cada jugador pone { $amount } en el bote, que suma { $pot }.
rules-stages = Cada una de las { $count } { -stages }
rules-each-pays = { $event }: { $taker ->
        [winner] quien tenga al ganador
        [holder] quien tenga { -this-entrant }
       *[player] ese jugador
    } cobra { $each } de cada uno de los demás.
rules-from-pot = { $event }: { $taker ->
        [winner] quien tenga al ganador cobra{" "}
        [holder] quien tenga { -this-entrant } cobra{" "}
       *[player] {""}
    }{ $pot } del bote{ $share }.
rules-each-and-pot = { $event }: { $taker ->
        [winner] quien tenga al ganador
        [holder] quien tenga { -this-entrant }
       *[player] ese jugador
    } cobra { $each } de cada uno de los demás, y { $pot } del bote{ $share }.
rules-charity = Parte del bote es para { $charity }: { $amount }{ $share }.
rules-spare = Lo que sobra del bote ({ $amount }) se devuelve a los jugadores al final.
rules-banker = Todos saldan sus cuentas con { $banker }, que lleva la banca.
rules-worst-loss = Nadie puede perder más de { $amount }.

when-tie-split = Si hay empate, los premios de los puestos empatados se suman y se dividen.
when-tie-drop-out = Los empates se deciden con una partida de Drop Out que se deriva del sorteo.
when-no-winner-void = Una { -stage } sin ganador se anula.
when-no-winner-roll-over = El premio de una { -stage } sin ganador se acumula para la siguiente.
when-team-wins-leader = El premio de { -a-team } es para quien tenga a su { -leader }.
when-team-wins-split = El premio de { -a-team } se divide entre quienes tengan sus { -entrants }.
when-nobody-holds-void = Si nadie tiene a un ganador, ese premio se anula.
when-nobody-holds-roll-over = Si nadie tiene al ganador de una { -stage }, el premio se acumula para la siguiente.
when-nobody-holds-next-placed = Si nadie tiene a un ganador, el premio pasa al siguiente clasificado que alguien tenga.
when-disqualified-move-up = Tras una descalificación, los de detrás suben de puesto.
when-disqualified-void = Tras una descalificación, los premios de { -this-entrant } se anulan.
when-disqualified-keep = Valen los resultados del día, aunque luego haya descalificaciones.
when-substitute-inherit = Un suplente es para quien tenía al sustituido.
when-substitute-nobody = Un suplente no es de nadie.
when-swap-allow = Los jugadores pueden intercambiar { -entrants } de mutuo acuerdo.
when-swap-forbid = Los jugadores no pueden intercambiar { -entrants }.
when-abandoned-keep = Si se suspende todo, los premios ya ganados se mantienen y los demás se anulan.
when-abandoned-refund = Si se suspende todo, se anulan todas las apuestas.

## Results

team-numbered = { CAPITAL(-team) } { $team }
taker-held = { $who } ({ $holders })
taker-unheld = { $who } (de nadie)
taker-disqualified = { $who } (descalificación)
award-each-pays = { $gains }; los demás pagan { $each } cada uno
award-from-pot = { $gains } del bote
event-to-come = Por disputar.
event-open = Aún no hay resultado del puesto { $place } en adelante.
event-open-winner = No cuenta ningún ganador hasta que se anote el siguiente clasificado.
event-corrected = Es una corrección; antes: { $was }.
event-void = Sin ganador: la apuesta se anula.
event-rolled-over = Sin ganador: el premio se acumula para «{ $next }».
event-cancelled = Prueba suspendida.
event-carried = Incluye un acumulado de { $amount }.
prize-void = El premio de { $who } se anula.
prize-rolled-over = El premio de { $who } se acumula para «{ $next }».
passed-over-disqualified = Se ha descalificado a { $who }, así que los de detrás suben de puesto.
passed-over-unheld = Nadie tiene a { $who }, así que los de detrás suben de puesto.
tiebreak = { $seats } se jugaron el puesto { $place } a Drop Out, y ganó { $winner } (semilla { $seed }).

## Money

standing-wins = { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
standings-balance-means = El saldo incluye también los pagos. Si es positivo, a esa persona se le debe dinero.
party-pot = el bote
party-charity = la causa benéfica
pot-unwon = Del bote, aún por ganar: { $amount }.
pot-charity = Para { $charity }: { $amount }.
pot-all-paid-in = Todos han pagado la cuota.
pot-none-paid-in = Ningún jugador ha pagado aún la cuota.
pot-not-paid-in = Con la cuota pendiente: { $players }.
transfer = { $from } → { $to }: { $amount }
settle-nothing = Nadie debe nada.
settle-minimal = { $count ->
        [one] Con un pago queda todo saldado.
       *[other] Con { $count } pagos queda todo saldado, y no se puede con menos.
    }
settle-good = Con { $count } pagos queda todo saldado. Quizá se pueda con menos.
settle-banker = { $count ->
        [one] Con un pago
       *[other] Con { $count } pagos
    } queda todo saldado a través de { $banker }, que lleva la banca.
statement-buy-in = Cuota
statement-refund = Parte del dinero que nadie ganó
statement-paid = Pago para { $to }, { $date }
statement-received = Cobro (pagó { $from }), { $date }
balance-owed = A { $player } le deben { $amount }.
balance-owes = { $player } debe { $amount }.
balance-square = { $player } está en paz.

## The history, and replies

history-entry = { $number }. { $time }
history-entry-undone = { $number }. { $time } (deshecho)
history-created = Porra creada con { $players ->
        [one] 1 jugador
       *[other] { $players } jugadores
    } y { $entrants } { $entrants ->
        [one] { -entrant }
       *[other] { -entrants }
    }.
history-titled = Ahora el título es «{ $title }».
history-players-added = Altas: { $players }.
history-players-removed = Bajas: { $players }.
history-players-reordered = Se ha cambiado el orden de los jugadores.
history-list-changed = Se ha cambiado la lista, que queda con { $entrants } { $entrants ->
        [one] { -entrant }
       *[other] { -entrants }
    }.
history-rules-changed = Se han cambiado las apuestas.
history-locked-round = Porra cerrada con la ronda { $round } de drand, fijada para el { $due }. Código de control: { $commitment }
history-locked-numbers = Porra cerrada con los números de «{ $source }». Código de control: { $commitment }
history-dealt-round = Reparto hecho con la ronda de drand.
history-dealt-numbers = Reparto hecho con los números { $numbers }.
history-dealt-hat = Reparto hecho con papelitos, bajo palabra.
history-dealt-local = Reparto hecho al momento, bajo palabra. Código de control: { $commitment }
history-unlocked = El sorteo n.º { $draw } se descartó antes del reparto: «{ $reason }».
history-unlocked-after = El sorteo n.º { $draw } se descartó cuando ya se podía conocer su resultado: «{ $reason }».
history-no-winner = sin ganador
history-corrected = { $event }: { $result } (corrección; antes: { $was })
history-paid = Pago de { $amount }: { $from } → { $to }.
history-paid-each = Pagos de { $amount } por persona: { $from } → { $to }.
history-out = Fuera: { $who }.
history-back-in = De nuevo en juego: { $who }.
history-disqualified = Se descalifica a { $who }.
history-disqualified-from = Se descalifica a { $who } en: { $events }.
history-substituted = { $new } sustituye a { $old }.
history-renamed = { $old } pasa a llamarse { $new }.
history-swapped = Intercambio: { $player } cede a { $gives } y { $other } cede a { $gets }. Los resultados ya anotados siguen siendo de quienes los tenían.
history-abandoned = Se suspende lo que queda: «{ $reason }».
history-undone = Se deshace el apunte { $entry }.
reply-unchanged = Eso ya estaba anotado, así que no cambia nada.
moved-nothing = No cambia ningún saldo.
moved-everyone = Todos los saldos cambian en { $amount }.
moved-some = Cambios de saldo: { $players }.
moved-some-and-rest = Cambios de saldo: { $players }; los demás, { $amount } cada uno.

## For the group chat

chat-hands = 🎲 { $title }: el sorteo
chat-lock = 🔒 { $title }: porra cerrada
chat-lock-counts = { $players } jugadores, { $entrants } { -entrants }.
chat-lock-round = El sorteo es el { $due }, con la ronda { $round } de drand: un número aleatorio público que nadie conoce aún.
chat-lock-numbers = El sorteo se hace con los números de «{ $source }».
chat-commitment = Código de control, que delata cualquier cambio posterior:
chat-lock-round-advice = Guarda este mensaje. Tiene que enviarse antes de esa hora y ser el único. El sorteo llegará con el mismo código de control.
chat-lock-numbers-advice = Guarda este mensaje. Tiene que enviarse antes de que salgan esos números y ser el único. El sorteo llegará con el mismo código de control y con los números, para que lo compruebes.
chat-lock-keep = Guarda este mensaje. El sorteo llegará con el mismo código de control.
chat-more-players = … y { $count } más
chat-settle = 💸 { $title }: las cuentas

## Drop Out among friends

game-round = Ronda { $round }
game-deck-round = Baraja { $deck }, ronda { $round }
game-dropped = { $who } { $count ->
        [one] queda
       *[other] quedan
    } fuera.
game-all-tied = Todos empatan.
game-ran-out = No quedan cartas suficientes para otra ronda.
game-winners = ¡{ $count ->
        [one] Gana
       *[other] Ganan
    } { $who }!
progress-places-open = Aún faltan puestos
