## Dates in the reader's zone. %a is the weekday, %b the month, %e the day and %Y the year; %m and %d have two figures.

calendar-weekdays = dom lun mar mié jue vie sáb
calendar-months = ene feb mar abr may jun jul ago sept oct nov dic
calendar-day = %a %e %b
calendar-full-day = %a %e %b %Y
calendar-date = %e %b %Y
