problem-judge-read = no se han podido leer las partidas: { $cause }
problem-judge-write = no se han podido escribir los ganadores: { $cause }
problem-judge-bad-count = línea { $line }: «{ $token }» no es un número de jugadores; empieza cada partida con un número del 2 al 20, seguido de otros tantos nombres y 52 cartas
problem-judge-bad-name = línea { $line }: el nombre «{ $token }» contiene un carácter de control o no es UTF-8; vuelve a escribirlo y guarda el archivo como texto UTF-8
problem-judge-bad-rank = línea { $line }: «{ $token }» no es una carta; tras los nombres, pon 52 números del 1 (as) al 13 (rey)
problem-judge-fifth-card = línea { $line }: «{ $token }» es la quinta carta de ese valor, y una baraja tiene cuatro; corrige la baraja o quita --strict
problem-judge-cut-off = línea { $line }: los datos terminan tras «{ $token }», con { $cards } de las 52 cartas de esa partida; complétala o quítala
problem-judge-long-token = línea { $line }: «{ $token }» ocupa más de { $limit } bytes sin un espacio; separa los nombres y las cartas con espacios, o acorta el nombre
