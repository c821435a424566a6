//! From the link in the chat to the last payment, on two phones.

use serde_json::json;

use super::Browser;
use crate::common::Desk;
use crate::phone::{join_path, seated};
use crate::server::{Server, eventually, paths};

fn cup() -> (Desk, Server, String) {
    let desk = Desk::new();
    desk.write("hat.txt", "Ane: 1, 2, 21\nJon: 11, 12, 22");
    desk.ok("new cup list.csv --stages 1 --stake 4 --title Kopa --cap 3 --closes 2099-07-03T12:00Z");
    let server = Server::start(&desk);
    let link = server.url.clone() + &join_path(&desk, "cup");
    (desk, server, link)
}

#[test]
#[ignore = "needs Chromium"]
fn two_phones_join_and_settle_up_one_of_them_without_javascript() {
    let (desk, server, link) = cup();
    let (ane, jon) = (Browser::phone(true), Browser::phone(false));
    ane.command("Emulation.setTimezoneOverride", json!({ "timezoneId": "Asia/Tokyo" }));
    ane.open(&link);
    ane.sees(".deadline", "21:00");
    ane.fill("#join-self-name", "An");
    jon.open(&link);
    jon.sees(".deadline", "12:00:00 UTC");
    jon.fill("#join-self-name", "Jon\n");
    jon.sees(".reply", "You are in, Jon");
    ane.sees("#players", "Jon");
    assert_eq!(ane.value("#join-self-name"), "An");
    ane.fill("#join-self-name", "Ane");
    ane.tap_spot("#form-join-self button", &[60, 250]);
    ane.sees("h1", "Ane");
    ane.go("back");
    ane.sees("#already", "Open as Ane");
    ane.tap("#already a");
    assert_eq!(seated(&desk, "cup"), ["Jon", "Ane"]);

    for step in ["deal cup --hat hat.txt", "result cup 1 carrafa"] {
        desk.ok(step);
    }
    ane.sees(".own-hand", "Ibai Zubeldi");
    ane.sees("#money", "Pay Jon €4.00");
    jon.open(&link);
    jon.fill("#own-details-details", "ES91 2100 0418 4502 0005 1332\n");
    jon.sees(".reply", "Saved");
    ane.sees("#money", "ES91 2100");
    ane.tap("[data-copy-text]");
    ane.sees("[data-copy-text]", "Copied");
    eventually("the code", || {
        ane.evaluate("document.querySelector('.bank-code img').naturalWidth > 0") == true
    });

    ane.connect(false);
    ane.sees(".connection", "No connection");
    ane.tap("[data-key=whole] button");
    ane.connect(true);
    eventually("the connection", || ane.count(".connection p") == 0);
    ane.tap_spot("[data-key=whole] button", &[60, 250]);
    ane.sees("#money", "Waiting for Jon");
    jon.open(&server.url);
    jon.tap(".known a");
    jon.tap("[data-key^=answer] button");
    jon.sees(".reply", "Recorded as paid");
    ane.sees("#money", "You are all square");
    assert_eq!(desk.balances("cup"), [0, 0]);

    ane.tap("#onward a");
    ane.sees(".own.is-me", "Ibai Zubeldi");
    ane.tap(".brand");
    ane.tap(".known summary");
    ane.tap(".known button");
    ane.shows(".hero");
    ane.open(&link);
    ane.sees("#shut", "This pool has started");
}

#[test]
#[ignore = "needs Chromium"]
fn pages_left_open_see_a_deadline_pass_that_records_nothing() {
    let (desk, _server, link) = cup();
    let (ane, late) = (Browser::phone(true), Browser::small("eu"));
    ane.open(&link);
    ane.fill("#join-self-name", "Ane\n");
    ane.shows("#form-own-leave");
    late.open(&link);
    late.fill("#join-self-name", "Koldo");
    desk.ok("edit cup --then wait --closes 6s");
    late.sees("#shut", "Izena emateko epea amaitu da");
    ane.sees("#next", "The deadline was");
    assert_eq!((ane.count("#form-own-leave"), late.count("form")), (0, 0));
}

#[test]
#[ignore = "needs Chromium"]
fn a_deadline_is_in_the_zone_of_the_phone_that_set_it() {
    let (desk, server, _) = cup();
    let organiser = Browser::phone(true);
    organiser.command("Emulation.setTimezoneOverride", json!({ "timezoneId": "Asia/Tokyo" }));
    organiser.open(&format!("{}{}/people", server.url, paths(&desk, "cup").0));
    organiser.tap("#form-terms summary");
    organiser.evaluate("document.getElementById('terms-closes').value = '2099-08-01T09:30'");
    organiser.tap("#form-terms button");
    organiser.sees(".reply", "09:30");
    organiser.sees("#join-link", "09:30");
    assert!(desk.json("show cup").to_string().contains("2099-08-01T00:30:00Z"));
}
