problem-judge-read = ezin izan dira partidak irakurri: { $cause }
problem-judge-write = ezin izan dira irabazleak idatzi: { $cause }
problem-judge-bad-count = { $line }. lerroa: «{ $token }» ez da partaide-kopuru bat; hasi partida bakoitza 2tik 20ra bitarteko zenbaki batekin, eta eman beste horrenbeste izen eta 52 karta
problem-judge-bad-name = { $line }. lerroa: «{ $token }» izenak kontrol-karaktere bat du, edo ez da UTF-8; idatzi berriro eta gorde fitxategia UTF-8 testu gisa
problem-judge-bad-rank = { $line }. lerroa: «{ $token }» ez da karta bat; izenen ondoren, eman 52 zenbaki, 1etik (batekoa) 13ra (erregea)
problem-judge-fifth-card = { $line }. lerroa: «{ $token }» balio horretako bosgarren karta da, eta karta-sortak lau ditu; zuzendu kartak, edo kendu --strict
problem-judge-cut-off = { $line }. lerroa: datuak «{ $token }» testuaren ondoren amaitzen dira, eta partidak { $cards } karta ditu, ez 52; osatu partida edo kendu
problem-judge-long-token = { $line }. lerroa: «{ $token }» testuak { $limit } byte baino gehiago ditu zuriunerik gabe; jarri zuriuneak izenen eta karten artean, edo laburtu izena
