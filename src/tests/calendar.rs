//! A calendar that follows its matches, by RFC 5545.

use super::Season;
use super::identity::row;
use crate::pool::Request;
use crate::pool::cup::{KickOff, MatchState};
use crate::pool::rows::MatchRow;

fn cup() -> Season {
    Season::cup("[matches]\nwin = 3", &[])
}

fn values(season: &Season, property: &str) -> Vec<String> {
    let (calendar, start) = (season.view().calendar(None), format!("{property}:"));
    calendar.lines().filter_map(|line| Some(line.strip_prefix(&start)?.to_owned())).collect()
}

#[test]
fn a_match_keeps_its_uid_and_raises_its_sequence_as_it_moves() {
    let (mut season, mut uids) = (cup(), Vec::new());
    for (round, day, state, sequence, status) in [
        ("Matchday 1", 1, MatchState::Provisional, "0", "TENTATIVE"),
        ("Matchday 1", 2, MatchState::Firm, "1", "CONFIRMED"),
        ("Semi-finals", 2, MatchState::Firm, "1", "CONFIRMED"),
        ("Semi-finals", 2, MatchState::Postponed, "2", "CANCELLED"),
        ("Semi-finals", 9, MatchState::Firm, "3", "CONFIRMED"),
        ("Semi-finals", 9, MatchState::Cancelled, "4", "CANCELLED"),
    ] {
        let kick_off = Some(KickOff::At(format!("2026-08-0{day}T19:00:00Z").parse().unwrap()));
        let game = MatchRow { kick_off, state: Some(state), ..row(&format!("{round}||Spain|Japan")) };
        let waits = season.grant(Request::Matches { rows: vec![game] }).0.happened.kick_offs();
        assert_eq!([values(&season, "SEQUENCE"), values(&season, "STATUS")], [[sequence], [status]]);
        assert_eq!(waits.is_empty(), status == "CANCELLED", "a feed is paced by what will be played");
        uids.extend(values(&season, "UID"));
    }
    uids.dedup();
    assert_eq!(uids.len(), 1);

    season.file(&["Matchday 1|2026-06-01|Spain|Japan", "Semi-finals|2026-08-09|Spain|Japan"]);
    let both = values(&season, "UID");
    assert!(both.len() == 2 && both[0] != both[1] && both.contains(&uids[0]), "{both:?}");
}

#[test]
fn a_calendar_with_no_match_still_has_a_component() {
    let mut season = cup();
    season.file(&["Matchday 1||Spain|Japan"]);
    assert_eq!(values(&season, "BEGIN"), ["VCALENDAR", "VTIMEZONE", "STANDARD"]);
}
