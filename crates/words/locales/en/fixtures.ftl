problem-file-without-matches = no matches were found in the file; give the JSON of openfootball, football-data.org or OpenLigaDB, a table with the columns home, away and score, or lines such as Spain 2-1 Italy
problem-file-without-results = this is neither matches nor results; a sheet needs the columns event, place and name, or home, away and score, and must open without signing in
problem-file-is-error-reply = this is a service's error message, not its data: "{ $text }"; check the address and the key
problem-file-cut-off = the file stops in the middle; fetch it again
problem-fixtures-without-teams = these fixtures name no team yet; use a list of the teams, and add the matches later
problem-row-bad-score = "{ $text }" is not a score; write it as 2-1, with extra time included, or as 1-1 (4-2 pen)
problem-row-score-is-date = "{ $text }" is a date or a time, which is what a spreadsheet makes of a score such as 2-1; enter it again as text, or give each team's goals a column
problem-row-level-shoot-out = a shoot-out cannot end level, as in "{ $text }"; check the penalties
problem-row-scores-disagree = the parts of the score of "{ $text }" contradict each other; correct them, or type the score
problem-row-unknown-status = "{ $text }" does not say whether the match is over; write finished, scheduled, postponed or cancelled
problem-row-without-team = "{ $text }" lacks a team; name both
problem-row-plays-itself = "{ $text }" is on both sides of the match; correct one
problem-row-not-match = "{ $text }" is not a match; write it as Spain 2-1 Italy or Spain v Italy, or remove the line
list-match-column = "{ $heading }" as { field-in-file }
list-fixtures = { $count ->
        [one] One match is
       *[other] { $count } matches are
    } scheduled. No score is read yet.
list-undated = Dates left out, since they lack a year or could be read two ways: { $lines }. Write them as 2026-06-13.
problem-row-not-of-source = the score or another part of "{ $text }" is not in the form that its source uses; correct it, or give a table
problem-row-winner-not-playing = the winner, "{ $text }", is neither of the two teams; write it as it is written there
problem-fixtures-round-unknown = it is not known which round "{ $text }" is; say whether it is group (or a league's matchday), play-off, round-of-64, round-of-32, round-of-16, second-group, quarter-final, semi-final, third-place or final
problem-shape-several-seasons = these matches are of several seasons: { $seasons }; correct the file, or say that it is right
problem-shape-nameless-place = the group match on line { $line } lacks a team, and the file does not show which place that is, so it would not be dealt; correct the file, or say that it is right
problem-shape-two-groups = "{ $team }" is in a second group on line { $line }; correct the file, or say that it is right
problem-shape-few-matches = "{ $team }" is in only { $count } of the matches, and another team is in { $most }, so it may be misspelt or not be a team; correct the file, or say that it is right
problem-shape-group-too-big = group { $group } is larger than another, and its teams do not all meet: { $teams }; correct the file, or say that it is right
problem-shape-round-too-big = "{ $round }" has { $teams } teams in { $count } pairings, which does not fit a knock-out round of that name; correct the file, or say that it is right
problem-shape-team-from-nowhere = "{ $team }" plays in "{ $round }" and not in the round before, so it may be misspelt; correct the file, or say that it is right
problem-shape-twice-at-once = "{ $team }" has two matches at the same time, on lines { $first } and { $line }; correct the file, or say that it is right
list-season = Season: { $year }.
list-group = Group { $group }: { $teams }.
list-groups = There are { $count } groups in all.
list-round-size = { $count ->
        [one] one match
       *[other] { $count } matches
    }
list-round = { $round }: { $matches }.
list-round-named = { $round }: { $matches }, from "{ $name }".
list-round-span = { $round }: { $matches }, from "{ $first }" to "{ $last }".
list-open-places = Places that are still to be won, which are not on the list: { $places }.
list-unknown-rounds = Rounds that were not understood: { $rounds }. Their matches wait until the organiser says which round each is, and a team that is only there is not dealt.
list-all-played = Every match in the file is already played. Check that this is the season that you want.
choice-rounds-skip = Leave out for now the rounds that are not understood
choice-shape-ok = The file is right as it is
problem-bad-kick-off = "{ $text }" is not a kick-off; write it as 2027-06-11T21:00, or none if the match has no new date yet
problem-kick-off-needed = the match of { $teams } could be any of several in its round, so give its kick-off; predictions close then
arg-match-kick-off = When it starts, such as 2027-06-11T21:00; or none, if it is put off with no new date
field-match-kick-off = Kick-off, if it is new or has moved
cup-ending-put-off = It is put off, with no new date
list-matchdays = Matchdays
