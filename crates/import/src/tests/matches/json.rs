//! openfootball's and football-data.org's JSON.

use super::*;

/// Cases of what follows the teams in one final, and the outcome after the teams.
#[track_caller]
fn check_one(start: &str, cases: &[(&str, &str)]) {
    let whole = |(keys, expected): &(&str, &str)| {
        let expected =
            if expected.starts_with('!') { (*expected).to_owned() } else { format!("final A|B {expected}") };
        (format!(r#"{{"matches": [{{{start}, {keys}}}]}}"#), expected.trim().to_owned())
    };
    let cases: Vec<(String, String)> = cases.iter().map(whole).collect();
    check(games, &cases.iter().map(|(text, expected)| (&**text, "", &**expected)).collect::<Vec<_>>());
}

const OPEN: &str = r#""round": "Final", "team1": "A", "team2": {"name": "B", "code": "BBB"}"#;

#[test]
fn openfootballs_scores_are_read_in_each_years_form() {
    check_one(
        OPEN,
        &[
            (r#""score": {"ft": [1, 1], "et": [2, 2], "p": [4, 2], "ht": [0, 0]}"#, "2-2 p4-2"),
            (r#""score": {"et": [1, 0]}"#, "1-0"),
            (r#""score": {"ft": [2, 2], "et": [1, 0]}"#, "3-2"),
            (r#""score": [2, 0]"#, "2-0"),
            (
                r#""score1": 1, "score2": 1, "score1et": 1, "score2et": 1, "score1p": 3, "score2p": 4"#,
                "1-1 p3-4",
            ),
            (r#""score1": 2, "score2": 1, "score1et": null, "score2et": null"#, "2-1"),
            (r#""score1": null, "score2": null"#, ""),
            (r#""score": {}"#, ""),
            (r#""score": {"ht": [1, 0]}"#, ""),
            (r#""score": {"ft": [3, 0]}, "status": "awarded", "goals1": [{"name": "Lee"}]"#, "3-0 awarded"),
            (r#""score": {"ft": [1, 0]}, "status": "abandoned""#, ""),
            (r#""score": {"ft": [1, 0]}, "status": "disputed""#, "!line 1: \"disputed\" does not say"),
            (r#""score": {"ft": [1, -1]}"#, "!is not in the form"),
            (r#""score": {"ft": [1]}"#, "!is not in the form"),
            (r#""score": {"final": [1, 0]}"#, "!is not in the form"),
        ],
    );
}

#[test]
fn goals_go_under_the_team_that_gains_and_never_exceed_the_score() {
    check_one(
        OPEN,
        &[
            (
                r#""score": [2, 0], "goals1": [{"name": "Lee", "minute": "90+6"}, {"name": "Ek", "minute": 45, "offset": 2, "owngoal": true}]"#,
                "2-0 [Lee 90+6, Ek 45+2 og; ]",
            ),
            (r#""score": [1, 0], "goals2": [{"name": "Ek (o.g.)", "minute": 3}]"#, "1-0 [Ek 3 og; ]"),
            (r#""score": [2, 1], "goals1": [{"name": "Lee"}]"#, "2-1 [Lee; ]"),
            (r#""score": [1, 0], "goals1": [{"name": "Lee"}], "goals2": [{"name": "Ek"}]"#, "1-0"),
            (
                r#""score": {"et": [1, 1], "p": [1, 0]}, "goals2": [{"name": "Ek", "minute": 9}],
               "goals1": [{"name": "Lee", "minute": 120}, {"name": "Orr", "minute": 120, "penalty": true}]"#,
                "1-1 p1-0 [Lee 120; Ek 9]",
            ),
        ],
    );
}

#[test]
fn a_kick_off_is_an_instant_only_where_its_zone_is_given() {
    check_one(
        OPEN,
        &[
            (r#""date": "2026-06-11", "time": "20:00 UTC-6""#, "@2026-06-12 02:00Z"),
            (r#""date": "2026-06-11", "time": "20:00", "timezone": "UTC+5:30""#, "@2026-06-11 14:30Z"),
            (r#""date": "2026-06-11", "time": "20:45 CEST""#, "@2026-06-11 18:45Z"),
            (r#""date": "2026-06-11", "time": "19:45 UTC±0""#, "@2026-06-11 19:45Z"),
            (r#""date": "2026-06-11", "time": "8pm", "timezone": "Europe/Madrid""#, "@2026-06-11 18:00Z"),
            (r#""date": "2026-06-11", "time": "20:00 CST""#, "@2026-06-11 20:00"),
            (r#""date": "2026-06-11", "time": "TBC""#, "@2026-06-11"),
            (r#""date": "2026-02-30""#, ""),
        ],
    );
}

#[test]
fn rounds_may_be_nested_and_their_places_open() {
    check(
        games,
        &[
            (
                r#"{"rounds": [{"name": "Matchday 1", "matches": [{"team1": "A1", "team2": "N.N.", "group": "Group A"}]},
                {"name": "Round of 32", "matches": [{"team1": "1E", "team2": "3A/B/C/D/F"},
                    {"team1": "Runner-up Group C", "team2": "3rd Group D/E/F"}, {"team1": "Peru", "team2": null}]},
                {"name": "Final", "matches": [{"team1": "W101", "team2": "Winner Match 50"}]}]}"#,
                "",
                "group A A1|?N.N. / round-of-32 ?1E|?3A/B/C/D/F / round-of-32 ?Runner-up Group C|?3rd Group D/E/F / \
             round-of-32 Peru|? / final ?W101|?Winner Match 50",
            ),
            (r#"[{"round": "Final", "team1": "1A", "team2": "2B", "score": [1, 0]}]"#, "", "final 1A|2B 1-0"),
            (
                r#"[{"team1": "A", "team2": "B", "status": "canceled"}, {"team1": "A", "team2": "C"}]"#,
                "",
                "A|B / A|C",
            ),
            (
                r#"[{"team1": "A", "team2": "B", "status": "postponed"}, {"team1": "A", "team2": "B", "score": [1, 0]}]"#,
                "",
                "A|B 1-0",
            ),
            (r#"[{"team1": "A", "team2": "TBD", "score": [1, 0]}]"#, "", "!lacks a team"),
            (r#"[{"team1": "A", "team2": "a"}]"#, "", "!on both sides"),
        ],
    );
}

#[test]
fn football_datas_full_time_score_loses_its_shoot_out() {
    let start = r#""stage": "FINAL", "group": null, "homeTeam": {"id": 1, "name": "A"}, "awayTeam": {"id": 2, "name": "B"}"#;
    let cases = [
        ("FINISHED", "REGULAR", "fullTime 2 1", "2-1"),
        ("FINISHED", "EXTRA_TIME", "fullTime 2 1,regularTime 1 1,extraTime 1 0", "2-1"),
        (
            "FINISHED",
            "PENALTY_SHOOTOUT",
            "fullTime 7 5,regularTime 2 2,extraTime 1 1,penalties 4 2",
            "3-3 p4-2",
        ),
        ("FINISHED", "PENALTY_SHOOTOUT", "fullTime 5 3,penalties 4 2", "1-1 p4-2"),
        ("FINISHED", "PENALTY_SHOOTOUT", "fullTime 1 1,penalties 3 5", "1-1 p3-5"),
        ("FINISHED", "PENALTY_SHOOTOUT", "fullTime 3 3,penalties 3 2", "3-3 p3-2"),
        ("FINISHED", "PENALTY_SHOOTOUT", "fullTime 6 5,regularTime 1 1,penalties 4 4", "1-1 p5-4"),
        ("FINISHED", "PENALTY_SHOOTOUT", "fullTime 3 4,penalties 2 4", "1-0 p2-4"),
        ("FINISHED", "PENALTY_SHOOTOUT", "fullTime 6 5", ""),
        ("FINISHED", "REGULAR", "fullTime null null", ""),
        ("AWARDED", "REGULAR", "fullTime 3 0", "3-0 awarded"),
        ("IN_PLAY", "REGULAR", "fullTime 1 0", ""),
        ("PENALTY_SHOOTOUT", "PENALTY_SHOOTOUT", "fullTime 2 1,regularTime 1 1,penalties 1 0", ""),
        ("SUSPENDED", "REGULAR", "fullTime 1 0", ""),
    ];
    for (status, duration, parts, expected) in cases {
        let part = |part: &str| {
            let words: Vec<&str> = part.split(' ').collect();
            format!(r#""{}": {{"home": {}, "away": {}}}"#, words[0], words[1], words[2])
        };
        let parts = parts.split(',').map(part).collect::<Vec<_>>().join(", ");
        check_one(
            start,
            &[(
                &format!(r#""status": "{status}", "score": {{"duration": "{duration}", {parts}}}"#),
                expected,
            )],
        );
    }
    check_one(
        start,
        &[(
            r#""utcDate": "2026-07-19T19:00:00Z", "status": "FINISHED", "score": {"fullTime": {"home": 2, "away": 0}}, "goals": [
            {"minute": 90, "injuryTime": 4, "type": "PENALTY", "team": {"id": 1}, "scorer": {"name": "Lee"}},
            {"minute": 9, "injuryTime": null, "type": "OWN", "team": {"id": 2}, "scorer": {"name": "Ek"}}]"#,
            "2-0 [Lee 90+4, Ek 9 og; ] @2026-07-19 19:00Z",
        )],
    );
    check(
        games,
        &[(
            r#"{"matches": [{"utcDate": null, "stage": "GROUP_STAGE", "group": "GROUP_L", "homeTeam": {"name": "A"}, "awayTeam": {"name": "B"}},
            {"utcDate": null, "stage": "LAST_32", "homeTeam": {"id": null, "name": null}, "awayTeam": null}]}"#,
            "",
            "group L A|B / round-of-32 ?|?",
        )],
    );
}
