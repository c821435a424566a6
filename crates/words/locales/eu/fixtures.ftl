problem-file-without-matches = fitxategian ez da partidarik aurkitu; erabili openfootball-en edo football-data.org-en JSONa, etxekoa, kanpokoa eta emaitza zutabeak dituen taula bat, edo Espainia 2-1 Italia bezalako lerroak
problem-file-without-results = hau ez da ez partidarik ez emaitzarik; orriak proba, postua eta izena zutabeak behar ditu, edo etxekoa, kanpokoa eta emaitza, eta saioa hasi gabe ireki behar da
problem-file-is-error-reply = hau zerbitzuaren errore-mezu bat da, ez haren datuak: «{ $text }»; begiratu helbidea eta gakoa
problem-file-cut-off = fitxategia erdian eteten da; deskargatu berriro
problem-fixtures-without-teams = egutegi honek ez du oraindik talderik aipatzen; erabili taldeen zerrenda bat, eta gehitu partidak gero
problem-row-bad-score = «{ $text }» ez da emaitza bat; idatzi 2-1 gisa, luzapena barne, edo 1-1 (4-2 pen) gisa
problem-row-score-is-date = «{ $text }» data edo ordu bat da, kalkulu-orriek horrela aldatzen baitute 2-1 bezalako emaitza bat; idatzi berriro testu gisa, edo jarri talde bakoitzaren golak bere zutabean
problem-row-level-shoot-out = penalti-jaurtiketak ezin dira berdinduta amaitu, hemen bezala: «{ $text }»; begiratu penaltiak
problem-row-scores-disagree = «{ $text }» partidaren emaitzaren zatiak ez datoz bat; zuzendu, edo idatzi emaitza
problem-row-unknown-round = fitxategiak ez du argi uzten zein kanporaketa den «{ $text }»; deitu 1. jardunaldia, A multzoa, Final-zortzirenak, Final-laurdenak edo antzeko zerbait
problem-row-unknown-status = «{ $text }» testuak ez du esaten partida amaitu den; idatzi amaituta, jokatzeke, atzeratuta edo bertan behera
problem-row-without-team = «{ $text }» partidari talde bat falta zaio; jarri biak
problem-row-plays-itself = «{ $text }» partidaren bi aldeetan dago; zuzendu bat
problem-row-not-match = «{ $text }» ez da partida bat; idatzi Espainia 2-1 Italia edo Espainia - Italia gisa, edo kendu lerroa
list-match-column = «{ $heading }» ({ field-in-file })
list-fixtures = Egutegian { $count ->
        [one] partida bat dago
       *[other] { $count } partida daude
    }. Oraindik ez da emaitzarik irakurri.
list-undated = Kanpoan utzitako datak, urterik ez dutelako edo bi eratara irakur daitezkeelako: { $lines }. Idatzi 2026-06-13 gisa.
problem-row-not-of-source = «{ $text }» partidaren emaitzak edo beste zatiren batek ez du bere iturriaren forma; zuzendu, edo erabili taula bat
