## The draw

problem-no-riders-or-teams = tiene que haber al menos un corredor y un equipo
problem-too-many-riders = son más de { $limit } corredores, el máximo que se puede repartir
problem-more-teams-than-riders = hay más equipos ({ $teams }) que corredores ({ $riders }); cada equipo necesita un corredor
problem-no-public-numbers = faltan los números; escríbelos separados por espacios, como 4 8 15 16 23 42
problem-bad-public-number = «{ $text }» no es un número entero; escribe los números separados por espacios, como 4 8 15 16 23 42
problem-round-out-of-range = una ronda de drand es un número del 1 al { $last }
problem-not-a-beacon = esto no es una respuesta de drand, que es un JSON con "round" y con "signature" en hexadecimal
problem-wrong-round = esta es la ronda { $found }, pero la porra se cerró con la ronda { $wanted }
problem-signature-length = la firma ocupa { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    }, y solo se acepta la de 48 bytes
problem-forged-signature = la firma no es la de drand para la ronda { $round }
problem-wrong-randomness = el campo "randomness" de la respuesta no es el hash de su firma
problem-no-randomness = el sistema no ha dado números aleatorios: { $cause }
problem-bad-relay = «{ $text }» no es la dirección de un repetidor, que empieza por https://
problem-no-beacon =
    no se ha podido obtener la ronda { $round }, así que no se ha repartido nada:
    { $failures }
    Inténtalo de nuevo, o abre esta dirección en cualquier dispositivo y guarda lo que muestre:
    { $address }
problem-relay-too-early = - { $relay } aún no tiene la ronda
problem-relay-status = - { $relay } ha respondido con el error { $status }
problem-relay-timeout = - { $relay } no ha respondido a tiempo
problem-relay-too-long = - { $relay } ha enviado demasiados datos
problem-relay-unreachable = - no se ha podido conectar con { $relay } ({ $cause })
problem-relay-rubbish = - { $relay } ha enviado una respuesta incorrecta: { $cause }

## Amounts

problem-unknown-currency = «{ $text }» no es una moneda; pon su código de tres letras, como EUR, GBP, USD o ESP
problem-not-an-amount = «{ $text }» no es un importe en la moneda de esta porra; escríbelo como 2,50 o 2.50
problem-negative-amount = «{ $text }» es negativo; un importe siempre es mayor que cero
problem-ambiguous-amount = «{ $text }» es ambiguo, porque el signo puede separar miles o decimales; escribe { $thousands } si son miles, o usa solo los decimales que tiene la moneda
problem-too-many-decimals = a «{ $text }» le sobran decimales: la moneda { $currency } { $decimals ->
        [0] no tiene ninguno
       *[other] solo tiene { $decimals }
    }
problem-amount-too-large = ese importe es demasiado alto; el límite es { $limit }

## Rules

problem-rules-faults = { $faults }
problem-rules-line = línea { $line }: { $cause }
problem-rules-syntax = esto no se puede leer como reglas: { $text } (mira si faltan comillas o un corchete, o si hay un ajuste repetido)
problem-newer-rules = estas reglas usan el formato { $format }, que esta versión no puede leer; actualiza zozketa
problem-unknown-rule = aquí no existe el ajuste «{ $key }»; usa { $candidates }
problem-unknown-choice = { $key } no puede ser «{ $text }»; usa { $candidates }
problem-rule-needs-value = { $key } lleva un número, o un texto entre comillas (")
problem-rule-needs-flag = { $key } lleva true o false, sin comillas
problem-rule-needs-table = { $key } es una sección; escribe [{ $key }] en una línea aparte, con sus ajustes debajo
problem-stages-count-and-labels = [stages] necesita count o labels, pero no los dos
problem-event-without-name = esta prueba necesita un nombre
problem-no-events = en las reglas no hay nada que ganar; añade etapas o una prueba
problem-too-many-events = las reglas tienen más de { $limit } etapas y pruebas
problem-bad-places = una prueba tiene de 1 a { $limit } puestos
problem-bad-stages = «{ $text }» no es un número de etapas ni una lista como prologue,1a,1b,2-20
problem-duplicate-event = hay dos pruebas llamadas «{ $label }»; cambia el nombre de una
problem-unknown-team-stage = la contrarreloj por equipos «{ $label }» no es ninguna de las etapas
problem-bad-percent = «{ $text }» no es un porcentaje entre 0% y 100% con dos decimales como mucho
problem-bad-stakes = «{ $text }» no es un número entero de apuestas base, como "2 stakes"
problem-stake-missing = este importe va en apuestas base (stakes), pero no se ha fijado ninguna; indica una
problem-stake-unused = estas reglas fijan sus propios importes y no usan la apuesta base, así que ponerla no cambiaría nada
problem-charity-without-share = la causa benéfica tiene nombre, pero no porcentaje; ponle uno, o quita el nombre
problem-pot-without-buy-in = hay dinero que sale del bote, pero nadie pone nada en él; indica cuánto pone cada jugador
problem-buy-in-without-prizes = hay cuota, pero ningún premio sale del bote; da un porcentaje al menos a un puesto
problem-percents-not-whole = los porcentajes del bote, incluido el de la causa benéfica, suman { $total }; tienen que sumar 100%
problem-prizes-exceed-pot = los premios fijos suman { $prizes }, pero en el bote solo hay { $pot }
problem-stakes-too-large = las apuestas son demasiado altas; entre todas no pueden pasar de { $limit }

## Players and the list

problem-too-few-players = un sorteo necesita al menos dos jugadores, y { $count ->
        [0] no hay ninguno
       *[other] solo hay uno; separa los nombres con comas
    }
problem-players-over-limit = hay más de { $limit } jugadores, el máximo de una porra
problem-duplicate-player = { $first } y { $second } son el mismo nombre; añade a uno una inicial o un apodo
problem-reserved-name = un jugador no puede llamarse { $name }, porque se confundiría con el bote, la causa benéfica u otra participación de alguien
problem-unknown-player = ningún jugador se llama «{ $text }»; elige { $candidates }
problem-banker-not-playing = { $name } lleva la banca, pero no está entre los jugadores
problem-entrants-over-limit = la lista tiene más de { $limit } { -entrants }, el máximo que se puede repartir
problem-nothing-to-deal = en la lista no queda nadie que repartir
problem-already-listed = { $entrant } ya está en la lista
problem-bad-tier-change = «{ $text }» debería ser { -an-entrant }, un signo igual y un bombo del 1 en adelante, como 18=1
problem-team-not-entrant = { $team } es { -a-team }; indica un{ -entrant-o } de sus { -entrants }
problem-has-payments = { $party } tiene pagos o deudas anotados, que se perderían con este cambio. Saca a la persona por separado: así conserva su cuenta
problem-currency-has-payments = hay pagos anotados en la moneda actual; deshazlos primero

## Locking and dealing

problem-already-locked = esta porra está cerrada, así que no se pueden cambiar los jugadores, la lista, las apuestas ni la fuente del sorteo
problem-already-dealt = esta porra ya se ha repartido
problem-not-dealt = esta porra aún no se ha repartido
problem-not-locked = esta porra no está cerrada ni repartida, así que no hay sorteo que descartar
problem-bad-wait = «{ $text }» no es una espera de un año como mucho; escríbela como 90s, 10m, 2h o 3d
problem-needs-beacon = esta porra se cerró con la ronda { $round } de drand, y no se puede repartir de otra forma
problem-needs-numbers = esta porra se cerró con los números de «{ $source }», y no se puede repartir de otra forma
problem-needs-lock = esta porra no se ha cerrado con una ronda de drand ni con números públicos; ciérrala primero
problem-commitment-differs = los jugadores, la lista o las reglas vigentes no son los que fijó la huella
problem-unlock-after-result = ya se ha anotado un resultado, así que este sorteo es definitivo
problem-needs-reason = indica un motivo; lo verán todos
problem-empty-hand = a { $player } no le ha tocado nada; cada jugador necesita { -an-entrant }
problem-drawn-twice = { $entrant } ha salido dos veces
problem-not-in-hat = { $entrant } no está en los bombos que se reparten

## Results

problem-unknown-event = esta porra no tiene ningún resultado «{ $text }»; elige { $candidates }
problem-no-finishers = falta el ganador
problem-placed-twice = { $who } aparece dos veces en el resultado
problem-tie-too-large = en un mismo puesto pueden empatar { $limit } como mucho
problem-may-share-a-place = esta fila no tiene puesto; escribe { $place } si empata con la de arriba, o DSQ si no cuenta
problem-place-missing = en «{ $event }» no hay nadie en el puesto { $place }, pero sí en uno posterior
problem-table-of-teams = { $team } es { -a-team }, pero { $event } no va por { -teams }; usa una tabla con los nombres de { -the-entrants }
problem-void-with-finishers = la prueba «{ $event }» figura como anulada y a la vez tiene a alguien en un puesto
problem-words-of-one-name = «{ $text }» puede ser un solo nombre o varios puestos; pon cada nombre entre comillas (") o usa los dorsales
problem-bib-or-team = «{ $text }» puede ser { -a-team } o { $entrant }; escribe equipo:{ $text } si es { -the-team }, o pon su nombre
problem-was-replaced = { $new } sustituyó a { $old }, y cada cual tiene solo sus propios resultados; indica quién participó
problem-race-abandoned = esta porra está suspendida; deshaz primero ese apunte
problem-refused-rows =
    no se ha anotado nada, por estas líneas:
    { $rows }{ $unread ->
        [0] {""}
       *[other] {"\u000A"}El resto de las filas ({ $unread }) no se ha comprobado.
    }
problem-refused-row = línea { $line }: { $cause }
problem-swaps-forbidden = las reglas de esta porra no permiten intercambios
problem-not-held = nadie tiene a { $entrant }
problem-shared-swap = { $holders } comparten a { $entrant }; indica qué dos jugadores hacen el intercambio
problem-does-not-hold = { $player } no tiene a { $entrant }
problem-already-holds = { $player } ya tiene a { $entrant }

## Payments and undoing

problem-zero-payment = un pago tiene que ser mayor que cero
problem-pays-self = { $party } figura a la vez como quien paga y quien cobra
problem-no-such-account = esta porra no tiene { $party }
problem-no-buy-in = esta porra no tiene cuota que pagar
problem-payments-too-large = ese pago es demasiado alto; entre todos los pagos de una porra no pueden pasar de { $limit }
problem-nothing-to-undo = no hay nada que deshacer
problem-no-such-entry = el apunte { $entry } no existe en el historial
problem-already-undone = el apunte { $entry } ya está deshecho
problem-cannot-undo = el apunte { $entry } no se puede deshacer: un sorteo, los pronósticos, las deudas traspasadas, los enlaces nuevos, los datos de pago y lo ya deshecho se quedan como están
problem-undo-breaks = el apunte { $later } depende del { $entry }; deshaz primero el { $later }
problem-impossible-fact = ninguna porra ha podido anotar esto
problem-broken-entry = apunte { $entry } del historial: { $cause }

## The database

problem-unknown-pool = no hay ninguna porra llamada «{ $text }»{ $count ->
        [0] , ni ninguna otra todavía
       *[other] ; elige { $candidates }
    }
problem-pool-exists = ya hay una porra llamada «{ $name }», y nunca se sobrescribe; bórrala primero, o usa otro nombre u otra base de datos
problem-pool-gone = esta porra se ha borrado
problem-not-a-database = esto no es una base de datos de zozketa; no se ha tocado
problem-newer-database = esta base de datos es de una versión más nueva de zozketa (formato { $version }); no se ha tocado; actualiza zozketa para abrirla
problem-damaged-database = esta base de datos está dañada; no se ha tocado; restaura una copia de seguridad, o importa en una base nueva un registro exportado
problem-disk-full = el disco está lleno, así que no se ha anotado nada; libera espacio e inténtalo de nuevo
problem-read-only-database = la base de datos o su carpeta es de solo lectura, así que no se ha anotado nada
problem-database-busy = otro programa tiene ocupada la base de datos, así que no se ha anotado nada; inténtalo de nuevo
problem-cannot-open-database = no se ha podido abrir la base de datos, así que no se ha anotado nada ({ $cause })
problem-database-fault = no se ha podido leer o escribir en la base de datos, así que no se ha anotado nada ({ $cause })

## Records

problem-not-a-record = esto no es un registro de zozketa ni el JSON de un sorteo
problem-record-cut-off = este registro está cortado; vuelve a conseguir el archivo entero
problem-record-malformed = este registro se ha dañado o modificado en la línea { $line } ({ $cause })
problem-newer-record = este registro tiene un formato más nuevo ({ $format }); actualiza zozketa para leerlo
problem-report-not-record = esto es un informe que no se puede comprobar por sí solo; pide el registro exportado de la porra
problem-draw-not-pool = esto es un sorteo suelto y no una porra, así que se puede comprobar, pero no importar
problem-record-differs =
    esto no cuadra:
    { $differences }
problem-ticket-hash-differs = del acta no sale el código de control indicado
problem-ticket-lacks-line = está vigente, pero no en el acta: { $line }
problem-ticket-has-extra-line = está en el acta, pero no vigente: { $line }
problem-ticket-invalid = la línea { $line } del acta falta o es incorrecta
problem-hands-differ = el reparto da otr{ -entrant-o }s { -entrants } a { $players }
problem-card-differs = el dorsal, el nombre, el equipo o el bombo de un competidor no coincide con su línea del acta: { $line }
problem-balance-differs = el saldo de { $player } figura como { $stated }, pero según el historial es { $computed }
problem-key-differs = «{ $key }» no se deduce del resto
problem-history-edited = la suma de comprobación no coincide, así que el nombre o el historial se modificó después de exportar
problem-bad-commitment = «{ $text }» no es un código de control completo, que tiene 64 letras y cifras
problem-other-commitment = este sorteo no es el que te enseñaron; su código de control es { $found }
problem-earlier-commitment = tu código de control es el del sorteo n.º { $draw }, que se descartó: «{ $reason }»
problem-no-commitment = esta porra no está cerrada ni repartida, así que no tiene código de control

## Drop Out among friends

problem-seat-count = Drop Out admite de 2 a { $limit } jugadores, no { $count }
problem-not-a-card = la carta n.º { $position } es «{ $text }»; escribe las cartas del 1 al 13, o como A, J, Q y K
problem-deck-too-short = la baraja no tiene cartas suficientes ({ $cards }) para dar una a cada uno de los { $players } jugadores
problem-deck-too-long = la baraja tiene más de { $limit } cartas
