help-predict = Save a player's predictions or answers; nobody else sees them until they close
arg-predict-player = The player; a new name joins the pool
arg-predict-prediction = Such as 2-1; a team, draw, 1, X or 2; or a question's answers. "" takes it back
arg-predict-joker = Play this round's joker on it
arg-predict-late = Take it even if it has closed; it is marked wherever it is shown
arg-zone = The time zone of times that give none, such as Europe/Madrid
case-exact = exact score
case-difference = right winner and margin
case-draw = a draw, with another score
case-result-and-goals = right winner and one side's goals
case-result = right winner or draw
case-goals = only one side's goals
case-wrong = wrong
contest-last = Bottom of the table
day-questions = Questions
question-void = { $question }: void
predicted-draw = a draw
predicted-with-joker = { $prediction } with the joker
predicted-late = entered after the close
predicted-nothing = taken back
predicted-commitment = Check code of all that has closed: { $commitment }
predict-score-in-doubt = No points yet for { $matches }: the organiser must give the score that counts.
progress-questions = { $done } of { $questions } questions answered
history-revealed = Closed: { $subjects }
history-revealed-again = { $subject } was closed again by its true deadline{ $count ->
        [0] {""}
       *[other] , which changed what counts for { $players }
    }
history-predicted-for = The organiser saved { $count } { $count ->
        [one] prediction
       *[other] predictions
    } for { $players }
history-predicted-handed = { $players } predicted from a new browser, with a link that the organiser gave out
history-predicted-late = The organiser entered { $count } { $count ->
        [one] prediction
       *[other] predictions
    } after the close, for { $players }
doubt-own-predictions = This replaces anything that { $players } saved for the same matches, which you cannot see.
doubt-closes-early = This closes { $subjects } before its time, and shows what everyone predicted. No undo opens it again.
rules-predict-score = Everyone predicts the score of each match.
rules-predict-result = Everyone predicts who wins each match, or a draw.
rules-predict-points = Points for a prediction, which counts once: { $points }.
rules-after-90 = In a knock-out match, the score after 90 minutes counts.
rules-after-extra-time = In a knock-out match, the score after any extra time counts, without penalties.
rules-after-penalties = In a knock-out match, the goals of extra time and of a shoot-out are added to the score.
rules-multiply = { $round }: points ×{ $factor }.
rules-predict-joker = In each round you can put a joker on one match, for its points ×{ $factor }.
rules-closes-kick-off = A prediction is secret, and can be changed, until { $minutes ->
        [0] {""}
       *[other] { $minutes } minutes before{" "}
    }its match kicks off.
rules-closes-round = A prediction is secret, and can be changed, until { $minutes ->
        [0] {""}
       *[other] { $minutes } minutes before{" "}
    }its round's first match kicks off.
rules-closes-start = A prediction is secret, and can be changed, until { $minutes ->
        [0] {""}
       *[other] { $minutes } minutes before{" "}
    }the first match of all kicks off.
rules-only-teams = Only the matches of { $teams } count.
rules-only-rounds = Only these rounds count: { $rounds }.
rules-skip = These matches, by their numbers, do not count: { $numbers }.
rules-question = { $question }: { $points } for { $answers ->
        [one] the right answer
       *[other] each right answer, of up to { $answers }
    }.
rules-question-nearest = { $question }: { $points } for whoever is nearest.
rules-question-from-matches = The matches answer it.
rules-question-top-scorer = The answer is the team of whoever scores most.
rules-question-closes = It closes: { $time }.
rules-ties-rounds-won = Of players who are level, whoever won more rounds is ahead; a shared round counts in part. What is still level is split.
rules-ties-exact = Of players who are level, whoever has more exact predictions is ahead. What is still level is split.
rules-best-of-rounds = Best of each round
problem-nothing-to-predict = this pool has no predictions and no questions
problem-no-predictions = there is no prediction here
problem-nothing-is-dealt = nothing is dealt or locked in a pool of predictions; each one closes by itself
problem-unknown-match = "{ $text }" is no match or question of this pool; give a match's number, or its teams as "A v B"
problem-unknown-question = "{ $text }" is no question of this pool; use { $candidates }
problem-match-unclear = "{ $text }" could be match { $candidates }; give its number
problem-teams-not-known = match { $text } can be predicted once its teams are known
problem-match-not-counted = the match "{ $text }" does not count in this pool
problem-bad-score = "{ $text }" is not a score; write it as 2-1
problem-bad-outcome = "{ $text }" does not say who wins; write { $candidates }, draw, 1, X or 2
problem-answer-not-offered = "{ $text }" is not one of the answers; choose { $candidates }
problem-answer-not-number = "{ $text }" is not clearly one number; write it without units or thousands marks, as 3250 or 3.25
problem-answer-not-date = "{ $text }" is not clearly one date; write the year first, as 2027-04-02
problem-too-many-answers = "{ $question }" takes { $most ->
        [one] one answer
       *[other] up to { $most } answers
    }
problem-slot-closed = { $subject } has closed
hint-slot-closed = To enter it all the same, marked as late, add --late.
problem-predicted-twice = { $player } has two different predictions for { $subject }; keep one
problem-two-jokers = { $player } has a joker on { $subject } too, and a round has only one
problem-joker-spent = { $player } has played this round's joker on { $subject }, which has closed
problem-no-such-round = the rules name the round "{ $text }", which the fixtures do not have
problem-unknown-zone = "{ $text }" is not a time zone; write it as Europe/Madrid
problem-rules-stand = some predictions have closed, so the points and prizes stand; you can still add questions, and choose among the matches that have not begun
problem-list-stands = a pool of predictions keeps its list and its kind of game; correct or add matches instead, or start another pool
problem-pool-over = there is nothing left to predict, so nobody can join
problem-has-predicted = predictions of yours already count, so only the organiser can take you out
problem-bad-lead = "{ $text }" is not a time before the kick-off; write it as 15m or 2h, up to 30 days
problem-bad-closes = "{ $text }" is not a time; write it as 2027-06-11T19:00Z
problem-question-without-name = each [[question]] needs a name
problem-question-is-number = the question "{ $question }" would be taken for a match's number; give it words
problem-from-needs-list = the matches answer "{ $question }" with teams, so its choices must be the list
problem-too-many-questions = a pool can have up to { $limit } questions
example-predict =
    zozketa predict league Ane 12 2-1
    zozketa predict league Ane "Brisa v Corvo" 0-0 --joker
    zozketa predict league Ane Champion Brisa
    zozketa predict bracket Ane semi-final Brisa Corvo
    zozketa predict survivor Ane "Matchday 3" Brisa
problem-row-bad-joker = the joker "{ $text }" is on none of this row's predictions; write x beside one, or name its match as its column does
problem-row-not-prediction = "{ $text }" lacks its player or its match; add it or remove the line
predictions-unread = Columns passed over: { $columns }.
arg-predict-file = A spreadsheet or a form's answers, with a row for each prediction, player or match
arg-show-predictions = Everyone's predictions and answers that have closed
arg-demo-predict = Play an invented league, whose scores the players predict
predictions-none-closed = Nothing has closed yet. Predictions appear here as their matches start.
predictions-late-mark = entered late
predictions-joker-mark = joker
predictions-heading-questions = Questions
rules-zone = A time that gives no zone is read as in { $zone }.
next-predict = Next: zozketa links { $pool } gives the link where players join and predict. To enter one yourself: zozketa predict { $pool } PLAYER MATCH PREDICTION
next-answer = Next: zozketa result { $pool } { $question } ANSWER
demo-predict-intro = An invented league, in which five friends predict every score. The last round is still to be played. Nothing is saved.
problem-prizes-stand = taking { $player } out would change prizes that are already won; they can simply stop predicting
record-without-open = Predictions that are still open are not in this record, so a pool restored from it needs them again. To move a pool with them, use zozketa backup.
problem-resent-and-closed = { $player } sent two different answers for { $subject }, which has closed; check when each was sent, and empty the cell that does not count
arg-discard-answers = Go ahead even if saved predictions or answers are lost
problem-edit-discards = this would drop what players have saved ({ $subjects }); leave those as they are
problem-nobody-has-entrants = nobody has { -entrants } in a pool of predictions, so none can be out, disqualified or replaced; correct a name, or cancel a match, instead
problem-predict-with-bets = [predict], [bracket] and [survivor] deal nothing, so none can go with another, or with stages, events, [matches] or [picks]; use a [[question]] for a side bet
problem-predict-out-of-range = a figure in the game's rules is beyond its limit
hint-edit-discards = To drop it all the same, add --discard-answers.
