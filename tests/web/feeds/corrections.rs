//! A feed's last word is not final.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::posting::{self, await_posts};
use crate::common::Desk;
use crate::common::feeds::{self, Answer, Mock, SLACK};
use crate::server::{Server, eventually, paths};

const HOUR: i64 = 3600;

/// Whoever holds the champion gets €10 from the other.
pub fn final_of_two() -> (Desk, [String; 2]) {
    let desk = Desk::new();
    desk.write("teams.txt", "Spain\nJapan\n");
    desk.write("rules.toml", "[[event]]\nname = 'overall'\nfrom = 'finish'\neach_pays = [10]");
    desk.ok("new cup teams.txt --players Ane,Jon --rules rules.toml");
    desk.ok("deal cup --seed a");
    let ane_has_spain = desk.json("show cup")["hands"][0]["entrants"][0]["name"] == "Spain";
    let holders = if ane_has_spain { ["Ane", "Jon"] } else { ["Jon", "Ane"] };
    (desk, holders.map(String::from))
}

pub fn the_final(score: [u8; 2]) -> String {
    let game = json!({ "round": "Final", "team1": "Spain", "team2": "Japan", "score": { "ft": score } });
    json!({ "matches": [game] }).to_string()
}

fn time(value: &Value) -> Timestamp {
    value.as_str().unwrap().parse().unwrap()
}

fn await_score(desk: &Desk, score: [u8; 2]) {
    eventually("the score comes in", || desk.json("show cup")["matches"][0]["score"] == json!(score));
}

/// Serves another score, and lets the time pass until it is fetched.
fn correct(desk: &Desk, feed: &Mock, score: [u8; 2]) {
    feed.answer_with(feeds::file(&the_final(score)));
    desk.let_pass(HOUR);
    await_score(desk, score);
}

#[test]
fn a_late_correction_is_posted_once_with_a_plan_that_counts_what_was_paid() {
    let ((desk, [spain, japan]), feed, chat) =
        (final_of_two(), Mock::file(&the_final([1, 0])), Mock::new(feeds::chats));
    desk.ok(&format!("feed cup {}", feed.url("/")));
    desk.ok(&format!("post-to cup {}", chat.url(SLACK)));
    let server = Server::start(&desk);
    assert!(await_posts(&chat, 1)[0].contains(&format!("{japan} → {spain}: €10.00")));
    server.get(&paths(&desk, "cup").0).says("takes the feed's corrections until");
    desk.ok(&format!("pay cup {japan} {spain} 10"));

    correct(&desk, &feed, [2, 0]);
    posting::catch_up(&desk);
    assert_eq!(chat.posts().len(), 1, "the same team won");
    let state = desk.json("feed cup")["feed"].clone();
    assert_eq!(time(&state["next"]).duration_since(time(&state["worked"])).as_secs(), HOUR);

    correct(&desk, &feed, [2, 3]);
    let correction = &await_posts(&chat, 2)[1];
    for words in ["Spain 2-3 Japan (a correction; it was 2-0)", "The one payment recorded so far is counted"]
    {
        assert!(correction.contains(words), "{correction}");
    }
    assert!(correction.contains(&format!("{spain} → {japan}: €20.00")), "{correction}");

    desk.ok(&format!("pay cup {spain} {japan} 20"));
    desk.let_pass(24 * HOUR);
    posting::catch_up(&desk);
    assert_eq!(chat.posts().len(), 2);
}

#[test]
fn a_correction_that_opens_the_pool_again_withdraws_the_plan_until_there_is_another() {
    let ((desk, [spain, japan]), feed, chat) =
        (final_of_two(), Mock::file(&the_final([1, 0])), Mock::new(feeds::chats));
    desk.ok(&format!("feed cup {}", feed.url("/")));
    desk.ok(&format!("post-to cup {}", chat.url(SLACK)));
    let _server = Server::start(&desk);
    await_posts(&chat, 1);
    correct(&desk, &feed, [1, 1]);
    let correction = &await_posts(&chat, 2)[1];
    assert!(
        correction.contains("the final ended level") && correction.contains("do not follow"),
        "{correction}"
    );
    assert!(!correction.contains('→') && correction.matches("ended level").count() == 1, "{correction}");
    desk.ok("match cup Spain Japan 1-1 --winner Japan");
    assert!(await_posts(&chat, 3)[2].contains(&format!("{spain} → {japan}: €10.00")));
}

/// Makes the whole history older, and lets the same time pass for the feed.
fn age(desk: &Desk, days: i64) {
    let mut database = rusqlite::Connection::open(desk.db()).unwrap();
    let transaction = database.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate).unwrap();
    let older = "SELECT rowid, json_set(json, '$.at', strftime('%FT%TZ', json ->> 'at', ?)) FROM entries";
    let entries: Vec<(i64, String)> = (transaction.prepare(older).unwrap())
        .query_map([format!("-{days} days")], |row| Ok((row.get(0)?, row.get(1)?)))
        .unwrap()
        .map(Result::unwrap)
        .collect();
    for (row, entry) in entries {
        let hash = hex::encode(Sha256::digest(&entry));
        transaction
            .execute("UPDATE entries SET json = ?, sha256 = ? WHERE rowid = ?", (entry, hash, row))
            .unwrap();
    }
    transaction.commit().unwrap();
    desk.let_pass(days * 24 * HOUR);
}

#[test]
fn the_server_takes_corrections_for_a_week_and_sync_takes_them_after_that() {
    let ((desk, _), feed) = (final_of_two(), Mock::file(&the_final([1, 0])));
    desk.ok(&format!("feed cup {}", feed.url("/")));
    assert!(desk.ok("sync cup").contains("takes the feed's corrections until"));
    let state = |key: &str| desk.json("feed cup")["feed"][key].clone();
    let played = time(&desk.json("history cup")["history"][2]["at"]);
    assert_eq!(time(&state("until")), played + SignedDuration::from_hours(7 * 24));

    feed.answer_with(feeds::file(&the_final([2, 0])));
    age(&desk, 6);
    let server = Server::start(&desk);
    await_score(&desk, [2, 0]);
    assert_eq!(time(&state("until")), played + SignedDuration::from_hours(24), "a correction adds no time");
    drop(server);

    feed.answer_with(feeds::file(&the_final([0, 1])));
    age(&desk, 2);
    let _server = Server::start(&desk);
    eventually("no fetch is planned", || state("next").is_null());
    assert!(desk.ok("feed cup").contains("no longer fetches"));
    assert_eq!(desk.winners("cup", "overall"), ["Spain"]);
    desk.ok("sync cup");
    assert_eq!(desk.winners("cup", "overall"), ["Japan"]);
}

#[test]
fn football_data_is_kept_to_the_pools_season_when_it_moves_on() {
    let season = |year: u16, home: u8, away: u8| {
        let game = json!({
            "id": year, "season": { "startDate": format!("{year}-06-11") }, "stage": "FINAL",
            "utcDate": format!("{year}-07-19T19:00:00Z"), "status": "FINISHED",
            "homeTeam": { "name": "Spain" }, "awayTeam": { "name": "Japan" },
            "score": { "duration": "REGULAR", "fullTime": { "home": home, "away": away } },
        });
        Answer::new(200, json!({ "matches": [game] }).to_string())
    };
    let ((desk, _), feed) = (final_of_two(), Mock::new(move |_| season(2026, 1, 0)));
    desk.ok(&format!("feed cup {}", feed.url("/v4/competitions/WC")));
    desk.ok("sync cup");
    assert!(!desk.json("feed cup")["feed"]["worked"].is_null());
    feed.answer_with(move |heard| match heard.target.as_str() {
        "/v4/competitions/WC/matches?season=2026" => season(2026, 1, 2),
        _ => season(2030, 5, 0),
    });
    let server = Server::start(&desk);
    desk.let_pass(HOUR);
    await_score(&desk, [1, 2]);
    server.get(&paths(&desk, "cup").1).says("Football data provided by the Football-Data.org API");
}
