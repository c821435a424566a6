//! A laptop's sleep: libfaketime moves the server's wall clock on, and leaves its monotonic one.

use std::fs;
use std::io::{Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use crate::common::feeds::{self, Answer, Mock, SLACK, STAGE_1, STAGE_2};
use crate::common::{BINARY, Desk, Ran};
use crate::phone::own_path;
use crate::picking::{LIST, pool};
use crate::predicting::{JOKERS, kick_off_soon, league};
use crate::server::{Server, eventually, paths};

fn laptop(desk: &Desk) -> Server {
    desk.write("clock", "+0");
    let library = Ran::of(desk.program("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"])).out;
    let mut command = desk.program(BINARY);
    command.args(["serve", "--listen", "127.0.0.1:0", "--json"]).env("LD_PRELOAD", library.trim());
    command.env("FAKETIME_TIMESTAMP_FILE", desk.path("clock"));
    Server::of(command.envs([("FAKETIME_NO_CACHE", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]))
}

fn sleep_a_day(desk: &Desk) {
    desk.write("next", "+1d");
    fs::rename(desk.path("next"), desk.path("clock")).unwrap();
}

#[test]
#[ignore = "needs faketime"]
fn picks_close_on_waking_without_one_that_was_still_on_its_way() {
    let desk = pool(LIST, "count = 1");
    desk.ok("edit cup --players Ane,Jon,Miren --closes 1h");
    let server = laptop(&desk);
    for person in ["Ane", "Jon"] {
        server.api(&own_path(&desk, "cup", person), "pick", Some(json!({ "entrants": [1] })));
    }
    let head = "HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nExpect: 100-continue\r\nContent-Length: 16\r\n\r\n";
    let mut stream = server.begin(&format!("POST {}/api/pick {head}", own_path(&desk, "cup", "Miren")));
    stream.read_exact(&mut [0; b"HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    sleep_a_day(&desk);
    let mut answer = String::new();
    stream.write_all(br#"{"entrants":[1]}"#).and_then(|()| stream.read_to_string(&mut answer)).unwrap();
    assert!(answer.starts_with("HTTP/1.1 422"), "{answer}");
    eventually("the close", || desk.json("show cup")["state"] == "dealt");
    assert_eq!(desk.balances("cup").len(), 2);
}

#[test]
#[ignore = "needs faketime"]
fn a_match_that_began_meanwhile_takes_no_prediction() {
    let desk = league(JOKERS);
    drop(kick_off_soon(&desk, 1, 3600));
    let (server, ane) = (laptop(&desk), own_path(&desk, "cup", "Ane"));
    server.predict(&ane, 1, "1-0");
    sleep_a_day(&desk);
    let late = server.send("POST", &format!("{ane}/api/predict"), &[], br#"{"match":1,"prediction":"3-3"}"#);
    assert!(late.html.contains("slot-closed"), "{}", late.html);
    assert_eq!(server.predictions(&ane, 0), ["1: 1-0"]);
}

#[test]
#[ignore = "needs faketime"]
fn the_days_post_waits_for_the_wifi_and_has_the_results_that_were_missed() {
    let (desk, feed, chat) = (Desk::new().dealt_tour(), Mock::file(STAGE_1), Mock::new(feeds::chats));
    desk.ok(&format!("feed tour {}", feed.url("/tour.csv")));
    desk.ok("sync tour");
    desk.ok(&format!("post-to tour {} --hour 0", chat.url(SLACK)));
    let server = laptop(&desk);
    eventually("the first day's post", || !desk.json("post-to tour")["post_to"]["posted"].is_null());
    desk.ok("result tour sprints 21");
    server.get(&paths(&desk, "tour").1).says("2 of 6");

    let tries = AtomicUsize::new(0);
    feed.answer_with(move |_| match tries.fetch_add(1, Ordering::SeqCst) {
        0 => Answer::HangUp,
        _ => Answer::new(200, STAGE_2),
    });
    sleep_a_day(&desk);
    eventually("the next day's post", || chat.posts().len() == 2);
    let post = &chat.posts()[1];
    assert!(post.contains("Joris Dekkerman") && post.contains("Ibai Zubeldi"), "{post}");
}
