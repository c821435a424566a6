## Dates in the reader's zone. %a is the weekday, %b the month, %e the day and %Y the year; %m and %d have two figures.

calendar-weekdays = igandea astelehena asteartea asteazkena osteguna ostirala larunbata
calendar-months = urtarrilak otsailak martxoak apirilak maiatzak ekainak uztailak abuztuak irailak urriak azaroak abenduak
calendar-day = %b %e, %a
calendar-full-day = %Y/%m/%d, %a
calendar-date = %Y/%m/%d
