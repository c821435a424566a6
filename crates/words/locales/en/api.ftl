problem-no-such-call = there is no report or request called "{ $text }"; this link has { $candidates }
problem-not-for-this-link = this link has no right to "{ $text }"; it takes the organiser's link, or a person's own
problem-wrong-method = "{ $text }" takes the method { $method }
problem-bad-json = the body is not the JSON object that this request takes ({ $cause }), so nothing was recorded
problem-bad-query = "{ $text }" is not a parameter here; leave it out of the address
problem-needs-one-of = give just one of { $candidates }
problem-bad-idempotency-key = an Idempotency-Key here has from { $least } to { $most } ASCII characters; use a random UUID
problem-idempotency-key-reused = this Idempotency-Key has already made entry { $entry }, with another request, so nothing was recorded; use a new key
problem-list-changed = the list changed while the picks were being read, so nothing was recorded; send them again
problem-too-many-statements = these statements are too long for one reply; ask for a few players at a time, with ?player=NAME
