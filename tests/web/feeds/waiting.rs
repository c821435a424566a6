//! Everyone is told what holds up a prize, and when results are not coming in.

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::corrections::{final_of_two, the_final};
use crate::common::Desk;
use crate::common::feeds::{self, Answer, DOUBTFUL, Mock, STAGE_1};
use crate::filled::holds;
use crate::server::{Server, eventually, paths};

const STALE: &str = "Results are not coming in from the feed";

/// Every place that shows the prizes or the money.
fn assert_named(desk: &Desk, server: &Server, pool: &str, line: &str, code: &str) {
    for command in ["show @", "show @ --chat", "settle @", "settle @ --chat", "settle @ --remind"] {
        let said = desk.ok(&command.replace('@', pool));
        assert!(said.contains(line), "{command}: {said}");
    }
    let players = paths(desk, pool).1;
    server.get(&players).says(line);
    let called = |name: &str| {
        let page = server.get(&format!("{players}/api/{name}"));
        serde_json::from_str::<serde_json::Value>(&page.html).unwrap()
    };
    for command in ["show", "settle"] {
        let waits = desk.json(&format!("{command} {pool}"))["waits"].clone();
        assert_eq!((&waits[0]["code"], &waits), (&json!(code), &called(command)["waits"]));
    }
}

#[test]
fn an_event_whose_row_waits_on_a_name_says_so_until_the_answer() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new().dealt_tour());
    desk.ok(&format!("feed tour {}", mock.url("/")));
    desk.ok("sync tour");
    let (server, players) = (Server::start(&desk), paths(&desk, "tour").1);
    assert!(!server.get(&players).text().contains("Waiting for"));
    // Nothing goes into the history, so only the feed can tell the cached page.
    mock.answer_with(feeds::file(DOUBTFUL));
    assert_eq!(desk.json("sync tour")["changed"], false);
    assert_named(
        &desk,
        &server,
        "tour",
        "Waiting for the organiser (Stage 2): the feed's result",
        "result-held",
    );
    assert_eq!(desk.json("show tour")["events"][1]["waits"]["code"], "result-held");
    desk.ok("means tour Dekkerman 22");
    desk.ok("sync tour");
    assert!(!server.get(&players).text().contains("Waiting for"));
}

#[test]
fn a_final_that_waits_on_a_name_says_so_though_nothing_went_in() {
    let ((desk, _), mock) = (final_of_two(), Mock::file(&the_final([1, 0]).replace("Japan", "Samurai Blue")));
    desk.ok(&format!("feed cup {}", mock.url("/")));
    desk.ok("sync cup");
    assert!(desk.ok("settle cup").contains("(The cup): some of the feed's matches are not settled"));
}

#[test]
fn a_level_final_is_named_everywhere_and_the_organiser_is_offered_the_way_out() {
    let (desk, [_, japan]) = final_of_two();
    desk.write("final.json", the_final([3, 3]));
    let said = desk.ok("match cup --file final.json");
    let offered = "zozketa match cup Spain Japan 3-3 --round final --winner TEAM";
    assert!(said.contains(offered) && desk.ok("show cup").contains(offered), "{said}");
    let (server, organiser) = (Server::start(&desk), paths(&desk, "cup").0);
    assert_named(
        &desk,
        &server,
        "cup",
        "Waiting for the organiser (The cup): the final ended level",
        "final-level",
    );

    desk.ok(&offered.replace("zozketa ", "").replace("TEAM", "Spain"));
    assert_eq!(desk.winners("cup", "overall"), ["Spain"]);
    desk.ok("undo cup");

    let page = server.get(&organiser);
    page.says("Final: who won?");
    assert_eq!(
        ["home", "away", "score"].map(|name| holds(&page, "send-match", name)),
        ["Spain", "Japan", "3-3"]
    );
    let mut answer = server.submit(&page, "send-match", &[("penalties", "2-4")]);
    if answer.status == 409 {
        answer = server.answer(&organiser, &answer, true);
    }
    assert!(answer.status < 400, "{}", answer.text());
    assert_eq!(desk.json("settle cup")["transfers"][0]["to"], japan);
}

#[test]
fn players_see_that_a_feed_fails_without_its_address_and_then_that_it_works() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new().dealt_tour());
    desk.ok(&format!("feed tour {}", mock.url("/hush")));
    let (server, players) = (Server::start(&desk), paths(&desk, "tour").1);
    let stamp = || server.get(&format!("{players}/stamp")).html;
    eventually("it works", || !desk.winners("tour", "1").is_empty());
    let sound = stamp();
    assert!(!server.get(&players).text().contains(STALE));

    mock.answer(Answer::new(500, ""));
    desk.let_pass(300);
    eventually("the players are told", || server.get(&players).text().contains(STALE));
    let page = server.get(&players).html;
    assert!(stamp() != sound && !page.contains("hush") && !page.contains(&mock.address.to_string()));
    assert!(desk.ok("show tour").contains(STALE) && desk.json("show tour")["stale"]["worked"].is_string());

    mock.answer_with(feeds::file(STAGE_1));
    desk.let_pass(300);
    eventually("it is mended", || !server.get(&players).text().contains(STALE));
    assert_eq!(stamp(), sound, "a fetch that brings nothing reloads nobody's page");
}

#[test]
fn a_silent_feed_is_stale_only_while_a_match_should_be_over() {
    for (hours_ago, status, is_stale) in [(3, "TIMED", true), (-3, "TIMED", false), (3, "POSTPONED", false)] {
        let start = Timestamp::now() - SignedDuration::from_hours(hours_ago);
        let game = json!({
            "utcDate": start.strftime("%FT%H:%M:00Z").to_string(), "status": status, "stage": "FINAL",
            "homeTeam": { "name": "Spain" }, "awayTeam": { "name": "Japan" },
            "score": { "fullTime": { "home": null, "away": null } },
        });
        let ((desk, _), mock) = (final_of_two(), Mock::file(&json!({ "matches": [game] }).to_string()));
        desk.ok(&format!("feed cup {}", mock.url("/")));
        desk.ok("sync cup");
        assert!(!desk.ok("show cup").contains(STALE));
        desk.let_pass(2 * 3600);
        assert_eq!(desk.ok("show cup").contains(STALE), is_stale, "{hours_ago} {status}");
    }
}
