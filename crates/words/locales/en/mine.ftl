## The link for joining

form-join-self = Join
form-join-self-submit = Join the pool
field-join-self-name = Your name
field-join-self-name-hint = As the others know you. No account, and no e-mail.
field-join-self-seats = How many entries?
field-join-self-seats-hint = Each one plays by itself, and pays every bet.
join-buy-in = Each entry costs { $amount }.
join-deadline = The deadline:
join-deadline-was = The deadline was:
join-who-is-in = Who is in
join-already = You are already in
join-another = Join someone else from this phone
join-too-late = The time for joining is over
join-full = This pool is full
join-locked = This pool is locked for its draw, so nobody else can join
join-started = This pool has started, so nobody else can join
join-not-added = You have not been added.
join-ask-organiser = If you are already playing, open this on the phone that you joined with, or ask the organiser for your own link. They can also send you a link to follow the pool.
join-lost-link = If it is you, you are already in. Open your own link from this pool or from the group's last one, or ask the organiser for a new link.
problem-form-needs-name = type your name first

## A person's own page

mine-joined = You are in, { $name }. This page is yours, and this phone remembers it.
mine-keep = Keep your link
mine-keep-text = Bookmark it, or send it to yourself: it opens this page on any phone. Keep it out of the group chat, since whoever has it can act as you.
mine-whole-pool = See the whole pool
mine-next = What happens next
mine-next-draw = The organiser starts the draw once everyone is in. Your { -entrants } will then be here.
mine-next-close = The organiser closes the picks before the start. Your place will then be here.
mine-next-hand = After the draw, your { -entrants } will be here.
mine-next-table = After the close, your place will be here.
mine-seats = You have { $seats } entries.
mine-company = In so far: { $people }.
mine-hand = Your { -entrants }
mine-chance = Chance of having the winner, by the odds: { $chance }
mine-picks = Your picks
mine-yet-to-pick = You have not picked yet.
mine-pick-again = The limits have been tightened since these picks were saved. Look over them, and save them again.
mine-picks-secret = The other players see them only after the close.
mine-pick = Pick now
mine-change-picks = Change the picks
mine-proof = Check that these are the picks that were sealed
form-own-leave = Leave the pool
form-own-leave-hint = Your entries, and whatever you chose, go. Unless you have money to settle, so do your pay details and this link.
form-own-leave-submit = Yes, leave

## Paying from that page

mine-owed = You are owed { $amount }
mine-owing = You owe { $amount }
mine-square = You are all square
mine-may-change = This is as things stand. Later results can change it.
mine-pay-whom = Pay { $to }
mine-get-from = From { $from }
mine-no-details = { $name } has not said here how to be paid, so ask them.
mine-ask-organiser = The organiser can tell you how to pay this.
mine-open-link = Open the payment link
mine-copy-number = Copy
mine-bank-code = QR code for your bank's app
mine-bank-code-text = It holds the account and the amount. Scan it from another screen, or give the app a screenshot. Not every bank reads these.
mine-claim = Say that I have paid
mine-other-amount = Another amount
mine-claimed = Noted: { $payment }. It counts once it is confirmed.
mine-claim-waiting = You say that you have paid { $amount }. Waiting for { $to } or the organiser to confirm it.
mine-claim-organiser = You say that you have paid { $amount }. Waiting for the organiser to confirm it.
mine-withdraw = Take that back
mine-claim-to-you = { $from } says that they have paid you { $amount }. Has it arrived?
mine-confirm = Yes, mark as received
mine-decline = No, tell them that it has not
mine-receive = Mark as received
mine-received = Recorded as paid: { $payment }. If that was a slip, the organiser can undo it.
problem-not-owed-to-you = nothing was recorded, because they do not have to pay you that much at present. It may be recorded already; if not, they can say that they have paid, or the organiser can record it
form-own-details = How you like to be paid
form-own-details-hint = Only those who have to pay you, and the organiser, see it.
form-own-details-submit = Save
field-own-details-details = Pay details
field-own-details-details-hint = An IBAN with the name on the account, a sort code and account number, a phone number, a link, a username, or words such as "cash at my desk".
mine-remove-details = Remove it
mine-details-saved = Saved. Those who have to pay you will see: { $details }
mine-details-removed = Your pay details are removed.

## The pools that a browser has opened

home-your-pools = Your pools
home-as-person = Open as { $name }
home-as-organiser = Open as organiser
home-kept-here = Only this browser knows these. Whoever uses it can open them.
home-forget = Forget it here
home-forget-text = This browser forgets its links. The pool itself does not change.
home-forget-organiser = Keep the organiser's link somewhere else first, or you may be locked out.
home-forget-submit = Forget it
home-left = You have left the pool. To come back, open the link for joining again.

## What a person must be told

mine-picks-hidden = Picks are saved for you, and this link does not show them here. Saving new ones replaces them.
mine-picks-short = Someone whom you picked has left the list. These picks count as they are, unless you pick again.
mine-picked-for-you = These were saved by the organiser, or with the link that they give out.
mine-declined = You said that you had paid this, and the answer is that it has not arrived: { $payment }.
mine-details-changed = Your pay details were last changed with this link ({ $time }).
mine-details-changed-elsewhere = Your pay details were changed with another link ({ $time }). Check them below.
mine-details-changed-organiser = The organiser changed your pay details ({ $time }). Check them below.
mine-next-pool = The group plays again
mine-left-out = You were left out at the deadline
mine-left-out-text = You had no picks that kept the rules, so you have no stake in this pool.
mine-sitting-out = You are not playing in this pool
mine-former-text = You can still follow it, and anything that you owe or are owed is settled here.
