reply-repeats-payment = Ordainketa honek azkena errepikatzen du; beraz, orain bi aldiz zenbatzen da. Behin bakarrik ordaindu bazen, desegin historiako { $entry }. sarrera.
next-undo = Desegiteko:  zozketa undo { $pool } { $entry }
