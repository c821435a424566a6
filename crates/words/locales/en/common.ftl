# $vowel is "i" or "o" where $last starts with that sound.
list-and = { $most } { $vowel ->
       *[other] and
    } { $last }
list-or = { $most } { $vowel ->
       *[other] or
    } { $last }

problem-blank-name = a name is empty
problem-long-name = "{ $start }" is longer than { $limit } characters; shorten it
problem-control-in-name = "{ $text }" holds a control character; type it again as plain text

## Figures

list-more = { $count } more
decimal-mark = .
group-mark = ,
money-with-symbol = { $symbol }{ $number }
money-with-unit = { $number } { $unit }
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
time = { $date }, { $clock }
duration-days = { $days } { $days ->
        [one] day
       *[other] days
    } { $hours } h
duration-hours = { $hours } h { $minutes } min
duration-minutes = { $minutes } min { $seconds } s
duration-seconds = { $seconds } s
place = { $place }{ NUMBER($place, type: "ordinal") ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    }
