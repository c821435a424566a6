problem-picks-file-without-picks = no column holds { -entrants } of this pool's list; the columns are { $columns }; check that it is the right file, or head each column of picks with "Pick"
problem-picks-file-columns-unclear = a squad has { $count } picks, and it is not clear whether these columns hold some: { $columns }; head each column of picks with "Pick", each of reserves with "Reserve", and any other with "Ignore"
problem-picks-file-repeats-players =
    some players are in the file more than once:
    { $rows }
problem-picks-file-answered-twice = line { $line }: { $player } is also on line { $first }, and no time stamp says which is later; remove one, or give them different names
problem-picks-file-namesakes = line { $line }: { $player } is also on line { $first }, with another e-mail address; remove one, or give them different names
problem-picks-file-two-squads = line { $line }: { $player } is also on line { $first }, with another team name; remove one or, if both play, name the players after their teams
hint-picks-file-two-squads = To name the players after their teams:  --column player=HEADER
problem-picks-file-more-repeats = and { $count } more

problem-players-read-from = Players were read from: { $columns }.
problem-picks-read-from = Picks were read from: { $columns }.
problem-reserves-read-from = Reserves were read from: { $columns }.
problem-joker-read-from = The joker was read from: { $columns }.
problem-picks-ordered-by = Picks were put in the order of: { $columns }.
problem-picks-read-by-column = Each column was read as a player.
problem-picks-read-from-marks = Each mark in the grid was read as a pick.
problem-picks-columns-ignored = Columns not read as picks: { $columns }.
problem-picks-header-assumed = Line { $line } was read as the header, not as a player.
problem-picks-line-ignored = Line { $line } was passed over: "{ $text }".
problem-picks-more-lines-ignored = Other lines passed over: { $count }.
problem-picks-answer-replaced = { $player } answered again: line { $later } replaces the earlier answer on line { $earlier }.
problem-picks-file-of-strangers = this long file does not seem to name anyone on this pool's list; check that it is the file of picks
