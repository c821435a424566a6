//! Files that offer several lists, or several columns that could rank them.

use super::outcomes::{ranking_for, read_results};
use super::*;

/// Each case's text starts with the event, on a line of its own.
fn read(bytes: &[u8], columns: &Columns) -> String {
    let (event, text) = str::from_utf8(bytes).unwrap().split_once('\n').unwrap();
    ranking_for(event, text.as_bytes(), columns)
}

#[track_caller]
fn check_events(text: &str, cases: &[(&str, &str, &str)]) {
    for (event, specs, expected) in cases {
        check(read, &[(&format!("{event}\n{text}"), specs, expected)]);
    }
}

#[test]
fn the_event_names_its_list_in_any_language() {
    check_events(
        r#"{"bergklassement": ["Al"], "clasificacionGeneral": ["Bo", "Al"], "maillot_vert": ["Cy"], "dnf": ["Di"]}"#,
        &[
            ("overall", "", "1: Bo / 2: Al"),
            ("sprints", "", "1: Cy"),
            ("mendia", "", "1: Al"),
            ("teams", "", "!1 \"bergklassement\", 2 \"clasificacionGeneral\" or 3 \"maillot_vert\""),
            ("3", "", "!--column sheet=1"),
            ("3", "sheet=maillot_vert", "1: Cy"),
            ("3", "sheet=2", "1: Bo / 2: Al"),
            ("3", "sheet=youth", "!no one list or sheet \"youth\""),
        ],
    );
    check_events(
        r#"{"points": ["Al"], "sprints": ["Bo"]}"#,
        &[("sprints", "", "1: Bo"), ("points", "", "1: Al")],
    );
    check_events(r#"{"men": ["Al"], "women": ["Di"]}"#, &[("overall", "", "!1 \"men\" or 2 \"women\"")]);
    check_events(
        r#"{"tables": [{"title": "Mountains", "riders": ["Al"]}, {"title": "General", "riders": ["Bo"]}]}"#,
        &[("overall", "", "1: Bo"), ("kom", "", "1: Al")],
    );
    check_events(
        "Stage 3\n1. Al\n2. Bo\n\nGeneral classification\n1. Bo\n2. Al",
        &[("3", "", "1: Al / 2: Bo"), ("overall", "", "1: Bo / 2: Al")],
    );
    check_events("Al\nBo", &[("3", "sheet=gc", "!a single list")]);
}

#[test]
fn a_stage_is_not_its_standings() {
    let stage = r#"{"stage": 4, "gc": [{"pos": 1, "rider": "Bo"}], "results": [{"pos": 1, "rider": "Al"}], "jerseys": {"yellow": "Bo", "green": "Cy"}}"#;
    check_events(
        stage,
        &[
            ("4", "", "1: Al"),
            ("overall", "", "1: Bo"),
            ("sprints", "", "1: Cy"),
            ("5", "", "!several lists"),
        ],
    );
    check(read_results, &[(stage, "", "4, 1: Al")]);
    let race = r#"{"stages": [{"stage": 1, "gc": ["Cy"], "finishers": ["Al"]}, {"stage": 2, "gc": ["Di"], "finishers": ["Bo"]}]}"#;
    check_events(race, &[("2", "", "1: Bo"), ("overall", "", "!\"stages.1.gc\" or 3 \"stages.2.gc\"")]);
    check(read_results, &[(race, "", "1, 1: Al / 2, 1: Bo")]);
    check_events(r#"{"gc": ["Al", "Bo"]}"#, &[("2", "", "!about \"gc\""), ("2", "sheet=1", "1: Al / 2: Bo")]);
    check_events(
        r#"{"results": ["Al"], "kom": ["Bo"]}"#,
        &[("2", "", "1: Al"), ("overall", "", "!several lists")],
    );
    check_events(
        r#"{"stageWinners": ["Al", "Bo"], "gc": ["Cy"]}"#,
        &[("2", "", "1: Bo"), ("3", "", "!several events")],
    );
    check_events(
        r#"[{"n": 1, "winner": "Al"}, {"n": 2, "winner": "Bo"}]"#,
        &[("2", "", "1: Bo"), ("overall", "", "!several events")],
    );
    check_events("Stage,Pos,Rider\n1,1,Al\n2,1,Bo\n2,2,Al", &[("2", "", "1: Bo / 2: Al")]);
    check_events(
        "Stage,Pos,Rider\n1,1,Al\n1,2,Bo",
        &[("2", "", "!about \"1\""), ("2", "event=none", "1: Al / 2: Bo")],
    );
}

#[test]
fn podium_keys_are_places() {
    check_events(
        r#"{"year": 2027, "third_place": ["Cy", "Di"], "runnerUp": {"name": "Bo"}, "champion": "Al", "winner_time": "1:02", "previous_winner": "Ed"}"#,
        &[("overall", "", "3: Cy / 3: Di / 2: Bo / 1: Al")],
    );
    check_events(
        "gc_winner: Al\npoints_winner: Bo\ngc_second: Cy",
        &[("overall", "", "1: Al / 2: Cy"), ("sprints", "", "1: Bo")],
    );
    check_events(r#"{"winner": "Bo", "riders": ["Al", "Bo"]}"#, &[("overall", "", "1: Bo")]);
    check_events(r#"{"winner": "Bo", "results": ["Bo", "Al"]}"#, &[("overall", "", "1: Bo / 2: Al")]);
}

#[test]
fn the_event_names_its_column_of_places() {
    check_events(
        "Rider,Grid Pos,Stage Rank,GC Pos\nAl,2,1,3\nBo,1,3,1\nCy,3,2,2",
        &[
            ("overall", "", "3: Al / 1: Bo / 2: Cy"),
            ("7", "", "1: Al / 3: Bo / 2: Cy"),
            ("mountains", "", "!those of another event"),
        ],
    );
    check_events(
        "Rnk,GC,Rider\n1,2,Al\n2,1,Bo",
        &[("overall", "", "2: Al / 1: Bo"), ("7", "", "1: Al / 2: Bo")],
    );
    check_events(
        "Rider,finishing_position\nAl,T2\nBo,1\nCy,T2\nDi,4",
        &[("7", "", "2: Al / 1: Bo / 2: Cy / 4: Di")],
    );
    check_events("Rank,Name,Finish\n1,Al,2\n2,Bo,1", &[("overall", "", "!1 \"Rank\" or 3 \"Finish\"")]);
    check_events(
        r#"[{"name": "Al", "gcPos": NaN}, {"name": "Bo", "gcPos": 1.0}]"#,
        &[("overall", "", "1: Bo")],
    );
    check_events("Pos,Stage 1,Stage 2\n1,Al,Bo\n2,Cy,Al", &[("2", "", "1: Bo / 2: Al")]);
    check_events(
        r#"{"teams": [{"name": "Reds", "riders": [{"name": "Al"}]}, {"name": "Blues", "riders": [{"name": "Bo"}]}]}"#,
        &[("overall", "", "!holds the places")],
    );
}

#[test]
fn rows_rank_only_if_no_time_or_score_says_otherwise() {
    let cases = [
        ("Rider,Time\nAl,4:02:15\nBo,4:02:11\nCy,DNF\nDi,4h 03' 00\"", "", "1: Bo / 2: Al / 3: Di"),
        ("Rider,Time\nAl,4:02:11\nBo,4:02:11\nCy,s.t.\nDi,+0:04", "", "1: Al / 2: Bo / 3: Cy / 4: Di"),
        ("Rider,Time\nAl,4:02:11\nBo,0:04\nCy,1:10", "", "1: Al / 2: Bo / 3: Cy"),
        ("Rider,Gap\nAl,+12\nBo,-\nCy,+1:03", "", "1: Bo / 2: Al / 3: Cy"),
        ("Name,Time\nAl,9.91\nBo,9.91\nCy,9.95", "", "1?: Al / 1?: Bo / 3: Cy"),
        ("Name,Points\nAl,12\nBo,30\nCy,7", "", "1: Bo / 2: Al / 3: Cy"),
        ("Name,To Par,R1\nAl,E,72\nBo,-4,68\nCy,+2,74", "", "1: Bo / 2: Al / 3: Cy"),
        ("Name,Total,Status\nAl,280,\nBo,281,\nCy,281,\nDi,150,CUT", "", "1: Al / 2?: Bo / 2?: Cy"),
        ("Name,Score\nAl,71\nBo,68\nCy,74", "", "!--column lowest=2 --column highest=2 --column place=none"),
        ("Name,Score\nAl,71\nBo,68\nCy,74", "lowest=score", "1: Bo / 2: Al / 3: Cy"),
        ("Name,Score\nAl,71\nBo,68\nCy,74", "highest=2", "1: Cy / 2: Al / 3: Bo"),
        ("Name,Score\nAl,71\nBo,68\nCy,74", "place=none", "1: Al / 2: Bo / 3: Cy"),
        ("Name,Age,Start time\nAl,31,14:02\nBo,24,14:00", "", "1: Al / 2: Bo"),
        ("No.,Name,Time\n1,Al,1:05\n2,Bo,1:01\n3,Cy,1:03", "", "!3 \"Time\""),
        ("Al,1:05:00\nBo,1:01:00\nCy,1:03:00", "", "!may rank the table"),
        ("Al 1:05:00\nBo 1:01:00\nCy 1:03:00", "", "!not in the order of their times"),
        ("Al 9 pts\nBo 7 pts\nCy 7 pts", "", "1: Al / 2?: Bo / 2?: Cy"),
    ];
    for (text, specs, expected) in cases {
        check_events(text, &[("overall", specs, expected)]);
    }
    check_events(
        "Rider,Time,KOM points\nAl,1:00,2\nBo,1:01,9\nCy,1:02,4",
        &[("mountains", "", "1: Bo / 2: Cy / 3: Al"), ("3", "", "1: Al / 2: Bo / 3: Cy")],
    );
    check(
        read_results,
        &[(
            "Stage,Rider,Time\n1,Al,1:05\n1,Bo,1:01\n2,Al,2:00\n2,Bo,2:01",
            "",
            "1, 1: Bo / 1, 2: Al / 2, 1: Al / 2, 2: Bo",
        )],
    );
}

#[test]
fn any_code_for_not_finishing_is_passed_over_and_told() {
    let text = "Pos,Horse\n1,Al\n2 DH,Bo\n2 DH,Cy\nRTR,Di\nSlipped up,Ed\n0,Fy";
    let read = ranking(text.as_bytes(), &Columns::default(), "overall").unwrap();
    assert_eq!(read.rows.iter().map(|row| row.place).collect::<Vec<_>>(), [1, 2, 2]);
    assert_eq!(read.reading.skipped.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [5, 6, 7]);
    check_events("Pos,Horse\n1,Al\nDH,Bo\n3,Cy", &[("overall", "", "!line 3")]);
    check_events("Pos,Horse\n0,Al\n1,Bo\n2,Cy", &[("overall", "", "!line 2")]);
}

#[test]
fn places_may_run_across_a_row_for_each_event() {
    let wide = "Round,P1,P2,P10\n1,Al,Bo,\n2,Bo,Cy,Al";
    check(
        read_results,
        &[
            (wide, "", "1, 1: Al / 1, 2: Bo / 2, 1: Bo / 2, 2: Cy / 2, 10: Al"),
            ("Etapa;R1;R2\n1;21.0;4", "", "1, 1: 21 / 1, 2: 4"),
            ("stage,1st place,2nd place\n1,Al,Bo", "", "1, 1: Al / 1, 2: Bo"),
        ],
    );
    check_events(wide, &[("1", "", "1: Al / 2: Bo")]);
}

#[test]
fn a_choice_that_was_made_is_not_offered_again() {
    let offered = |specs: &str| {
        let error = start_list(b"bib,name,tier\n1,Al,gold\n2.5,Bo,1", &columns(specs)).unwrap_err();
        error.offers(&columns(specs)).iter().map(Offer::choice).collect::<Vec<_>>()
    };
    assert_eq!(offered(""), ["number=none", "tier=none"]);
    assert_eq!(offered("number=bib"), ["tier=none"]);
}

#[test]
fn points_decide_the_points_and_not_the_days_places() {
    check_events("Rider,GC,Points\nAl,1,20\nBo,2,90\nCy,3,5", &[("sprints", "", "1: Bo / 2: Al / 3: Cy")]);
    check_events(
        "Rider,GC,KOM\nAl,1,2\nBo,2,1\nCy,3,3",
        &[("mountains", "", "!--column place=3"), ("mountains", "place=kom", "2: Al / 1: Bo / 3: Cy")],
    );
    check_events(
        "Pos,Rider,Points\n1,Al,2\n2,Bo,50\n3,Cy,9",
        &[
            ("sprints", "", "!3 \"Points\""),
            ("sprints", "highest=3", "1: Bo / 2: Cy / 3: Al"),
            ("4", "", "1: Al / 2: Bo / 3: Cy"),
        ],
    );
    check_events(
        "Player,R1,R2,Total\nAl,70,70,140\nBo,68,67,135\nCy,69,69,138",
        &[("overall", "", "1: Bo / 2: Cy / 3: Al")],
    );
    check_events("Name,Helmuga\nAl,7\nBo,1\nCy,2", &[("overall", "", "!--column place=2")]);
}

#[test]
fn stages_are_found_by_their_keys_and_headers() {
    check_events("day: 1\nfinishers:\n- Al", &[("2", "", "!about \"stage 1"), ("overall", "", "1: Al")]);
    check_events(
        r#"{"1": "Al", "2": "Bo"}"#,
        &[("2", "", "!--column event=1"), ("2", "event=1", "1: Bo"), ("overall", "", "1: Al / 2: Bo")],
    );
    check_events(
        r#"{"top10": ["Al"], "classification": ["Bo"], "payouts": [{"bet": "win"}]}"#,
        &[("2", "", "1: Al")],
    );
    check(
        read_results,
        &[
            ("day: 3\nfinishers:\n- Al\n- Bo", "", "3, 1: Al / 3, 2: Bo"),
            (
                "Place,Stage 1,Stage 2,Stage 3\n1,Al,Bo,\n2,Cy,Al,",
                "",
                "Stage 1, 1: Al / Stage 1, 2: Cy / Stage 2, 1: Bo / Stage 2, 2: Al",
            ),
            (
                "Rider,Stage 1,Stage 2\nAl,1,2\nBo,2,1",
                "",
                "Stage 1, 1: Al / Stage 1, 2: Bo / Stage 2, 2: Al / Stage 2, 1: Bo",
            ),
            (
                r#"{"a": {"b": {"Races": [{"round": "1", "Results": [{"position": "1", "name": "Al"}]}, {"round": "2", "Results": [{"position": "1", "name": "Bo"}]}]}}}"#,
                "",
                "1, 1: Al / 2, 1: Bo",
            ),
        ],
    );
}
