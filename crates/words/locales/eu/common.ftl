# Basque (euskara batua, zuka). This catalogue is model-translated from the English one.
#
# No case ending is attached to a variable, because its form would depend on the value's last sound.
#
# pool: porra                  player: partaide             organiser: antolatzaile
# entrant: lehiakide           rider: txirrindulari         race number: dortsal
# team: talde                  leader: taldeko buru         tier: maila
# draw: zozketa                deal: banaketa, banatu       hand: sorta
# holder: jabe                 lock: itxi                   give up a draw: baztertu
# ticket: txartel              commitment: konpromiso       seed: hazi
# round: txanda                hat: txapel                  on trust: bermerik gabe
# event: proba                 stage: etapa                 place: postu
# winner: irabazle             tie: berdinketa              standings: sailkapen
# bet: apostu                  stake: oinarrizko apostu     prize: sari
# pot: poltsa                  buy-in: kuota                balance: saldo
# settle: kontuak kitatu       banker: diruzain             charity: ongintza
# void: baliogabe              roll over: metatu            call off: bertan behera utzi
# substitute: ordezko          swap: truke                  statement: kontu-laburpen
# history: historia            entry: sarrera               undo: desegin
# record (a file): erregistro  record (to): gorde           link: esteka
#
# "On trust" is not "konfiantzazko", which would say that the draw is trustworthy.

list-and = { $most } { $vowel ->
       *[other] eta
    } { $last }
list-or = { $most } { $vowel ->
       *[other] edo
    } { $last }

problem-blank-name = izen bat hutsik dago
problem-long-name = «{ $start }» luzeegia da, { $limit } karaktere baino gehiago baititu; laburtu
problem-control-in-name = «{ $text }» testuak kontrol-karaktere bat du; idatzi berriro, testu soil gisa

## Figures

list-more = beste { $count }
decimal-mark = ,
group-mark = .
money-with-symbol = { $number }{"\u00A0"}{ $symbol }
money-with-unit = { $number }{"\u00A0"}{ $unit }
# In figures, year first: written out, the year and the day would each take an ending.
date = { $year }/{ $month ->
        [1] 01
        [2] 02
        [3] 03
        [4] 04
        [5] 05
        [6] 06
        [7] 07
        [8] 08
        [9] 09
       *[other] { $month }
    }/{ $day ->
        [1] 01
        [2] 02
        [3] 03
        [4] 04
        [5] 05
        [6] 06
        [7] 07
        [8] 08
        [9] 09
       *[other] { $day }
    }
time = { $date }, { $clock }
duration-days = { $days ->
        [one] egun 1
       *[other] { $days } egun
    } { $hours } h
duration-hours = { $hours } h { $minutes } min
duration-minutes = { $minutes } min { $seconds } s
duration-seconds = { $seconds } s
place = { $place }.
