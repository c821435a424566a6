//! A request counts by when it arrived, and whoever misses the deadline is told.

use std::io::{Read, Write};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::json;

use crate::common::Desk;
use crate::phone::own_path;
use crate::picking::{LIST, pool};
use crate::server::{Server, eventually};

/// Moves the deadline to a few seconds from now, and returns what waits until it is well past.
fn close_soon(desk: &Desk) -> impl Fn() + use<> {
    desk.ok("edit cup --closes 4s");
    let closes: Timestamp = desk.json("edit cup")["joining"]["closes"].as_str().unwrap().parse().unwrap();
    move || eventually("the deadline", || Timestamp::now() > closes + Duration::from_secs(2))
}

fn pick_request(link: &str) -> String {
    format!(
        "POST {link}/api/pick HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: 16\r\n\r\n"
    )
}

const BODY: &str = r#"{"entrants":[1]}"#;

fn status(mut stream: std::net::TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer[9..12].to_owned()
}

#[test]
fn picks_that_arrive_in_time_count_however_long_they_wait_and_nothing_closes_before_them() {
    let (desk, names) = (pool(LIST, "count = 1"), (0..30).map(|at| format!("P{at}")).collect::<Vec<_>>());
    desk.ok(&format!("edit cup --players {}", names.join(",")));
    let (server, links) =
        (Server::start(&desk), names.iter().map(|name| own_path(&desk, "cup", name)).collect::<Vec<_>>());
    let (pass_deadline, other_writer) = (close_soon(&desk), rusqlite::Connection::open(desk.db()).unwrap());
    other_writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let sent: Vec<_> = links.iter().map(|link| server.begin(&(pick_request(link) + BODY))).collect();
    pass_deadline();
    thread::scope(|scope| {
        scope.spawn(|| desk.ok("show cup"));
        drop(other_writer);
    });
    assert_eq!(sent.into_iter().map(status).collect::<Vec<_>>(), vec!["200"; 30]);
    eventually("the close", || desk.json("show cup")["state"] == "dealt");
    assert_eq!(desk.balances("cup").len(), 30);
}

#[test]
fn a_request_that_is_begun_in_time_and_finished_late_is_late() {
    let desk = pool(LIST, "count = 1");
    let (server, ane, pass_deadline) =
        (Server::start(&desk), own_path(&desk, "cup", "Ane"), close_soon(&desk));
    let mut stream = server.begin(&pick_request(&ane));
    pass_deadline();
    stream.write_all(BODY.as_bytes()).unwrap();
    assert_eq!((status(stream).as_str(), &desk.json("show cup")["picked"]), ("422", &json!([])));
}

#[test]
fn someone_who_paid_and_did_not_pick_is_told_follows_the_pool_and_gets_it_back() {
    let desk = Desk::new();
    desk.write(
        "rules.toml",
        "buy_in = 5\n[picks]\ncount = 1\n[stages]\ncount = 1\npoints = [1]\n[table]\npot = ['100%']",
    );
    for step in [
        "new cup list.csv --rules rules.toml",
        "pick cup Ane 1",
        "pick cup Jon 2",
        "join cup Eli",
        "paid-in cup Eli",
    ] {
        desk.ok(step);
    }
    let (server, eli) = (Server::start(&desk), own_path(&desk, "cup", "Eli"));
    close_soon(&desk)();
    eventually("the close", || desk.json("show cup")["state"] == "dealt");
    desk.ok("result cup 1 1");
    let page = server.follow(&server.get(&format!("{eli}/pick")));
    page.says("You were left out at the deadline").says("You are owed €5.00").says("See the whole pool");
    let me = server.api(&eli, "me", None);
    assert_eq!(
        (&me["left_out"], &me["balance"], desk.balances("cup")),
        (&json!(true), &json!(500), vec![500, -500])
    );
    server.api(&eli, "received", Some(json!({ "from": me["to_get"][0]["from"], "amount": "5" })));
    server.get(&eli).says("You are all square");
    desk.write("cup.json", desk.ok("export cup"));
    desk.ok("verify cup.json");
    desk.ok("again cup next list.csv");
    assert_eq!(server.api(&eli, "me", None)["next"]["title"], "next");
}

#[test]
fn whether_a_deadline_closes_never_depends_on_what_an_outdated_squad_holds() {
    for anes in ["1 2", "1 11"] {
        let desk = Desk::new();
        let rules = |limit| format!("[picks]\ncount = 2\n{limit}\n[stages]\ncount = 1\npoints = [1]");
        desk.write("loose.toml", rules(""));
        desk.write("tight.toml", rules("per_team = 1"));
        desk.ok("new cup list.csv --rules loose.toml");
        desk.ok(&format!("pick cup Ane {anes}"));
        desk.ok("edit cup --rules tight.toml");
        desk.ok("pick cup Jon 2 12");
        close_soon(&desk)();
        assert_eq!(desk.json("show cup")["state"], "open", "{anes}");
    }
}
