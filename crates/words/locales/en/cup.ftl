help-match = Record a cup's scores or fixtures; the points and prizes follow from them
example-match =
    zozketa match cup Spain Germany 1-1
    zozketa match cup Japan Croatia 1-1 --round "round of 16" --penalties 1-3
    zozketa match cup --file worldcup.json
arg-match-first = One team, by name or code
arg-match-second = The other team
arg-match-score = Such as 2-1, with extra time and without a shoot-out; leave it out for a match still to come
arg-match-round = Such as group, "round of 16", semi-final or final, where the fixtures do not say
arg-match-penalties = The shoot-out, such as 4-2
arg-match-leg = 1 for a first leg, 2 for a second leg or a replay
arg-match-file = Scores or fixtures: openfootball or football-data.org JSON, or a table
help-means = Say whom a name in a file or a feed means; the pool remembers it
example-means =
    zozketa means cup Czechia "UEFA Path D winner"
    zozketa means cup Atlantis --nobody
    zozketa means cup Consolation --round third-place
arg-means-text = The name, as the file or the feed writes it
arg-means-who = The entrant or team on the list
arg-means-nobody = It is someone who is not on the list
arg-show-matches = Only a cup's matches: all, or those of one player's teams
arg-show-groups = Only a cup's group tables
arg-show-calendar = The matches as a calendar file (.ics): all, or those of one player's teams; with predictions, the deadlines
next-match =
    For the group chat:    zozketa show { $pool } --hands --chat
    To enter a score:      zozketa match { $pool } TEAM TEAM 2-1
    To have them fetched:  zozketa feed { $pool } URL
next-prize =
    A prize waits for you:     zozketa result { $pool } { $event } WINNER
    Or to take it as it stands:  zozketa result { $pool } { $event } --no-more
progress-matches = { $played } { $played ->
        [one] match
       *[other] matches
    } played{ $left ->
        [0] {""}
       *[other] , { $left } to come
    }
round-group = Groups
round-play-off = Play-off
round-of-64 = Round of 64
round-of-32 = Round of 32
round-of-16 = Round of 16
round-second-group = Second group stage
round-quarter-final = Quarter-final
round-semi-final = Semi-final
round-third-place = Third place
round-final = Final
cup-group = Group { $group }
cup-first-leg = { $round }, first match
cup-second-match = { $round }, second match
cup-open-place = to be decided
cup-shoot-out = { $score } on penalties
cup-local-time = { $date }, { $clock } at the ground
cup-matches = Matches
cup-latest = Latest matches
cup-latest-day = Latest day
cup-next = Next matches
cup-through = through
cup-columns-short = P, W, D, L, Goals, Pts
cup-columns = Played, Won, Drawn, Lost, Goals for and against, Points
cup-table-order = The order is by points, goal difference and goals. It leaves out other tie-breaks, such as the match between two teams or fair play, so the official table may differ. Who goes through comes from the next round's fixtures.
event-finish = The cup
event-finish-rule = the champion, the beaten finalist, then third and fourth, who tie if they play no match.
event-worst-group-record = Worst in the groups
event-worst-group-record-rule = fewest group points, then worst goal difference, then fewest goals scored.
event-most-scored = Most goals scored
event-most-scored-rule = goals in the whole cup, with extra time and without shoot-outs.
event-most-conceded = Most goals conceded
event-most-conceded-rule = goals let in over the whole cup, with extra time and without shoot-outs.
event-biggest-defeat = Biggest defeat
event-biggest-defeat-rule = widest losing margin, then most goals let in in that match.
event-top-scorer = Top scorer
event-top-scorer-rule = the team of whoever scores most, own goals apart.
event-fastest-goal = Fastest goal
event-fastest-goal-rule = the team that scores in the earliest minute, own goals apart.
event-matches = Match points
figure-group = { $points } { $points ->
        [one] point
       *[other] points
    }, goals { $goals }
figure-scored = { $goals } scored
figure-conceded = { $goals } conceded
figure-defeat = { $score } against { $team }
figure-scorer = { $scorer }, { $goals } { $goals ->
        [one] goal
       *[other] goals
    }
figure-minute = minute { $minute }
cup-leading = so far { $who }
cup-waits = It waits for the organiser: { $why }.
cup-will-wait = As things are, the organiser will have to decide it: { $why }.
cup-unplayed = Worked out without { $count } { $count ->
        [one] match that has
       *[other] matches that have
    } no score.
problem-scorers-missing = the scorers of { $count } { $count ->
        [one] match
       *[other] matches
    } are not known
problem-minutes-missing = the minutes of the goals in { $count } { $count ->
        [one] match
       *[other] matches
    } are not known
problem-scorers-alike = { $one } and { $other } may be one player
problem-nobody-ranks = no match gives it a winner
cup-fixtures-changed = { $count } { $count ->
        [one] match to come was
       *[other] matches to come were
    } listed or moved
cup-details-changed = New goals or times for { $count } { $count ->
        [one] match
       *[other] matches
    }, with the same score
cup-from-feed = From the feed.
cup-scores-taken = { $count } scores went in{ $fixtures ->
        [0] {""}
       *[other] , and { $fixtures } to come
    }. The history lists them.
cup-not-scheduled = This group match is not among the fixtures: { $game }. Check the teams and the round.
cup-earlier-matches = and { $count } earlier
history-means = "{ $text }" means { $who }
history-means-nobody = "{ $text }" is nobody on the list
cup-win = win
cup-draw = draw
cup-goal = each goal
cup-clean-sheet = clean sheet
cup-champion = Champion
cup-match-points = Points in each match: { $points }.
cup-round-points = Points for getting there, which add up: { $points }.
cup-reaching = { $round }, for getting there
bets-shoot-out-draw = A shoot-out counts as a draw.
bets-shoot-out-win = A shoot-out counts as a win for its winner.
problem-rules-too-long = these rules are longer than any pool's can be; check that it is the right file
problem-no-matches = there is no match here; give two teams and a score
problem-no-fixtures = this pool has no matches yet
problem-too-many-matches = a pool can have up to { $limit } matches
problem-unknown-round = "{ $text }" is not a round; use group, play-off, round of 32, round of 16, quarter-final, semi-final, third place or final
problem-round-needed = it is not clear in which round { $teams } met; give the round
hint-round-needed = Add --round, such as --round "round of 16", or give the file a round column. For two matches in one round, add --leg too.
problem-plays-itself = both teams are { $team }
problem-match-twice = { $teams } meet twice in one round; keep one row, or give each its date
problem-knock-out-level = a knock-out match between { $teams } cannot end level; give the shoot-out too
problem-shoot-out-level = a shoot-out cannot end level
problem-shoot-out-not-needed = only a level match has a shoot-out; give the score after extra time, without the shoot-out's kicks
problem-uncertain-team = { $cause }
problem-name-is-listed = "{ $text }" is on the list, or is no name, so it cannot mean someone else
problem-score-kept = the feed has { $offered } for { $teams }, and the organiser's { $kept } stands
problem-score-undone = the feed still has { $offered } for { $teams }, which the organiser undid
problem-result-kept = the feed has another result for { $event }, and the organiser's stands
problem-result-undone = the feed still has the result for { $event } that the organiser undid
problem-nothing-to-rank = no match ranks anyone for { $event } yet; enter its winner, or that it has none
problem-matches-have-no-places = the match points come from the scores, so enter a score instead
arg-match-remove = Take out a match that should not be there; a feed does not bring it back
cup-remove-match = Remove this match
cup-removed = { $round }: { $game } was removed
cup-loser-goes-on = { $team } lost a knock-out match, and is in a later round. Check both.
problem-loser-goes-on = a team that lost a knock-out match is in a later round
problem-matches-held = some of the feed's matches are not settled
problem-answer-in-use = entry { $entry } has matches of { $team }, whom this name meant until now; undo that entry first
problem-no-such-match = there is no such match between { $teams }
problem-match-left-feed = the feed no longer has the match of { $teams }, and has that of { $other } at the same hour; if the first was a slip, remove it
problem-round-has-match = { $teams } cannot meet in this round, which already has the match of { $other }; check the round, or remove that match
hint-round-has-match = To remove a match:  zozketa match POOL TEAM TEAM --remove
history-round-left-out = The matches under "{ $text }" are not in the pool
cup-after-90 = { $score } after 90 minutes
cup-won-by = { $team } won
cup-provisional = time not confirmed
cup-postponed = postponed
cup-cancelled = cancelled
cup-league-table = League table
cup-ending-score = As the score says
cup-ending-home = The first team won
cup-ending-away = The second team won
cup-ending-void = It was cancelled
arg-match-after-90 = The score after 90 minutes, where there was extra time
arg-match-winner = The team that won, where no score or shoot-out shows it
arg-match-void = The match was cancelled, and counts for nothing
problem-winner-not-playing = the winner, "{ $text }", must be written as one of the two teams is
problem-winner-differs = the winner that is named for { $teams } is not the one that the score shows
problem-after90-higher = { $teams } have more goals after 90 minutes than at the end; the score includes extra time
problem-other-season = these matches are of another season than the pool's, so none was taken; use the pool's own season
problem-uncertain-round = it is not known which round "{ $text }" is, so the organiser must say
problem-final-level = the final ended level, and neither a shoot-out nor a winner is given
problem-third-place-level = the match for third place ended level, and neither a shoot-out nor a winner is given
problem-level-on-points = teams in the places that count are level on points, and leagues part them in different ways
problem-league-uneven = the league was split, cut short or has play-offs, so its table may not be the final order
hint-knock-out-level = Add --penalties 4-2 or --winner TEAM, or --leg 1 if another match follows.
prizes-wait = Waiting for the organiser ({ $prizes }): { $why }.
next-decider =
    To give the shoot-out:  { $command } --penalties N-N
    Or only the winner:     { $command } --winner TEAM
cup-who-won = { $round }: who won?
cup-who-won-hint = It ended level, so a prize waits. Give the shoot-out, or choose the team that won.
league-finish = The league
league-finish-rule = the table once every match is over. The organiser decides where tie-breaks or play-offs could change it.
league-bottom = Bottom of the table
league-bottom-rule = fewest points, then worst goal difference, then fewest goals scored.
league-most-scored-rule = goals in the whole season.
league-most-conceded-rule = goals let in over the whole season.
league-table-order = The order is by points, goal difference and goals. It leaves out other tie-breaks and any points that were taken away, so the official table may differ.
