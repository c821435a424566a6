//! A database that is damaged, restored or removed under a running server.

use std::fs;

use super::tamper;
use crate::common::Desk;
use crate::phone::{join_path, own_path};
use crate::server::{Server, eventually, paths};

#[test]
fn a_restored_history_of_the_same_length_shows_at_once_and_is_built_on() {
    let desk = Desk::new().dealt_tour();
    let ((organiser, players), own) = (paths(&desk, "tour"), own_path(&desk, "tour", "Ane"));
    fs::copy(desk.db(), desk.path("other.db")).unwrap();
    desk.ok("--db other.db result tour 1 carrafa");
    desk.ok("result tour 1 zubeldi");
    let server = Server::start(&desk);
    let links = [&organiser, &players, &own, &join_path(&desk, "tour")];
    let stamps = || links.map(|link| server.get(&format!("{link}/stamp")).html);
    server.get(&players).says("Ane is owed €2.00");
    let before = stamps();

    fs::copy(desk.path("other.db"), desk.db()).unwrap();
    assert!(stamps().iter().zip(&before).all(|(now, before)| now != before));
    server.get(&players).says("Jon is owed €2.00");
    server.act(&organiser, &[("action", "result"), ("event", "2"), ("place-1", "carrafa")]);
    assert_eq!(desk.balances("tour"), [-200, 400, -200]);
}

#[test]
fn a_moved_or_removed_database_is_noticed_and_health_says_so() {
    let desk = Desk::new().dealt_tour();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let health = format!("health --listen {}", server.greeting["listening"].as_str().unwrap());
    assert_eq!((server.get(&players).status, desk.ok(&health).as_str()), (200, "ok\n"));

    fs::copy(desk.db(), desk.path("other.db")).unwrap();
    desk.ok("--db other.db links tour --replace players");
    fs::remove_file(desk.db()).unwrap();
    assert_eq!([server.get("/health").status, server.get(&players).status], [503, 503]);
    desk.refuses(&health, "database-gone");

    fs::rename(desk.path("other.db"), desk.db()).unwrap();
    assert_eq!([server.get("/health").status, server.get(&players).status], [200, 404]);
    assert_eq!(server.log(), ["ERROR code=database-gone"]);
    desk.refuses(&health, "is not well");
}

#[test]
fn a_damaged_pool_tells_its_own_visitors_and_the_log_once_and_holds_up_no_other() {
    let desk = Desk::new().dealt_tour();
    for pool in ["hurt", "sound"] {
        desk.ok(&format!("new {pool} list.csv --players Ane,{pool}"));
    }
    let (hurt, tour) = (paths(&desk, "hurt"), paths(&desk, "tour"));
    tamper(
        &desk,
        "UPDATE entries SET json = replace(json, 'hurt', 'hart');
         UPDATE pools SET awaited_deadline = 1 WHERE name = 'hurt'",
    );
    let database = rusqlite::Connection::open(desk.db()).unwrap();
    let number: i64 =
        database.query_row("SELECT id FROM pools WHERE name = 'hurt'", [], |row| row.get(0)).unwrap();
    desk.ok("lock sound --round 1");

    let server = Server::start(&desk);
    for link in [&hurt.0, &hurt.1].repeat(20) {
        assert_eq!(server.get(link).says("is damaged").says("No other pool is affected").status, 503);
    }
    assert_eq!([&tour.0, &tour.1, "/health"].map(|path| server.get(path).status), [200; 3]);
    let sound = paths(&desk, "sound").1;
    eventually("the dealer gets to the sound pool", || server.get(&sound).text().contains("It keeps trying"));
    let errors: Vec<String> = server.log().into_iter().filter(|line| line.starts_with("ERROR")).collect();
    assert_eq!(errors, [format!("ERROR code=damaged-pool pool={number}")]);
}

#[test]
fn the_fullest_log_has_nothing_that_a_visitor_sent() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) =
        (Server::with(&desk, "serve --key sesame --log info"), paths(&desk, "tour"));
    server.post("/key", &[("key", "sesamo")]);
    server.post_with(&organiser, &[("origin", "https://elsewhere.example")], &[("action", "deal")]);
    server.post(&organiser, &[("action", "result"), ("event", "1"), ("place-1", "Nobody")]);
    server.send("GET", &organiser, &[("host", "elsewhere.example")], b"");
    assert_eq!(server.log(), ["INFO code=wrong-key", "INFO code=other-site", "WARN code=unknown-host"]);
}
