//! YAML, web pages, and what workbooks hide.

use super::outcomes::ranking_for;
use super::start_lists::read;
use super::*;

const TEAMS: &str = "#1 Al @Reds 1 / #2 Bo @Reds 2 / #11 Cy @Blues 1";

#[test]
fn yaml_is_read_as_json_is() {
    check(
        read,
        &[
            (
                "# 2027\n- team: Reds\n  riders:\n    - {bib: 1, name: Al}\n    - {bib: 2, name: Bo}\n- team: Blues\n  riders:\n    - {bib: 11, name: Cy}",
                "",
                TEAMS,
            ),
            (
                "race: Spring Cup\nriders:\n- bib: 1\n  name: Al # leader\n  team: &r Reds\n- bib: 2\n  name: 'Bo'\n  team: *r\n- bib: 11\n  name: Cy\n  team: Blues",
                "",
                TEAMS,
            ),
            ("```yaml\nReds:\u{a0}[1 Al, 2 Bo]\nBlues: [11 Cy]\n```", "", TEAMS),
            ("Reds: [1 Al, 2 Bo]\nBlues: [11 Cy]", "", TEAMS),
            ("Reds:\n- #1 Al\n- #2 Bo\nBlues:\n- #11 Cy", "", TEAMS),
            ("- Name: Al\n- Name: Bo", "", "Al 1 / Bo 1"),
            ("horses:\n  - No\n  - Tin Hat", "", "No 1 / Tin Hat 1"),
            ("men: [Al]\nwomen: [Di]", "", "!1 \"men\" or 2 \"women\""),
            ("men: [Al]\nwomen: [Di]", "sheet=women", "Di 1"),
            ("- name: Al\n  team: Reds\n - name: Bo", "", "!YAML is broken at line 3"),
        ],
    );
}

#[test]
fn json_may_have_comments_but_no_missing_marks() {
    check(
        read,
        &[
            (
                "// 2027\n[{\"name\": \"Al // Roe\",}, /* out */ {\"name\": \"Bo\"},]",
                "",
                "Al // Roe 1 / Bo 1",
            ),
            ("```json\n[\"Al\", \"B\\u00f8\"]\n```", "", "Al 1 / Bø 1"),
            (r#"[{"bib": 1.000, "name": "Al"}]"#, "", "#1 Al 1"),
            ("[\"Al\",\n \"Bo\" \"Cy\"]", "", "!line 2, column 7"),
            (r#"[{"name" "Al"}]"#, "", "!JSON is broken"),
            (r#"["Al",, "Bo"]"#, "", "!JSON is broken"),
            (r#"["Al", "B"#, "", "!JSON is broken"),
        ],
    );
}

#[test]
fn a_tree_that_is_too_large_says_how() {
    let deep = format!("{}\"Al\"{}", "{\"a\":".repeat(50), "}".repeat(50));
    let keys: Vec<String> = (0..257).map(|key| format!("\"k{key}\": 1")).collect();
    let wide = format!("[{{{}}}]", keys.join(","));
    let doubling = (1..40).fold("---\nk0: &k0 [x]\n".to_owned(), |all, at| {
        format!("{all}k{at}: &k{at} [*k{0}, *k{0}]\n", at - 1)
    });
    check(
        read,
        &[
            (&deep, "", "!more than 32 levels"),
            (&wide, "", "!256 different keys"),
            (&doubling, "", "!too many cells"),
        ],
    );
}

#[test]
fn a_saved_page_gives_the_table_that_is_wanted() {
    let page = fixture("stage-page.html");
    let ranking = |event: &str, specs: &str| ranking_for(event, &page, &columns(specs));
    assert_eq!(
        ranking("3", ""),
        "1: Seán O'Dowda @Harri & Zur / 2: Ane Zubiaga @Harri & Zur / 3: Ottavia Brenzi @Équipe Brume"
    );
    assert_eq!(ranking("overall", ""), "1: Ottavia Brenzi / 2: Ane Zubiaga");
    assert!(
        ranking("mountains", "")
            .contains("1 \"Stage 3 result\" or 2 \"General classification after stage 3\"")
    );
    assert_eq!(ranking("mountains", "sheet=2"), ranking("overall", ""));
    let team = |name: &str, rows: &str| format!("<h3>{name}</h3><table><tr><th>No.<th>Rider{rows}</table>");
    let teams = team("Reds", "<tr><td>1<td>Al<tr><td>2<td>Bo")
        + &team("Blues", "<tr><td>11<td>Cy")
        + &team("Golds", "<tr><td>21<td>Di");
    assert_eq!(read(teams.as_bytes(), &columns("")), format!("{TEAMS} / #21 Di @Golds 1"));
}

#[test]
fn hidden_sheets_and_rows_are_left_out_and_told() {
    for (name, bytes) in fixtures("hidden") {
        let list = start_list(&bytes, &Columns::default()).unwrap();
        assert_eq!(read(&bytes, &columns("")), TEAMS, "{name}");
        assert_eq!(list.reading.list.as_deref(), Some("This year"), "{name}");
        assert_eq!(list.reading.hidden, [(4, "3, Gone, Reds".to_owned())], "{name}");
        assert!(read(&bytes, &columns("hidden=keep")).contains("#3 Gone @Reds 2"), "{name}");
        assert_eq!(read(&bytes, &columns("sheet=riders")), "#9 Old 1", "{name}");
        assert!(ranking_for("1", &bytes, &columns("")).contains("hidden rows (1), such as line 4"), "{name}");
    }
}

#[test]
fn formulas_without_values_are_refused_only_where_they_matter() {
    for (name, bytes) in fixtures("uncalculated") {
        assert!(read(&bytes, &columns("")).contains("column 4 \"Pot\" holds formulas"), "{name}");
        assert_eq!(read(&bytes, &columns("tier=none")), TEAMS, "{name}");
    }
}

#[test]
fn seeds_and_jockeys_are_not_teams() {
    check(
        read,
        &[
            ("Seeds\n1. Al\n2. Bo\nQualifiers\nCy\nDi (Q)", "", "Al 1 / Bo 1 / Cy 1 / Di 1"),
            (
                "Top 2 men's seeds\n1 Al\n2 Bo\nLucky loser\nCy\nWild card entries\nDi",
                "",
                "Al 1 / Bo 1 / Cy 1 / Di 1",
            ),
            ("Hosts:\nPeru\n\nQualified teams:\nMali\nFiji", "", "Peru 1 / Mali 1 / Fiji 1"),
            (
                "1 (9),Red Fern,Al Roe,5/1\n2 (4),Tin Hat,Al Roe,9/2\n3 (1),Low Tide,Bo Ek,7/1",
                "",
                "#1 Red Fern 1 / #2 Tin Hat 1 / #3 Low Tide 1",
            ),
            ("Cabezas de serie:\n[1] Al\n[2] Bo\n\nInvitados:\nCy\nDi", "", "Al 1 / Bo 1 / Cy 1 / Di 1"),
            (r#"{"seeds": ["Al"], "wildCards": ["Bo"]}"#, "", "Al 1 / Bo 1"),
            (
                "1,Red Fern,A Roe,5/1\n2,Tin Hat,B Ek,9/2\n3,Low Tide,C Orr,7/1",
                "",
                "#1 Red Fern 1 / #2 Tin Hat 1 / #3 Low Tide 1",
            ),
            (
                "Reds\n1ROE Al\n2ÉK Bo\nBlues\n11O'ORR Cy",
                "",
                "#1 ROE Al @Reds 1 / #2 ÉK Bo @Reds 2 / #11 O'ORR Cy @Blues 1",
            ),
        ],
    );
}

#[test]
fn keys_are_data_only_where_they_are_no_fields() {
    check(
        read,
        &[
            (r#"{"Red": ["Al"], "Green": ["Bo"], "year": 2027}"#, "", "Al @Red 1 / Bo @Green 1"),
            (r#"{"Al": {"bib": 1}, "Bo": {"bib": 2}}"#, "", "#1 Al 1 / #2 Bo 1"),
            (r#"{"meta": {"v": 1}, "payload": {"people": ["Al", "Bo"]}}"#, "", "Al 1 / Bo 1"),
            (r#"{"teams": [{"name": "Reds"}], "riders": ["Al"], "players": ["Ane"]}"#, "", "Al 1"),
            (r#"{"2026": ["Al"], "2027": ["Bo"]}"#, "", "!1 \"2026\" or 2 \"2027\""),
        ],
    );
}
