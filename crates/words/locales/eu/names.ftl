problem-blank-mention = ez da inor aipatu; eman izena edo zenbakia
problem-unknown-entrant = «{ $text }» ez dago zerrendan; begiratu zerrendan nola idatzita dagoen
problem-unknown-team = zerrendan ez dago «{ $text }» izeneko { -team }rik; idatzi zerrendan dagoen bezala
problem-near-name = «{ $text }» ez dago zerrendan; { $candidates } esan nahi baduzu, idatzi horrela
problem-list-has-no-names = zerrendak ez du izenik, eta ezin da «{ $text }» aurkitu; eman dortsala
problem-ambiguous-entrant = «{ $text }» hauetako bat izan daiteke: { $candidates }{ $more ->
        [0] {""}
       *[other] {" "}(eta beste { $more })
    }; eman dortsala
problem-ambiguous-name = «{ $text }» hauetako bat izan daiteke: { $candidates }{ $more ->
        [0] {""}
       *[other] {" "}(eta beste { $more })
    }; idatzi nahi duzuna osorik, hemen dagoen bezala
problem-unknown-bib = zerrendan inork ez du { $number } dortsala; begiratu ondo, edo eman izena
problem-list-has-no-bibs = zerrendak ez du dortsalik, eta ezin da { $number } aurkitu; eman izena
problem-bib-is-not-name = { $number } dortsala { $entrant } da, ez «{ $text }»; zuzendu bietako bat, edo eman bakarra
problem-bib-and-name-disagree = { $number } dortsala { $entrant } da, baina «{ $text }» { $named } da; eman nahi duzuna soilik
problem-two-bibs-in-mention = { $number } eta { $text } dortsal desberdinak dira; eman nahi duzuna soilik
problem-entrant-in-other-team = zerrendan, { $entrant } { $team } { -team }an dago, ez { $given } { -team }an; hori bada nahi duzuna, ez jarri { -team }a
problem-invisible-name = izen batek ikusten ez diren karaktereak baino ez ditu, adibidez { $code }; idatzi berriro letrekin, edo kendu
