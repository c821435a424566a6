## The history

history-picked-for = Quien organiza ha elegido por: { $players }.
history-picked-handed = Han elegido, con el enlace de quien organiza: { $players }.
history-relinked = Quien organiza ha creado un enlace nuevo para: { $players }.
history-details-own = { $player } ha cambiado sus datos de pago.
history-details-handed = Se han cambiado los datos de pago de { $player }, con el enlace de quien organiza.
history-details-organiser = Quien organiza cambió unos datos de pago ({ $player }).
former-balances = No juegan, y tienen cuentas pendientes: { $players }.

## Questions and refusals

doubt-replaces = { $event } ya tiene un resultado, que se sustituiría: { $was }.
doubt-swap-back = Estos dos ya se han intercambiado ({ $time }). Así se deshace el intercambio.
problem-unconfirmed = no se ha guardado nada, porque antes hay que confirmarlo
problem-holds-carried-debts = esta porra tiene lo que quedaba pendiente de { $title }, y también pagos propios; sáldala, o deshaz esos pagos para que las deudas puedan volver
problem-form-needs-feed-key = la clave ya no está guardada; pégala de nuevo
feed-key-kept = La clave que diste está guardada, y no se muestra.
chat-address-again = La dirección nunca se muestra, así que pégala de nuevo.

## A form that is older than its page

web-draft-back = Esto es lo que escribiste antes y no guardaste.
web-form-behind = La porra ha cambiado desde que se abrió este formulario.
web-start-afresh = Empezar de nuevo
doubt-replaces-score = Este partido ya tiene un resultado, que se sustituiría: { $was }.
doubt-removes-match = Esto quita un partido que ya se ha jugado: { $was }.
doubt-same-result = { $event }: es exactamente el resultado de { $other }. Sigue solo si las dos acabaron así.
doubt-own-picks = { $player } guardó su propia elección, que se perdería.
doubt-unseen = Aún no se ha guardado nada: la porra ha cambiado desde que abriste esta página. Mira el apunte { $entry }:
problem-sits-out = { $name } no juega, pero tiene dinero en esta porra; si eres tú, pide a quien organiza que te vuelva a apuntar
deleted-heading = La porra se ha borrado
deleted-text = Su historial y sus datos de pago ya no están en este servidor, y sus enlaces han dejado de funcionar.
share-in-language = El mismo enlace, siempre en español
share-in-language-text = El enlace de arriba sigue el idioma de cada teléfono. Con los dos, cada cual puede cambiarlo.
chat-without-link = El enlace de los jugadores se añadirá a cada mensaje cuando otros teléfonos puedan llegar a este servidor.
