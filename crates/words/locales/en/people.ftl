## Joining

joining-nobody = Nobody has joined yet.
joining-count = That makes { $count }.
joining-until = The deadline is { $time }.
joining-over = The deadline has passed ({ $time }).
joining-held-up = it could not close by itself: { $cause }
joining-then-close = Then the picks close, and whoever has not picked is left out.
joining-then-lock = Then the pool locks, and a public random number deals it ten minutes later.
joining-then-deal = Then it is dealt at once, on trust.
joining-seats-left = { $left ->
        [0] All { $cap } entries are taken.
        [one] 1 of { $cap } entries is left.
       *[other] { $left } of { $cap } entries are left.
    }
rules-worst-loss-seat = Each entry takes part in every bet. The most that one entry can lose is { $amount }.
hands-chances = Chances of having the winner, by the odds: { $hands }.
chat-join = 🙋 { $title }: who is in?
history-dropped = Left out, having no picks at the deadline: { $players }.
history-joining-ended = Joining has ended.
history-no-deadline = There is no deadline.
history-cap = There are { $cap } entries.

## Paying

claim = { $from } says that they have paid { $to } { $amount }.
history-claimed = { $from } says that they have paid { $to } { $amount }. It counts once it is confirmed.
history-declined = This was not paid after all: { $payment }.
chat-reminder = ⏰ { $title }: still to pay
history-carried-in = Still owed from { $pool }, and settled here: { $debts }.
history-carried-out = Carried over to { $pool }, and settled there: { $debts }.
statement-carried-in = Brought over from { $title }
statement-carried-out = Carried over to { $title }

## What is refused

problem-name-taken = someone is already playing as { $name }; if that is not you, add an initial or a nickname
problem-bad-seats = one person can have { $most ->
        [one] just one entry
       *[other] from 1 to { $most } entries
    }
problem-bad-cap = the number of entries is from 2 to { $most }
problem-over-cap = that makes { $seats } entries, and the pool has only { $cap }; raise its cap
problem-pool-full = the pool is full: all { $cap } entries are taken
problem-few-seats-left = only { $left } { $left ->
        [one] entry is
       *[other] entries are
    } left
problem-banker-leaves = { $name } is the banker; name another, or none, first
problem-bad-deadline = "{ $text }" is not a deadline; give a date with its time, such as 2027-07-03 12:00, or a wait such as 2h or 3d
problem-deadline-in-past = that deadline has already passed; give a later one
problem-deadline-passed = the deadline has passed, so nobody can join, leave or pick unless the organiser moves it
problem-deadline-not-due = this pool has no deadline that is due
problem-no-longer-playing = this link's player is no longer in the pool
problem-not-yours = that is someone else's, so this link cannot change it
problem-no-such-claim = no payment is waiting to be confirmed as entry { $entry }; it may have been answered already
problem-carry-before-end = { $unwon } of the old pot is still to be won, so nobody's debt is known yet; enter its last results, or call off the rest, first
problem-tiers-follow-odds = this list's tiers follow its odds, so they cannot be set by hand; change the odds in the list instead
problem-tiers-move-under-picks = tiers from odds change as players join, so they cannot limit picks; give the list a column of tiers instead
hint-deadline-passed = zozketa edit POOL --closes 2h
hint-pool-full = zozketa edit POOL --cap N

## The command line

next-join =
    For the link that lets people join:  zozketa links { $pool } --chat
    Or to add them yourself:             zozketa join { $pool } NAME
links-join =
    The link for joining, which gives each person a link of their own:
    {"  "}{ $join }
links-personal = Each person's own link. Send it only to them:
pay-to-stored = Those who owe { $player } will see: { $details }
pay-to-forgotten = Nothing is stored about how to pay { $player }.
pay-to-line = To pay { $player }: { $details }
claim-to-confirm = { $claim } To confirm it:  zozketa confirm { $pool } { $entry }
help-join = Add a person to a pool that is still open
example-join = zozketa join cup Koldo --seats 2
arg-name = The person's name
arg-seats = How many entries; each plays by itself and pays every bet
help-leave = Take a person, or one of their further entries, out of a pool that is still open
example-leave =
    zozketa leave cup Koldo
    zozketa leave cup "Koldo (2)"
help-pay-to = Store how someone likes to be paid; only those who owe them see it
example-pay-to =
    zozketa pay-to tour Ane "ES91 2100 0418 4502 0005 1332"
    zozketa pay-to tour Jon paypal.me/example
    zozketa pay-to tour @pot "cash at my desk"
arg-details = An IBAN, a sort code and account, a phone number, a link, a username or plain words
arg-forget = Remove what is stored
help-confirm = Confirm a payment that someone says they have made
example-confirm = zozketa confirm tour 31
arg-confirm-entry = Its number, which settle and history give
arg-decline = Say that it has not arrived
help-again = Start a new pool with the same people and rules
example-again = zozketa again giro tour startlist.csv --carry
arg-again-old = The pool that was played
arg-again-new = The new pool's name
arg-carry = Bring over what is still owed, so that both are settled once
arg-closes = The deadline for joining and picking, such as "2027-07-03 12:00" or 3d
arg-then = What a server does at the deadline (lock to drand, and deal ten minutes later, unless given)
arg-cap = The most entries in all; 0 for no cap
arg-seats-each = The most entries that one person can take through the link (1 unless given)
arg-tiers-by = Make tiers from this column of odds or ranks, so that everyone gets one favourite
arg-rename-player = Rename a player instead, before the lock
arg-remind = Print a reminder for the group chat
arg-personal = Print each person's own link too
arg-replace-personal = Make a new link for this person, and stop the old one from working
arg-links-chat = Print an invitation to join, for the group chat
problem-claim-waiting = { $party } has said that a payment was made, and it is still to be confirmed; confirm or withdraw it first
carried-away = What was still owed here has moved to { $title }, and is settled there.
list-tiers-follow-seats = The tiers follow the number who join, so that each entry gets one favourite.
hint-has-payments = zozketa leave POOL NAME
