# Spanish (Spain), addressing the reader as "tú". This catalogue is model-translated from locales/en.
#
# Glossary
#   pool          porra                 bets           apuestas
#   player        jugador               stake          apuesta base
#   organiser     quien organiza        pot            bote
#   entrant       competidor            buy-in         cuota
#   rider         corredor              balance        saldo
#   bib           dorsal                statement      extracto
#   leader        líder                 settle         saldar, hacer cuentas
#   tier          bombo                 banker         banca
#   draw          sorteo                charity        causa benéfica
#   lock          cerrar                event          prueba
#   ticket        acta                  place          puesto
#   paper ticket  boleto                standings      ranking
#   commitment    huella                void           anular
#   seed          semilla               roll over      acumularse
#   source        fuente                call off       suspender
#   deal          reparto, repartir     out            fuera
#   hand          lote                  to record      anotar
#   on trust      bajo palabra          entry          apunte
#   real hat      papelitos             history        historial
#   give up       descartar             the record     registro
#   round         ronda                 undo           deshacer
#   relay         repetidor             file           archivo
#
# "De confianza" would call a draw trustworthy, and "participante" could be a player: neither is used.
# Nothing agrees in gender with a name. $from and $to may be "el bote", so they never follow "a" or "de".

list-and = { $most } { $vowel ->
        [i] e
       *[other] y
    } { $last }
list-or = { $most } { $vowel ->
        [o] u
       *[other] o
    } { $last }

problem-blank-name = hay un nombre vacío
problem-long-name = «{ $start }» tiene más de { $limit } caracteres; acórtalo
problem-control-in-name = «{ $text }» contiene un carácter de control; vuelve a escribirlo como texto normal

## Figures

list-more = { $count } más
decimal-mark = ,
group-mark = .
money-with-symbol = { $number }{"\u00A0"}{ $symbol }
money-with-unit = { $number }{"\u00A0"}{ $unit }
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
time = { $date }, { $clock }
duration-days = { $days } { $days ->
        [one] día
       *[other] días
    } { $hours } h
duration-hours = { $hours } h { $minutes } min
duration-minutes = { $minutes } min { $seconds } s
duration-seconds = { $seconds } s
place = { $place }.º
