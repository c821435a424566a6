help-health = Pregunta a un servidor en marcha si está bien
example-health = zozketa health --listen 127.0.0.1:8327
arg-health-listen = Dónde escucha el servidor (por defecto, 127.0.0.1:8327, o ZOZKETA_LISTEN)
arg-trusted-proxy = Direcciones o rangos de tus proxies, que pueden decir quién es cada visitante (o ZOZKETA_TRUSTED_PROXY)
arg-pools-an-hour = Porras que un visitante puede crear en una hora (por defecto, 60; 0, sin límite; o ZOZKETA_POOLS_AN_HOUR)
arg-max-pool-mb = El tamaño máximo de una porra, en MB (4 con --open; 0, sin límite; o ZOZKETA_MAX_POOL_MB)
arg-max-disk-mb = El tamaño máximo de la base de datos, en MB (1000 con --open; 0, sin límite; o ZOZKETA_MAX_DISK_MB)
arg-max-upload-mb = El mayor archivo que se puede enviar, en MB (2 con --open; si no, 8, el máximo; o ZOZKETA_MAX_UPLOAD_MB)
arg-expire-days = Borra cada porra tras tantos días sin cambios, como avisarán sus páginas (o ZOZKETA_EXPIRE_DAYS)
arg-log = Qué escribir en la salida de errores: off, error, warn o info (por defecto, warn, o ZOZKETA_LOG)
problem-too-often = ha habido demasiados intentos desde tu conexión; inténtalo de nuevo dentro de { $minutes } min
problem-server-busy = el servidor tiene demasiado trabajo ahora mismo; vuelve atrás, espera un momento e inténtalo de nuevo
problem-upload-too-large = es demasiado grande para enviarlo: este servidor admite archivos de hasta { $megabytes } MB. Vuelve atrás y pega solo la tabla que necesitas
key-work-kept = Lo que has rellenado se conserva, y se envía con la clave.
expiry-notice = Este servidor borra las porras tras { $days } { $days ->
        [one] día
       *[other] días
    } sin cambios. Esta se borrará el { $date }, salvo que cambie o se conserve.
expiry-who-keeps = Puede conservarla quien organiza, y también cualquier jugador desde su propia página.
expiry-keep = Conservar esta porra
form-advice-damaged-pool = Eso le toca a quien lleva el servidor, así que avísale. Las demás porras no se ven afectadas.
problem-pool-has-too-many-events = este servidor admite como mucho { $most } etapas y otras pruebas en una porra, así que no se ha anotado nada; usa menos, o lleva la porra en otro lugar
serve-unattended = El servidor está en { $url }
usage-from-variables = Viene del entorno: { $variables }.
