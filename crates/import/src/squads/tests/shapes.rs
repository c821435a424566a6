use std::io::{Cursor, Write};

use super::*;

const BOTH: &str = "Ane: 1 12 21 / Jon: 2 11 101";
const FULL: &str = "Ane: 1 12 + 21 11 *3 / Jon: 2 101";

#[test]
fn a_row_for_each_player() {
    check_all(
        THREE,
        BOTH,
        &[
            "player,pick 1,pick 2,pick 3\nAne,1,12,21\nJon,2,11,101\n",
            "Ane,1,12,21\nJon,2,11,101\n",
            "Ane;1, 12, 21\nJon;2, 11, 101\n",
            "1,Ane,1,12,21\n2,Jon,2,11,101\n",
            "1,12,21,Ane\n2,11,101,Jon\n",
            "Ane\tArana\tAdam Yardle\tMolm\nJon\tQuirola\tDuval\tEkberg\n",
            "Porra 2026\n\nAne,1,12,21\nJon,2,11,101\n",
            "Jugador;1;2;3\nAne;1;12;21\nJon;2;11;101\n",
            ",1,2,3\nAne,1,12,21\nJon,2,11,101\n",
            "player,pick 3,pick 1,pick 2\nAne,21,1,12\nJon,101,2,11\n",
            "#,Name,Rider 1,Rider 2,Rider 3,Which rider wins?\n3,Ane,1,12,21,Duval\n1,Jon,2,11,101,Arana\n",
            "Who are you?,Which riders do you want?,Favourite colour\nAne,1 12 21,red\nJon,2 11 101,blue\n\nRemember to pay by Friday\n",
            "player,picks\nAne,1,12,21\nJon,2,11,101\n",
            "Wie,Een,Twee,Drie\nAne,1,12,21\nJon,2,11,101\n",
            "Tour pool,,,,\nEntry fee,5,,,\n\nNo.,Name,R1,R2,R3\n1,Ane,1,12,21\n2,Jon,2,11,101\n3,,,,\nTotal,2,,,\n",
            "Name,Player 1,Player 2,Player 3\nAne,Arana,Adam Yardle,Molm\nJon,Quirola,Duval,Ekberg\n",
            "player,bib 1,name 1,bib 2,name 2,bib 3,name 3\nAne,1,Arana,12,Yardle,21,\nJon,2,Quirola,,Duval,101,Ekberg\n",
            "player,Pick 1,,Pick 2,,Pick 3,\nAne,1,Arana,12,Yardle,21,Molm\nJon,2,Quirola,11,Duval,101,Ekberg\n",
            "player,pick 1,price 1,pick 2,price 2,pick 3,price 3,total\nAne,1,3,12,2,21,1,6\nJon,2,1,11,1,101,1,3\n",
            "id,Teamnaam,Eigenaar,Renner1,Renner2,Renner3,Ploeg1,Dag1,Dag2\n3,Rood,Ane,1,12,21,0,3,2\n4,Blauw,Jon,2,11,101,0,1,1\n",
            "TEAM,p1,p2,p3\nAne,Arana,Adam Yardle,Molm\nJon,Quirola,Duval,Ekberg\n",
            ",Timestamp,Full Name,Team Name,Tiebreaker,Golfer Selection #1,Golfer Selection #2,Golfer Selection #3,Paid\n1,3/31/2026 8:59,Ane,Reds,-16,Arana,Adam Yardle,Molm,£30\n2,4/4/2026 14:53,Jon,Blues,-7,Quirola,Duval,Ekberg,\n",
            "| player | picks |\n|---|---|\n| Ane | 1, 12, 21 |\n| Jon | 2, 11, 101 |\n",
        ],
    );
    check_all(
        TWO_AND_MORE,
        FULL,
        &[
            "player,pick 1,pick 2,reserve 1,reserve 2,joker\nAne,1,12,21,11,3\nJon,2,101,,-,\n",
            "player,pick 1,pick 2,R1,R2,joker stage\nAne,1,12,21,11,3\nJon,2,101,,,\n",
            "Naam;Joker;Reserverenners;Renners\nAne;3;21 11;1 12\nJon;;geen;2 101\n",
        ],
    );
    check(
        THREE,
        &[
            ("First name,Surname,Picks\nAne,Arana,1 12 21\n", "Ane Arana: 1 12 21"),
            (
                "player,pick 1,pick 2,pick 3\nDuval,1,12,21\nArana,2,11,101\n",
                "Duval: 1 12 21 / Arana: 2 11 101",
            ),
            ("player,pick 1,pick 2,pick 3\n1,1,12,21\n2,2,11,101\n", "1: 1 12 21 / 2: 2 11 101"),
            ("player,pick 1,pick 2,pick 3\nAne,1,Nobody,999\nJon,,,\n", "Ane: 1 ?Nobody ?999 / Jon:"),
            ("Nick,1,12,21\nJon,2,11,101\n", "Nick: 1 12 21 / Jon: 2 11 101"),
            ("Team name,1,2,3\nAne,1,12,21\n", "Ane: 1 12 21"),
            ("Player One,1,12,21\nJon,2,11,101\n", "Player One: 1 12 21 / Jon: 2 11 101"),
            (",Picks,,\nName,1,2,3\nAne,1,12,21\n", "Ane: 1 12 21"),
            ("player,bib\nIñaki,1\nIn\u{303}aki,12\nIñaki,21\n", "Iñaki: 1 12 21"),
            ("Ane,1,Nobody,21\nJon,2,Nemo,101\n", "Ane: 1 ?Nobody 21 / Jon: 2 ?Nemo 101"),
            ("Ane,Aranna,Duvall,Ekburg\nJon,2,11,101\n", "Ane: ?Aranna ?Duvall ?Ekburg / Jon: 2 11 101"),
        ],
    );
}

#[test]
fn a_reserve_does_not_fill_a_gap_among_the_picks() {
    check(
        TWO_AND_MORE,
        &[("player,pick 1,pick 2,pick 3\nAne,,12,21\nJon,2,11,\n", "Ane: 12 + 21 / Jon: 2 11")],
    );
}

#[test]
fn another_question_is_not_taken_for_a_reserve() {
    check(
        TWO_AND_MORE,
        &[("Name,Rider 1,Rider 2,Favourite rider\nAne,1,12,Duval\n", "!4 \"Favourite rider\"")],
    );
}

#[test]
fn a_row_for_each_pick() {
    check_all(
        THREE,
        BOTH,
        &[
            "player,pick\nAne,1\nJon,2\nAne,12\nJon,11\nAne,21\nJon,101\n",
            "Ane,1\nAne,12\nAne,21\nJon,2\nJon,11\nJon,101\n",
            "entry,player\nAne,Arana\nAne,Adam Yardle\nAne,Molm\nJon,Quirola\nJon,Duval\nJon,Ekberg\n",
            "player,first name,last name\nAne,Mikel,Arana\nAne,Adam,Yardle\nAne,Matthijs,Molm\nJon,Nilo,Quirola\nJon,Remi,Duval\nJon,Lars,Ekberg\n",
            "Ane,1\n,12\n,21\nJon,2\n,11\n,101\n",
            "Ane,1,Arana\nAne,12,Yardle\nAne,21,Molm\nJon,2,Quirola\nJon,11,Duval\nJon,101,Ekberg\n",
            "player,pick,rider\nAne,3,Molm\nAne,1,Arana\nAne,2,Adam Yardle\nJon,1,Quirola\nJon,2,Duval\nJon,3,Ekberg\n",
            "player,pick,bib\nAne,1,1\nAne,2,12\nAne,3,21\nJon,1,2\nJon,2,11\nJon,3,101\n",
            "jugador;dorsal;nombre;equipo;precio\nAne;1;Arana;Kelp - Orzo;3\n;12;Yardle;Tor Vela;2\n;21;;Bruma;1\nJon;2;Quirola;Kelp - Orzo;1\n;;Duval;Tor Vela;1\n;101;Ekberg;Nordvik;2\n",
            "name,rider,tier\nAne,Arana,1\nAne,\"YARDLE, Adam\",2\nAne,Molm,3\nJon,Quirola,1\nJon,Duval,2\nJon,Ekberg,3\n",
        ],
    );
    check_all(
        TWO_AND_MORE,
        FULL,
        &[
            "player,bib,role,joker\nAne,21,reserve,3\nAne,1,leader,3\nAne,12,,3\nAne,11,reserve,3\nJon,2,,\nJon,101,,\n",
            "player,bib,reserve,joker\nAne,11,2,3\nAne,1,,\nAne,12,,\nAne,21,1,\nJon,2,,\nJon,101,,\n",
            "player,bib,reserve,joker\nAne,1,no,3\nAne,12,no,\nAne,21,yes,\nAne,11,yes,\nJon,2,no,\nJon,101,no,\n",
            "player,slot,bib\nAne,R2,11\nAne,R1,21\nAne,2,12\nAne,1,1\nAne,joker,3\nJon,1,2\nJon,2,101\n",
        ],
    );
    check(THREE, &[("player,bib\nAne,1\nAne,12\n,21\nJon,2\nJon,11\nJon,101\n", "!line 4")]);
}

#[test]
fn a_column_for_each_player() {
    check_all(
        THREE,
        BOTH,
        &[
            "Ane,Jon\n1,2\n12,11\n21,101\n",
            ",Ane,Jon\n1,Arana,Quirola\n2,Adam Yardle,Duval\n3,Molm,Ekberg\n",
            "Player,Ane,Jon\nPick 1,1,2\nPick 2,12,11\nPick 3,21,101\nPaid,yes,no\n",
            "Entry,Ane,Jon,Notes\nGroup 1,1,2,the best\nGroup 2,12,11,\nGroup 3,21,101,\n",
            "Ane,Jon\n1 - Arana,2 - Quirola\n12 - Yardle,11 - Duval\n21 - Molm,101 - Ekberg\n",
            "Ane,,Jon,\n1,Arana,2,Quirola\n12,Yardle,11,Duval\n21,Molm,101,Ekberg\n",
            "bib,rider,team,Ane,Jon,total\n1,Arana,Kelp - Orzo,x,,1\n2,Quirola,Kelp - Orzo,,X,1\n3,Pellow,Kelp - Orzo,,,0\n11,Duval,Tor Vela,,x,1\n12,Yardle,Tor Vela,x,,1\n21,Molm,Bruma,✓,,1\n101,Ekberg,Nordvik,,x,1\nTotal,,,3,3,6\n",
            ",Ane,Jon\n1,1,0\n2,0,1\n11,0,1\n12,1,0\n21,1,0\n101,0,1\n",
            "Rider,Ane,Jon\nEkberg,,3\nMolm,3,\nArana,1,\nQuirola,,1\nDuval,,2\nAdam Yardle,2,\n",
            "player,1,2,11,12,21,101\nAne,x,,,x,x,\nJon,,x,x,,,x\n",
        ],
    );
    check_all(
        TWO_AND_MORE,
        FULL,
        &[
            ",Ane,Jon\nPick 1,1,2\nPick 2,12,101\nReserves,21,\n,11,\nJoker,3,\n",
            "rider,Ane,Jon\nArana,x,\nQuirola,,x\nDuval,R2,\nAdam Yardle,x,\nMolm,R1,\nEkberg,,x\nJoker,3,\n",
        ],
    );
}

#[test]
fn the_rows_under_players_may_be_called_anything() {
    let rows = |[one, two, three]: [&str; 3]| {
        format!("Entry,Ane,Jon\n{one},Arana,Quirola\n{two},Adam Yardle,Duval\n{three},Molm,Ekberg\n")
    };
    let labels =
        [["Group 1", "Group 2", "Group 3"], ["Koszyk A", "Koszyk B", "Koszyk C"], ["Ace", "Mutt", "WC"]];
    check(THREE, &labels.map(|labels| (rows(labels), BOTH)));
    // Three by three fits either way, so the words decide.
    check(
        THREE,
        &[
            (
                "x,Ane,Jon,Eva\nGroup 1,1,2,3\nGroup 2,12,11,11\nGroup 3,21,101,21\n",
                "Ane: 1 12 21 / Jon: 2 11 101 / Eva: 3 11 21",
            ),
            (
                "x,a,b,c\nAne,1,12,21\nJon,2,11,101\nEva,3,11,21\n",
                "Ane: 1 12 21 / Jon: 2 11 101 / Eva: 3 11 21",
            ),
            ("Name,a,b\nAne,1,12\nJon,2,11\nEva,3,21\n", "Ane: 1 12 / Jon: 2 11 / Eva: 3 21"),
        ],
    );
}

#[test]
fn more_players_than_a_pool_holds_are_refused() {
    let rows: String = (0..10_001).map(|number| format!("P{number},1,12,21\n")).collect();
    check(THREE, &[(format!("player,pick 1,pick 2,pick 3\n{rows}"), "!more than 10")]);
}

#[test]
fn a_long_file_of_something_else_is_refused_unread() {
    let files = ["Ane,Nobody,Nemo\n", "Ane: Nobody, Nemo\n", "Nobody\n"].map(|line| line.repeat(2000));
    check(THREE, &files.map(|file| (file, "!check that it is the file of picks")));
    let talk = "[1/7/26, 10:15:00] Jon: good luck\n".repeat(1050);
    check(THREE, &[(format!("{talk}[1/7/26, 10:16:00] Ane: 1, 12, 21\n{talk}"), "Ane: 1 12 21")]);
}

#[test]
fn pasted_messages() {
    check_all(
        THREE,
        BOTH,
        &[
            "Ane: 1, 12, Molm\nJon: 2 11 101\n",
            "Tour pool 2026\n*Ane*: Arana, YARDLE, Adam, Molm\nJon: Quirola, Duval and Ekberg\n",
            "Ane - 1, 12, 21\nJon - 2, 11, 101\n",
            "Ane 1 12 21\nJon 2 11 101\n",
            "1. Ane: 1, 12, 21\n2. Jon: 2, 11, 101\n",
            "Ane:\n- Arana\n- YARDLE, Adam\n- Molm\nJon:\n1. Quirola\n2. Duval\n3. Ekberg\n",
            "Ane\nArana\nAdam Yardle\nMolm\n\nJon\nQuirola\nDuval\nEkberg\n",
            "Porra 2026\nAne\n1\n12\n21\nJon\n2\n11\n101\n",
            "Ane\n1, 12, 21\nJon\n2, 11, 101\n",
            "[1/7/26, 10:15:00] Ane: 1, 2, 3\n[1/7/26, 10:16:00] Jon: 2\n11\n101\n[1/7/26, 10:17:00] Miren: good luck\n[1/7/26, 10:18:00] Ane: 1, 12, 21\n",
            "1/7/26, 10:15 - Ane: 1, 12, 21\n1/7/26, 10:16 - Jon: 2, 11, 101\n",
        ],
    );
    check_all(TWO_AND_MORE, FULL, &["Ane: 1, 12\nReserves: 21, 11\nJoker: 3\nJon: 2, 101\n"]);
    check(
        THREE,
        &[
            ("Ane:\nArana\nNobody\nMolm\nJon:\n", "Ane: 1 ?Nobody 21 / Jon:"),
            ("Ane\n1\n12\n21\n\nDuval\n2\n11\n101\n", "Ane: 1 12 21 / Duval: 2 11 101"),
            ("Jon\n1\n12\n21\n\nJon 2\n2\n11\n101\n", "Jon: 1 12 21 / Jon 2: 2 11 101"),
            ("Ane: Nobody\nJon: 2, 11, 101\n", "Ane: ?Nobody / Jon: 2 11 101"),
            ("1, 12, 21\nAne: 1, 12, 21\nJon: 2, 11, 101\n", "!line 1"),
        ],
    );
}

#[test]
fn json() {
    check_all(
        THREE,
        BOTH,
        &[
            r#"{"Ane": [1, 12, 21], "Jon": ["Quirola", "DUVAL, Remi", 101]}"#,
            r#"{"drafters": ["Ane", "Jon"], "teams": {"Ane": [1, 12, 21], "Jon": [2, 11, 101]}}"#,
            r#"{"sent": [{"player": "Ane", "picks": [1, 12, 21]}, {"player": "Jon", "picks": [2, 11, 101]}]}"#,
            r#"[["Ane", 1, 12, 21], ["Jon", 2, 11, 101]]"#,
            r#"{"pool": "Tour", "players": [{"name": "Ane", "riders": [{"bib": 1, "name": "Arana"}, {"bib": 12}, {"name": "Molm"}]}, {"name": "Jon", "riders": [2, 11, 101]}]}"#,
        ],
    );
    check_all(
        TWO_AND_MORE,
        FULL,
        &[
            r#"[{"player": "Ane", "picks": [1, 12], "reserves": [21, 11], "joker": 3}, {"player": "Jon", "picks": "2 101", "joker": null}]"#,
            r#"{"Ane": {"picks": [1, 12, {"bib": 21, "reserve": true}, {"bib": 11, "role": "reserve"}], "joker": "3"}, "Jon": {"picks": [2, 101]}}"#,
        ],
    );
}

#[test]
fn other_encodings() {
    let text = "jugador;elección 1;elección 2;elección 3\r\nIñaki;1;12;21\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, encoding_rs::WINDOWS_1252.encode(text).0.into_owned()] {
        assert_eq!(outcome(&bytes, "", THREE).0, "Iñaki: 1 12 21");
    }
}

#[test]
fn a_workbook_gives_the_sheet_that_is_named_for_picks() {
    let sheet = |name: &str, rows: &[&str]| {
        let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
        let row = |row: &&str| {
            format!("<table:table-row>{}</table:table-row>", row.split(',').map(cell).collect::<String>())
        };
        format!(
            "<table:table table:name=\"{name}\">{}</table:table>",
            rows.iter().map(row).collect::<String>()
        )
    };
    let sheets = sheet("Standings", &["player,points", "Ane,12"])
        + &sheet("Form responses 1", &["player,picks", "Ane,1 12 21", "Jon,2 11 101"]);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, "<office:document-content><office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body></office:document-content>").unwrap();
    assert_eq!(outcome(&archive.finish().unwrap().into_inner(), "", THREE).0, BOTH);
}
