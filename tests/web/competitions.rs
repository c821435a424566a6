//! The menu of competitions, with a stand-in on loopback for its sources.

use serde_json::{Value, json};

use crate::common::feeds::{Answer, Mock};
use crate::common::{Desk, items};
use crate::filled::holds;
use crate::occasions::saved;
use crate::server::{Server, eventually, newest_pool, paths};

const MIRROR: &str = "ZOZKETA_COMPETITIONS_MIRROR";
const LEAGUE: &str = r#"{"name": "Invented League", "matches": [
    {"round": "Matchday 1", "date": "2099-08-15", "time": "21:00", "team1": "Aldwick", "team2": "Brisa"},
    {"round": "Matchday 1", "date": "2099-08-16", "time": "19:00", "team1": "Corvo", "team2": "Dunmar"},
    {"round": "Matchday 2", "date": "2099-08-22", "time": "21:00", "team1": "Brisa", "team2": "Corvo"},
    {"round": "Matchday 2", "date": "2099-08-23", "time": "19:00", "team1": "Dunmar", "team2": "Aldwick"}]}"#;
const LA_LIGA: (&str, &str) = ("competition", "la-liga");

fn serve(desk: &Desk, mock: &Mock) -> Server {
    let line = format!("serve --open --allow-feed-host {} --listen 127.0.0.1:0 --json", mock.address);
    Server::of(desk.command(&line).env(MIRROR, mock.url("")))
}

#[test]
fn one_choice_brings_the_teams_the_fixtures_the_zone_the_feed_and_the_credit() {
    let (desk, mock) = (Desk::new(), Mock::file(LEAGUE));
    let server = serve(&desk, &mock);
    let page = saved(&server, &server.form_for("league", "predict"), &[LA_LIGA, ("zone", "Asia/Tokyo")]);
    assert!(page.says("La Liga 20").html.contains("id=\"join-link\""));
    let (pool, asked) = (newest_pool(&desk), mock.heard()[0].target.clone());
    assert!(asked.starts_with("/openfootball/football.json/master/20") && asked.ends_with("/es.1.json"));
    // 21:00 in Madrid.
    assert!(desk.ok(&format!("show {pool} --json")).contains("2099-08-15T19:00:00Z"));
    assert!(desk.ok(&format!("feed {pool}")).contains(&asked));
    eventually("the feed's first fetch", || mock.heard().len() > 1);
    server.get(&paths(&desk, &pool).1).says("Match data from openfootball").says("nine days");
}

#[test]
fn a_source_that_fails_offers_a_way_on_and_is_still_followed() {
    let (desk, mock) = (Desk::new(), Mock::new(|_| Answer::new(404, "")));
    let server = serve(&desk, &mock);
    let typed = [LA_LIGA, ("players", "Ane, Jon"), ("step", "check")];
    let refused = server.submit(&server.form_for("league", "season"), "setup", &typed);
    refused.says("does not have the fixtures of La Liga");
    mock.answer(Answer::new(500, ""));
    let refused = server.submit(&refused, "setup", &[("step", "check")]);
    refused.says("could not be fetched").says("give your own list");
    assert_eq!(
        ["competition", "players"].map(|name| holds(&refused, "setup", name)),
        ["la-liga", "Ane, Jon"]
    );
    saved(&server, &refused, &[("list", "Aldwick\nBrisa")]);
    assert!(desk.ok(&format!("feed {}", newest_pool(&desk))).contains("/es.1.json"));
}

#[test]
fn the_terminal_and_the_api_list_the_menu_and_start_from_it() {
    let (desk, mock) = (Desk::new(), Mock::file(LEAGUE));
    let output =
        desk.command("new liga --competition la-liga --json").env(MIRROR, mock.url("")).output().unwrap();
    let started: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&started["occasion"], &started["rules"]["predict"]["rounds"]), (&json!("league"), &json!(2)));
    desk.refuses("new other --competition quidditch", "premier-league");

    let server = serve(&desk, &mock);
    let menu: Value = serde_json::from_str(&server.get("/api/competitions").html).unwrap();
    for competition in items(&menu["competitions"]) {
        assert!(desk.ok("competitions").contains(competition["name"].as_str().unwrap()));
    }
    let body = json!({ "competition": "premier-league", "rules": "season" }).to_string();
    let reply: Value =
        serde_json::from_str(&server.send("POST", "/api/new", &[], body.as_bytes()).html).unwrap();
    assert_eq!(items(&reply["entrants"]).count(), 4);
    assert!(desk.ok(&format!("export {}", newest_pool(&desk))).contains("Europe/London"));
    assert!(desk.ok(&format!("feed {}", newest_pool(&desk))).contains("/en.1.json"));
}
