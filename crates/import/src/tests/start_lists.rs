use super::*;

const RACE: &str = "#1 Iñigo Zubiaga @Harri & Zur 1 / #2 Maëlle Le Goffic @Harri & Zur 2 / \
    #3 Seán O'Dowda @Harri & Zur 2 / #11 Jérôme Vaudrel @Équipe Brume 1 / \
    #12 Søren Kjeldvig @Équipe Brume 2 / #13 Ottavia Brenzi @Équipe Brume 2 / \
    #21 Wiebe van der Plaat @Polder-Wind 1 / #22 Jürgen Weißkamp @Polder-Wind 2 / \
    #23 Ane Zubiaga @Polder-Wind 2";

/// Each entrant as `#bib Name @Team tier`.
pub fn read(bytes: &[u8], columns: &Columns) -> String {
    outcome(start_list(bytes, columns).map(|list| list.entrants), |entrant| {
        let mention = Mention {
            number: entrant.number,
            name: entrant.name.as_deref().map(str::to_owned),
            team: entrant.team.as_deref().map(str::to_owned),
        };
        format!("{} {}", who(&mention), entrant.tier.0)
    })
}

#[test]
fn every_form_gives_the_clean_list() {
    for (name, bytes) in fixtures("start") {
        assert_eq!(read(&bytes, &Columns::default()), RACE, "{name}");
    }
}

#[test]
fn bare_names_are_one_tier() {
    let list = start_list(&fixture("bare-names.txt"), &Columns::default()).unwrap();
    assert_eq!(list.entrants.len(), 9);
    assert_eq!(list.entrants[0].to_string(), "Iñigo Zubiaga");
    assert!(list.entrants.iter().all(|entrant| entrant.tier.0 == 1));
}

#[test]
fn what_was_understood_and_passed_over_is_told() {
    let bytes = fixture("start/titled.csv");
    let list = start_list(&bytes, &Columns::default()).unwrap();
    let used: Vec<_> =
        list.reading.columns.iter().map(|(field, header)| (field.key(), header.as_str())).collect();
    assert_eq!(used, [("number", "BIB"), ("name", "Rider name"), ("team", "TEAM")]);
    let lines: Vec<usize> = list.reading.skipped.iter().map(|(line, _)| *line).collect();
    assert_eq!(lines, [1, 2, 16, 17]);
    assert_eq!(headings(&bytes), ["BIB", "Rider name", "TEAM"]);
    assert_eq!(headings(&fixture("start/headless.csv")), ["1", "Iñigo Zubiaga", "Harri & Zur"]);
    assert!(headings(b"\x89PNG").is_empty());
}

#[test]
fn a_sheet_is_chosen_by_number_or_name() {
    let bytes = fixture("two-lists.xlsx");
    assert!(read(&bytes, &columns("")).contains("--column sheet="));
    assert!(read(&bytes, &columns("sheet=3")).contains("no one list or sheet \"3\""));
    assert_eq!(read(&bytes, &columns("sheet=1")), RACE);
    assert_eq!(read(&bytes, &columns("sheet=women")), "#5 Pia Norrland 1");
}

#[test]
fn tiers_come_from_the_file_or_else_from_the_teams() {
    check(
        read,
        &[
            (
                "bib,name,team\n12,Bo,Red\n11,Al,RED\n13,Cy,Red\n1,Di,",
                "",
                "#12 Bo @Red 2 / #11 Al @Red 1 / #13 Cy @Red 2 / #1 Di 2",
            ),
            ("name,team\nBo,Red\nAl,Blue\nAl,Red", "", "Bo @Red 1 / Al @Blue 1 / Al @Red 2"),
            ("Team,Pot\nPeru,Pot 2\nMali,pot 1\nFiji,", "", "Peru 2 / Mali 1 / Fiji 3"),
            ("Peru,Pot B\nMali,Pot A", "", "Peru 2 / Mali 1"),
            ("Pot 1,Pot 2\nPeru,Mali\nFiji,", "", "Peru 1 / Fiji 1 / Mali 2"),
            ("Pot 1\nPeru\nFiji\n\nPot 2\nMali", "", "Peru 1 / Fiji 1 / Mali 2"),
            (r#"{"pots": {"1": ["Peru"], "2": ["Mali"]}}"#, "", "Peru 1 / Mali 2"),
            ("Group A\nPeru\nFiji\nGroup B\nMali\nOman", "", "Peru 1 / Fiji 1 / Mali 1 / Oman 1"),
            ("bib,name,team,Líder\n1,Al,Red,\n2,Bo,Red,sí", "", "#1 Al @Red 2 / #2 Bo @Red 1"),
            ("name,leader\nAl,0\nBo,1", "tier=leader", "Al 2 / Bo 1"),
            ("name,leader\nAl,Bo\nBo,Bo", "", "Al 2 / Bo 1"),
            ("name,role\nAl,sprinter\nBo,Leader", "", "Al 2 / Bo 1"),
            ("name,tier\nAl,2\nBo,1", "tier=none", "Al 1 / Bo 1"),
            ("name,tier\nAl,1\nBo,gold", "", "!line 3: \"gold\" is not a tier"),
        ],
    );
}

#[test]
fn headers_say_who_the_entrant_is() {
    check(
        read,
        &[
            ("Country\nPeru\nMali", "", "Peru 1 / Mali 1"),
            ("Team,Captain,Group\nPeru,Al Roe,A\nMali,Bo Ek,A", "", "Peru 1 / Mali 1"),
            (
                "No,Horse,Jockey,Odds\n1,Red Fern,Al Roe,5/1\n2,Tin Hat,Bo Ek,9/2",
                "",
                "#1 Red Fern 1 / #2 Tin Hat 1",
            ),
            ("name,country\nAl,Peru\nBo,Peru", "", "Al 1 / Bo 1"),
            ("Nom;Prénom\nRoe;Al\nEk;Bo", "", "Al Roe 1 / Bo Ek 1"),
            ("Name,Surname\nAl Roe,Roe\nBo Ek,Ek", "", "Al Roe 1 / Bo Ek 1"),
            ("number,team\n1,Red\n2,Red", "", "#1 @Red 1 / #2 @Red 2"),
            ("Rider,,Entry\nbib,name,team\n1,Al,Red", "", "#1 Al @Red 1"),
            ("Zawodnik,Kraj\nAl,Peru\nBo,Peru", "name=ZAWODNIK team=none", "Al 1 / Bo 1"),
        ],
    );
}

#[test]
fn an_id_is_never_taken_for_the_bib() {
    check(
        read,
        &[
            ("id,name\n7,Al\n8,Bo", "", "Al 1 / Bo 1"),
            ("riderID,name,team\n40213,Al,Red\n517,Bo,Red", "", "Al @Red 1 / Bo @Red 2"),
            ("id,name,team\n2,Al,Red\n1,Bo,Red", "", "!--column number=1"),
            ("id,name,team,RN\n40213,Al,Red,2\n517,Bo,Red,1", "", "!--column number=4"),
            ("id,name,team,RN\n40213,Al,Red,2\n517,Bo,Red,1", "number=rn", "#2 Al @Red 2 / #1 Bo @Red 1"),
            ("40213,Al Roe\n517,Bo Ek", "", "!--column number=1"),
            ("7,1,Al Roe\n8,2,Bo Ek", "", "!--column number="),
        ],
    );
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_the_way_out() {
    let rows = "Rider,Age\nReds,\nAl,20\nBo,21\nBlues,\nCy,22\nDi,23";
    let blocks = "Reds\nAl\nBo\n\nBlues\nCy\nDi";
    check(
        read,
        &[
            ("1,Al,Roe\n2,Bo,Ek", "", "!--column first=2 --column last=3"),
            ("1,Al,Roe\n2,Bo,Ek", "first=2 last=3", "#1 Al Roe 1 / #2 Bo Ek 1"),
            ("Peru,1\nMali,1\nFiji,2\nOman,2", "", "!--column tier=2"),
            ("bib,dorsal,name\n1,2,Al", "", "!1 \"bib\" or 2 \"dorsal\""),
            ("name,x,x\nAl,Red,Ulm", "team=x", "!2 \"x\" or 3 \"x\""),
            ("bib,name\n1,Al", "team=Squad", "!the columns are 1 \"bib\" and 2 \"name\""),
            (rows, "", "!--column team=headings"),
            (rows, "team=headings", "Al @Reds 1 / Bo @Reds 2 / Cy @Blues 1 / Di @Blues 2"),
            ("Al Roe,Bo Ek\nCy Orr,Di Fry", "", "!--column name=all"),
            (blocks, "", "!--column team=headings"),
            (blocks, "team=headings", "Al @Reds 1 / Bo @Reds 2 / Cy @Blues 1 / Di @Blues 2"),
            (blocks, "team=none", "Reds 1 / Al 1 / Bo 1 / Blues 1 / Cy 1 / Di 1"),
        ],
    );
    let malformed = Columns::parse(&["colour=2".to_owned()]).unwrap_err();
    assert!(Language::English.explain(&malformed).contains("\"colour=2\""));
}

#[test]
fn pasted_lines_keep_names_whole() {
    check(
        read,
        &[
            ("1 ROE, Al\n2 EK, Bo", "", "#1 ROE, Al 1 / #2 EK, Bo 1"),
            ("Roe, Al\nEk, Bo", "", "Roe, Al 1 / Ek, Bo 1"),
            ("1. Red Fern 5/1\n2. Tin Hat 9/2", "", "#1 Red Fern 1 / #2 Tin Hat 1"),
            ("Spring Cup 2027\nAl\nBo", "", "Al 1 / Bo 1"),
            ("Halle 2000\nUlm\nJena", "", "Halle 2000 1 / Ulm 1 / Jena 1"),
            ("Spring Cup 2027\nUlm on Saturday\n\nAl\nBo\nCy", "", "Al 1 / Bo 1 / Cy 1"),
            ("Pot 1 (hosts)\nPeru\nPot 2\nMali", "", "Peru 1 / Mali 2"),
            ("Spring Cup\n\nAl\nBo\nCy\nDi", "", "Al 1 / Bo 1 / Cy 1 / Di 1"),
            ("1. Reds\n1 Al\n2 Bo\n2. Blues\n11 Cy", "", "!number 1 is already on line 1"),
            ("Team: Reds\n1 Al\nTeam: Blues\n11 Cy", "", "#1 Al @Reds 1 / #11 Cy @Blues 1"),
            ("Group A,Group B\nPeru,Mali", "", "Peru 1 / Mali 1"),
            (
                "A (WT)\nAl\nBo\n\nB (PT)\nCy\nDi",
                "team=headings",
                "Al @A (WT) 1 / Bo @A (WT) 2 / Cy @B (PT) 1 / Di @B (PT) 2",
            ),
            ("Peru, Mali, Fiji", "", "Peru 1 / Mali 1 / Fiji 1"),
            ("1860 Lindau\nHalle 04\nUlm\nJena", "", "1860 Lindau 1 / Halle 04 1 / Ulm 1 / Jena 1"),
            ("1 Al (IRE)\n2 Bo (FR)\n3 Cy (IRE)", "", "#1 Al 1 / #2 Bo 1 / #3 Cy 1"),
            ("Reds:\n- Al\n- Bo\nBlues:\n- Cy", "", "Al @Reds 1 / Bo @Reds 2 / Cy @Blues 1"),
            ("Reds\n  Al\n  Bo\nBlues\n  Cy", "", "Al @Reds 1 / Bo @Reds 2 / Cy @Blues 1"),
            ("Reds\n1. Al\n2. Bo\nBlues\n1. Cy", "", "Al @Reds 1 / Bo @Reds 2 / Cy @Blues 1"),
            (
                "Total Sol\n1 Al\n2 Bo\nReds\n11 Cy",
                "",
                "#1 Al @Total Sol 1 / #2 Bo @Total Sol 2 / #11 Cy @Reds 1",
            ),
            ("bib,name\n1,Muñoz[a]\n2,<b>Ek</b> &amp; Co", "", "#1 Muñoz 1 / #2 Ek & Co 1"),
        ],
    );
}

#[test]
fn teams_are_found_however_they_are_headed_or_written() {
    let cases = [
        "Dorsal / Dortsala;Corredor/a;Equipo / Taldea\n1;Al;Reds\n2;Bo;Reds\n11;Cy;Blues\n12;Di;Blues",
        "Bib,Name,Rides for\n1,Al,Reds\n2,Bo,Reds\n11,Cy,Blues\n12,Di,Blues",
        "1 Al (Irl) Reds\n2 Bo (Fra) Reds\n11 Cy (Irl) Blues\n12 Di (GBr) Blues",
        "1 Al (IRL/Reds)\n2 Bo (FRA/Reds)\n11 Cy (IRL, Blues)\n12 Di (GBR, Blues)",
        "1 Al [Reds]\n2 Bo [Reds]\n11 Cy [Blues]\n12 Di [Blues]",
        "Reds\nDS ROE Ed, EK Fy\n1 Al\n2 Bo\n\nBlues\nDS ORR Gil\n11 Cy\n12 Di",
        "Reds\n1 Al\n2 Bo*\nDS ROE Ed\nBlues\n11 Cy\n12 Di\nDS ORR Gil",
        "Reds\nPeru\n1 Al\n2 Bo\n\nBlues\nPeru\n11 Cy\n12 Di",
        "Spring Cup\nReds\nNo.,Rider\n1,Al\n2,Bo\nBlues\nNo.,Rider\n11,Cy\n12,Di",
        "1\nAl\nReds\n2\nBo\nReds\n11\nCy\nBlues\n12\nDi\nBlues",
        "--- Reds ---\n1 Al\n2 Bo\n--- Blues ---\n11 Cy\n12 Di",
        "Reds: 1 Al and 2 Bo\nBlues: 11 Cy and 12 Di",
        "Team,Driver 1,Driver 2\nReds,1 Al,2 Bo\nBlues,11 Cy,12 Di",
        r#"{"Reds": ["1 Al", "2 Bo"], "Blues": ["11 Cy", "12 Di"]}"#,
    ];
    check(
        read,
        &cases.map(|text| (text, "", "#1 Al @Reds 1 / #2 Bo @Reds 2 / #11 Cy @Blues 1 / #12 Di @Blues 2")),
    );
}

#[test]
fn what_only_looks_like_a_team_is_not_one() {
    check(
        read,
        &[
            (
                "Bib,Name,Lives in\n1,Al,Ulm\n2,Bo,Jena\n11,Cy,Ulm\n12,Di,Jena",
                "",
                "#1 Al 1 / #2 Bo 1 / #11 Cy 1 / #12 Di 1",
            ),
            ("Al - 7/1\nBo - 7/1\nCy - 7/1 fav\nDi - EVS", "", "Al 1 / Bo 1 / Cy 1 / Di 1"),
            ("Al +450\nBo (20-1)\nHalle 04", "", "Al 1 / Bo 1 / Halle 04 1"),
            ("Class 7-1\nClass 7-2", "", "Class 7-1 1 / Class 7-2 1"),
            ("A multzoa\nPeru\nFiji\n\nB multzoa\nMali\nOman", "", "Peru 1 / Fiji 1 / Mali 1 / Oman 1"),
            ("Group A: Peru, Trinidad and Tobago", "", "Peru 1 / Trinidad and Tobago 1"),
        ],
    );
}

#[test]
fn a_damaged_row_is_never_dropped_or_taken_for_a_heading() {
    check(
        read,
        &[
            ("Reds\n1 Al\nBo\n3 Cy\nBlues\n11 Di", "", "!line 3: \"Bo\" has no race number"),
            ("1 Al\n2 Bo\nCy", "", "!line 3"),
            ("bib,name\n,Al\n2,Bo\n3,Cy", "", "!line 2"),
            ("bib,name\n1,Al\n,Bo\n3,Cy", "", "!line 3"),
            ("bib,name\n1,Al\n2x\n3,Cy", "", "!line 3"),
            ("bib,name,team\n1,Roe, Al,Red\n2,Bo,Red", "", "!line 2: \"1, Roe, Al, Red\" has more cells"),
            ("bib,name\n1,\"Al\n2,Bo\n3,Cy", "", "!line 2 opens a quotation mark"),
            ("bib,name\n1,\"Al\n2,\"Bo\n3,Cy", "", "!line 2 opens a quotation mark"),
            ("bib,name\n1,\"Al\nRoe\"\n\n1,Bo", "", "!line 5: number 1 is already on line 2"),
            ("Al\nBo\nal", "", "!line 3: \"al\" is already on line 1"),
            ("bib,name\n1,Al\n2,Al", "", "#1 Al 1 / #2 Al 1"),
        ],
    );
}

#[test]
fn all_bad_rows_are_reported_at_once() {
    assert_eq!(
        read(b"bib,name,team\n7,Al,Red\n1.5,Bo,Red\n7,Cy,Red\n8,,Red\n", &Columns::default()),
        "refused: 3 rows cannot be read:\n\
         line 3: \"1.5\" is not a race number; write one such as 7 or 1A\n\
         line 4: number 7 is already on line 2; give each contender its own\n\
         line 5: \"8 Red\" has no name; add it or remove the line --column number=none"
    );
    let many = read(format!("bib,name\n{}", "1,Al\n".repeat(41)).as_bytes(), &Columns::default());
    assert!(many.starts_with("refused: 40 rows") && many.ends_with("\nand 10 more"), "{many}");
}

#[test]
fn the_order_of_rows_does_not_matter() {
    let text = String::from_utf8(fixture("start/headless.csv")).unwrap();
    let mut rows: Vec<&str> = text.lines().collect();
    for _ in 0..rows.len() {
        rows.rotate_left(1);
        let mut entrants = start_list(rows.join("\n").as_bytes(), &Columns::default()).unwrap().entrants;
        entrants.sort_by_key(|entrant| entrant.number);
        assert_eq!(entrants, start_list(text.as_bytes(), &Columns::default()).unwrap().entrants);
    }
}

#[test]
fn a_bib_may_have_a_letter_or_come_from_a_formula() {
    let coupled = "#1 Red Fern 1 / #1A Tin Hat 1 / #2 Low Tide 1";
    check(
        read,
        &[
            ("No,Horse\n1,Red Fern\n1a,Tin Hat\n2,Low Tide", "", coupled),
            ("1,Red Fern\n1A,Tin Hat\n2,Low Tide", "", coupled),
            ("1. Red Fern\n1A. Tin Hat\n2. Low Tide", "", coupled),
            ("No,Horse\n1A,Red Fern\n1a,Tin Hat", "", "!number 1A is already on line 2"),
            ("bib,name\n2.0000000000000004,Al\n2.9999999999999996,Bo", "", "#2 Al 1 / #3 Bo 1"),
            ("bib,name\n2.3333333333333335,Al", "", "!is not a race number"),
        ],
    );
}

#[test]
fn prices_come_from_their_own_column_and_never_refuse_a_list() {
    let prices = |bytes: &[u8], columns: &Columns| {
        outcome(start_list(bytes, columns).map(|list| list.entrants), |entrant| {
            format!("{entrant} {}", entrant.price.map_or("-".to_owned(), |price| price.to_string()))
        })
    };
    check(
        prices,
        &[
            ("Renner;Ploeg;Waarde\nAl;Reds;12\nBo;Reds;4", "", "Al 12 / Bo 4"),
            ("Name,Price (€m),Value\nAl,5.5,1\nBo,ask,2", "", "Al 5.5 / Bo -"),
            ("Name,rider_cost\nAl,750.000\nBo,1.500.000", "", "Al 750000 / Bo 1500000"),
            ("Name,Points\nAl,12\nBo,4", "", "Al - / Bo -"),
            ("Name,Points\nAl,12\nBo,4", "price=points", "Al 12 / Bo 4"),
            ("Horse,Price\nAl,5/1\nBo,9/2", "", "Al - / Bo -"),
        ],
    );
}
