//! The server as a process: dealing by itself, sharing its database, and stopping.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use crate::common::Desk;
use crate::common::relay::{CHAIN, RANDOMNESS, Reply, SIGNATURE, beacon};
use crate::server::{Server, eventually, paths};

#[test]
fn a_round_that_fell_due_while_it_was_stopped_is_dealt_and_a_future_one_is_not_asked_for() {
    let desk = Desk::with_relay(Reply::round_1000()).open_tour();
    desk.ok("new later list.csv --players Ane,Jon");
    desk.ok("lock later --in 2h");
    desk.ok("lock tour --round 1000");
    let _server = Server::start(&desk);
    eventually("the deal", || desk.json("show tour")["value"] == RANDOMNESS);
    assert_eq!(desk.relay.asked(), ["latest", "1000"].map(|round| format!("/{CHAIN}/public/{round}")));
    assert_eq!(desk.json("show later")["state"], "locked");
}

#[test]
fn a_lock_asks_for_the_latest_round_and_goes_ahead_without_an_answer() {
    let desk = Desk::with_relay(Reply::Hang).open_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    server.act(&organiser, &[("action", "lock"), ("wait", "10m")]);
    assert_eq!(desk.relay.asked(), [format!("/{CHAIN}/public/latest")]);
    assert_eq!(desk.json("show tour")["trust"], "beacon");
}

#[test]
fn with_no_relay_it_keeps_trying_and_takes_only_the_real_round_by_hand() {
    let desk = Desk::new().open_tour();
    desk.ok("lock tour --round 1000");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    eventually("a second try", || desk.relay.asked().len() >= 2);
    server.get(&organiser).says("answered with error 503");

    let (real, forged) = (beacon(1000, SIGNATURE), beacon(1000, &SIGNATURE.replace("5e39", "5e30")));
    server.post(&organiser, &[("action", "deal-beacon"), ("reply", &forged)]).says("not drand's");
    server.post(&organiser, &[("action", "deal")]).says("nothing else can deal it");
    let by_hand = [("action", "deal-beacon"), ("reply", real.as_str())];
    assert_eq!(server.post(&players.replace("/p/", "/o/"), &by_hand).status, 404);
    server.act(&organiser, &by_hand);
    assert_eq!(desk.json("show tour")["value"], RANDOMNESS);
}

#[test]
fn the_server_and_the_command_line_write_at_once_and_lose_nothing() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let pay = || {
        server.send(
            "POST",
            &format!("{organiser}/api/pay"),
            &[],
            br#"{"from":"Jon","to":"Miren","amount":"1"}"#,
        )
    };
    thread::scope(|writers| {
        for _ in 0..2 {
            writers.spawn(|| (0..10).for_each(|_| drop(desk.ok("pay tour Ane Miren 1"))));
            writers.spawn(|| (0..10).for_each(|_| assert_eq!(pay().status, 200)));
            writers.spawn(|| (0..10).for_each(|_| assert_eq!(server.get(&players).status, 200)));
        }
    });
    assert_eq!(desk.balances("tour"), [2000, 2000, -4000]);
    server.get(&players).says("Miren owes €40.00");
}

#[test]
fn the_demo_is_served_without_touching_the_database() {
    let desk = Desk::new();
    let server = Server::with(&desk, "demo --serve");
    let players = server.greeting["players"].as_str().unwrap().strip_prefix(&server.url).unwrap();
    server.get(players).says("Itzuli Txikia").says("Finished");
    assert!(!desk.db().exists());
}

#[test]
fn a_port_that_is_taken_is_named() {
    let desk = Desk::new().open_tour();
    let address = desk.relay.url().replace("http://", "");
    desk.refuses(&format!("serve --listen {address}"), &address);
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_when_asked_and_has_logged_nothing() {
    use std::io::read_to_string;

    let desk = Desk::new().dealt_tour();
    let (mut server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    server.get(&organiser);
    server.get(&format!("{organiser}/nowhere"));
    assert!(
        desk.program("sh")
            .args(["-c", &format!("kill -TERM {}", server.process.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(server.process.wait().unwrap().success());
    let (out, err) = (server.process.stdout.take().unwrap(), server.process.stderr.take().unwrap());
    assert_eq!(read_to_string(out).unwrap() + &read_to_string(err).unwrap(), "");
}

#[test]
fn a_deal_that_cannot_be_written_pauses_before_it_asks_the_relay_again() {
    let desk = Desk::with_relay(Reply::round_1000()).open_tour();
    desk.ok("lock tour --round 1000");
    rusqlite::Connection::open(desk.db()).unwrap().execute("UPDATE entries SET sha256 = ''", []).unwrap();
    let (started, _server) = (Instant::now(), Server::start(&desk));
    eventually("a fourth try", || desk.relay.asked().len() >= 4);
    // The pauses are 0.5, 1 and 2 seconds. A slow machine can only add to them.
    assert!(started.elapsed() >= Duration::from_millis(3500));
}

#[test]
fn slow_uploads_do_not_hold_up_a_result() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let head = "POST /new HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000\r\nExpect: 100-continue\r\n\
                Content-Type: multipart/form-data; boundary=edge\r\n\r\n";
    let stall = |_| {
        let mut stream = TcpStream::connect(&server.url["http://".len()..]).unwrap();
        stream.write_all(head.as_bytes()).unwrap();
        // "100 Continue" comes once the upload has its turn.
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    };
    let _uploads: Vec<TcpStream> = (0..8).map(stall).collect();
    server.act(&organiser, &[("action", "result"), ("event", "1"), ("place-1", "11")]).says("Enzo Carrafa");
}
