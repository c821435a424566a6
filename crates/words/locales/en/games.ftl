bracket-rules = Before the first match, each player names the winner of every match. Nobody sees the others' until then.
bracket-rules-points = Points for each right winner, whoever the opponent was: { $points }.
bracket-champion = complete, with { $team } as champion
bracket-missing = { $count ->
    [one] 1 winner is missing
   *[other] { $count } winners are missing
    }
survivor-rules = Each player backs one team in each round, until its first match starts, and never the same team twice.
survivor-rules-draw-loses = { $lives ->
    [one] You are out if your team loses or draws, or if you name none.
   *[other] You have { $lives } lives, and lose one if your team loses or draws, or if you name none.
    } A shoot-out decides.
survivor-rules-draw-survives = { $lives ->
    [one] You are out if your team loses, or if you name none.
   *[other] You have { $lives } lives, and lose one if your team loses, or if you name none.
    } A draw is enough, and a shoot-out decides.
survivor-rules-called-off = If its match is called off, or put off past the next round, you go through and the team is used.
survivor-rules-end = If everyone who is left would go out in one round, they all stay. Those left at the end share first place.
survivor-out-in = out in { $round }
survivor-lives = { $lives ->
    [one] 1 life
   *[other] { $lives } lives
    }
survivor-outlasted = { $round }: went through
problem-bracket-points-short = this bracket has { $rounds } rounds; give points for each, or none so that they double from 1
problem-bracket-broken = { $player } has { $team } winning match { $number }, but it does not reach that match in their bracket; name it as the winner of its earlier matches, or choose another team
problem-no-such-pick-round = "{ $text }" is not one of the rounds; give its name as the fixtures have it
problem-team-not-in-round = { $team } has no match in { $round }; choose a team that has
problem-team-used = { $player } already has { $team } in { $round }, and no team counts twice; choose another
problem-player-is-out = { $player } is out, so there is no team to choose
problem-joining-over = the game has started, so nobody can join now; only the organiser can still enter someone, as late
problem-no-match-to-suppose = { $team } has no knock-out match to come that it could win
problem-team-not-listed = { $team } is not on the list; choose a team that is
problem-rounds-not-named = these fixtures do not say which round each match is in; add a column for the round
problem-table-is-fixed = in this game the most points win, and those who are level share; leave order and ties out of [table]
problem-survivor-with-questions = a question's points would put someone who is out above those who are left; give it points = 0, or ask it in a pool of its own
problem-no-bracket = a bracket needs knock-out matches that lead to one final, or a list of 2, 4, 8, 16, 32 or 64 teams in the order in which they meet; for a bye, list the team in its first real match, against W1 for the winner of match 1
