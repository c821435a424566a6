problem-no-such-call = no hay ningún informe ni petición que se llame "{ $text }"; con este enlace puedes usar { $candidates }
problem-not-for-this-link = este enlace no da derecho a "{ $text }"; hace falta el enlace de quien organiza, o el de una persona
problem-wrong-method = "{ $text }" se pide con el método { $method }
problem-bad-json = el cuerpo no es el objeto JSON que lleva esta petición ({ $cause }), así que no se ha anotado nada
problem-bad-query = "{ $text }" no es un parámetro válido aquí; quítalo de la dirección
problem-needs-one-of = indica solo uno de estos: { $candidates }
problem-bad-idempotency-key = aquí una Idempotency-Key lleva entre { $least } y { $most } caracteres ASCII; usa un UUID aleatorio
problem-idempotency-key-reused = esta Idempotency-Key ya creó el apunte { $entry }, con otra petición, así que no se ha anotado nada; usa una clave nueva
problem-list-changed = la lista ha cambiado mientras se leía la selección, así que no se ha anotado nada; vuelve a enviarla
problem-too-many-statements = estos extractos son demasiado largos para una sola respuesta; pide pocos jugadores cada vez, con ?player=NOMBRE
