rules-buy-in-each-open = Players put { $amount } into the pot for each { $words ->
        [riders] rider
        [teams] team
        [horses] horse
        [nominees] nominee
       *[names] name
    } that they draw.
rules-buy-in-each = { rules-buy-in-each-open } That makes { $pot }.
problem-buy-in-per-needs-deal = buy_in_per = "entrant" needs a draw; take it out where players pick or predict
history-occasion-changed = The occasion was changed.
history-note = The organiser's note: { $note }
history-note-removed = The organiser's note was removed.
history-colour-changed = The colour was changed.
