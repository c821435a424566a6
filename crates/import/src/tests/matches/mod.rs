//! Matches, in every form.

mod feeds;
mod identity;
mod json;
mod rounds;
mod shape;
mod tables;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use zozketa_core::pool::cup::{Goal, KickOff, Minute, Played};
use zozketa_core::pool::rows::{MatchRow, TeamRow};

/// `1-1 p4-2 [Lee 9, Ek 90+6 og; ]`, without the parts that are absent.
fn result(played: &Played) -> String {
    let goal = |goal: &Goal| {
        let minute = goal.minute.map(|Minute(minute, added)| format!("{minute}+{added}").replace("+0", ""));
        let parts = [goal.scorer.as_ref().map(ToString::to_string), minute, goal.own.then(|| "og".into())];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    let goals = played.goals.each_ref().map(|goals| goals.iter().map(goal).collect::<Vec<_>>().join(", "));
    let parts = [
        Some(format!("{}-{}", played.score[0], played.score[1])),
        played.penalties.map(|[one, other]| format!("p{one}-{other}")),
        played.awarded.then(|| "awarded".into()),
        (goals != ["", ""]).then(|| format!("[{}]", goals.join("; "))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `group A leg1 Reds|?W2 2-1 @2026-06-13`.
fn game(row: &MatchRow) -> String {
    let teams = row.teams.each_ref().map(|team| match team {
        TeamRow::Named(name) => name.clone(),
        TeamRow::Open(text) => format!("?{text}"),
    });
    let when = row.kick_off.map(|when| match when {
        KickOff::Day(day) => format!("@{day}"),
        KickOff::Local(day, time) => format!("@{day} {}", time.strftime("%H:%M")),
        KickOff::At(instant) => instant.strftime("@%F %H:%MZ").to_string(),
    });
    let round = row.round.map(|round| round.word().to_owned());
    let leg = row.leg.map(|leg| format!("leg{leg}"));
    let parts = [round, row.group.clone(), leg, Some(teams.join("|")), row.played.as_ref().map(result), when];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn games(bytes: &[u8], columns: &Columns) -> String {
    outcome(matches(bytes, columns).map(|read| read.rows), game)
}

#[test]
fn a_typed_score_is_read_or_refused_with_its_fault() {
    let typed =
        |text: &[u8], _: &Columns| outcome(score(str::from_utf8(text).unwrap()).map(|one| vec![one]), result);
    let cases = [
        (
            "2-1",
            "2-1;2:1;2–1; 2 - 1 ;2 a 1;2x1;2-1 aet;2-1 (a.e.t.);2-1 (1-0);1-1 (2-1 aet);2-1 (prórroga);FT 2-1;\
            2-1 (HT 0-1);2-1 (agg 2-4);2-1 a.e.t. (1-1, 0-0)",
        ),
        (
            "1-1 p4-2",
            "1-1 (4-2 pen);1-1 (4-2);1-1 (pens 4-2);1-1 p 4-2;1-1, 4-2 on penalties;1-1 aet (4-2 p);\
            (4) 1–1 (2);1(4)-1(2);4-2 pen. 1-1 a.e.t. (1-1, 0-0);1-1 (4-2 penaltietan);1:1 (4:2 pen);1-1 (4-2) pen",
        ),
        ("1-0 p2-4", "1-0 (2-4 pen)"),
        ("1-1", "1-1 (1-0)"),
        ("10-1", "10-1;10:1"),
        ("3-0 awarded", "3-0 awd.;3-0 w/o"),
        ("!is not a score", ";2;two-one;2-1-0-4;300-1;-2-1;2-1 pen;3-3 (3-2);2-1 (4-2);1-1 (x pen)"),
        ("!cannot end level", "1-1 (4-4 pen)"),
        ("!a date or a time", "2-Jan;02-01;2026-01-02;02/01/2026;02:01;2:01:00;ene-02"),
    ];
    for (expected, texts) in cases {
        check(typed, &texts.split(';').map(|text| (text, "", expected)).collect::<Vec<_>>());
    }
}

#[test]
fn fixtures_serve_as_a_start_list_and_other_lists_stay_what_they_were() {
    let teams = |bytes: &[u8], columns: &Columns| {
        let read = start_list(bytes, columns);
        let count = read.as_ref().map_or(0, |list| list.fixtures.len());
        let names = outcome(read.map(|list| list.entrants), |one| format!("{one}:{}", one.tier.0));
        format!("{names} ({count})")
    };
    check(
        teams,
        &[
            (
                r#"{"matches": [{"round": "Matchday 1", "team1": "Peru", "team2": "UEFA Path A winner", "group": "Group A"},
                {"round": "Matchday 2", "team1": "Chad", "team2": "PERU", "group": "Group A"},
                {"round": "Final", "team1": "1A", "team2": "W2"}]}"#,
                "",
                "Peru:1 / UEFA Path A winner:1 / Chad:1 (3)",
            ),
            (
                "Date,Home,Away\n2026-06-13,Reds,Blues\n2026-06-14,Greens,Reds",
                "",
                "Reds:1 / Blues:1 / Greens:1 (2)",
            ),
            ("USA v Peru\nPerú v United States", "", "USA:1 / Peru:1 (2)"),
            (
                "Home,Away\nPath A winner,A\nB,Path A winner\nPath A winner,C\nW1,W2",
                "",
                "Path A winner:1 / A:1 / B:1 / C:1 (4)",
            ),
            (
                "Round,Home,Away,Score\nSF,2B,Reds,1-0\nSF,Ann,Bo,\nFinal,2B,Ann/Bo,",
                "",
                "2B:1 / Reds:1 / Ann:1 / Bo:1 (3)",
            ),
            ("Reds v Blues\nGreens v Golds", "", "Reds:1 / Blues:1 / Greens:1 / Golds:1 (2)"),
            ("Reds,Blues\nBlues,Greens\nGreens,Reds", "", "Reds:1 / Blues:1 / Greens:1 (3)"),
            (r#"{"matches": [{"round": "Final", "team1": "W1", "team2": null}]}"#, "", "!name no team yet"),
            ("Group A\nA1 v A2 @ Ely\nA3 v A4 @ Ayr\nA1 v A3 @ Ely\nA2 v A4 @ Ayr", "", "!name no team yet"),
            ("Name,Home,Away\nAnn,1,2\nBo,3,4", "number=none", "Ann:1 / Bo:1 (0)"),
            ("Team,Home,Away\nReds,Red,White\nBlues,Blue,Red", "", "Reds:1 / Blues:1 (0)"),
            ("Jan v Dijk\nAnn Lee\nBo Ek", "", "Jan v Dijk:1 / Ann Lee:1 / Bo Ek:1 (0)"),
            ("Tin Moth 5-1\nLow Tide 7-2", "", "Tin Moth:1 / Low Tide:1 (0)"),
        ],
    );
}

const PIECES: &str = "Peru|Chad|Côte|1|2|04|120|2026|2-1|1–1|3:3|20:00|8pm|UTC+5:30|±|(|)|[|]|,|,|,|\t|\n|\n|-|–|:|/|.|'|v|pen|aet|\
    Final|Group A|leg|June|13/06/2026|W1|º|é|🇪🇸|@|Home,Away,Score\n|Date,Time,Match,Pens\n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_sound_matches_or_a_refusal(
        pieces in prop::collection::vec((prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), any::<bool>()), 1..24),
    ) {
        let text: String = pieces.iter().flat_map(|(piece, spaced)| [*piece, if *spaced { " " } else { "" }]).collect();
        let _ = (score(&text), feed(text.as_bytes()), start_list(text.as_bytes(), &Columns::default()));
        for row in matches(text.as_bytes(), &Columns::default()).iter().flat_map(|read| &read.rows) {
            if let Some(played) = &row.played {
                prop_assert!(matches!(&row.teams, [TeamRow::Named(one), TeamRow::Named(other)] if one != other));
                prop_assert!(played.penalties.is_none_or(|[one, other]| one != other));
            }
        }
    }
}
