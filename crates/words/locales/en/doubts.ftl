## Names and rounds that someone must settle

problem-several = { $faults }
problem-takes-place = "{ $text }" is not in the list, but has the matches of { $entrant }
problem-bad-answer = the answer about "{ $text }" cannot be used: { $cause }
problem-cannot-leave-out = "{ $text }" cannot be left out here; name someone on the list
problem-no-reserve-left = without "{ $text }" there are too few picks, and no reserve to move up; ask whom they want instead, or take their picks out of the file
doubts-who-is = Who is "{ $text }"?
doubts-which-round = Which round is "{ $text }"?
doubts-lines = { $count ->
    [one] Line { $lines }
    *[other] Lines { $lines }
    }
doubts-picked-by = Picked by { $players }
doubts-renames = It will be called { $text } from now on.
doubts-someone-else = Someone else
doubts-find = Find them on the list
doubts-not-in-pool = Not in our pool
doubts-send = Send with my answers
doubts-accept-singles = { $count ->
    [one] Accept the single suggestion, and send
    *[other] Accept all { $count } single suggestions, and send
    }
doubts-asking = { $count ->
    [one] Nothing is recorded yet, because one name needs your answer. What you sent is kept below.
    *[other] Nothing is recorded yet, because { $count } names need your answer. What you sent is kept below.
    }
doubts-pick-left-out = "{ $text }" is not in the pool, so it is left out of the picks, and any reserves move up.
doubts-keys = { $count ->
    [one] One name needs your answer.
    *[other] { $count } names need your answer.
    } Type a letter, or another name or number. * accepts every single suggestion, and an empty line passes.
doubts-run-again =
    To answer, check this command and run it. --not-in-pool TEXT leaves a name or a round out.
    { $command }
doubts-run-means =
    To answer, check these commands and run them. For what is not in the pool, give --nobody as the answer.
    { $commands }
problem-form-needs-answer = choose an answer for at least one of the names
arg-means = Whom or which round a doubtful name means; it can be repeated
arg-not-in-pool = A doubtful name or round that is not in the pool; it can be repeated
arg-means-round = It is this round; with none, its matches are not in the pool
