//! A record, brought to another server by a browser.

use serde_json::Value;

use crate::common::{Desk, items};
use crate::phone::Filled;
use crate::server::{Page, Server, newest_pool, paths};

const ONCE: (&str, &str) = ("once", "0123456789abcdef0123456789abcdef");

/// With a result and a payment.
fn old() -> (Desk, String) {
    let desk = Desk::new().dealt_tour();
    for step in ["result tour 1 zubeldi", "pay tour Jon Ane 0.50", "pay-to tour Ane ES9121000418450200051332"]
    {
        desk.ok(step);
    }
    let record = desk.ok("export tour");
    (desk, record)
}

fn pools(desk: &Desk) -> usize {
    items(&desk.json("list")["pools"]).len()
}

fn history(record: &str) -> Value {
    serde_json::from_str::<Value>(record).unwrap()["history"].take()
}

/// Sends a page's form again, as it came back.
fn again(server: &Server, page: &Page, name: &str, value: &str) -> Page {
    let form = Filled::of(page, "<input").with(name, value);
    server.post(&form.target, &form.pairs())
}

#[test]
fn a_pool_arrives_whole_and_once_beside_another_of_its_name() {
    let ((old, record), new) = (old(), Desk::new().open_tour());
    let server = Server::start(&new);
    let form = server.get("/import");
    let once = [("once", form.value("once"))];
    let taps = [(); 2].map(|()| server.upload("/import", &once, record.as_bytes()));
    assert_eq!((taps[0].status, taps[0].header("location")), (303, taps[1].header("location")));

    let name = newest_pool(&new);
    assert_eq!((pools(&new), new.balances(&name)), (2, vec![150, -50, -100]));
    assert_eq!(history(&new.ok(&format!("export {name}"))), history(&record));
    let (organiser, players) = paths(&new, &name);
    let landing = server.get(taps[0].header("location"));
    landing.says("What did not travel").says("likes to be paid").says(&organiser).says(&players);
    landing.says(old.json("show tour")["commitment"].as_str().unwrap());
    assert_eq!(server.get(&format!("/o/{}/moved", &players[3..])).status, 404);
}

#[test]
fn the_browser_takes_and_refuses_what_the_command_does_and_keeps_what_was_sent() {
    let ((old, record), new) = (old(), Desk::new().open_tour());
    let server = Server::start(&new);
    let utf16: Vec<u8> = format!("\u{feff}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(server.upload("/import", &[ONCE], &utf16).status, 303);
    assert_eq!(server.post("/import", &[ONCE, ("record", &record.replace('\n', "\r\n"))]).status, 303);

    for (text, cause) in [
        (record.replace("\"amount\": 150", "\"amount\": 151"), "1.51"),
        (record[..record.len() / 2].to_owned(), "cut off"),
        (old.ok("show tour --json"), "a report"),
        (old.ok("draw list.csv --players A,B --json"), "a single draw"),
        ("</textarea>".to_owned(), "not a zozketa record"),
    ] {
        new.write("sent.json", &text);
        new.refuses("import sent.json", cause);
        let pasted = server.post("/import", &[ONCE, ("record", &text)]);
        assert!(
            pasted.html.contains(&text.replace('"', "&#34;").replace('<', "&#60;").replace('>', "&#62;"))
        );
        let uploaded = server.upload("/import", &[ONCE], text.as_bytes());
        let resent = again(&server, uploaded.says("Your file is kept"), "record", "");
        assert_eq!([pasted, uploaded, resent].map(|page| page.says(cause).status), [422; 3]);
    }
    server.post("/import", &[ONCE]).says("Choose the record's file");
    assert_eq!(pools(&new), 3);
}

#[test]
fn it_needs_the_key_and_the_allowance_of_a_new_pool_and_loses_no_file_to_either() {
    let ((_, record), new) = (old(), Desk::new().open_tour());
    let server = Server::with(&new, "serve --key sesame").without_key();
    let asked = server.upload("/import", &[ONCE], record.as_bytes());
    let wrong = again(&server, &asked, "key", "barley");
    assert_eq!((asked.status, wrong.status, pools(&new)), (403, 403, 1));
    assert_eq!((again(&server, &wrong, "key", "sesame").status, pools(&new)), (303, 2));

    let server = Server::with(&new, "serve --open --pools-an-hour 1");
    assert_eq!(server.upload("/import", &[], record.as_bytes()).status, 303);
    let refused = server.upload("/import", &[], record.as_bytes());
    assert_eq!((refused.status, pools(&new)), (429, 3));
    assert_eq!((again(&Server::start(&new), &refused, "record", "").status, pools(&new)), (303, 4));
}

#[test]
fn an_open_pool_says_that_picks_stayed_behind_and_offers_the_new_link_for_joining() {
    let (old, new) = (Desk::new(), Desk::new());
    old.write("rules.toml", "[picks]\ncount = 2\n[stages]\ncount = 1\npoints = [5]\n");
    old.ok("new cup list.csv --rules rules.toml");
    old.ok("pick cup Ane 1 11");
    let landing = Server::start(&new).act("/import", &[("record", &old.run("export cup").out)]);
    landing.says("needs the picks again").says(&crate::phone::join_path(&new, &newest_pool(&new)));
}
