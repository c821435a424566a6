//! A calendar that follows a pool's deadlines, by RFC 5545.

use super::predicting::League;
use crate::pool::Request;
use crate::report::View;
use crate::words::Language;

/// At midday in UTC, so that they fall on the same days in any zone.
const FIXTURES: &str = "1,Semi-final,2090-06-02T12:30Z,Aldwick,Brisa,,,\n\
    2,Semi-final,2090-06-02T12:45Z,Corvo,Dunmar,,,\n3,Final,2090-06-09T12:30Z,Winner 1,Winner 2,,,";

fn values(league: &mut League, property: &str) -> Vec<String> {
    let calendar = View::new(&league.pool(), Language::English).deadline_calendar();
    calendar
        .lines()
        .filter_map(|line| Some(line.strip_prefix(property)?.strip_prefix(':')?.to_owned()))
        .collect()
}

#[test]
fn a_days_deadlines_are_one_event_that_keeps_its_uid_and_raises_its_sequence_as_it_moves() {
    let question = |name: &str| format!("[[question]]\nname = '{name}'\ncloses = '2090-06-01T12:00Z'\n");
    let mut league =
        League::new(&format!("[predict]\nlead = '15m'\n{}{}", question("Best"), question("Worst")), FIXTURES);
    assert_eq!(values(&mut league, "DTSTART"), ["20900602T121500Z", "20900609T121500Z", "20900601T120000Z"]);
    assert_eq!(values(&mut league, "ACTION"), ["DISPLAY"; 3]);
    assert_eq!(values(&mut league, "SUMMARY")[2], "League: predictions close (Best and Worst)");
    let uids = values(&mut league, "UID");
    let check = |league: &mut League, start: &str, sequence: &str| {
        assert_eq!([&values(league, "DTSTART")[0], &values(league, "SEQUENCE")[0]], [start, sequence]);
        assert_eq!(values(league, "UID"), uids);
    };
    check(&mut league, "20900602T121500Z", "0");
    league.matches(
        "1,Semi-final,2090-06-04T12:30Z,Aldwick,Brisa,,,\n2,Semi-final,2090-06-04T12:45Z,Corvo,Dunmar,,,",
    );
    check(&mut league, "20900604T121500Z", "1");
    check(league.act(&Request::Undo { entry: None }), "20900602T121500Z", "2");
    check(league.at(3000).matches("1,,,Aldwick,Brisa,1-0,,"), "20900602T121500Z", "2");
    check(league.matches("3,Final,,Aldwick,Corvo,,,"), "20900602T121500Z", "3");
}
