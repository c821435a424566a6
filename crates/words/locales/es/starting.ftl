rules-buy-in-each = { rules-buy-in-each-open } En total, { $pot }.
problem-buy-in-per-needs-deal = buy_in_per = "entrant" necesita un sorteo; quítalo si se elige o se pronostica
history-occasion-changed = Se ha cambiado la ocasión.
history-note = Nota de quien organiza: { $note }
history-note-removed = Se ha quitado la nota de quien organiza.
history-colour-changed = Se ha cambiado el color.
rules-buy-in-each-open = Se pone { $amount } en el bote por cada { -entrant } que toque.
setup-which-occasion = ¿Cuál es la ocasión?
setup-which-game = ¿Cómo queréis jugar?
setup-another-occasion = Elegir otra ocasión
bets-occasion-football-cup = Un torneo de fútbol
bets-occasion-league = Una liga
bets-occasion-horse-race = Una carrera de caballos
bets-occasion-show = Un concurso o una gala
bets-occasion-guess = Adivinar algo
bets-occasion-other = Cualquier otra cosa
bets-winner = Todo para quien gane
bets-winner-hint = Se sortean { -the-entrants }. Quien acierte con el primer puesto se lleva el bote.
bets-pot = Premio a los tres primeros
bets-pot-hint = Se sortean { -the-entrants }, y los tres primeros puestos se reparten el bote. Puedes añadir el último puesto o una causa solidaria.
bets-each = Un precio por { -entrant }
bets-each-hint = Cada cual paga por { -the-entrants } que le toquen, y los tres primeros puestos se reparten el bote.
bets-classic = Las apuestas clásicas
bets-classic-hint = Se sortean { -the-entrants }. Todos pagan a quien tenga al ganador de cada { -stage }, y más por las clasificaciones finales.
bets-cup = Sortear los equipos
bets-cup-hint = Premios para los dos finalistas, y algo también para los peores equipos.
bets-season = Sortear los equipos
bets-season-hint = Premios para los dos primeros al final de la temporada, y para el colista.
bets-questions = Responder preguntas
bets-questions-hint = Tú preguntas, cada cual responde en secreto, y quien más acierte se lleva el bote.
bets-number = Adivinar un número
bets-number-hint = Los caramelos del tarro, o el peso de un bebé. Quien más se acerque se lleva el bote.
bets-date = Adivinar una fecha
bets-date-hint = Un nacimiento, o la primera nevada. Quien más se acerque se lleva el bote.
setup-list = { CAPITAL(-the-entrants) }
setup-fixtures = Los partidos
setup-fixtures-hint = Con sus fechas. Para un sorteo bastan los equipos.
setup-upload = Archivo
setup-by-link = Puede apuntarse más gente con un enlace
field-setup-stake = Apuesta
setup-stake-hint = Con 0, se juega sin dinero.
setup-classic-stake-hint = Es la de una { -stage }. Las clasificaciones finales suman 29 veces más. Con 0, se juega sin dinero.
setup-bets-kept = Este formulario no puede mostrar estas apuestas con exactitud, así que se quedan como están. Para sustituirlas, elige abajo otra forma de jugar.
setup-more = Más opciones
setup-look = Nombre, nota y color
setup-scoring = Qué se pronostica, y sus puntos
setup-switch = Jugar de otra forma
setup-switch-hint = La lista y los nombres se quedan. La apuesta y los premios empiezan de cero.
form-appearance = Nota y color
form-appearance-submit = Guardar la nota y el color
field-note = Una nota para los jugadores
field-note-hint = La ve cualquiera que tenga un enlace. Hasta 500 caracteres.
field-colour = Color
field-occasion = La ocasión
field-occasion-hint = Cambia las palabras de las páginas, y ninguna apuesta.
setup-usual-colour = El de la ocasión
field-colour-yellow = Amarillo
field-colour-orange = Naranja
field-colour-red = Rojo
field-colour-pink = Rosa
field-colour-purple = Morado
field-colour-blue = Azul
field-colour-teal = Turquesa
field-colour-green = Verde
prize-heading = Premios
prize-place = { $place } puesto
prize-most-points = Más puntos, { $place }
prize-best-answers = Mejores respuestas a las preguntas, { $place }
prize-each-stage = En cada { -stage }, { $place }
prize-from-last = { $place } por la cola
prize-own = Un premio vuestro
prize-own-name = Por qué se gana
prize-charity = Para una causa solidaria
prize-unit = porcentaje o importe
prize-add = Añadir un premio
prize-hint = Los importes salen primero del bote, y los porcentajes se reparten el resto.
prize-given = En total
prize-left = Queda
prize-rest = El resto se devuelve
prize-sum-at-check = La suma se recalcula cada vez que revisas el formulario.
prize-everyone-pays = Más premios, que pagan todos
problem-form-bad-prize = el premio «{ $text }» necesita un nombre y un porcentaje o importe
problem-form-needs-list = escribe o pega { -the-entrants }, o elige un archivo
problem-form-needs-fixtures = elige una competición, o da tus partidos en una lista, un archivo o un enlace
field-competition = ¿Qué competición?
field-competition-world-cup = Mundial
field-competition-euro = Eurocopa
field-competition-champions-league = Liga de Campeones
setup-choose-competition = Elige una
setup-later-editions = Este año no se juegan: { $names }.
setup-own-list = ¿No está? Usa tu lista o tu enlace
setup-key = Tengo clave de football-data.org
setup-needs-key = Esta necesita una clave gratuita de football-data.org, que va abajo.
field-setup-feed-key = Clave
field-setup-feed-key-hint = Es gratis en football-data.org. Con ella, los marcadores de casi todas las competiciones vienen de allí. No se vuelve a mostrar a nadie.
field-setup-feed-address-hint = Una hoja de Google compartida, un archivo de openfootball, OpenLigaDB o football-data.org. Da los equipos, si la lista está vacía, y luego los marcadores.
source-openfootball = Datos de openfootball, de dominio público (CC0)
problem-unknown-competition = «{ $text }» no está en el menú de competiciones; usa { $candidates }
problem-competition-not-held = «{ $text }» no se juega ahora; la próxima edición es en { $year }
problem-competition-not-published = la fuente aún no tiene los partidos de { $name }; prueba más cerca del comienzo, usa una clave de football-data.org o da tu propia lista
problem-competition-unreachable = no se han podido traer los partidos de { $name } ({ $cause }). Prueba dentro de un minuto, o da tu propia lista de equipos o partidos
competitions-not-this-year = este año no
competitions-need-key = Necesita una clave gratuita de allí, en ZOZKETA_FEED_KEY.
new-is-classic = Son las apuestas clásicas de una vuelta por etapas, porque no se indicó --rules ni --occasion. Para que todo sea para quien gane, añade --rules winner, o cambia esta porra: zozketa edit { $pool } --rules winner --stake { $stake }
api-new-is-classic = Son las apuestas clásicas de una vuelta por etapas, porque no se indicó rules ni occasion. Para que todo sea para quien gane, indica "winner" en rules.
help-competitions = Muestra las ligas y torneos que traen sus equipos, partidos y marcadores
example-competitions = zozketa competitions
arg-competition = Una liga o torneo de «zozketa competitions», en vez de una lista
arg-occasion = bike-race, football-cup, league, horse-race, golf, show, guess u other; da las palabras de la porra, y las apuestas habituales de una nueva
arg-note = Una nota para los jugadores, que se puede cambiar siempre; "" la quita
arg-colour = El color de las páginas: yellow, orange, red, pink, purple, blue, teal o green
arg-buy-in-per = Con entrant, se paga la apuesta por cada caballo o equipo que toque
arg-rules = Las apuestas (por defecto: las habituales de la ocasión, cup con un calendario de partidos, y si no, classic)
arg-preset = winner, classic, pot, porra, cup, predict, golf, bracket o survivor
problem-no-such-rules = «{ $text }» no es winner, classic, pot, porra, cup, predict, golf, bracket, survivor ni un archivo de reglas que exista
web-lead = Una carrera, un torneo, una liga o una gala, entre amigos. Un sorteo limpio, los resultados y quién paga a quién. Sin registrarse.
setup-usual-title = { $occasion ->
        [bike-race] Carrera ciclista
        [football-cup] Torneo de fútbol
        [league] Liga
        [horse-race] Carrera de caballos
        [golf] Golf
        [show] La gala
        [guess] A ver quién acierta
       *[other] Nuestra porra
    }, { $date }
source-freshness = { $provider ->
        [openfootball-leagues] Los marcadores pueden tardar de uno a nueve días. Quien organiza puede anotarlos antes.
        [openfootball-cups] En el último Mundial, los marcadores llegaron unas dos horas después del comienzo.
        [openligadb] Los marcadores los anotan voluntarios, que pueden corregirlos durante seis días.
       *[football-data] Los marcadores suelen llegar el día del partido.
    }
field-match-points = Puntos para los equipos
setup-players-hint = Uno por línea, o ninguno para invitar con un enlace.
setup-list-hint = Un nombre por línea, o pega la lista.
field-stake-per = Por qué se paga
bets-per-seat = por jugador
bets-per-entrant = por { -entrant }
field-setup-currency = Moneda
rules-worst-loss-so-far = Cuanta menos gente juegue, más { -entrants } paga cada cual. Tal como está ahora, nadie puede perder más de { $amount }.
setup-question-closes-hint = Si se deja vacío, se cierra cuando ya no se pueda apuntar nadie o des la respuesta.
field-question-closes-hint = En la zona horaria de la porra. Si se deja vacío: al empezar el primer partido o, si no hay, cuando ya no se pueda elegir o apuntarse.
cup-results-will-come = Cuando empiece la porra, los marcadores llegan solos.
bets-occasion-bike-race = Una carrera ciclista
