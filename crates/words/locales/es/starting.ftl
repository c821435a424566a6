rules-buy-in-each-open = Se pone { $amount } en el bote por cada { $words ->
        [riders] corredor
        [teams] equipo
        [horses] caballo
        [nominees] candidato
       *[names] nombre
    } que toque.
rules-buy-in-each = { rules-buy-in-each-open } En total, { $pot }.
problem-buy-in-per-needs-deal = buy_in_per = "entrant" necesita un sorteo; quítalo si se elige o se pronostica
history-occasion-changed = Se ha cambiado la ocasión.
history-note = Nota de quien organiza: { $note }
history-note-removed = Se ha quitado la nota de quien organiza.
history-colour-changed = Se ha cambiado el color.
