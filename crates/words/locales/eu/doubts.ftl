## Names and rounds that someone must settle

problem-several = { $faults }
problem-takes-place = «{ $text }» ez dago zerrendan, baina honen partidak ditu: { $entrant }
problem-bad-answer = «{ $text }» izenari buruzko erantzunak ez du balio: { $cause }
problem-cannot-leave-out = hemen ezin da «{ $text }» kanpoan utzi; izendatu zerrendako norbait
problem-no-reserve-left = «{ $text }» gabe aukeratu gutxiegi daude, eta ez da erreserbarik geratzen; galdetu nor nahi duen haren ordez, edo kendu haren aukerak fitxategitik
doubts-who-is = Nor da «{ $text }»?
doubts-which-round = Zein kanporaketa da «{ $text }»?
doubts-lines = { $count ->
    [one] Lerroa: { $lines }
    *[other] Lerroak: { $lines }
    }
doubts-picked-by = Nork aukeratua: { $players }
doubts-renames = Aurrerantzean izen hau izango du: { $text }.
doubts-someone-else = Beste bat
doubts-find = Bilatu zerrendan
doubts-not-in-pool = Ez dago porran
doubts-send = Bidali nire erantzunekin
doubts-accept-singles = { $count ->
    [one] Onartu iradokizun bakarra, eta bidali
    *[other] Onartu { $count } iradokizun bakarrak, eta bidali
    }
doubts-asking = { $count ->
    [one] Oraindik ez da ezer gorde, izen batek zure erantzuna behar duelako. Bidalitakoa behean dago.
    *[other] Oraindik ez da ezer gorde, { $count } izenek zure erantzuna behar dutelako. Bidalitakoa behean dago.
    }
doubts-pick-left-out = «{ $text }» ez dago porran; beraz, aukeretatik kanpo geratu da, eta erreserbak igo dira.
doubts-keys = { $count ->
    [one] Izen batek zure erantzuna behar du.
    *[other] { $count } izenek zure erantzuna behar dute.
    } Idatzi letra bat, edo beste izen edo zenbaki bat. * ikurrak iradokizun bakar guztiak onartzen ditu, eta lerro hutsak hurrengora pasatzen du.
doubts-run-again =
    Erantzuteko, berrikusi agindu hau eta exekutatu. --not-in-pool TESTUA aukerak izen edo kanporaketa bat kanpoan uzten du.
    { $command }
doubts-run-means =
    Erantzuteko, berrikusi agindu hauek eta exekutatu. Porran ez dagoenerako, erantzun --nobody aukerarekin.
    { $commands }
problem-form-needs-answer = aukeratu erantzun bat gutxienez izen baterako
arg-means = Zalantzazko izen bat nor edo zein kanporaketa den; errepika daiteke
arg-not-in-pool = Porran ez dagoen zalantzazko izen edo kanporaketa bat; errepika daiteke
arg-means-round = Kanporaketa hau da; none bada, haren partidak ez dira porran sartzen
