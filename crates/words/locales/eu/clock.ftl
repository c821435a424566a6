## Times that cannot all be right

trust-dealt-before-due = Zozketa ({ $dealt }) bere drand txanda atera baino lehen egin zen ({ $due }).
trust-dealt-before-lock = Zozketa ({ $dealt }) porra itxi baino lehen egin zen ({ $locked }).
trust-clock-set-back = Porra itxi aurretik, historia ({ $reached }) drand txandaren ordura iritsia zen jada ({ $due }).
trust-doubted-means = { $why } Beraz, antolatzailearen erlojua oker zebilen, eta baliteke ausazko balioa publikoa izatea porra ixtean. Honek kontrakoa dioen edozein mezu edo erregistro zuzentzen du. Txateko mezuaren orduak bakarrik froga dezake kontrol-kodea lehenagokoa dela.

## A clock that disagrees with drand

problem-clock-slow = ordenagailu honen erlojua gutxienez { $minutes ->
        [one] minutu bat
       *[other] { $minutes } minutu
    } atzeratuta dago: drandek { $latest }. txanda argitaratu du jada. Jarri erlojua orduan, eta itxi berriro
problem-round-already-public = drandek { $round }. txanda argitaratu du jada; beraz, ordenagailu honen erlojua atzeratuta dago. Aukeratu geroagoko txanda bat
problem-relay-round-overdue = - ordenagailu honen erlojuaren arabera, txandak aterata egon behar luke; egiaztatu erlojua ez dagoela aurreratuta
problem-relay-certificate-dates = - { $relay } zerbitzariaren ziurtagiriak ez du balio ordenagailu honen datan; egiaztatu erlojua
