use super::*;

fn file(bytes: &[u8], columns: &Columns) -> String {
    outcome(seated(bytes, columns), |(name, seats)| format!("{name}={seats}"))
}

fn typed(bytes: &[u8], _: &Columns) -> String {
    outcome(seated_people(str::from_utf8(bytes).unwrap()), |(name, seats)| format!("{name}={seats}"))
}

#[test]
fn a_column_gives_the_seats() {
    for header in
        ["Name;Tickets", "Izena;Txartel kopurua", "Nombre;Nº de papeletas", "Name;# entries", "Mote;Seats"]
    {
        check(file, &[(&format!("{header}\nAne;3\nJon;\n"), "", "Ane=3 / Jon=1")]);
    }
    check(
        file,
        &[
            ("Name,Goes\nAne,2.0\nJon,1\n", "seats=Goes", "Ane=2 / Jon=1"),
            ("Name,Tickets\nAne,3\nJon,1\n", "seats=none", "Ane=1 / Jon=1"),
            ("Name,Tickets\nAne,3\nJon,1\nTotal,4\n", "", "Ane=3 / Jon=1"),
            ("Name,Ticket price\nAne,5\nJon,5\n", "", "Ane=1 / Jon=1"),
            ("Ane\tx3\nJon\tx1\n", "", "Ane=3 / Jon=1"),
            ("1,Ane\n2,Jon\n", "", "Ane=1 / Jon=1"),
            (
                "Name,Seats\nAne,0\nJon,1.5\nMiren,two\nUnai,-1\nEva,2\n",
                "",
                "!4 rows cannot be read:\nline 2: \"0\"",
            ),
            ("Name,Seats\nAne x2,3\nJon,1\n", "", "!line 2"),
            ("Name,Seats\nAne,6000\nJon,6000\n", "", "!more than 10"),
        ],
    );
}

#[test]
fn what_could_be_ticket_numbers_is_asked_about() {
    let asks = "!--column seats=2 --column seats=none";
    check(
        file,
        &[
            ("Name,Ticket\nAne,3\nJon,1\n", "", asks),
            ("Name,Ticket no.\nAne,1\nJon,2\n", "", asks),
            ("Name,Tickets\nAne,101\nJon,102\n", "", asks),
            ("Name,Tickets\nAne,001\nJon,002\n", "", asks),
            ("Name,Tickets\nAne,1\nJon,2\nEva,3\nUnai,4\n", "", asks),
            ("Ane,3\nJon,1\n", "", asks),
            ("Name,Ticket\nAne,3\nJon,1\n", "seats=2", "Ane=3 / Jon=1"),
        ],
    );
}

#[test]
fn a_mark_beside_a_name_gives_the_seats() {
    for mark in [
        "Ane x3",
        "Ane ×3",
        "Ane×3",
        "3x Ane",
        "3 x Ane",
        "3 × Ane",
        "Ane (x3)",
        "Ane X3",
        "Ane x 3",
        "Ane 3x",
        "Ane (3 tickets)",
    ] {
        for text in [
            format!("{mark}\nJon"),
            format!("{mark}, Jon"),
            format!("{mark} and Jon"),
            format!("1. {mark} ✅\n2. Jon"),
        ] {
            check(typed, &[(&text, "", "Ane=3 / Jon=1")]);
            check(file, &[(&text, "", "Ane=3 / Jon=1")]);
        }
    }
    check(
        typed,
        &[
            ("3 x Ane\n2 x Jon", "", "Ane=3 / Jon=2"),
            ("Ane, x3, Jon", "", "Ane=3 / Jon=1"),
            ("Max3, Alex 2, Malcolm X 2, Ane (2)", "", "Max3=1 / Alex 2=1 / Malcolm X 2=1 / Ane (2)=1"),
            ("Ane x0\nJon x1.5\nx2", "", "!3 rows"),
            (" ", "", ""),
        ],
    );
}
