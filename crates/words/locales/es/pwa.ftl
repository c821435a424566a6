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

## Moving a pool

import-heading = Traer una porra de otro servidor
form-import = El registro de la porra
form-import-hint = En la página antigua de la porra, abre «Imprimir y guardar» y descarga el registro. Se comprueba antes de guardar nada, y aquí la organizarás tú.
form-import-submit = Comprobarla y traerla
field-import-file = Elige el archivo
field-import-record = O pégalo aquí
import-needs-record = Elige el archivo del registro, o pégalo.
import-file-kept = Tu archivo se mantiene. Para cambiarlo, elige otro o pega un registro.
moved-done = El registro cuadra. La porra ya está aquí, con todo su historial.
moved-left-behind = Lo que no ha venido
moved-links = Los enlaces. Aquí todos son nuevos, así que vuelve a enviar a cada persona el suyo:
moved-pay-details = Cómo prefiere cobrar cada persona. Pueden volver a ponerlo en su propia página.
moved-feeds = La dirección de la que llegaban los resultados y el chat en el que se publicaban, si los había. Vuelve a configurarlos aquí.
moved-old-pool = Lo que se anote desde ahora en el servidor antiguo. Borra allí la porra, para que nadie la use por error.
moved-compare = El código de control, para compararlo con el chat
moved-message = 📦 { $title } se ha mudado. Los enlaces antiguos ya no la siguen. Ahora todo está aquí:
moved-message-join = Si aún no estás, apúntate aquí:

## The list of pools

home-unreadable = Una porra que no se puede leer
home-unreadable-text = Su enlace se conserva aquí. Avisa a quien lleva este servidor, que quizá tenga una copia de seguridad.
