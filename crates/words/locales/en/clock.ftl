## Times that cannot all be right

trust-dealt-before-due = It was dealt on { $dealt }, but its drand round was not due until { $due }.
trust-dealt-before-lock = It was dealt on { $dealt }, but not locked until { $locked }.
trust-clock-set-back = Its drand round was due on { $due }, and the history had already reached { $reached } before the lock.
trust-doubted-means = { $why } So the organiser's clock was wrong, and the randomness may have been public at the lock. This corrects any message or record that says otherwise. Only the time of the chat message can show that the check code came first.

## A clock that disagrees with drand

problem-clock-slow = this computer's clock is at least { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } slow: drand has already published round { $latest }. Set the clock right, then lock again
problem-round-already-public = drand has already published round { $round }, so this computer's clock is slow; choose a later round
problem-relay-round-overdue = - by this computer's clock the round should be out by now, so check that the clock is not fast
problem-relay-certificate-dates = - { $relay } has a certificate that is not valid at this computer's date, so check the clock
