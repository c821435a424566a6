//! What tells a match from others, and how it ended beyond its score.

use super::*;
use zozketa_core::pool::rows::FeedRows;

/// `id #7 2026 [Matchday 3] Firm 2-1 90:1-1 aet won:0`, without the parts that are absent.
fn identity(row: &MatchRow) -> String {
    let played = row.played.as_ref();
    let parts = [
        row.source_id.clone(),
        row.number.map(|number| format!("#{number}")),
        row.season.map(|year| year.to_string()),
        row.round_name.as_ref().map(|name| format!("[{name}]")),
        row.state.map(|state| format!("{state:?}")),
        played.map(result),
        played.and_then(|played| played.after_90).map(|[one, other]| format!("90:{one}-{other}")),
        played.filter(|played| played.extra_time).map(|_| "aet".to_owned()),
        row.winner.map(|side| format!("won:{side}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn identities(bytes: &[u8], columns: &Columns) -> String {
    outcome(matches(bytes, columns).map(|read| read.rows), identity)
}

/// Cases of what stands for `%` in a file.
#[track_caller]
fn check_in(file: &str, start: &str, cases: &[(&str, &str)]) {
    for (part, expected) in cases {
        check(identities, &[(&file.replace('%', part), "", format!("{start} {expected}").trim())]);
    }
}

#[test]
fn a_table_gives_numbers_winners_and_the_score_after_90_minutes() {
    let head = "match,round,date,home,away,score,after 90,penalties,winner\n9,Final,,Peru,Chad,%";
    check_in(
        head,
        "#9 [Final]",
        &[
            ("3-2,1-1,,", "3-2 90:1-1 aet"),
            ("3-2,,,peru", "3-2 won:0"),
            (",,,Chad", "won:1"),
            ("2-1 aet,,,", "2-1 aet"),
            ("2-1 aet (1-1),,,", "2-1 aet"),
            ("1-1 (2-1 aet),,,", "2-1 90:1-1 aet"),
            ("\"3-3 a.e.t. (2-3, 1-0)\",,,", "3-3 90:2-3 aet"),
            ("cancelled,,,", "Cancelled"),
        ],
    );
    check(
        identities,
        &[
            (&head.replace('%', "1-1,,,Mali"), "", "!\"Mali\", is neither of the two teams"),
            ("No,Home,Away,Score\n1,A,B,1-0\n1,C,D,2-0", "", "1-0 / 2-0"),
            ("Home,Away,FT,ET,Status\nA,B,1-1,2-1,\nC,D,,,postponed", "", "Firm 2-1 90:1-1 aet / Postponed"),
        ],
    );
}

#[test]
fn openfootballs_full_time_is_90_minutes_only_beside_extra_time() {
    check_in(
        r#"{"name": "Cup 2026/27", "matches": [{"num": 104, "round": "Final", "team1": "A", "team2": "B", "score": %}]}"#,
        "#104 2026 [Final] Firm",
        &[(r#"{"ft": [2, 1]}"#, "2-1"), (r#"{"ft": [1, 1], "et": [2, 1]}"#, "2-1 90:1-1 aet")],
    );
}

#[test]
fn football_data_names_a_winner_only_where_it_is_who_went_through() {
    let file = r#"{"filters": {"season": "2026"}, "matches": [{"id": 7, "homeTeam": {"name": "A"}, "awayTeam": {"name": "B"},
        "utcDate": "2026-09-12T00:00:00Z", "matchday": 2, %}]}"#;
    let pair = |key: &str, [home, away]: [u8; 2]| format!(r#""{key}": {{"home": {home}, "away": {away}}}"#);
    let ended = |duration: &str, parts: &[String]| {
        let score = format!(r#""winner": "AWAY_TEAM", "duration": "{duration}", {}"#, parts.join(", "));
        format!(r#""stage": "FINAL", "status": "FINISHED", "score": {{{score}}}"#)
    };
    check_in(
        file,
        "football-data/7 2026",
        &[
            (r#""stage": "REGULAR_SEASON", "status": "SCHEDULED""#, "[Matchday 2] Provisional"),
            (r#""stage": "LAST_16", "status": "POSTPONED""#, "[Last 16] Postponed"),
            (&ended("REGULAR", &[pair("fullTime", [1, 2]), pair("regularTime", [0, 0])]), "[Final] Firm 1-2"),
            (
                &ended("EXTRA_TIME", &[pair("fullTime", [1, 2]), pair("regularTime", [1, 1])]),
                "[Final] Firm 1-2 90:1-1 aet",
            ),
            (&ended("PENALTY_SHOOTOUT", &[pair("fullTime", [1, 1])]), "[Final] Firm 1-1 won:1"),
            (&ended("PENALTY_SHOOTOUT", &[pair("fullTime", [4, 5])]), "[Final] Firm won:1"),
        ],
    );
}

#[test]
fn openligadbs_results_go_by_their_kinds_and_its_kicks_by_the_goals() {
    let file = r#"[{"matchID": 5, "leagueSeason": 2026, "group": {"groupName": "Achtelfinale"}, "team1": {"teamName": "A"},
        "team2": {"teamName": "B"}, "matchIsFinished": %}]"#;
    let game = |results: &[(&str, &str, [u8; 2])], goals: &str| {
        let result = |(kind, name, [one, other]): &(&str, &str, [u8; 2])| {
            format!(
                r#"{{"resultTypeID": 2, "resultTypeKind": "{kind}", "resultName": "{name}", "PointsTeam1": {one}, "PointsTeam2": {other}}}"#
            )
        };
        format!(
            r#"true, "matchResults": [{}], "goals": [{goals}]"#,
            results.iter().map(result).collect::<Vec<_>>().join(",")
        )
    };
    let (level, kicks) = (("After90Minutes", "Endergebnis", [1, 1]), ("", "nach Elfmeterschießen", [4, 5]));
    let goals = r#"{"scoreTeam1": 1, "scoreTeam2": 1, "matchMinute": 70, "goalGetterName": "Lee"},
        {"scoreTeam1": 0, "scoreTeam2": 1, "matchMinute": 9, "goalGetterName": "Ek", "isOwnGoal": true},
        {"scoreTeam1": 4, "scoreTeam2": 5, "matchMinute": null, "isPenalty": true}"#;
    check_in(
        file,
        "openligadb/5 2026 [Achtelfinale]",
        &[
            (&game(&[("", "Halbzeit", [0, 0]), ("", "Endergebnis", [2, 0])], ""), "2-0"),
            (&game(&[level], "").replace("true", "false"), ""),
            (&game(&[("AfterExtraTime", "Endergebnis", [2, 1]), level], ""), "2-1 90:1-1 aet"),
            (&game(&[level, kicks], ""), "1-1 won:1"),
            (&game(&[level, kicks], goals), "1-1 p3-4 [Lee 70; Ek 9 og] won:1"),
        ],
    );
}

#[test]
fn a_fed_table_that_cannot_mark_extra_time_may_hide_it_in_any_knock_out_match() {
    let fed = |bytes: &[u8], _: &Columns| match feed(bytes) {
        Ok(FeedRows::Matches(rows)) => outcome(Ok(rows), identity),
        other => format!("{other:?}"),
    };
    let silent = "Round,Home,Away,Score\nGroup A,A,B,1-0\nFinal,A,B,2-1";
    check(identities, &[(silent, "", "1-0 / [Final] 2-1")]);
    check(
        fed,
        &[
            (silent, "", "1-0 / [Final] 2-1 aet"),
            ("Round,Home,Away,Score\nSF,A,B,1-0 aet\nFinal,A,C,2-1", "", "[SF] 1-0 aet / [Final] 2-1"),
            ("Round,Home,Away,Score,After 90\nFinal,A,B,2-1,", "", "[Final] 2-1"),
        ],
    );
}
