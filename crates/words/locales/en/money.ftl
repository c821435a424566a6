## Sharing an entrant

hands-shared-prize = Shared with { $players }: any prize is split { $count } ways.
hands-shared = Shared with { $players }.

## The pot and its cash

settle-pot-is = "The pot" is whoever keeps the cash: the organiser, unless the group has chosen someone else.
pot-covered = Buy-in already covered by prizes or other payments: { $players }.
cash-in-hand = Cash in hand ({ $keeper }): { $cash }. Taken in: { $taken }. Paid out: { $paid }.
cash-advanced = Out of pocket ({ $keeper }): { $cash }. Taken in: { $taken }. Paid out: { $paid }.
balance-keeping = As the banker, { $player } keeps { $amount } for prizes still to be won. The balance counts that as owed.

## The Money page

web-balances = Balances
web-search-player = Find a player
web-search = Search
web-search-rest = … and { $count } more. Search by name to find them.
web-search-nobody = Nobody has that in their name. Empty the box to see everyone.
web-buy-in-covered = Already covered. Tick only if they handed over the money anyway.
web-pay-typed = Any amount, or part of one. Type each player's name, or @pot for the pot, or @charity for the charity.

## Entering results

form-day = Paste the day's results
form-day-hint = The { -stage } first, then each classification under its heading. Copy them from a results site, all at once or one by one.
form-no-more = Nobody else finished?
form-no-more-hint = A result with empty places stays open, and so do the prizes that wait for it. This ends it as it stands.
form-no-more-submit = End it as it stands
web-event-open = { $event } (open from { $place })
web-set-aside = Disqualified or passed over: { $who }. The boxes show the places as they now stand.
web-show-event = Show its places
web-show-day = Show the chosen { -stage } and its classifications
field-from-stage = The first { -stage } missed
web-out-scores = Abandoned or knocked out. From then on they score nothing, and any reserve steps in.
web-out-next = The next one: { $stage }
web-out-after-stages = None: the { -stages } are over

## A file that can be read in several ways

field-choice = Choose one, and send it again
choice-list = List { $position }: { $name }
choice-column = { $what }: column { $position } ({ $name })
choice-no-column = { $what }: there is no such column
choice-hidden-keep = Count the hidden rows
choice-hidden-skip = Leave out the hidden rows
choice-headings = The headings are teams
choice-every-cell = Every cell is a name
choice-field = { $field ->
        [name] Names
        [number] Race numbers
        [first] First names
        [last] Surnames
        [team] Teams
        [tier] Tiers
        [event] Events
        [place] Places
        [lowest] The lowest wins
        [highest] The highest wins
        [player] Players
       *[other] { $field }
    }
cash-with-own = { $all }, with { $keeper }'s own { $own }
pot-charity-part = For { $charity }: { $amount }, of which { $given } is paid.
pot-charity-paid = Paid to { $charity }: { $given }.
