problem-blank-mention = nobody is named; give a name or a number
problem-unknown-entrant = "{ $text }" is not in the list; check the spelling against the list
problem-unknown-team = no { -team } in the list is called "{ $text }"; write it as the list does
problem-near-name = "{ $text }" is not in the list; if you mean { $candidates }, write it that way
problem-list-has-no-names = the list has no names, so "{ $text }" cannot be found; give the number
problem-ambiguous-entrant = "{ $text }" could be { $candidates }{ $more ->
        [0] {""}
       *[other] , or { $more } more
    }; give the number
problem-ambiguous-name = "{ $text }" could be { $candidates }{ $more ->
        [0] {""}
       *[other] , or { $more } more
    }; write the one you mean in full, as it is here
problem-unknown-bib = nobody in the list has the number { $number }; check it, or give the name
problem-list-has-no-bibs = the list has no numbers, so { $number } cannot be found; give the name
problem-bib-is-not-name = number { $number } is { $entrant }, not "{ $text }"; correct one of them, or give only one
problem-bib-and-name-disagree = number { $number } is { $entrant }, but "{ $text }" is { $named }; give only the one you mean
problem-two-bibs-in-mention = { $number } and { $text } are different numbers; give only the one you mean
problem-entrant-in-other-team = the list has { $entrant } in { $team }, not in { $given }; if that is who you mean, leave the { -team } out
problem-invisible-name = a name has only characters that cannot be seen, such as { $code }; type it again with letters, or remove it
