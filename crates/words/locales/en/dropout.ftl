problem-judge-read = the games could not be read: { $cause }
problem-judge-write = the winners could not be written: { $cause }
problem-judge-bad-count = line { $line }: "{ $token }" is not a number of players; start each game with a number from 2 to 20, and give it that many names and 52 cards
problem-judge-bad-name = line { $line }: the name "{ $token }" holds a control character or is not UTF-8; type it again and save the file as UTF-8 text
problem-judge-bad-rank = line { $line }: "{ $token }" is not a card; after the names, give 52 numbers from 1 (ace) to 13 (king)
problem-judge-fifth-card = line { $line }: "{ $token }" is the fifth card of that rank, and a deck has four; correct the deck, or leave out --strict
problem-judge-cut-off = line { $line }: the input ends after "{ $token }", with { $cards } of that game's 52 cards; complete the game or remove it
problem-judge-long-token = line { $line }: "{ $token }" runs for more than { $limit } bytes without a space; put spaces between the names and cards, or shorten the name
