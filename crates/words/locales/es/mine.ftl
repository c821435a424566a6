## The link for joining

form-join-self = Apúntate
form-join-self-submit = Apuntarme
field-join-self-name = Tu nombre
field-join-self-name-hint = Como te conocen los demás. Sin cuenta ni correo.
field-join-self-seats = ¿Cuántas participaciones?
field-join-self-seats-hint = Cada una juega por separado y paga todas las apuestas.
join-buy-in = Cuesta { $amount } por participación.
join-deadline = Fin del plazo:
join-deadline-was = El plazo acabó:
join-who-is-in = Quién juega
join-already = Ya estás dentro
join-another = Apuntar a otra persona desde este móvil
join-too-late = Ya no se puede apuntar nadie
join-full = La porra está completa
join-locked = La porra está cerrada para el sorteo, así que nadie más puede apuntarse
join-started = La porra ya ha empezado, así que nadie más puede apuntarse
join-not-added = No se te ha apuntado.
join-ask-organiser = Si ya juegas, abre esto en el móvil con el que te apuntaste, o pide tu enlace a quien organiza. También puede enviarte un enlace para seguir la porra.
join-lost-link = Si eres tú, ya estás dentro. Abre tu enlace de esta porra o de la anterior del grupo, o pide uno nuevo a quien organiza.
problem-form-needs-name = escribe primero tu nombre

## A person's own page

mine-joined = Ya estás dentro, { $name }. Esta página es tuya, y este móvil la recuerda.
mine-keep = Guarda tu enlace
mine-keep-text = Guárdalo en favoritos o envíatelo: abre esta página en cualquier móvil. No lo pongas en el grupo, porque quien lo tenga puede actuar en tu nombre.
mine-whole-pool = Ver toda la porra
mine-next = Qué pasa ahora
mine-next-draw = Quien organiza hará el sorteo cuando estéis todos. Entonces verás aquí tus { -entrants }.
mine-next-close = Quien organiza cerrará la elección antes de empezar. Entonces verás aquí tu puesto.
mine-next-hand = Tras el sorteo verás aquí tus { -entrants }.
mine-next-table = Tras el cierre verás aquí tu puesto.
mine-seats = Tienes { $seats } participaciones.
mine-company = De momento juegan: { $people }.
mine-hand = Tus { -entrants }
mine-chance = Probabilidad de tener al ganador, según las cuotas: { $chance }
mine-picks = Tu elección
mine-yet-to-pick = Aún no has elegido.
mine-pick-again = Los límites se han endurecido desde que se guardó esta elección. Revísala y vuelve a guardarla.
mine-picks-secret = Los demás no la verán hasta el cierre.
mine-pick = Elegir ahora
mine-change-picks = Cambiar la elección
mine-proof = Comprobar que esta es la elección que se selló
form-own-leave = Salir de la porra
form-own-leave-hint = Se borran tus participaciones y lo que hayas elegido. Si no tienes cuentas pendientes, también tus datos de pago y este enlace.
form-own-leave-submit = Sí, salir

## Paying from that page

mine-owed = Te deben { $amount }
mine-owing = Debes { $amount }
mine-square = Estás en paz
mine-may-change = Así van las cosas ahora. Los próximos resultados pueden cambiarlo.
mine-pay-whom = A quién pagar: { $to }
mine-get-from = Te paga { $from }
mine-no-details = { $name } no ha indicado aquí cómo cobrar, así que pregúntaselo.
mine-ask-organiser = Quien organiza te dirá cómo pagarlo.
mine-open-link = Abrir el enlace de pago
mine-copy-number = Copiar
mine-bank-code = Código QR para la app del banco
mine-bank-code-text = Lleva la cuenta y el importe. Escanéalo desde otra pantalla, o dale a la app una captura. No todos los bancos los leen.
mine-claim = Avisar de que he pagado
mine-other-amount = Otro importe
mine-claimed = Anotado: { $payment }. Contará cuando se confirme.
mine-claim-waiting = Dices que has pagado { $amount }. Falta que lo confirme { $to } o quien organiza.
mine-claim-organiser = Dices que has pagado { $amount }. Falta que lo confirme quien organiza.
mine-withdraw = Retirar el aviso
mine-claim-to-you = { $from } dice que te ha pagado { $amount }. ¿Te ha llegado?
mine-confirm = Sí, marcar como recibido
mine-decline = No, avisar de que no
mine-receive = Marcar como recibido
mine-received = Anotado como pagado: { $payment }. Si ha sido un error, quien organiza puede deshacerlo.
problem-not-owed-to-you = no se ha anotado nada, porque ahora mismo no tiene que pagarte tanto. Puede que ya esté anotado; si no, esa persona puede decir que ha pagado, o lo puede anotar quien organiza
form-own-details = Cómo prefieres cobrar
form-own-details-hint = Solo lo ven quienes tienen que pagarte y quien organiza.
form-own-details-submit = Guardar
field-own-details-details = Datos de pago
field-own-details-details-hint = Un IBAN con el nombre del titular, un teléfono, un enlace de pago, un usuario o unas palabras, como «en efectivo en mi mesa».
mine-remove-details = Borrarlo
mine-details-saved = Guardado. Quienes tengan que pagarte verán: { $details }
mine-details-removed = Tus datos de pago se han borrado.

## The pools that a browser has opened

home-your-pools = Tus porras
home-as-person = Entrar como { $name }
home-as-organiser = Entrar para organizar
home-kept-here = Solo las conoce este navegador. Quien lo use puede abrirlas.
home-forget = Olvidarla aquí
home-forget-text = Este navegador olvida sus enlaces. La porra no cambia.
home-forget-organiser = Guarda antes el enlace para organizar en otro sitio, o podrías quedarte sin acceso.
home-forget-submit = Olvidarla
home-left = Has salido de la porra. Para volver, abre otra vez el enlace para apuntarse.

## What a person must be told

mine-picks-hidden = Tienes una elección guardada, y este enlace no la muestra aquí. Si guardas otra, la sustituye.
mine-picks-short = Alguien a quien elegiste ya no está en la lista. Esta elección vale tal como queda, salvo que vuelvas a elegir.
mine-picked-for-you = Esto lo guardó quien organiza, o alguien con el enlace que reparte.
mine-declined = Dijiste que habías pagado esto, y la respuesta es que no ha llegado: { $payment }.
mine-details-changed = Tus datos de pago se cambiaron por última vez con este enlace ({ $time }).
mine-details-changed-elsewhere = Tus datos de pago se han cambiado con otro enlace ({ $time }). Compruébalos más abajo.
mine-details-changed-organiser = Quien organiza ha cambiado tus datos de pago ({ $time }). Compruébalos más abajo.
mine-next-pool = El grupo vuelve a jugar
mine-left-out = Te has quedado fuera al acabar el plazo
mine-left-out-text = No tenías una elección que cumpliera las reglas, así que no te juegas nada en esta porra.
mine-sitting-out = No juegas en esta porra
mine-former-text = Puedes seguirla igualmente, y lo que debas o te deban se salda aquí.
