//! Files that hold several events or classifications.

use super::outcomes::{ranking_for, read_results};
use super::*;

const STAGE: &str = "number: 4\nroute: Ulm - Jena\nstageResults:\n  - Al\n  - Bo\njerseyWearers:\n\
                     - jersey: De Gele Trui\n  cyclist: Bo\n- jersey: De Blauwe Trui\n  cyclist: Cy\n";

fn read_day(text: &str, specs: &str) -> String {
    let rows = day(text.as_bytes(), &columns(specs), &|event| ["4", "yellow"].contains(&event));
    outcome(rows, |row| format!("{} {}: {}", row.event, row.ranked.place, who(&row.ranked.row.who)))
}

#[test]
fn a_stage_and_its_jerseys_are_read_at_once() {
    assert_eq!(read_day(STAGE, ""), "4 1: Al / 4 2: Bo / yellow 1: Bo / De Blauwe Trui 1: Cy");
    assert_eq!(read_day(STAGE, "sheet=2"), "yellow 1: Bo");
    let table = "Classification,Pos,Rider\nStage,1,Al\nStage,2,Bo\nGeneral,1,Bo\nGeneral,2,Al";
    assert_eq!(read_day(table, ""), " 1: Al /  2: Bo / yellow 1: Bo / yellow 2: Al");
}

#[test]
fn a_jersey_never_goes_to_the_stage_winner() {
    let ranking = |event: &str, specs: &str| ranking_for(event, STAGE.as_bytes(), &columns(specs));
    assert_eq!(ranking("4", ""), "1: Al / 2: Bo");
    assert_eq!(ranking("overall", ""), "1: Bo");
    assert!(ranking("mountains", "").contains("3 \"jerseyWearers.De Blauwe Trui\""));
    assert_eq!(ranking("mountains", "sheet=3"), "1: Cy");
    assert!(ranking("5", "").starts_with("refused"));
}

#[test]
fn the_standings_after_a_stage_are_not_taken_for_final() {
    check(
        read_results,
        &[
            (STAGE, "", "4, 1: Al / 4, 2: Bo"),
            (STAGE, "sheet=2", "4/De Gele Trui, 1: Bo"),
            (r#"{"results": ["Al"], "gc": ["Bo"]}"#, "", "!line 1"),
            (r#"{"teams": [{"id": 7, "name": "Reds"}]}"#, "", "!--column event="),
        ],
    );
}

#[test]
fn lists_of_one_name_are_told_apart_by_a_row() {
    let table = |name: &str| format!("<table><tr><th>Pos<th>Rider<tr><td>1<td>{name}</table>");
    let page = format!("<html><h1>Spring Tour</h1>{}{}", table("Al"), table("Bo"));
    assert!(ranking_for("4", page.as_bytes(), &columns("")).contains("1 \"1, Al\" or 2 \"1, Bo\""));
}

#[test]
fn numbered_columns_are_places_under_any_word() {
    let both = "1, 1: 12 / 1, 2: 3 / 2, 1: 2 / 2, 2: 11";
    for header in ["Dag,Plek1,Plek2", "Etap,Miejsce 1,Miejsce 2", "Stage,W_1,W_2", "Odcinek,1,2"] {
        let text = format!("{header}\n1,12,3\n2,2,11");
        check(read_results, &[(&text, "", both)]);
        assert_eq!(ranking_for("2", text.as_bytes(), &columns("")), "1: 2 / 2: 11", "{header}");
    }
    check(read_results, &[("Plek1,Plek2,Dag\n12,3,1\n2,11,2", "", both)]);
    let two_series = "Stage,Aa1,Aa2,Bb1,Bb2\n1,Al,Bo,Cy,Di";
    check(
        read_results,
        &[
            ("Stage,Ko1,Time1,Ko2,Time2\n1,Al,1:00,Bo,1:02", "", "1, 1: Al / 1, 2: Bo"),
            (
                "Geel1,Geel2,Groen1,Groen2\n12,3,2,11",
                "",
                "Geel, 1: 12 / Geel, 2: 3 / Groen, 1: 2 / Groen, 2: 11",
            ),
            ("Stage,Yellow 1,Yellow 2\n1,Al,Bo", "", "1/Yellow, 1: Al / 1/Yellow, 2: Bo"),
            (two_series, "", "!--column name=4"),
            (two_series, "name=4", "1, 1: Cy / 1, 2: Di"),
        ],
    );
}

#[test]
fn those_who_left_are_no_result() {
    assert!(ranking_for("4", br#"{"dropouts": ["Al"]}"#, &columns("")).contains("about \"dropouts\""));
}
