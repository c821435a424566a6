use super::*;

const BOTH: &str = "Ane: 1 12 21 / Jon: 2 11 101";

#[test]
fn a_form_gives_its_picks_whatever_else_it_asks() {
    let headers = [
        "Timestamp,Email Address,Your name,Team name,Phone,Pick your 3 riders (max 100 points),Tie-breaker: how many riders finish?,Paid?,Comments",
        "Marca temporal,Dirección de correo electrónico,Nombre y apellidos,Nombre de tu equipo,Teléfono,Elige tus 3 corredores,Desempate: dorsal del último,¿Has pagado?,Comentarios",
        "Denbora-zigilua,Helbide elektronikoa,Zure izena,Taldearen izena,Telefonoa,Aukeratu 3 txirrindulari,Berdinketa hausteko,Ordainduta?,Oharrak",
        "Tijdstempel,E-mailadres,Wat is je naam?,Ploegnaam,Telefoonnummer,Kies je 3 renners,Schiftingsvraag,Betaald?,Opmerkingen",
        "Horodateur,Adresse e-mail,Votre nom,Nom de l'équipe,Téléphone,Choisissez vos 3 coureurs,Question subsidiaire,Payé ?,Commentaires",
        "Zeitstempel,E-Mail-Adresse,Dein Name,Teamname,Handy,Wähle 3 Fahrer,Stichfrage,Bezahlt?,Sonstiges",
        "When,Contact,Name,Team,Call,The three,Lucky,Done,More",
    ];
    let rows = "1/7/2026 9:05:00,ane@example.org,Ane,Red Lanterns,600 111 222,\"ARANA, Mikel, YARDLE, Adam, VAN DER MOLM, Matthijs\",101,Yes,go Duval\n\
        1/7/2026 10:15:00,jon@example.org,Jon,Slow Wheels,600 333 444,\"QUIROLA ROBLES, Nilo Alejandro, DUVAL, Remi, EKBERG, Lars\",23,No,\n";
    check(THREE, &headers.map(|header| (format!("{header}\n{rows}"), BOTH)));
}

#[test]
fn a_form_may_ask_once_for_each_team_or_tier_and_leave_its_own_columns_empty() {
    check_all(
        THREE,
        BOTH,
        &[
            "ID,Start time,Completion time,Email,Name,Name2,Your picks\n\
             1,7/1/26 9:00:00,7/1/26 9:05:00,anonymous,,Ane,ARANA Mikel;YARDLE Adam;VAN DER MOLM Matthijs;\n\
             2,7/1/26 9:10:00,7/1/26 9:15:00,anonymous,,Jon,QUIROLA ROBLES Nilo Alejandro;DUVAL Remi;EKBERG Lars;\n",
            "Name,Kelp - Orzo,Tor Vela,Bruma,Nordvik\nAne,Arana,\"YARDLE, Adam\",Molm,\nJon,Quirola,Duval,,Ekberg\n",
            "Name,Tier 1,Tier 2,Tier 3,Who wins the Tour?\nAne,1,12,21,Duval\nJon,2,11,101,Arana\n",
            "Name,Riders [Arana],Riders [Quirola],Riders [Duval],Riders [Adam Yardle],Riders [Molm],Riders [Ekberg]\nAne,x,,,x,x,\nJon,,x,x,,,x\n",
            "Name,Leader,Second,Third\nAne,Arana,Adam Yardle,Molm\nJon,Quirola,Duval,Ekberg\n",
        ],
    );
}

#[test]
fn the_notes_say_what_each_column_was_taken_for() {
    let file = "Tour pool\nplayer,pick 1,pick 2,reserve,joker,paid\nAne,1,12,21,3,yes\nTotal,,,,,1\n";
    let notes = "Players were read from: 1 \"player\".\nPicks were read from: 2 \"pick 1\" and 3 \"pick 2\".\n\
        Reserves were read from: 4 \"reserve\".\nThe joker was read from: 5 \"joker\".\n\
        Columns not read as picks: 6 \"paid\".\nLine 1 was passed over: \"Tour pool\".\n\
        Line 4 was passed over: \"Total, 1\".";
    assert_eq!(
        outcome(file.as_bytes(), "", TWO_AND_MORE),
        ("Ane: 1 12 + 21 *3".to_owned(), notes.to_owned())
    );
}

#[test]
fn the_later_answer_wins_wherever_it_stands() {
    let pairs = [
        ("2026/07/01 11:59:00 AM GMT+2", "2026/07/01 1:05:00 PM GMT+2"),
        ("2026/07/01 12:30:00 a. m. CET", "2026/07/01 1:05:00 a. m. CET"),
        ("30/6/2026 23:00:00", "1/7/2026 9:00:00"),
        ("6/30/26 23:00", "7/1/26 9:00"),
        ("01.07.2026 9:00", "01.07.2026 10:00"),
        ("2026-07-01T10:00:00+02:00", "2026-07-01T09:30:00Z"),
        ("30 Jun 2026 10:00", "1 Jul 2026 09:00"),
        ("46204.25", "46204.5"),
    ];
    for (early, late) in pairs {
        let (early, late) = (format!("{early},Ane,1 2 3\n"), format!("{late},ane,1 12 21\n"));
        for (rows, lines) in [([&early, &late], (3, 2)), ([&late, &early], (2, 3))] {
            let file = format!("Timestamp,Name,Picks\n{}{}", rows[0], rows[1]);
            let (squads, notes) = outcome(file.as_bytes(), "", THREE);
            assert_eq!(squads, "ane: 1 12 21", "{file}");
            let note = format!("line {} replaces the earlier answer on line {}.", lines.0, lines.1);
            assert!(notes.ends_with(&note), "{notes}");
        }
    }
}

#[test]
fn a_workbook_orders_two_answers_of_one_day_by_their_time() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let (sheet, stamp) =
        (book.add_worksheet(), rust_xlsxwriter::Format::new().set_num_format("m/d/yyyy h:mm:ss"));
    sheet.write_row(0, 0, ["Timestamp", "Name", "Pick 1", "Pick 2", "Pick 3"]).unwrap();
    for (row, time, picks) in [(1, 46204.5, [1, 12, 21]), (2, 46204.25, [1, 2, 3])] {
        sheet.write_with_format(row, 0, time, &stamp).unwrap().write(row, 1, "Ane").unwrap();
        sheet.write_row(row, 2, picks).unwrap();
    }
    assert_eq!(outcome(&book.save_to_buffer().unwrap(), "", THREE).0, "Ane: 1 12 21");
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    check(
        THREE,
        &[
            ("player,a,b,c\nAne,1,2,3\nJon,1,2,3\nAne,1,12,21\n", "!line 4: Ane is also on line 2"),
            ("player,pick 1,pick 2,pick 3\nAne,1,2,3\nAne,2,12,21\n", "!no time stamp"),
            ("time,player,picks\n6/7/2026 9:00,Ane,1 2 3\n7/6/2026 9:00,Ane,1 12 21\n", "!no time stamp"),
            (
                "time,email,name,picks\n1/7/2026 9:00,a@example.org,Ane,1 2 3\n1/7/2026 9:30,b@example.org,Ane,1 2 3\n",
                "!another e-mail address",
            ),
            (
                "time,name,team name,picks\n1/7/2026 9:00,Ane,Reds,1 2 3\n1/7/2026 9:30,Ane,Blues,1 2 3\n",
                "!another team name",
            ),
            ("player,pick 1,pick 2,lucky\nAne,1,12,21\n", "!4 \"lucky\""),
            ("player,a,b,c,d\nAne,1,12,21,3\nJon,2,11,101,3\n", "!not clear whether these columns"),
            ("player,pick 1,pick 2,pick 3\n,1,12,21\nJon,2,11,101\n", "!line 2"),
            ("player,picks,paid\nAne,1,12,21,yes\n", "!more cells"),
            ("player,city\nAne,Bilbo\n", "!no column holds contenders"),
            ("pick 1,pick 2,pick 3\n1,12,21\n2,11,101\n", "!holds the players"),
            ("Kelp - Orzo,Tor Vela,Bruma\n1,12,21\n2,11,22\n", "!holds the players"),
        ],
    );
}

#[test]
fn columns_can_be_named() {
    let file = b"Name,Squad called,Picks\nAne,Reds,1 12 21\n";
    assert_eq!(outcome(file, "player=2", THREE).0, "Reds: 1 12 21");
    let file = b"a,b,c\n1,Ane,2\n12,Ane,3\n21,Ane,11\n";
    assert_eq!(outcome(file, "player=b number=a", THREE).0, "Ane: 1 12 21");
    assert_eq!(outcome(file, "player=b number=c", THREE).0, "Ane: 2 3 11");
    assert!(outcome(file, "player=z", THREE).0.contains("there is no column \"z\""));
}
