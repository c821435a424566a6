//! What a pool says of the prizes that wait, and how a league reads.

use serde_json::json;

use super::Season;
use super::identity::row;
use crate::pool::Request;
use crate::pool::rows::{FeedRows, MatchRow};
use crate::pool::rules::Preset;
use crate::report::EventReport;
use crate::report::GroupTables;

const TABLE: &str = "[matches]\nwin = 3\n[table]\neach_pays = [5]\n";

fn prizes(season: &Season) -> Vec<String> {
    season.view().cup_prizes().iter().flat_map(EventReport::lines).collect()
}

#[test]
fn the_tables_prizes_say_that_they_wait_for_a_level_final() {
    let mut season = Season::cup(TABLE, &[]);
    assert_eq!(prizes(season.file(&["Semi-final||Spain|Japan|1-0"])), [""; 0]);
    season.file(&["Final||Spain|Ghana|2-2"]);
    let why = "the final ended level, and neither a shoot-out nor a winner is given";
    assert_eq!(prizes(&season), [format!("Final table: It waits for the organiser: {why}.")]);
    assert_eq!(season.shown()["table"]["waits"]["code"], "final-level");
    assert_eq!(
        season.shown()["waits"],
        json!([{ "event": null, "table": true, "code": "final-level", "text": why }])
    );
    assert!(season.view().level_match().is_some());
}

#[test]
fn the_tables_prizes_say_that_they_wait_for_a_match_of_the_feed() {
    let mut season = Season::cup(TABLE, &[]);
    let lines = ["Semi-final||Spain|Atlantis|1-0", "Final||Spain|Ghana|2-1"];
    season.sync(FeedRows::Matches(lines.map(row).into()));
    let line = "Waiting for the organiser (Final table): some of the feed's matches are not settled.";
    assert_eq!(season.view().waiting_lines(), [line]);
}

#[test]
fn a_level_match_for_third_place_asks_for_its_winner_and_not_for_a_prize() {
    let mut season = Season::cup("[[event]]\nname = 'overall'\nfrom = 'finish'\neach_pays = [3, 2, 1]", &[]);
    season.file(&["Third place||Japan|Brazil|1-1", "Final||Spain|Ghana|2-1"]);
    let view = season.view();
    assert_eq!(view.level_match().map(|game| season.0.names_in(game)).unwrap(), ["Japan", "Brazil"]);
    assert!(view.stuck_events().is_empty() && view.waiting_lines()[0].contains("third place ended level"));
}

#[test]
fn a_league_is_not_called_a_cup() {
    let words = |rows: &[&str]| {
        let mut season = Season::cup(&Preset::Cup.file(), &[]);
        let view = season.file(rows).view();
        let tables =
            vec![GroupTables::of(&view).heading(), GroupTables::of(&view).order(), view.latest_digest()];
        [view.bets(), view.choices(), tables].concat().join("\n").to_lowercase()
    };
    let league = ["Matchday 1||Spain|Japan|1-0", "Matchday 2||Japan|Ghana", "Matchday 3||Ghana|Spain"];
    let (as_league, as_cup) = (words(&league), words(&[&league[..], &["Final||Spain|Japan"]].concat()));
    for word in ["the cup", "whole cup", "finalist", "group", "goes through"] {
        assert!(as_cup.contains(word) && !as_league.contains(word), "{word}: {as_league}");
    }
    assert!(as_league.contains("the league, 1st") && as_league.contains("bottom of the table"));
}

#[test]
fn a_source_is_credited_where_its_matches_are_used() {
    let mut season = Season::cup(TABLE, &[]);
    assert!(season.file(&["Matchday 1||Ghana|Brazil"]).view().source_credits().is_empty());
    let game = MatchRow { source_id: Some("openligadb/7".into()), ..row("Matchday 1||Spain|Japan") };
    let credits = season.grant(Request::Matches { rows: vec![game] }).view().source_credits();
    assert!(credits.len() == 1 && credits[0].contains("OpenLigaDB") && credits[0].contains("ODbL"));
}
