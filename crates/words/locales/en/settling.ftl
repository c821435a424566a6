reply-repeats-payment = This repeats the last payment, so it now counts twice. If it was paid only once, undo entry { $entry } in the history.
next-undo = To undo it:  zozketa undo { $pool } { $entry }
