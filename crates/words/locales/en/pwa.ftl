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

## Moving a pool

import-heading = Bring a pool from another server
form-import = The pool's record
form-import-hint = On the pool's old page, open "Print and save" and download the record. It is checked before anything is stored, and you will be the organiser here.
form-import-submit = Check it and bring it here
field-import-file = Choose the file
field-import-record = Or paste it here
import-needs-record = Choose the record's file, or paste it.
import-file-kept = Your file is kept. Choose another or paste a record to replace it.
moved-done = The record checks out. The pool is here, with its whole history.
moved-left-behind = What did not travel
moved-links = Links. Every one is new here, so send each person theirs again:
moved-pay-details = How each person likes to be paid. They can enter it again on their own page.
moved-feeds = Any address that results came from, and any chat that news was posted to. Set them up again here.
moved-old-pool = Whatever is entered on the old server from now on. Delete the pool there, so that nobody uses it by mistake.
moved-compare = The check code, to compare with the chat
moved-message = 📦 { $title } has moved. The old links no longer follow it. Everything is now here:
moved-message-join = If you are not in yet, join here:

## The list of pools

home-unreadable = A pool that cannot be read
home-unreadable-text = Its link is kept here. Tell whoever runs this server, who may have a backup.
