## Dates in the reader's zone. %a is the weekday, %b the month, %e the day and %Y the year; %m and %d have two figures.

calendar-weekdays = dom lun mar mié jue vie sáb
calendar-months = ene feb mar abr may jun jul ago sept oct nov dic
calendar-day = %a %e %b
calendar-full-day = %a %e %b %Y
calendar-date = %e %b %Y

## The home screen

install = Añadir a la pantalla de inicio
install-now = Añadirla ahora
install-iphone = iPhone: abre tu porra en Safari, toca Compartir y luego «Añadir a pantalla de inicio».
install-android = Android: abre el menú del navegador y toca «Añadir a pantalla de inicio» o «Instalar».
install-in-chat = Si esta página se ha abierto dentro de un chat, ábrela antes en tu navegador.
form-paste = Pegar el enlace de una porra
form-paste-submit = Abrirla
field-paste-link = El enlace, o el mensaje entero en el que venía
paste-no-link = Ahí no hay ningún enlace de porra. Copia el enlace entero del chat y vuelve a pegarlo.
paste-unknown = Ese enlace no abre ninguna porra aquí. Es de otro servidor, o ya no vale. Ábrelo en tu navegador, o pide el nuevo a quien organiza.

## Offline

offline-copy = Sin conexión. Esto es una copia, y puede estar desfasada. Última vez:
offline-last-seen = Última vez:
offline-list = Sin conexión. Estas son las porras tal como este móvil las vio por última vez. La página volverá sola.
offline-none = Aún no hay ninguna porra guardada aquí. Se guarda cada vez que la abres con conexión.
offline-open = Ver la copia

## A link pasted in a chat

preview-players = Una porra entre amigos. Ábrela para ver cómo va.
preview-join = Una porra entre amigos. Ábrela para apuntarte.
preview-person = El enlace propio de una persona. No es para el grupo.
preview-organiser = El enlace para organizar. No es para el grupo.

