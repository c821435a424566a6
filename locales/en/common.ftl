list-and = { $most } and { $last }
list-or = { $most } or { $last }

problem-blank-name = a name is empty
problem-long-name = "{ $start }" is longer than { $limit } characters; shorten it
problem-control-in-name = "{ $text }" holds a control character; type it again as plain text
