## Sharing an entrant

hands-shared-prize = Compartido con { $players }: cualquier premio se reparte entre { $count }.
hands-shared = Compartido con { $players }.

## The pot and its cash

settle-pot-is = «El bote» es quien guarda el dinero: quien organiza, salvo que el grupo haya elegido a otra persona.
pot-covered = Con la cuota ya cubierta por premios u otros pagos: { $players }.
cash-in-hand = Dinero en mano ({ $keeper }): { $cash }. Cobrado: { $taken }. Pagado: { $paid }.
cash-advanced = Dinero adelantado ({ $keeper }): { $cash }. Cobrado: { $taken }. Pagado: { $paid }.
balance-keeping = Como lleva la banca, { $player } guarda { $amount } para los premios aún por ganar. El saldo lo cuenta como deuda.

## The Money page

web-balances = Saldos
web-search-player = Buscar a alguien
web-search = Buscar
web-search-rest = … y { $count } más. Busca por nombre para verlos.
web-search-nobody = Ningún nombre contiene eso. Vacía la casilla para ver a todos.
web-buy-in-covered = Ya cubierta. Márcala solo si ha entregado el dinero de todos modos.
web-pay-typed = Cualquier importe, total o parcial. Escribe cada nombre, o @pot para el bote, o @charity para la causa benéfica.

## Entering results

form-day = Pegar los resultados del día
form-day-hint = Primero la { -stage } y después cada clasificación bajo su título. Cópialas de una web de resultados, juntas o de una en una.
form-no-more = ¿No terminó nadie más?
form-no-more-hint = Un resultado con puestos vacíos sigue abierto, igual que los premios que dependen de él. Esto lo cierra tal como está.
form-no-more-submit = Cerrarlo tal como está
web-event-open = { $event } (falta desde el { $place })
web-set-aside = Con descalificación o sin contar: { $who }. Las casillas muestran los puestos tal como quedan.
web-show-event = Ver sus puestos
web-show-day = Ver la { -stage } elegida y sus clasificaciones
field-from-stage = Primera { -stage } que se pierde
web-out-scores = Por abandono o eliminación. Desde entonces no puntúa, y entra el reserva si lo hay.
web-out-next = La siguiente: { $stage }
web-out-after-stages = Ninguna: ya no quedan { -stages }

## A file that can be read in several ways

field-choice = Elige una opción y vuelve a enviarlo
choice-list = Lista { $position }: { $name }
choice-column = { $what }: columna { $position } ({ $name })
choice-no-column = { $what }: no hay esa columna
choice-hidden-keep = Contar las filas ocultas
choice-hidden-skip = Dejar fuera las filas ocultas
choice-headings = Los títulos son equipos
choice-every-cell = Cada celda es un nombre
choice-field = { $field ->
        [name] Nombres
        [number] Dorsales
        [first] Nombres de pila
        [last] Apellidos
        [team] Equipos
        [tier] Niveles
        [event] Pruebas
        [place] Puestos
        [lowest] Gana el valor más bajo
        [highest] Gana el valor más alto
        [player] Participantes
       *[other] { $field }
    }
cash-with-own = { $all }, con { $own } de { $keeper }
pot-charity-part = Para { $charity }: { $amount }. Ya entregado: { $given }.
pot-charity-paid = Ya entregado a { $charity }: { $given }.
