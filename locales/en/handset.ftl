## Dates in the reader's zone. %a is the weekday, %b the month, %e the day and %Y the year; %m and %d have two figures.

calendar-weekdays = Sun Mon Tue Wed Thu Fri Sat
calendar-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
calendar-day = %a %e %b
calendar-full-day = %a %e %b %Y
calendar-date = %e %b %Y

## The home screen

install = Add to your home screen
install-now = Add it now
install-iphone = iPhone: open your pool in Safari, tap Share, then "Add to Home Screen".
install-android = Android: open the browser's menu, then "Add to Home screen" or "Install".
install-in-chat = If this page opened inside a chat, open it in your browser first.
form-paste = Paste a pool's link
form-paste-submit = Open it
field-paste-link = The link, or the whole message that it came in
paste-no-link = There is no pool's link in that. Copy the whole link from the chat, and paste it again.
paste-unknown = That link opens no pool here. It is for another server, or it has ended. Open it in your browser, or ask the organiser for the new one.

## Offline

offline-copy = No connection. This is a copy, and may be out of date. Last seen:
offline-last-seen = Last seen:
offline-list = No connection. These are the pools as this phone last saw them. The page comes back by itself.
offline-none = No pool is kept here yet. One is kept each time that you open it with a connection.
offline-open = See the copy

## A link pasted in a chat

preview-players = A pool among friends. Open it to see how it stands.
preview-join = A pool among friends. Open it to join.
preview-person = One person's own link. It is not for the group.
preview-organiser = The organiser's link. It is not for the group.

