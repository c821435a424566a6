//! What is asked before it is recorded.

use crate::common::Desk;
use crate::server::{Page, Server, newest_pool, paths};

/// A pool's organiser, on a fresh page each time.
struct Organiser {
    desk: Desk,
    server: Server,
    path: String,
}

impl Organiser {
    fn of(desk: Desk) -> Self {
        Self { server: Server::start(&desk), path: paths(&desk, "tour").0, desk }
    }

    fn send(&self, fields: &[(&str, &str)]) -> Page {
        let page = self.server.get(&self.path);
        self.server.post(
            &self.path,
            &[fields, &[("seen", page.value("seen")), ("once", page.value("once"))]].concat(),
        )
    }

    /// Checks that nothing was recorded.
    #[track_caller]
    fn is_asked(&self, fields: &[(&str, &str)], words: &str) -> Page {
        let before = self.desk.ok("history tour");
        let question = self.send(fields);
        assert_eq!((question.says(words).status, self.desk.ok("history tour")), (409, before));
        question
    }

    #[track_caller]
    fn confirms(&self, question: &Page) {
        assert_eq!(self.server.answer(&self.path, question, true).status, 303);
    }
}

fn pay<'a>(from: &'a str, to: &'a str, amount: &'a str) -> [(&'a str, &'a str); 4] {
    [("action", "pay"), ("from", from), ("to", to), ("amount", amount)]
}

#[test]
fn a_payment_is_questioned_only_when_it_is_far_from_what_is_owed() {
    let organiser = Organiser::of(Desk::new().dealt_tour());
    organiser.desk.ok("result tour overall 11");
    organiser.is_asked(&pay("Ane", "Jon", "0.10"), "Ane owes €10.00, and this payment is €0.10");
    organiser.is_asked(&pay("Jon", "Ane", "10"), "Jon owes nothing");
    organiser.is_asked(&pay("Ane", "Miren", "10"), "Miren is owed nothing");
    let question =
        organiser.is_asked(&pay("Ane", "Jon", "500"), "Ane owes €10.00, and this payment is €500.00");
    let back = organiser.server.answer(&format!("{}/money", organiser.path), &question, false);
    assert_eq!((back.status, back.html.contains(r#"value="500""#)), (200, true));

    let other =
        organiser.send(&[&pay("Ane", "Jon", "900")[..], &[("sure", question.value("sure"))]].concat());
    assert_eq!(other.status, 409, "a yes to 500 let 900 through");
    assert_eq!(organiser.send(&pay("Miren", "Jon", "4")).status, 303);
    organiser.is_asked(&pay("Miren", "Jon", "4"), "The same payment is already recorded");
    organiser.confirms(&question);
    organiser.confirms(&question);
    assert_eq!(organiser.desk.balances("tour"), [49_000, -48_400, -600]);
}

#[test]
fn an_unlikely_result_is_questioned() {
    let organiser = Organiser::of(Desk::new().dealt_tour());
    let result = |event, who, instead| {
        [("action", "result"), ("event", event), ("place-1", who), ("instead", instead)]
    };
    organiser.desk.ok("out tour 11");
    organiser.is_asked(
        &result("1", "zubeldi", "void"),
        "you typed \"zubeldi\", but chose to save it with no winner",
    );
    organiser.confirms(&organiser.is_asked(&result("1", "11", ""), "11 Enzo Carrafa is marked as out"));
    organiser.is_asked(&result("1", "", "void"), "which this replaces: 11 Enzo Carrafa");
    assert_eq!(organiser.send(&result("2", "", "void")).status, 303);
    organiser.is_asked(&[("action", "undo"), ("entry", "4")], "cannot be undone");
    assert_eq!(organiser.send(&[("action", "undo"), ("entry", "5")]).status, 303);
}

#[test]
fn what_is_typed_for_good_is_shown_back_but_never_the_hands_that_numbers_would_deal() {
    let organiser = Organiser::of(Desk::new().open_tour());
    organiser.confirms(
        &organiser.is_asked(&[("action", "lock-public"), ("source", "Friday's five")], "Friday's five"),
    );
    let numbers = organiser.is_asked(&[("action", "deal-numbers"), ("numbers", "15 4")], "Numbers typed: 2");
    assert!(!numbers.says("numbers 4 15").text().contains("Zubeldi"));
    organiser.confirms(&numbers);
    organiser.confirms(&organiser.is_asked(&[("action", "unlock"), ("reason", "a slip")], "a slip"));
    let hat = [("action", "deal-hat"), ("table", "Ane: 1, 12\nJon: 11, 22\nMiren: 21, 2")];
    organiser.confirms(organiser.is_asked(&hat, "cannot be undone").says("Enzo Carrafa"));
    assert_eq!(organiser.desk.json("show tour")["hands"].as_array().unwrap().len(), 3);
}

#[test]
fn a_plain_deal_or_lock_asks_nothing() {
    for form in [&[("action", "deal")][..], &[("action", "lock"), ("wait", "10m")]] {
        assert_eq!(Organiser::of(Desk::new().open_tour()).send(form).status, 303);
    }
}

#[test]
fn a_set_up_that_changed_after_its_review_is_reviewed_again() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let send = |path: &str, step, stake, reviewed: &str| {
        let basics = [
            ("title", "Copa"),
            ("players", "Ane, Jon"),
            ("riders", "4"),
            ("bets", "pot"),
            ("prize-place-1", "100%"),
            ("seen", "1"),
        ];
        server
            .post(path, &[&basics[..], &[("step", step), ("stake", stake), ("reviewed", reviewed)]].concat())
    };
    let correct = |path: &str, stake, words| {
        let again = send(path, "save", stake, send(path, "check", "0,50", "").value("reviewed"));
        assert_eq!(again.says("You changed something").says(words).status, 200);
        assert_eq!(send(path, "save", stake, again.value("reviewed")).status, 303);
    };
    correct("/new", "50", "can lose is €50.00");
    correct(&(paths(&desk, &newest_pool(&desk)).0 + "/edit"), "7", "can lose is €7.00");
}
