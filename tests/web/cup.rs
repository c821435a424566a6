//! A cup through its forms and pages.

use serde_json::json;

use crate::common::feeds::{Answer, Mock};
use crate::common::{Desk, items};
use crate::filled::{between, controls, holds, words};
use crate::server::{Server, eventually, newest_pool, paths};

pub const CUP: &str = include_str!("../../examples/cup.json");

pub fn dealt() -> Desk {
    let desk = Desk::new();
    desk.write("cup.json", CUP);
    desk.ok("new cup cup.json --players Ane,Jon,Miren");
    desk.ok("deal cup --seed a");
    desk
}

#[test]
fn prizes_make_the_rules_and_the_edit_form_says_them_again() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let typed =
        [("title", "Cup"), ("players", "Ane\nJon"), ("list", CUP), ("stake", "10"), ("step", "check")];
    let review = server.submit(&server.form_for("football-cup", "cup"), "setup", &typed);
    review.says("Most goals conceded: whoever has that team gets €2.00");
    let ticks = [
        ("prize-place-1", "45"),
        ("prize-worst-group-record", ""),
        ("prize-most-conceded", ""),
        ("prize-top-scorer", "10"),
        ("prize-fastest-goal", "10"),
        ("prize-table-1", "10"),
        ("reach-final", "7"),
        ("step", "check"),
    ];
    let review = server.submit(&review, "setup", &ticks);
    review
        .says("The cup, 1st: whoever has that team gets €9.00 from the pot (45%)")
        .says("win 3, draw 1")
        .says("Final 7");
    let desk_page = server.follow(&server.submit(&review, "setup", &[("step", "save")]));
    desk_page.says("Cup");
    let pool = newest_pool(&desk);
    let events = desk.json(&format!("show {pool}"))["events"].clone();
    assert_eq!(
        items(&events).map(|event| &event["from"]).collect::<Vec<_>>(),
        ["matches", "finish", "top-scorer", "fastest-goal"]
    );
    let edit = server.get(&format!("{}/edit", paths(&desk, &pool).0));
    assert_eq!(
        ["bets", "prize-place-1", "reach-final"].map(|name| holds(&edit, "setup", name)),
        ["cup", "45", "7"]
    );
}

#[test]
fn a_box_keeps_to_its_match_on_a_page_that_was_left_open() {
    let desk = dealt();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "cup"));
    let page = server.get(&organiser);
    let boxes: Vec<String> = controls(&page, "send-scores")
        .into_iter()
        .map(|(name, _)| name)
        .filter(|name| name.starts_with("score-"))
        .collect();
    assert_eq!(boxes.len(), 2);
    server.submit(&page, "send-scores", &[(&boxes[0], "two")]).says("two");
    desk.ok("match cup Spain Japan 2-0");
    server.follow(&server.submit(&page, "send-scores", &[(&boxes[1], "1:1")])).says("1-1");
    // Someone else's score is not overwritten unasked.
    server.submit(&page, "send-scores", &[(&boxes[0], "3-0")]).says("Spain 2-0 Japan");
    let scores: Vec<_> =
        items(&desk.json("show cup")["matches"]).take(2).map(|game| game["score"].clone()).collect();
    assert_eq!(json!(scores), json!([[2, 0], [1, 1]]));
}

#[test]
fn a_prize_that_waits_comes_first_on_the_desk_with_its_reason() {
    let desk = Desk::new();
    desk.write("cup.json", CUP);
    desk.write("rules.toml", "[[event]]\nname = 'top-scorer'\nfrom = 'top-scorer'\neach_pays = [1]");
    desk.ok("new cup cup.json --players Ane,Jon --rules rules.toml");
    desk.ok("deal cup --seed a");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "cup"));
    let typed = [("home", "México"), ("away", "Brasil"), ("score", "1-1"), ("penalties", "5-4")];
    let page = server.follow(&server.submit(&server.get(&organiser), "send-match", &typed));
    assert!(
        words(between(&page.html, "<section class=\"card\" id=\"form-result\">", "</section>"))
            .contains("scorers of 1 match")
    );
    server.get(&format!("{players}/matches")).says("5-4 on penalties").says("It waits for the organiser");
    server.submit(&page, "send-result", &[("place-1", "Brazil")]);
    assert_eq!(desk.json("show cup")["state"], "finished");
}

#[test]
fn players_see_tables_prizes_and_a_calendar_of_their_own_teams() {
    let desk = dealt();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "cup"));
    desk.ok("match cup Spain Japan 2-0");
    let page = server.get(&format!("{players}/matches"));
    page.says("so far 🇯🇵 Japan, 2 conceded").says("leaves out other tie-breaks");
    assert!(words(between(&page.html, "id=\"groups\"", "</details>")).contains("1 1 0 0 2-0 3"));
    let hands = desk.json("show cup")["hands"].clone();
    let own: Vec<&str> =
        items(&hands[0]["entrants"]).map(|entrant| entrant["name"].as_str().unwrap()).collect();
    let calendar = server.get(&format!("{players}/matches.ics?q=Ane"));
    assert_eq!(calendar.header("content-type"), "text/calendar; charset=utf-8");
    let matches: Vec<&str> = calendar.html.lines().filter(|line| line.starts_with("SUMMARY")).collect();
    assert!(
        (3..=4).contains(&matches.len())
            && matches.iter().all(|line| own.iter().any(|team| line.contains(team)))
    );
    server.get(&format!("{players}/matches?q=Ane")).says(own[0]);
    assert_eq!(server.get("/p/0123/matches.ics").status, 404);
}

#[test]
fn a_calendar_can_be_subscribed_to_without_an_app_for_webcal() {
    let desk = dealt();
    let (server, (_, players)) =
        (Server::with(&desk, "serve --url https://pool.example"), paths(&desk, "cup"));
    let page = server.get(&format!("{players}/calendar"));
    page.says(&format!("https://pool.example{players}/matches.ics?lang=en"));
    let token = players.trim_start_matches("/p/");
    let google = format!("render?cid=webcal%3A%2F%2Fpool.example%2Fp%2F{token}%2Fmatches.ics%3Flang%3Den");
    assert!(page.html.contains(&google) && page.html.contains(&format!("webcal://pool.example{players}/")));
}

#[test]
fn after_a_link_and_a_deal_the_organiser_does_nothing_until_it_is_time_to_pay() {
    let (mock, desk) = (Mock::file(CUP), Desk::new());
    let (url, other) = (mock.url("/cup.json"), mock.url("/other.json"));
    let typed = |url| {
        [("title", "Cup"), ("players", "Ane\nJon"), ("bets", "cup"), ("feed-address", url), ("step", "check")]
    };
    let closed = Server::start(&desk);
    let refused = closed.submit(&closed.form_for("football-cup", "cup"), "setup", &typed(&url));
    assert_eq!(
        (refused.status, holds(&refused, "setup", "feed-address"), mock.heard().len()),
        (422, url.clone(), 0)
    );
    drop(closed);

    let server = Server::with(&desk, &format!("serve --allow-feed-host {}", mock.address));
    let review = server.submit(&server.form_for("football-cup", "cup"), "setup", &typed(&url));
    review.says("6 teams").says("the scores come by themselves");
    let page = server.follow(&server.submit(&review, "setup", &[("step", "save")]));
    assert_eq!(mock.heard().len(), 1);
    server.submit(&page, "send-deal", &[]);
    let pool = newest_pool(&desk);
    eventually("the final", || desk.json(&format!("show {pool}"))["state"] == "finished");
    assert!(!desk.ok(&format!("export {pool}")).contains(&mock.address.to_string()));

    mock.answer(Answer::new(200, "<html>Sign in</html>"));
    assert_eq!(server.submit(&server.form_for("football-cup", "cup"), "setup", &typed(&other)).status, 422);
}

#[test]
fn a_played_match_is_not_removed_unasked() {
    let desk = dealt();
    desk.ok("match cup Mexico Brazil 3-0 --round final");
    let (server, target) = (Server::start(&desk), paths(&desk, "cup").0);
    let remove = [
        ("action", "match"),
        ("home", "Mexico"),
        ("away", "Brazil"),
        ("round", "final"),
        ("instead", "remove"),
        ("seen", "3"),
    ];
    assert_eq!(server.post_once(&target, &remove).says("takes out a match that has been played").status, 409);
}

const ODD_CUP: &str = "round,home,away,score\n\"Dawn, early\",Reds,Blues,1-0\n\"Dawn, early\",Golds,Greys,2-0\n\
    \"Last, late\",Reds,Golds,0-3\n";

#[test]
fn an_unknown_round_is_answered_in_the_form_and_the_pool_remembers_it() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let typed = [("title", "Cup"), ("players", "Ane\nJon"), ("list", ODD_CUP), ("step", "check")];
    let mut page = server.submit(&server.form_for("football-cup", "cup"), "setup", &typed);
    for choice in ["round:dawn-early=semi-final", "round:last-late=final"] {
        assert!(page.html.contains(&format!("value=\"{choice}\"")), "{}", words(&page.html));
        page = server.submit(&page, "setup", &[("choice", choice), ("step", "check")]);
    }
    page.says("Semi-final: 2 matches").says("Every match in the file is already played");
    server.follow(&server.submit(&page, "setup", &[("step", "save")]));
    let pool = newest_pool(&desk);
    desk.write("cup.csv", ODD_CUP);
    desk.ok(&format!("deal {pool} --seed a"));
    desk.ok(&format!("match {pool} --file cup.csv"));
    assert_eq!(desk.json(&format!("show {pool}"))["events"][0]["places"][0]["winners"][0]["name"], "Golds");
}

#[test]
fn the_terminal_and_the_api_offer_the_answers_and_show_what_was_read() {
    let desk = Desk::new();
    desk.write("odd.csv", ODD_CUP);
    desk.refuses("new odd odd.csv --players Ane,Jon", "--column round:dawn-early=ROUND");
    desk.write("cup.json", CUP);
    assert!(desk.ok("new cup cup.json --players Ane,Jon").contains("Group A: Ghana, Japan and Spain."));
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "cup"));
    let edit = |column: &[&str]| -> serde_json::Value {
        let (body, kind) =
            (json!({ "list": ODD_CUP, "column": column }), [("content-type", "application/json")]);
        serde_json::from_str(
            &server.send("POST", &format!("{organiser}/api/edit"), &kind, body.to_string().as_bytes()).html,
        )
        .unwrap()
    };
    assert_eq!(edit(&[])["error"]["choices"][0], "round:dawn-early=group");
    let read = &edit(&["round:dawn-early=semi-final", "rounds=skip"])["fixtures"];
    assert_eq!(read["rounds"], json!({ "semi-final": { "names": ["Dawn, early"], "matches": 2 } }));
    assert_eq!((&read["unknown_rounds"], &read["all_played"]), (&json!(["Last, late"]), &json!(true)));
}
