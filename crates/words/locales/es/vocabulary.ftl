# See en/vocabulary.ftl. A block gives the nouns, with the gender of `-entrant` and `-team`; the articles and endings
# follow from that. `-stage` and `-contest` are always feminine, and `-leader` masculine.
#   hand: "tus { -entrants }"           holder: "quien lo tiene"      seat: "participación"
#   commitment: "código de control"     ticket: "acta"

## other

-entrant = candidato
    .gender = masculine
-entrants = candidatos
-stage = ronda
-stages = rondas
-team = equipo
    .gender = masculine
-teams = equipos
-leader = líder
-leaders = líderes
-contest = competición

-an-entrant = { -entrant.gender ->
        [feminine] una
       *[masculine] un
    } { -entrant }
-the-entrant = { -entrant.gender ->
        [feminine] la
       *[masculine] el
    } { -entrant }
-this-entrant = { -entrant.gender ->
        [feminine] esa
       *[masculine] ese
    } { -entrant }
-the-entrants = { -entrant.gender ->
        [feminine] las
       *[masculine] los
    } { -entrants }
# An adjective's ending: repartid{ -entrant-o }s.
-entrant-o = { -entrant.gender ->
        [feminine] a
       *[masculine] o
    }
-a-team = { -team.gender ->
        [feminine] una
       *[masculine] un
    } { -team }
-the-team = { -team.gender ->
        [feminine] la
       *[masculine] el
    } { -team }

## bike-race

-entrant = corredor
    .gender = masculine
-entrants = corredores
-stage = etapa
-stages = etapas
-contest = carrera
hint-unknown-event = Un prólogo o una etapa de dos sectores se indica antes del sorteo, como en --stages Prólogo,1a,1b,2-20
tab-dealt = Ciclistas

## football-cup

-entrant = equipo
    .gender = masculine
-entrants = equipos
-team = grupo
    .gender = masculine
-teams = grupos
-leader = cabeza de serie
-leaders = cabezas de serie
tab-dealt = { CAPITAL(-entrants) }

## league

-entrant = equipo
    .gender = masculine
-entrants = equipos
-stage = jornada
-stages = jornadas
-team = grupo
    .gender = masculine
-teams = grupos
-leader = favorito
-leaders = favoritos
-contest = temporada
tab-dealt = { CAPITAL(-entrants) }

## horse-race

-entrant = caballo
    .gender = masculine
-entrants = caballos
-stage = carrera
-stages = carreras
-team = cuadra
    .gender = feminine
-teams = cuadras
-leader = favorito
-leaders = favoritos
-contest = carrera
event-overall = La carrera
form-out = Un caballo retirado o caído
form-out-hint = Aparecerá como eliminado. No cambia el dinero.
form-substitute = Corre un reserva en su lugar
tab-dealt = { CAPITAL(-entrants) }

## golf

-entrant = golfista
    .gender = masculine
-entrants = golfistas
-stage = vuelta
-stages = vueltas
-leader = favorito
-leaders = favoritos
tab-dealt = { CAPITAL(-entrants) }
event-overall = El torneo

## strokes

-entrant = golfista
    .gender = masculine
-entrants = golfistas
-stage = vuelta
-stages = vueltas
-leader = favorito
-leaders = favoritos
tab-dealt = { CAPITAL(-entrants) }
column-points = Al par
grid-points-short = Total
rules-order-fewest = Gana el total más bajo respecto al par.
rules-only-points = No hay dinero en juego.
rules-points-tie = Hasta que un golfista empieza una vuelta, le cuenta como par.
rules-table-abandoned = Si se suspende, el ranking se paga con las vueltas terminadas.
rules-joker = Cada jugador puede usar un comodín en una vuelta, cuyo resultado al par se multiplica por { $factor }.
pick-joker-hint = Tu resultado al par en esta vuelta se multiplica por { $factor }.
moved-points = Cambian los totales: { $players }.
moved-no-points = No cambia ningún total.
statement-points = { $player }, al par: { $figure }
web-every-point = Todas las tarjetas que cuentan
follow-by-stage = Jugadores por vuelta
web-out-scores = Desde la primera vuelta sin terminar se le cuenta como no jugada, o entra un suplente.

## show

-entrant = nominado
    .gender = masculine
-entrants = nominados
-team = grupo
    .gender = masculine
-teams = grupos
-leader = favorito
-leaders = favoritos
-contest = gala
event-overall = El resultado
field-question-name-hint = En pocas palabras, como Mejor película.

## guess

-entrant = opción
    .gender = feminine
-entrants = opciones
-team = grupo
    .gender = masculine
-teams = grupos
-leader = favorito
-leaders = favoritos
event-overall = La respuesta
field-question-name-hint = En pocas palabras, como Caramelos del tarro.
