## The players' pages. A tab's name must be short: six share a phone's width.

tab-table = Table
tab-stages = { CAPITAL(-stages) }
tab-rounds = Rounds
tab-squads = Squads
column-won = Won
column-chance = Chance
follow-note = From the organiser
follow-show-me = Show
follow-details = Every detail
follow-out = Out
follow-unplaced = Not this time
follow-won = Won: { $amount }
glance-leading = In the lead
glance-favourite = Best chance
glance-people = { $count } of { $people } players
glance-pot = To be won
glance-next = Next
glance-the-result = The result
glance-the-close = The picks close
glance-when-all-in = Once everyone is in
glance-joining-until = Join by { $time }
follow-latest = The latest
follow-to-come = Still to come
follow-by-stage = Points by { -stage }
follow-best-of-step = the best of that column
chart-places = Places over time
bracket-heading = The knock-out rounds
bracket-won = won
finale-heading = Final result
finale-picture = Share the picture
follow-again = Play again
follow-again-ask = The organiser can start the next pool with the same people and rules, by opening this page where they keep their link. Ask them, or start a pool of your own.
follow-everything = Everything on one page, to print
follow-unchecked-others = Not checked: the players who are not on this page. Search for a name, and check again.
tab-dealt = Draw
standing-still-in = { $held ->
        [one] still in
       *[other] { $count } of { $held } still in
    }
finale-winners = { $count ->
        [one] { $who } wins!
       *[other] { $who } win!
    }
follow-most-held = The whole list, with who has each
