## Joining

joining-nobody = Aún no se ha apuntado nadie.
joining-count = En total, { $count }.
joining-until = El plazo acaba el { $time }.
joining-over = El plazo ya ha acabado ({ $time }).
joining-held-up = no pudo cerrarse sola: { $cause }
joining-then-close = Entonces se cierra la elección, y quien no haya elegido se queda fuera.
joining-then-lock = Entonces se cierra la porra, y diez minutos después la reparte un número aleatorio público.
joining-then-deal = Entonces se reparte al momento, bajo palabra.
joining-seats-left = { $left ->
        [0] Las { $cap } participaciones están agotadas.
        [one] Queda 1 participación de { $cap }.
       *[other] Quedan { $left } participaciones de { $cap }.
    }
rules-worst-loss-seat = Cada participación entra en todas las apuestas. Lo máximo que puede perder una participación es { $amount }.
hands-chances = Probabilidad de tener al ganador, según las cuotas: { $hands }.
chat-join = 🙋 { $title }: ¿quién se apunta?
history-dropped = Se quedan fuera por no haber elegido a tiempo: { $players }.
history-joining-ended = Ya no se puede apuntar nadie.
history-no-deadline = No hay plazo.
history-cap = Hay { $cap } participaciones.

## Paying

claim = { $from } dice que ha pagado { $amount } ({ $from } → { $to }).
history-claimed = { $from } dice que ha pagado { $amount } ({ $from } → { $to }). Contará cuando se confirme.
history-declined = Al final esto no se ha pagado: { $payment }.
chat-reminder = ⏰ { $title }: queda por pagar
history-carried-in = Pendiente de { $pool }, que se salda aquí: { $debts }.
history-carried-out = Pasa a { $pool }, y se salda allí: { $debts }.
statement-carried-in = Viene de { $title }
statement-carried-out = Pasa a { $title }

## What is refused

problem-name-taken = ya hay alguien apuntado como { $name }; si no eres tú, añade una inicial o un apodo
problem-bad-seats = una persona puede tener { $most ->
        [one] una sola participación
       *[other] de 1 a { $most } participaciones
    }
problem-bad-cap = el número de participaciones va de 2 a { $most }
problem-over-cap = serían { $seats } participaciones, y la porra solo tiene { $cap }; sube el límite
problem-pool-full = la porra está completa: las { $cap } participaciones están agotadas
problem-few-seats-left = solo { $left ->
        [one] queda
       *[other] quedan
    } { $left } { $left ->
        [one] participación
       *[other] participaciones
    }
problem-banker-leaves = { $name } es la banca; nombra antes a otra persona, o a ninguna
problem-bad-deadline = «{ $text }» no es un plazo; pon una fecha con su hora, como 2027-07-03 12:00, o una espera como 2h o 3d
problem-deadline-in-past = ese plazo ya ha pasado; pon uno posterior
problem-deadline-passed = el plazo ha acabado, así que nadie puede apuntarse, borrarse ni elegir si quien organiza no lo amplía
problem-deadline-not-due = esta porra no tiene ningún plazo vencido
problem-no-longer-playing = la persona de este enlace ya no está en la porra
problem-not-yours = eso es de otra persona, así que este enlace no puede cambiarlo
problem-no-such-claim = no hay ningún pago por confirmar en el apunte { $entry }; puede que ya se haya respondido
problem-carry-before-end = del bote anterior quedan { $unwon } por ganar, así que aún no se sabe qué debe cada uno; anota antes sus últimos resultados, o suspende el resto
problem-tiers-follow-odds = los bombos de esta lista siguen sus cuotas, así que no se pueden fijar a mano; cambia las cuotas en la lista
problem-tiers-move-under-picks = los bombos por cuotas cambian según se apunta gente, así que no pueden limitar la elección; pon en la lista una columna de bombos
hint-deadline-passed = zozketa edit POOL --closes 2h
hint-pool-full = zozketa edit POOL --cap N

## The command line

next-join =
    Para el enlace con el que apuntarse:  zozketa links { $pool } --chat
    O para apuntarlos tú:                 zozketa join { $pool } NOMBRE
links-join =
    El enlace para apuntarse, que da a cada persona uno propio:
    {"  "}{ $join }
links-personal = El enlace propio de cada persona. Envíaselo solo a ella:
pay-to-stored = Quienes tengan que pagar ({ $player }) verán: { $details }
pay-to-forgotten = No hay datos de pago guardados ({ $player }).
pay-to-line = Datos de pago ({ $player }): { $details }
claim-to-confirm = { $claim } Para confirmarlo:  zozketa confirm { $pool } { $entry }
help-join = Apuntar a una persona en una porra que sigue abierta
example-join = zozketa join cup Koldo --seats 2
arg-name = El nombre de la persona
arg-seats = Cuántas participaciones; cada una juega por separado y paga todas las apuestas
help-leave = Sacar de una porra que sigue abierta a una persona, o una de sus participaciones de más
example-leave =
    zozketa leave cup Koldo
    zozketa leave cup "Koldo (2)"
help-pay-to = Guardar cómo prefiere cobrar alguien; solo lo ve quien le debe dinero
example-pay-to =
    zozketa pay-to tour Ane "ES91 2100 0418 4502 0005 1332"
    zozketa pay-to tour Jon paypal.me/example
    zozketa pay-to tour @pot "en efectivo en mi mesa"
arg-details = Un IBAN, un teléfono, un enlace de pago, un usuario o unas palabras
arg-forget = Borrar lo que hay guardado
help-confirm = Confirmar un pago que alguien dice haber hecho
example-confirm = zozketa confirm tour 31
arg-confirm-entry = Su número, que aparece en settle y en history
arg-decline = Indicar que no ha llegado
help-again = Empezar otra porra con la misma gente y las mismas reglas
example-again = zozketa again giro tour startlist.csv --carry
arg-again-old = La porra que se jugó
arg-again-new = El nombre de la porra nueva
arg-carry = Traer lo que queda pendiente, para saldar las dos de una vez
arg-closes = El plazo para apuntarse y elegir, como "2027-07-03 12:00" o 3d
arg-then = Qué hace el servidor al acabar el plazo (si no se indica, cierra con drand y reparte diez minutos después)
arg-cap = El máximo de participaciones en total; 0 para no poner límite
arg-seats-each = El máximo de participaciones que puede coger una persona con el enlace (1 si no se indica)
arg-tiers-by = Hacer los bombos con esta columna de cuotas o de ranking, para que a cada uno le toque un favorito
arg-rename-player = Cambiar en su lugar el nombre de un jugador, antes del cierre
arg-remind = Mostrar un recordatorio para el chat del grupo
arg-personal = Mostrar también el enlace propio de cada persona
arg-replace-personal = Crear un enlace nuevo para esta persona y anular el anterior
arg-links-chat = Mostrar una invitación para el chat del grupo
problem-claim-waiting = { $party } ha avisado de un pago que sigue sin confirmar; antes hay que confirmarlo o retirarlo
carried-away = Lo que quedaba pendiente aquí ha pasado a { $title }, y se salda allí.
list-tiers-follow-seats = Los bombos se ajustan a cuántos se apunten, para que a cada participación le toque un favorito.
hint-has-payments = zozketa leave POOL NAME
