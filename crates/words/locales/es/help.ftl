## Help for each command: what it does, its examples, and its own arguments.

help-heading-usage = Uso
help-heading-commands = Comandos
help-heading-arguments = Argumentos
help-heading-options = Opciones
help-heading-global = Para todos los comandos
help-heading-examples = Ejemplos

help-zozketa = Una porra entre amigos, desde un sorteo que nadie puede amañar hasta el pago del último céntimo
example-zozketa =
    zozketa demo
    zozketa help new
help-demo = Juega una carrera inventada, del sorteo a las cuentas, sin guardar nada
example-demo =
    zozketa demo
    zozketa demo --picks
    zozketa demo --serve
arg-serve = Muestra la porra inventada en un navegador
help-serve = Lleva tus porras desde un navegador o un móvil
example-serve =
    zozketa serve
    zozketa serve --share
    zozketa serve --domain pool.example.org
arg-listen = Dónde escuchar (por defecto, 127.0.0.1:8327, solo este ordenador; o ZOZKETA_LISTEN)
arg-url = La dirección pública del servidor, si tiene nombre o está tras un proxy (o ZOZKETA_URL)
arg-key = La clave para crear porras; si no se indica, se genera una (o ZOZKETA_KEY)
arg-open = Deja crear porras a cualquiera que pueda acceder al servidor (o ZOZKETA_OPEN)
help-draw = Reparte una lista entre amigos, sin guardar nada; sin argumentos, te pregunta
example-draw =
    zozketa draw --riders 176 --teams 22 --players Ane,Jon,Miren
    zozketa draw lista.csv --players Ane,Jon,Miren --chat
help-new = Crea una porra
example-new =
    zozketa new carrera caballos.txt --players Ane,Jon,Miren --occasion horse-race --stake 5
    zozketa new liga --competition la-liga
    zozketa new tour lista.csv --players Ane,Jon,Miren --stake 0,50
    zozketa new copa equipos.xlsx --players-file oficina.txt --rules pot --stake 5 --currency GBP
help-edit = Corrige los jugadores, la lista o las apuestas de una porra antes de cerrarla o repartirla
example-edit =
    zozketa edit tour --add-player Koldo --leader 18
    zozketa edit tour lista-nueva.csv
    zozketa edit tour --rules classic --stake 2
    zozketa edit tour --note "Pagad el viernes" --colour pink
arg-add-player = Jugadores que se apuntan
arg-remove-player = Jugadores que lo dejan
arg-all-tiers = Vuelve a incluir todos los bombos en el reparto
arg-no-banker = Vuelve a saldar las cuentas entre jugadores, sin banca
help-lock = Cierra una porra y fija la fuente pública de azar que la repartirá
example-lock =
    zozketa lock tour --in 30m
    zozketa lock tour --public "Euromillones, viernes 3 de julio, los cinco números principales"
arg-lock-wait = Sortea con la ronda de drand que salga dentro de este tiempo (por defecto, 10m)
arg-round = Sortea con esta ronda de drand
arg-public = Sortea con números públicos futuros, descritos de modo que no haya duda de cuáles son
help-deal = Reparte una porra: con la fuente fijada al cerrarla o, si no está cerrada, al momento y bajo palabra
example-deal =
    zozketa deal tour --wait
    zozketa deal tour --numbers "4 8 15 16 23 42"
arg-deal-wait = Hace la cuenta atrás hasta la hora de la ronda de drand
arg-beacon = La ronda de drand, guardada desde otro dispositivo
arg-numbers = Los números públicos, en cualquier orden
arg-hat = Anota un sorteo hecho con papelitos, con líneas como «Ane: 1, 14, 22»
help-unlock = Descarta un cierre o un reparto antes del primer resultado; todos verán que lo has hecho
example-unlock = zozketa unlock tour --reason "Koldo se apuntó tarde"
help-result = Anota o corrige un resultado
example-result =
    zozketa result tour 5 pogacar --chat
    zozketa result tour general 18=1 21
    zozketa result tour 2 equipo:jumbo
    zozketa result tour 19 --void
    zozketa result tour --file resultados.csv
arg-result-event = El nombre de una etapa, o una clasificación como general
arg-finishers = Del primer puesto en adelante: un dorsal, un nombre o un equipo. A=B es un empate, equipo:NOMBRE indica que es un equipo y externo:NOMBRE, que no está en la lista
arg-void = La prueba no tuvo ganador
arg-result-file = La clasificación de la prueba; si no indicas prueba, un archivo con las columnas prueba, puesto y nombre
help-show = Muestra los lotes, los resultados y el ranking de una porra
example-show =
    zozketa show tour
    zozketa show tour --chat
arg-hands = Solo los lotes
arg-bets = Solo las reglas, en lenguaje claro
arg-show-event = Las pruebas del mensaje para el grupo (por defecto, lo más reciente)
help-settle = Dice quién debe pagar a quién, con el mínimo de pagos
example-settle = zozketa settle tour --chat
help-pay = Anota un pago, total o parcial
example-pay = zozketa pay tour Ane Jon 2,50
arg-from = Quién ha pagado: un jugador o @pot
arg-to = Quién ha cobrado: un jugador, @pot o @charity
arg-amount = Cuánto, como 2,50 o 2.50
help-paid-in = Anota qué jugadores han pagado su cuota
example-paid-in = zozketa paid-in copa Ane Jon
arg-paid-in-players = Los jugadores que han pagado
help-statement = Explica los saldos de los jugadores línea a línea
example-statement = zozketa statement tour Ane
arg-statement-players = De quién (por defecto, de todos)
help-out = Marca quién ha abandonado o ha quedado fuera
example-out =
    zozketa out tour 11 "van der Poel"
    zozketa out copa --file eliminados.txt
arg-out-who = Dorsales, nombres o equipos enteros
arg-out-file = Un archivo con su lista
arg-back-in = Al revés: marca que siguen en juego
help-disqualify = Quita a alguien de los resultados, aunque ya se haya pagado
example-disqualify = zozketa disqualify tour quintana
arg-disqualify-who = Un dorsal, un nombre o un equipo
arg-disqualify-event = Solo de esta prueba (por defecto, de todas)
help-substitute = Pone a un suplente en el lugar de un competidor
example-substitute = zozketa substitute tour 7 "Marc Hirschi"
arg-old = El dorsal o el nombre actual del competidor
arg-new = El nombre nuevo
arg-number = El dorsal del suplente, si es otro
help-rename = Pone nombre a una plaza que estaba por decidir, o corrige una errata
example-rename = zozketa rename copa "Repesca A" Italia
help-swap = Anota que dos jugadores han intercambiado competidores
example-swap = zozketa swap tour 12 34
arg-one = El competidor que da un jugador
arg-other = El competidor que recibe a cambio
arg-between = Los dos jugadores, si algún competidor es compartido
help-abandon = Suspende todo lo que queda por disputar
example-abandon = zozketa abandon tour --reason "Carrera suspendida tras la etapa 12"
help-history = Muestra todo lo que se ha anotado
example-history = zozketa history tour
help-undo = Deshace un apunte erróneo, que sigue constando en el historial
example-undo =
    zozketa undo tour
    zozketa undo tour 7
arg-entry = Su número en el historial (por defecto, el último)
help-rules = Muestra un archivo de reglas que sirve de base para las tuyas
example-rules = zozketa rules pot > reglas.toml
help-list = Muestra tus porras
example-list = zozketa list
help-links = Muestra los enlaces de una porra para el navegador
example-links = zozketa links tour --url https://porra.example.org
arg-replace = Crea un enlace nuevo, y el anterior deja de funcionar
help-export = Exporta una porra como registro que cualquiera puede comprobar, página web u hoja de cálculo
example-export =
    zozketa export tour --output tour.json
    zozketa export tour --html --output tour.html
    zozketa export tour --xlsx --output tour.xlsx
    zozketa export tour --csv standings --output ranking.csv
arg-html = Una sola página web que no necesita servidor
arg-csv = Una tabla para una hoja de cálculo
help-import = Restaura una porra a partir de su registro
example-import = zozketa import tour.json
help-verify = Comprueba un registro, o el JSON de un sorteo, sin base de datos ni red
example-verify = zozketa verify tour.json --commitment HUELLA
arg-commitment = El código de control que se envió al grupo, para compararla
help-delete = Borra una porra para siempre
example-delete = zozketa delete tour
arg-yes = No pide confirmación
help-dropout = El juego de cartas Drop Out: resuelve partidas en el formato del juez, o juega entre amigos
example-dropout =
    zozketa dropout partidas.txt
    zozketa dropout play Ane Jon Miren
arg-dropout-file = Partidas en el formato del juez (por defecto, la entrada estándar)
arg-strict = Rechaza una baraja que no tenga cuatro cartas de cada valor
help-dropout-play = Elige a una persona con una partida de Drop Out
example-dropout-play =
    zozketa dropout play Ane Jon Miren --until-one
    zozketa dropout play Ane Jon Miren --deck "K 4 9 A Q"
arg-dropout-play-players = Los jugadores, en el orden en que se sientan
arg-dropout-play-seed = Repite la partida que sale de este texto
arg-until-one = Si ganan varios, siguen jugando con barajas nuevas
arg-deck = Las cartas de una baraja de verdad, empezando por arriba
arg-fast = Sin pausas entre rondas
help-completions = Muestra el script de autocompletado para una shell
example-completions = zozketa completions bash > ~/.local/share/bash-completion/completions/zozketa
arg-shell = bash, zsh, fish, elvish o powershell
help-man = Muestra la página del manual
example-man = zozketa man > ~/.local/share/man/man1/zozketa.1

## Arguments that several commands share

arg-db = La base de datos (o ZOZKETA_DB; por defecto, en tu carpeta de datos)
arg-lang = El idioma: en, eu o es (o ZOZKETA_LANG)
arg-relay = Repetidores de drand que usar en vez de los públicos (o ZOZKETA_RELAY)
arg-json = Responde en JSON
arg-help = Muestra la ayuda
arg-version = Muestra la versión
arg-pool = El nombre de la porra
arg-list = La lista de salida: CSV, Excel, ODS, JSON, YAML, HTML o texto pegado; - lee la entrada estándar
arg-riders = Sin lista, cuántos corredores numerar
arg-teams = Sin lista, cuántos equipos forman
arg-column = Indica qué columna del archivo usar, como number=RN
arg-leader = Hace a este competidor líder de su equipo
arg-tier = Pasa a un competidor o a un equipo a otro bombo, como 18=1
arg-without = Quita de la lista a un competidor o a un equipo
arg-top-tiers = Reparte solo hasta este bombo, incluido
arg-players = Los nombres de los jugadores
arg-players-file = Lee los jugadores de un archivo
arg-players-column = Indica qué columna del archivo de jugadores usar, como name=2
arg-title = Un título para los informes y los mensajes
arg-stake = La apuesta base (la de una etapa) o la cuota del bote; con 0 se juega sin dinero
arg-currency = Como EUR, GBP, USD o ESP (por defecto, EUR)
arg-stages = Cuántas etapas (21 con classic), o sus nombres, como prologue,1a,1b,2-20
arg-banker = Salda todas las cuentas a través de este jugador
arg-seed = Reparte a partir de este texto, para poder repetir el reparto
arg-chat = Muestra un mensaje para el grupo
arg-reason = El motivo; lo verán todos
arg-record = El archivo exportado
