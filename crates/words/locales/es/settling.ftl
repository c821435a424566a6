reply-repeats-payment = Este pago repite el último, así que ahora cuenta dos veces. Si solo se pagó una vez, deshaz la entrada { $entry } del historial.
next-undo = Para deshacerlo:  zozketa undo { $pool } { $entry }
