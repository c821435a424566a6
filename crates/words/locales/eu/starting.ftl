rules-buy-in-each-open = Egokitutako { $words ->
        [riders] txirrindulari
        [teams] talde
        [horses] zaldi
        [nominees] hautagai
       *[names] izen
    } bakoitzeko { $amount } jartzen da poltsan.
rules-buy-in-each = { rules-buy-in-each-open } Guztira, { $pot }.
problem-buy-in-per-needs-deal = buy_in_per = "entrant" ezarpenak zozketa behar du; kendu, partaideek aukeratu edo iragartzen badute
history-occasion-changed = Porraren gaia aldatu da.
history-note = Antolatzailearen oharra: { $note }
history-note-removed = Antolatzailearen oharra kendu da.
history-colour-changed = Kolorea aldatu da.
