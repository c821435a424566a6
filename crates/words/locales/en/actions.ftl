## The history

history-picked-for = The organiser picked for: { $players }.
history-picked-handed = Picked, with the link from the organiser: { $players }.
history-relinked = The organiser made a new link for: { $players }.
history-details-own = { $player } changed their pay details.
history-details-handed = The pay details of { $player } were changed, with the link from the organiser.
history-details-organiser = The organiser changed the pay details of { $player }.
former-balances = Not playing, and still to settle: { $players }.

## Questions and refusals

doubt-replaces = { $event } already has a result, which this replaces: { $was }.
doubt-swap-back = These two have been swapped already ({ $time }). This swaps them back.
problem-unconfirmed = nothing was saved, because it has to be confirmed first
problem-holds-carried-debts = this pool holds what was still owed from { $title }, and has payments of its own; settle it, or undo those payments so that the debts can go back
problem-form-needs-feed-key = the key is no longer kept; paste it again
feed-key-kept = The key that you gave is kept, and is not shown.
chat-address-again = The address is never shown, so paste it again.

## A form that is older than its page

web-draft-back = This is what you typed earlier and did not save.
web-form-behind = The pool has changed since this form was opened.
web-start-afresh = Start afresh
doubt-replaces-score = This match already has a result, which this replaces: { $was }.
doubt-removes-match = This takes out a match that has been played: { $was }.
doubt-same-result = { $event }: this is exactly the result of { $other }. Go on only if both ended like that.
doubt-own-picks = { $player } saved their own picks, which would be lost.
doubt-unseen = Nothing was saved yet: the pool has changed since you opened this page. See entry { $entry }:
problem-sits-out = { $name } is not playing, but has money in this pool; if that is you, ask the organiser to bring you back
deleted-heading = The pool is deleted
deleted-text = Its history and its pay details are gone from this server, and its links no longer work.
share-in-language = The same link, always in English
share-in-language-text = The link above follows each phone's language. With either, a reader can still switch.
chat-without-link = The players' link is added to each message once other phones can reach this server.
