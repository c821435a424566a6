## Names and rounds that someone must settle

problem-several = { $faults }
problem-takes-place = «{ $text }» no está en la lista, pero tiene los partidos de { $entrant }
problem-bad-answer = la respuesta sobre «{ $text }» no sirve: { $cause }
problem-cannot-leave-out = aquí no se puede dejar fuera a «{ $text }»; indica a alguien de la lista
problem-no-reserve-left = sin «{ $text }» faltan elegidos y no queda ningún reserva; pregunta a quién quiere en su lugar, o quita su elección del archivo
doubts-who-is = ¿Quién es «{ $text }»?
doubts-which-round = ¿Qué ronda es «{ $text }»?
doubts-lines = { $count ->
    [one] Línea { $lines }
    *[other] Líneas { $lines }
    }
doubts-picked-by = Lo eligió: { $players }
doubts-renames = Pasará a llamarse { $text }.
doubts-someone-else = Otro
doubts-find = Búscalo en la lista
doubts-not-in-pool = No está en la porra
doubts-send = Enviar con mis respuestas
doubts-accept-singles = { $count ->
    [one] Aceptar la sugerencia única y enviar
    *[other] Aceptar las { $count } sugerencias únicas y enviar
    }
doubts-asking = { $count ->
    [one] Aún no se ha guardado nada, porque un nombre necesita tu respuesta. Lo que enviaste sigue abajo.
    *[other] Aún no se ha guardado nada, porque { $count } nombres necesitan tu respuesta. Lo que enviaste sigue abajo.
    }
doubts-pick-left-out = «{ $text }» no está en la porra, así que queda fuera de la elección y suben los reservas.
doubts-keys = { $count ->
    [one] Un nombre necesita tu respuesta.
    *[other] { $count } nombres necesitan tu respuesta.
    } Escribe una letra, u otro nombre o dorsal. * acepta todas las sugerencias únicas, y una línea vacía pasa al siguiente.
doubts-run-again =
    Para responder, revisa esta orden y ejecútala. --not-in-pool TEXTO deja fuera un nombre o una ronda.
    { $command }
doubts-run-means =
    Para responder, revisa estas órdenes y ejecútalas. Para lo que no está en la porra, responde con --nobody.
    { $commands }
problem-form-needs-answer = elige una respuesta para al menos uno de los nombres
arg-means = A quién o a qué ronda se refiere un nombre dudoso; se puede repetir
arg-not-in-pool = Un nombre o una ronda dudosos que no están en la porra; se puede repetir
arg-means-round = Es esta ronda; con none, sus partidos no entran en la porra
