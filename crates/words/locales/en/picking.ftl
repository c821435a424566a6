## Picking on a phone

pick-heading = Picks of { $player }
pick-my-page = My page
pick-seats = Your entries
pick-deadline = Deadline:
pick-rules = The rules
pick-secret = Until the close you can change your picks, and nobody else sees them.
pick-picks = Picks
pick-reserves = Reserves
pick-left = To spend
pick-list = The list
pick-to-squad = My picks
pick-no-team = No { -team }
pick-search = Name, number or { -team }
pick-no-results = Nobody on the list matches. Try fewer letters.
pick-more = Show more
pick-browse = How to show the list
pick-browse-all = All
pick-browse-dearest = Dearest
pick-browse-cheapest = Cheapest
pick-tier = Tier { $tier }
pick-reserve = Reserve { $place }
pick-no-reserve = Nobody
pick-reserves-hint = Optional. Once your picks are full, whoever you tick next is a reserve. They step in in this order.
pick-next-menu = Press Count up to get a menu for the next reserve.
pick-nobody = Nobody yet. Tick some in the list.
pick-joker = Joker
pick-no-joker = No joker
pick-joker-hint = Your points on this { -stage } are multiplied by { $factor }.
pick-joker-unplayed = You have not chosen a { -stage } for your joker. It is below.
pick-drop = Drop { $entrant }
pick-earlier = Move { $entrant } up
pick-bench = Make { $entrant } a reserve
pick-promote = Move to the picks

## What a choice would break. Each has one short line.

pick-why-full = Full: drop someone first
pick-why-team = At most { $most } per { -team }
pick-why-tier = No room in tier { $tier }
pick-why-budget = { $amount } over budget
pick-why-tight = Too little left for the rest
pick-as-reserve = As a reserve

## Saving

pick-save = Save
pick-count-up = Count up
pick-saved = Saved
pick-saved-text = Your picks are saved.
pick-saved-before = What is saved, and counts for now:
pick-none-saved = No picks are saved.
pick-unsaved = Not saved yet
pick-saving = Saving…
pick-unsent = Not saved: no answer came. Press Save again.
pick-ended = Not saved: this link or entry is no longer in the pool. Ask the organiser.
pick-late = Not saved, and picking has ended
pick-revert = Go back to the saved picks
pick-refused = Not saved. What you ticked is still here.
pick-spoilt = The list or the rules have changed. Put your picks right, and save them again.
pick-lost = The list has changed, and no longer has { $count } of those you chose.
pick-gone = No longer on the list: { $entrants }
pick-joker-lost = The joker can no longer be played on that { -stage }.
pick-overtaken = Other picks were saved for you meanwhile, from another page or by the organiser. Saving now replaces them.
pick-new-terms = The list or the rules have changed.
pick-reload = Show the new ones, keeping my ticks
pick-shut = Picking has ended.
pick-shut-text = Only what was saved counts, unless the organiser allows more time.
pick-too-late = Ticked on this phone, but not saved

## Checking after the close

proof-check = Check my picks
proof-not-yet = There is nothing to check until the picks close. Then a check code fixes everyone's, and this page shows that yours are in it.
proof-line = Your line in the sealed sheet
proof-line-text = It has your name, your joker's { -stage } if any, and your picks, with reserves last. Each is a number, or else a name and a { -team }.
proof-by-hand = Check it without this page
proof-by-hand-text = Download the sealed sheet, and find your line in it. Then take the file's SHA-256, without changing it. That must be the check code that your chat got at the close.
proof-by-hand-tools = These are for Linux, macOS and Windows, in that order. Any SHA-256 tool will do.
proof-download = Download the sealed sheet
proof-unreachable = Nothing was checked, because the sealed sheet could not be fetched. Reload the page, and try again.
proof-ticket-good = The sealed sheet gives the check code shown.
proof-ticket-bad = The sealed sheet does not give the check code shown.
proof-line-good = { $player }: the sealed sheet has this line, and it means the picks shown.
proof-line-bad = { $player }: the sealed sheet does not have the picks shown.
proof-phone-good = { $player }: they are the picks that this phone saved.
proof-phone-bad = { $player }: they are not what this phone last saved. Unless you saved again elsewhere, or the list changed, ask the organiser. It saved:
proof-phone-none = { $player }: this phone does not remember saving picks, so read them yourself below.
proof-chat-start = It matches the start of the check code. Paste all 64 characters for a full check.
proof-chat-none = Not checked: that this is the check code that the group saw. Paste the message from your chat above.
