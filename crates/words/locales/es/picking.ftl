## Picking on a phone

pick-heading = Elecciones de { $player }
pick-my-page = Mi página
pick-seats = Tus participaciones
pick-deadline = Fin del plazo:
pick-rules = Las reglas
pick-secret = Hasta el cierre puedes cambiar tus elecciones, y nadie más las ve.
pick-picks = Elegidos
pick-reserves = Reservas
pick-left = Por gastar
pick-list = La lista
pick-to-squad = Mis elegidos
pick-no-team = Sin { -team }
pick-search = Nombre, número o { -team }
pick-no-results = No hay nadie así en la lista. Prueba con menos letras.
pick-more = Mostrar más
pick-browse = Cómo mostrar la lista
pick-browse-all = Todos
pick-browse-dearest = Más caros
pick-browse-cheapest = Más baratos
pick-tier = Bombo { $tier }
pick-reserve = Reserva { $place }
pick-no-reserve = Nadie
pick-reserves-hint = Opcional. Cuando completes tus elegidos, los siguientes que marques serán reservas. Entran en este orden.
pick-next-menu = Pulsa Contar para tener el menú del siguiente reserva.
pick-nobody = Nadie todavía. Márcalos en la lista.
pick-joker = Comodín
pick-no-joker = Sin comodín
pick-joker-hint = Tus puntos de esta { -stage } se multiplican por { $factor }.
pick-joker-unplayed = No has elegido { -stage } para tu comodín. Está más abajo.
pick-drop = Quitar a { $entrant }
pick-earlier = Subir a { $entrant }
pick-bench = Pasar a { $entrant } a reserva
pick-promote = Pasar a los elegidos

## What a choice would break. Each has one short line.

pick-why-full = Completo: quita a alguien
pick-why-team = Máximo { $most } por { -team }
pick-why-tier = Bombo { $tier } sin hueco
pick-why-budget = Te pasas en { $amount }
pick-why-tight = No llega para el resto
pick-as-reserve = Como reserva

## Saving

pick-save = Guardar
pick-count-up = Contar
pick-saved = Guardado
pick-saved-text = Tus elecciones están guardadas.
pick-saved-before = Lo que está guardado, y vale por ahora:
pick-none-saved = No hay elecciones guardadas.
pick-unsaved = Aún sin guardar
pick-saving = Guardando…
pick-unsent = Sin guardar: no hubo respuesta. Pulsa Guardar otra vez.
pick-ended = Sin guardar: este enlace o esta participación ya no está en la porra. Pregunta a quien organiza.
pick-late = Sin guardar, y ya no se puede elegir
pick-revert = Volver a lo guardado
pick-refused = No se ha guardado. Lo que has marcado sigue aquí.
pick-spoilt = La lista o las reglas han cambiado. Corrige tus elecciones y guárdalas otra vez.
pick-lost = La lista ha cambiado, y ya no tiene a { $count } de los que elegiste.
pick-gone = Ya no están en la lista: { $entrants }
pick-joker-lost = El comodín ya no se puede usar en esa { -stage }.
pick-overtaken = Mientras tanto se han guardado otras elecciones tuyas, desde otra página o por quien organiza. Si guardas ahora, las sustituyes.
pick-new-terms = La lista o las reglas han cambiado.
pick-reload = Ver lo nuevo, sin perder lo marcado
pick-shut = Ya no se puede elegir.
pick-shut-text = Solo vale lo guardado, salvo que quien organiza dé más tiempo.
pick-too-late = Marcado en este móvil, pero sin guardar

## Checking after the close

proof-check = Comprobar mis elecciones
proof-not-yet = No hay nada que comprobar hasta el cierre. Entonces un código de control fija las elecciones de todos, y esta página muestra que las tuyas están en él.
proof-line = Tu línea en el acta
proof-line-text = Lleva tu nombre, la { -stage } de tu comodín si la hay, y tus elegidos, con los reservas al final. Cada uno es un número, o bien un nombre y { -a-team }.
proof-by-hand = Compruébalo sin esta página
proof-by-hand-text = Descarga el acta y busca en ella tu línea. Luego calcula el SHA-256 del archivo, sin cambiarlo. Debe ser el código de control que llegó a tu chat en el cierre.
proof-by-hand-tools = Son para Linux, macOS y Windows, en ese orden. Vale cualquier herramienta de SHA-256.
proof-download = Descargar el acta
proof-unreachable = No se ha comprobado nada, porque no se pudo obtener el acta. Recarga la página y prueba otra vez.
proof-ticket-good = Del acta sale el código de control mostrado.
proof-ticket-bad = Del acta no sale el código de control mostrado.
proof-line-good = { $player }: el acta tiene esta línea, y corresponde a las elecciones mostradas.
proof-line-bad = { $player }: el acta no tiene las elecciones mostradas.
proof-phone-good = { $player }: son las elecciones que guardó este móvil.
proof-phone-bad = { $player }: no es lo último que guardó este móvil. Si no guardaste después en otro sitio, ni cambió la lista, pregunta a quien organiza. Guardó:
proof-phone-none = { $player }: este móvil no recuerda haber guardado elecciones, así que repásalas tú más abajo.
proof-chat-start = Coincide con el principio del código de control. Pega los 64 caracteres para comprobarlo entero.
proof-chat-none = Sin comprobar: que este sea el código de control que vio el grupo. Pega arriba el mensaje de tu chat.
