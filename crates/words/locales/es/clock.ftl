## Times that cannot all be right

trust-dealt-before-due = Se sorteó el { $dealt }, pero su ronda de drand no salía hasta el { $due }.
trust-dealt-before-lock = Se sorteó el { $dealt }, pero no se cerró hasta el { $locked }.
trust-clock-set-back = Su ronda de drand salía el { $due }, y antes del cierre el historial ya había llegado al { $reached }.
trust-doubted-means = { $why } Por tanto, el reloj de quien organiza iba mal, y puede que el azar ya fuera público al cerrar la porra. Esto corrige cualquier mensaje o registro que diga lo contrario. Solo la hora del mensaje en el chat puede demostrar que el código de control fue anterior.

## A clock that disagrees with drand

problem-clock-slow = el reloj de este ordenador lleva al menos { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    } de retraso: drand ya ha publicado la ronda { $latest }. Pon el reloj en hora y vuelve a cerrar la porra
problem-round-already-public = drand ya ha publicado la ronda { $round }, así que el reloj de este ordenador va atrasado; elige una ronda posterior
problem-relay-round-overdue = - según el reloj de este ordenador la ronda ya debería haber salido; comprueba que no vaya adelantado
problem-relay-certificate-dates = - el certificado de { $relay } no es válido en la fecha de este ordenador; comprueba el reloj
