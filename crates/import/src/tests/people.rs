use super::*;

fn read_players(bytes: &[u8], columns: &Columns) -> String {
    outcome(players(bytes, columns), ToString::to_string)
}

#[test]
fn every_form_gives_the_same_players() {
    let workbook = ("workbook".to_owned(), fixture("start/workbook.xlsx"));
    for (name, bytes) in fixtures("players").into_iter().chain([workbook]) {
        assert_eq!(read_players(&bytes, &Columns::default()), "Ane / Jon Ander / Iñaki", "{name}");
    }
}

#[test]
fn no_player_is_lost_or_invented() {
    check(
        read_players,
        &[
            ("Nat\nJon\nNat", "", "Nat / Jon / Nat"),
            ("Ane\n\nJon\nMiren", "", "Ane / Jon / Miren"),
            ("Ane\n1. Jon\n2. Miren", "", "Ane / Jon / Miren"),
            ("Timestamp,Who are you?\n1/2/2027 10:00,Ane\n1/2/2027 10:05,Jon", "", "Ane / Jon"),
            ("Ane <ane@example.org>; Jon Ek <jon@example.org>", "", "Ane / Jon Ek"),
            ("1. Ane ✅\n2. Jon", "", "Ane / Jon"),
            ("Jokalariak\nAne\nJon", "", "Ane / Jon"),
            ("Player 1\nPlayer 2", "", "Player 1 / Player 2"),
            ("Player One\nJockey Club\nTeam Ane\nSum", "", "Player One / Jockey Club / Team Ane / Sum"),
            ("Players: Ane, Jon y Miren.", "", "Ane / Jon / Miren"),
            ("Al and Bo, Cy and Di", "", "Al and Bo / Cy and Di"),
            ("Ane, Jon, Miren\nPello, Kepa", "", "Ane / Jon / Miren / Pello / Kepa"),
            ("Ane\nROE, Al\nJon\n50 Pence", "", "Ane / ROE, Al / Jon / 50 Pence"),
            ("Ane,\nJon,\nMiren", "", "Ane / Jon / Miren"),
            ("Ane,ane@example.org\nJon,jon@example.org", "", "Ane / Jon"),
            ("Ane, Jon\nMiren, Pello", "", "!--column name=all"),
            ("Ane, Jon\nMiren, Pello", "name=all", "Ane / Jon / Miren / Pello"),
            (r#"[{"name": "Ane", "paid": true}, {"name": "Jon"}]"#, "", "Ane / Jon"),
            ("Ane\nJon\u{7}", "", "!line 2"),
        ],
    );
}

#[test]
fn typed_names_are_read_one_by_one() {
    let typed =
        |bytes: &[u8], _: &Columns| outcome(people(str::from_utf8(bytes).unwrap()), ToString::to_string);
    let both = [
        ("Ane\nMiren, Koldo\nJon", "", "Ane / Miren / Koldo / Jon"),
        (
            "Al, Bo, Cy, Di\nEd, Fy, Gil, Hal\nIo, Jo, Kit, Lu",
            "",
            "Al / Bo / Cy / Di / Ed / Fy / Gil / Hal / Io / Jo / Kit / Lu",
        ),
        ("Laguna\nAne\nJon", "", "Laguna / Ane / Jon"),
        ("Laguna", "", "Laguna"),
        ("Laguna, Ane\nJon, Miren, Pello", "", "Laguna / Ane / Jon / Miren / Pello"),
        ("Lagunak\nAne\nJon", "", "Ane / Jon"),
        ("Laguna,Telefonoa\nAne,600111222\nJon,600333444", "", "Ane / Jon"),
        ("Jon and Miren", "", "Jon / Miren"),
        ("Ane\nJon eta Miren\nPello & Kepa", "", "Ane / Jon / Miren / Pello & Kepa"),
        ("Ane\nJosé Roe y Ek\nAl Roe, Jr.\nBo\nCy", "", "Ane / José Roe y Ek / Al Roe, Jr. / Bo / Cy"),
    ];
    check(typed, &both);
    check(read_players, &both);
    check(typed, &[("Ane, Jon\nMiren, Pello", "", "Ane / Jon / Miren / Pello"), (" \n,", "", "")]);
}

#[test]
fn mentions_come_from_lists_and_tables() {
    check(
        |bytes, columns| outcome(mentions(bytes, columns), |row| who(&row.who)),
        &[
            ("Abandons:\n- Al Roe\n- 12\n- team:Reds", "", "Al Roe / 12 / team:Reds"),
            ("1, 11, Roe", "", "1 / 11 / Roe"),
            ("4 8 15\n16", "", "4 / 8 / 15 / 16"),
            ("1. Al\n2. Bo", "", "Al / Bo"),
            ("1 May\n2 May", "", "1 May / 2 May"),
            ("12 Al\n31 Bo", "", "12 Al / 31 Bo"),
            ("12,Al Roe,Reds", "", "Al Roe @Reds"),
            ("Stage,Bib,Rider,Team\n3,12,Al,Reds", "", "#12 Al @Reds"),
            ("#,Rider\n1,Al\n2,Bo", "", "Al / Bo"),
            ("Team\nPeru\nMali", "", "Peru / Mali"),
        ],
    );
}

#[test]
fn hands_come_from_lines_and_tables() {
    let read = |bytes: &[u8], columns: &Columns| {
        outcome(hands(bytes, columns), |hand| format!("{}: {}", hand.player, who(&hand.row.who)))
    };
    check(
        read,
        &[
            ("Ane: 1, 11, Smith\nJon: 2 12", "", "Ane: 1 / Ane: 11 / Ane: Smith / Jon: 2 / Jon: 12"),
            ("Ane: 1,  11\nJon: 2,  Al Roe", "", "Ane: 1 / Ane: 11 / Jon: 2 / Jon: Al Roe"),
            ("Ane: 1\t11\nJon: 2\t12", "", "Ane: 1 / Ane: 11 / Jon: 2 / Jon: 12"),
            ("Ane:\n- Al Roe\n- 4\nJon:\n- Bo", "", "Ane: Al Roe / Ane: 4 / Jon: Bo"),
            ("player,number,name\nAne,1,Al\nAne,2,Bo", "", "Ane: #1 Al / Ane: #2 Bo"),
            ("Name,Team\nAne,Peru\nJon,Mali", "", "Ane: Peru / Jon: Mali"),
            ("Player,Riders\nAne,\"1, Roe\"\nJon,2", "", "Ane: 1 / Ane: Roe / Jon: 2"),
            ("Player,Rider 1,Rider 2\nAne,Al,Bo\nJon,Cy,", "", "Ane: Al / Ane: Bo / Jon: Cy"),
            ("Ane,1,11\nJon,2,12", "", "Ane: 1 / Ane: 11 / Jon: 2 / Jon: 12"),
            ("Ane,1\nAne,11\nJon,2", "", "Ane: #1 / Ane: #11 / Jon: #2"),
            (r#"{"Ane": [1, 11], "Jon": ["Roe"]}"#, "", "Ane: 1 / Ane: 11 / Jon: Roe"),
            ("Ane: 1\n11", "", "!line 2"),
        ],
    );
}
