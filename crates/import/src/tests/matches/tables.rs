//! Tables and pasted lines.

use super::*;

#[test]
fn headers_are_known_in_three_languages_and_in_published_tables() {
    let one = "Peru|Chad 2-1";
    check(
        games,
        &[
            ("Home,Away,Score\nPeru,Chad,2-1", "", one),
            ("Local;Goles;Goles;Visitante\nPeru;2;1;Chad", "", one),
            ("Equipo 1;Equipo 2;Goles equipo 1;Goles equipo 2\nPeru;Chad;2;1", "", one),
            ("Etxekoa\tKanpokoa\tEmaitza\nPeru\tChad\t2:1", "", one),
            ("Team,Goals,Team,Goals\nPeru,2,Chad,1", "", one),
            ("Our cup\n\nHome,,,Away\nPeru,2,1,Chad", "", one),
            ("HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG\nPeru,Chad,2,1,H,0,0", "", one),
            ("Team 1,FT,HT,Team 2,ET\nPeru,1-1,0-0,Chad,2-1", "", one),
            (r#"{"matches": [{"home": "Peru", "away": "Chad", "score": [2, 1]}]}"#, "", one),
            ("Home,Away,Score,Finished\nA,B,1-0,FALSE\nC,D,1-0,67'\nE,F,1-0,TRUE", "", "A|B / C|D / E|F 1-0"),
            ("Home,Away,HG,AG,is_finished\nA,B,0,0,0\nC,D,1,0,1", "", "A|B / C|D 1-0"),
            ("Home,Away\nTeam 1,Team 2", "", "Team 1|Team 2"),
            ("Pos,Team,P,Goals\n1,Peru,1,2\n\nHome,Away,Score\nPeru,Chad,2-1", "", one),
            ("Heim,Gast,Tore\nPeru,Chad,2-1", "home=1 away=2", one),
            ("Match,Result\nPeru v Chad,2-1", "", one),
            ("Home,Away,Result,Tanteo final\nPeru,Chad,H,2-1", "score=4", one),
            ("Heim,Gast,Tore\nPeru,Chad,2-1", "home=Heim away=2", one),
            (r#"[{"home": "Peru", "away": "Chad", "homeScore": 2, "awayScore": 1}]"#, "", one),
            ("<table><tr><th>Home<th>Score<th>Away<tr><td>Peru<td>2–1<td>Chad</table>", "", one),
            (
                "Match Number,Round Number,Date,Location,Home Team,Away Team,Group,Result\n\
             1,1,20/11/2022 16:00,Park,Peru,Chad,Group A,0 - 2\n2,Round of 16,03/12/2022 15:00,Park,1A,To be announced,,",
                "",
                "group A Peru|Chad 0-2 @2022-11-20 16:00 / round-of-16 ?1A|?To be announced @2022-12-03 15:00",
            ),
            (
                r#"[{"MatchNumber":1,"RoundNumber":1,"DateUtc":"2022-11-20 16:00:00Z","HomeTeam":"Peru","AwayTeam":"Chad",
                "Group":"Group A","HomeTeamScore":null,"AwayTeamScore":null}]"#,
                "",
                "group A Peru|Chad @2022-11-20 16:00Z",
            ),
            (
                "date,home_team,away_team,home_score,away_score,city,country\n2026-06-13,Peru,Chad,2.0,1.0,Lima,Peru\n2026-06-14,Mali,Fiji,NA,NA,Lima,Peru",
                "",
                "Peru|Chad 2-1 @2026-06-13 / Mali|Fiji @2026-06-14",
            ),
            (
                "Datetime,Stage,Home Team Name,Home Team Goals,Away Team Goals,Away Team Name,Win conditions,Half-time Home Goals\n\
             09 Jul 2014 - 17:00,Semi-finals,Peru,0,0,Chad,Chad win on penalties (4 - 2),0",
                "",
                "semi-final Peru|Chad 0-0 p2-4 @2014-07-09 17:00",
            ),
            (
                "home_team,away_team,home_score,home_penalty,away_score,away_penalty,Round,Score\nPeru,Chad,3,4,3,2,Final,(4) 3–3 (2)",
                "",
                "final Peru|Chad 3-3 p4-2",
            ),
            (
                "Jornada,Fecha,Hora (CEST),Local,Visitante,Resultado,Penaltis,Estado\n1,13 de junio de 2026,21:00,Peru,Chad,1-0,,En juego",
                "",
                "group Peru|Chad @2026-06-13 19:00Z",
            ),
            (
                "Round,Home,Away\nSemi-finals,A,B\n,C,D\nFinal,A,C\n,,",
                "",
                "semi-final A|B / semi-final C|D / final A|C",
            ),
            (
                "Home,Away,Score\nGroup B\nPeru,Chad,2-1\nFinal\nPeru,Mali,v",
                "",
                "group B Peru|Chad 2-1 / final Peru|Mali",
            ),
        ],
    );
}

#[test]
fn what_could_be_read_two_ways_is_not_guessed() {
    check(
        games,
        &[
            ("Home,Away,Score\nPeru,Chad,0-0\nMali,Fiji,02-Jan", "", "!line 3: \"02-Jan\" is a date"),
            ("Home,Away,Score\nMali,Fiji,2026-01-02", "", "!line 2: \"2026-01-02\" is a date"),
            ("Peru,Chad,0-0\nMali,Fiji,2026-01-02", "", "!line 2: \"2026-01-02\" is a date"),
            ("Home,Away,Score\nMali,Fiji,46024", "", "!line 2: \"46024\" is not a score"),
            ("Home,Away\nPeru,Chad\nHome,Away,Score\nMali,Fiji,2-1", "", "!more cells"),
            ("Home,Away,HG,AG\nMali,Fiji,2,", "", "!line 2"),
            ("Home,Away,Score\nKorea, Republic of,Fiji,2-1", "", "!more cells"),
            ("Home,Away,X,Y\nMali,Fiji,2,1", "", "!--column home-score=3"),
            ("Home,Away,X,Y\nMali,Fiji,2,1", "home-score=X away-score=Y", "Mali|Fiji 2-1"),
            ("Date,Home,Away\n03/04/2026,A,B\n04/04/2026,C,D", "", "A|B / C|D @2026-04-04"),
            ("Date,Home,Away\n03/04/2026,A,B\n03/14/2026,C,D", "", "A|B @2026-03-04 / C|D @2026-03-14"),
            ("Date,Home,Away,HG,AG\n44885.75,A,B,2E+00,1\nTotal,,,2,1", "", "A|B 2-1 @2022-11-20 18:00"),
            ("Event,Place,Name\n1,1,Ann Lee", "", "!no matches were found"),
        ],
    );
}

#[test]
fn a_line_without_a_header_tells_its_own_parts() {
    let cases = [
        (
            "Spain|Costa Rica 7-0",
            "Spain 7-0 Costa Rica;Spain v Costa Rica 7-0;Spain - Costa Rica 7:0;Spain-Costa Rica 7-0;\
            Spain vs. Costa Rica: 7 - 0;• Spain 7–0 (3–0) Costa Rica;Spain 7, Costa Rica 0;Spain 7 Costa Rica 0;\
            (11) Spain 7-0 Costa Rica @ The Park, Doha;Spain,Costa Rica,7,0;Spain\t7\t-\t0\tCosta Rica;3,Spain,7-0,Costa Rica;\
            Spain 7-0 Costa Rica (Olmo 11', Asensio 21');Spain v Costa Rica, 7-0;Spain v Costa Rica (7-0);Spain 7-0 Costa Rica FT",
        ),
        (
            "final Peru|Chad 3-3 p4-2",
            "Final: Peru 3-3 Chad (4-2 pen);Final\nPeru 3-3 (4-2 p) Chad;## Final\nPeru 3-3 Chad, 4-2 on penalties;\
            Final\nPeru 3 (4) - 3 (2) Chad;Final - Peru v Chad 3-3 aet (4-2);FINAL:\nPeru 3-3 Chad (Peru won 4-2 on penalties);Final,Peru,Chad,3-3,4-2 pen;\
            Finala\nPeru 4-2 pen. 3-3 a.e.t. (2-2, 2-0) Chad",
        ),
        ("Schalke 04|Mainz 05 2-1", "Schalke 04 2-1 Mainz 05;Schalke 04 - Mainz 05 2-1"),
        ("Mainz 05|1. FC Köln 2-1", "Mainz 05 - 1. FC Köln 2-1"),
        ("Chelsea (ENG)|Los Angeles FC (USA) 2-0", "Chelsea (ENG) 2-0 Los Angeles FC (USA)"),
        ("Guinea-Bissau|Mali 0-1", "Guinea-Bissau-Mali 0-1;Guinea-Bissau 0-1 Mali"),
        ("Peru|Chad", "Peru v Chad;Peru - Chad;Peru 1-0 Chad (live);Peru 1-0 Chad (HT);Peru 1-0 Chad 67'"),
        (
            "group A Peru|Chad @2026-06-13 18:00",
            "Group A\nSat 13 June 2026\n18:00 Peru v Chad;A multzoa\n2026ko ekainaren 13a\nPeru 18:00 Chad;\
            2026-06-13,18:00,Group A,Peru,Chad;Group A: Peru v Chad 13/06/2026 18:00",
        ),
        ("semi-final leg2 Peru|Chad 1-0", "Semi-finals\nSecond leg\nPeru 1-0 Chad"),
        ("!line 2: \"Mali 2-1\" is not a match", "Peru 1-0 Chad\nMali 2-1"),
        ("final Peru|Chad 1-0 / Mali|Fiji 2-1", "Final\nPeru 1-0 Chad\nPlate final\nMali 2-1 Fiji"),
        ("Peru|Chad 1-0 / Mali|Fiji 2-1", "Peru 1-0 Chad, Mali 2-1 Fiji"),
        ("!line 1", "Peru 1-0 Chad, Mali 2-1 Fiji, and so to bed"),
        (
            "group West Ham|1. FC Union 3-3 / group 1899 Lage|Bury 2-0",
            "» Championship, Matchday 34\n21.00 West Ham v 1. FC Union 3-3 (3-0)\n  Lee-Orr 4' Ek 58'\n1899 Lage v Bury 2-0;\
            Matchday 1\n18.45  West Ham   v 1. FC Union  3-3 (3-0)\n       1899 Lage  v Bury         2-0",
        ),
        (
            "final Peru|Chad 3-3",
            "Final\nPeru 3-3 (1-3) Chad;Round,Home,Away,Score\nFinal,Peru,Chad,3-3 (1-3)",
        ),
        ("!cannot end level", "Peru 1-1 (4-4 pen) Chad"),
    ];
    let all =
        cases.iter().flat_map(|(expected, texts)| texts.split(';').map(move |text| (text, "", *expected)));
    check(games, &all.collect::<Vec<_>>());
}

#[test]
fn a_workbook_may_have_a_sheet_for_each_round() {
    let book = |sheets: &[(&str, &[[&str; 3]])]| {
        let mut book = rust_xlsxwriter::Workbook::new();
        for (name, rows) in sheets {
            let sheet = book.add_worksheet().set_name(*name).unwrap();
            sheet.write_row(0, 0, ["Home", "Away", "Score"]).unwrap();
            sheet.write_row_matrix(1, 0, rows.iter().copied()).unwrap();
        }
        games(&book.save_to_buffer().unwrap(), &Columns::default())
    };
    let group = [["A", "B", "1-0"], ["A", "C", ""], ["B", "C", ""]];
    assert_eq!(
        book(&[("Group C", &group), ("Final", &[["A", "B", ""]])]),
        "group C A|B 1-0 / group C A|C / group C B|C / final A|B"
    );
    assert!(book(&[("Ane", &group), ("Jon", &group)]).ends_with("--column sheet=1 --column sheet=2"));
}
