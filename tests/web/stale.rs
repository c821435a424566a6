//! Forms sent from a page that the pool has moved on from.

use crate::common::Desk;
use crate::filled::holds;
use crate::phone::own_path;
use crate::server::{Server, paths};

#[test]
fn a_payment_that_was_recorded_meanwhile_counts_again_only_when_confirmed() {
    let desk = Desk::new().dealt_tour();
    let (server, money) = (Server::start(&desk), paths(&desk, "tour").0 + "/money");
    let pay = |from| [("action", "pay"), ("seen", "3"), ("from", from), ("to", "Jon"), ("amount", "1")];
    desk.ok("result tour 1 carrafa");
    desk.ok("pay tour Ane Jon 1");
    let asked = server.post(&money, &pay("Ane"));
    assert_eq!(asked.says("entry 4: Ane paid Jon €1.00").status, 409);
    assert_eq!(desk.balances("tour"), [0, 100, -100]);
    server.act(&money, &pay("Miren"));
    assert_eq!(server.answer(&money, &server.post(&money, &pay("Ane")), true).status, 303);
    assert_eq!(desk.balances("tour"), [100, -100, 0]);
}

#[test]
fn an_undone_form_is_never_announced_as_done() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let pay = [("action", "pay"), ("seen", "3"), ("from", "Ane"), ("to", "Jon"), ("amount", "1")];
    desk.ok("result tour 1 carrafa");
    server.act(&organiser, &pay).says("Ane paid Jon");
    desk.ok("undo tour");
    assert!(!server.get(&format!("{organiser}?done=4")).text().contains("Ane paid Jon"));
    assert_eq!(server.post(&organiser, &pay).says("Entry 4 is undone").status, 409);
}

#[test]
fn an_old_page_overwrites_no_result_but_can_add_another() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let result = |event| [("action", "result"), ("seen", "2"), ("event", event), ("place-1", "carrafa")];
    desk.ok("result tour 1 zubeldi");
    assert_eq!(server.post(&organiser, &result("1")).says("Nothing was saved").value("place-1"), "carrafa");
    server.act(&organiser, &result("2"));
    assert_eq!(desk.balances("tour"), [100, 100, -200]);
}

#[test]
fn a_page_from_before_the_deal_does_not_give_it_up() {
    let desk = Desk::new().open_tour();
    desk.ok("lock tour --public lottery");
    desk.ok("deal tour --numbers '1 2'");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let refused = server.post(&organiser, &[("action", "unlock"), ("seen", "2"), ("reason", "late")]);
    assert_eq!(refused.says("Dealt by the numbers 1 2").status, 409);
}

#[test]
fn a_form_that_does_not_say_what_it_saw_records_nothing() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let before = std::fs::read(desk.db()).unwrap();
    for (path, form) in [
        (
            organiser.clone(),
            [("action", "pay"), ("from", "Ane"), ("to", "Jon"), ("amount", "500")].as_slice(),
        ),
        (organiser.clone(), &[("action", "relink-players")]),
        (organiser.clone(), &[("action", "delete"), ("title", "tour")]),
        (own_path(&desk, "tour", "Ane"), &[("action", "claim"), ("to", "Jon"), ("amount", "500")]),
    ] {
        assert_eq!(server.post_once(&path, form).status, 400, "{form:?}");
    }
    assert!(before == std::fs::read(desk.db()).unwrap());
}

#[test]
fn boxes_that_come_back_untouched_change_nothing_whatever_has_happened() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour overall 1 11 21 22");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.submit(&server.get(&organiser), "send-result", &[("event", "overall")]);
    assert_eq!(holds(&page, "send-result", "place-3"), "21 Joris Dekkerman");
    desk.ok("disqualify tour 1");
    let (history, balances) = (desk.json("history tour"), desk.balances("tour"));
    server.submit(&page, "send-result", &[]).says("nothing changes");
    assert_eq!((desk.json("history tour"), desk.balances("tour")), (history, balances));
}

#[test]
fn a_file_replaces_no_result_void_or_tie_unasked() {
    let desk = Desk::new().dealt_tour();
    for step in ["result tour 1 1=11", "result tour 2 --void", "result tour points 21"] {
        desk.ok(step);
    }
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let table = "event,place,name\n1,1,Zubeldi\n2,1,Carrafa\npoints,1,Joris Dekkerman\nmountains,1,Goiburu";
    let asked = server.submit(&server.get(&organiser), "send-results", &[("table", table)]);
    asked
        .says("Stage 1 already has a result, which this replaces: 1 Ibai Zubeldi = 11")
        .says("Stage 2 already has");
    assert_eq!((asked.status, asked.text().matches("already has").count()), (409, 2));
}

#[test]
fn the_same_swap_from_a_second_phone_is_asked_about_however_fresh_its_page() {
    let desk = Desk::new().dealt_tour();
    desk.ok("swap tour 1 11");
    let (server, changes) = (Server::start(&desk), paths(&desk, "tour").0 + "/changes");
    server
        .submit(&server.get(&changes), "send-swap", &[("one", "11"), ("other", "1")])
        .says("This swaps them back");
    let refused =
        server.submit(&server.get(&changes), "send-substitute", &[("old", "2"), ("new", "CARRAFA Enzo")]);
    assert_eq!(refused.says("11 Enzo Carrafa").status, 422);
}

#[test]
fn an_edit_changes_only_what_was_changed_in_it() {
    let desk = Desk::new().open_tour();
    let (server, edit) = (Server::start(&desk), paths(&desk, "tour").0 + "/edit");
    let (opened, jon) = (server.get(&edit), own_path(&desk, "tour", "Jon"));
    for step in ["join tour Koldo --seats 2", "leave tour Miren", "edit tour --title Itzulia"] {
        desk.ok(step);
    }
    let review =
        server.submit(&opened, "setup", &[("stake", "2"), ("players", "Ane\nJon Ander\nMiren\nEli")]);
    review.says("Jon is now called Jon Ander");
    desk.ok("join tour Bo");
    let taps = [(); 2].map(|()| server.submit(&review, "setup", &[("step", "save")]).status);
    let setup = &desk.json("edit tour")["players"];
    assert_eq!(
        (taps, setup),
        ([303; 2], &serde_json::json!(["Ane", "Jon Ander", "Koldo", "Koldo (2)", "Bo", "Eli"]))
    );
    server.get(&jon).says("Jon Ander").says("Itzulia").says("€2.00");
}

#[test]
fn an_edit_of_bets_that_someone_else_has_changed_is_asked_about() {
    let desk = Desk::new().open_tour();
    let (server, edit) = (Server::start(&desk), paths(&desk, "tour").0 + "/edit");
    let review = server.submit(&server.get(&edit), "setup", &[("stake", "2")]);
    desk.ok("edit tour --rules pot --stake 9");
    desk.ok("join tour Koldo");
    let asked = server.submit(&review, "setup", &[("step", "save")]);
    assert_eq!(asked.says("The bets were changed").status, 409);
    server.follow(&server.answer(&edit, &asked, true));
    assert_eq!(desk.balances("tour"), [0; 4]);
}

#[test]
fn the_terms_change_only_what_was_changed_in_them() {
    let desk = Desk::new().open_tour();
    let (server, people) = (Server::start(&desk), paths(&desk, "tour").0 + "/people");
    let opened = server.get(&people);
    desk.ok("edit tour --cap 9");
    let asked = server.submit(&opened, "send-terms", &[("seats-each", "3")]);
    server.follow(&server.answer(&people, &asked, true));
    let terms = &desk.json("show tour")["joining"];
    assert_eq!([&terms["cap"], &terms["seats_each"]], [9, 3]);
}

#[test]
fn a_file_that_is_no_list_is_dropped_and_the_paste_stays() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let form = [
        ("title", "Copa"),
        ("players", "Ane, Jon"),
        ("list", "Ash\nBirch"),
        ("bets", "classic"),
        ("step", "check"),
    ];
    for file in [include_bytes!("../../assets/icons/full-180.png").as_slice(), b"PK\x03\x04 a letter"] {
        let refused = server.upload("/new", &form, file);
        assert_eq!((refused.status, holds(&refused, "setup", "list").as_str()), (422, "Ash\nBirch"));
        server.submit(&refused, "setup", &[("step", "check")]).says("2 riders");
    }
}

#[test]
fn two_phones_that_change_different_boxes_of_the_bets_both_count() {
    let desk = Desk::new().open_tour();
    let (server, edit) = (Server::start(&desk), paths(&desk, "tour").0 + "/edit");
    let opened = server.get(&edit);
    let save = |field| {
        server.submit(
            &server.submit(&opened, "setup", &[field]),
            "setup",
            &[("step", "save"), ("once", field.0)],
        )
    };
    assert_eq!(save(("stake", "7")).status, 303);
    server.follow(&server.answer(&edit, &save(("stages", "9")), true));
    let events = desk.json("edit tour")["rules"]["events"].take();
    assert_eq!((&events[8]["label"], &events[8]["prizes"][0]["each_pays"]), (&"9".into(), &700.into()));
}

#[test]
fn one_table_for_two_stages_and_a_substitute_for_an_unseen_one_are_asked_about() {
    let desk = Desk::new().dealt_tour();
    let (server, organiser) = (Server::start(&desk), paths(&desk, "tour").0);
    desk.ok("result tour 1 11 1");
    let table =
        [("action", "table"), ("seen", "3"), ("event", "2"), ("table", "1 Enzo Carrafa\n2 Ibai Zubeldi")];
    server.post_once(&organiser, &table).says("exactly the result of Stage 1");

    desk.ok("substitute tour 2 Peio");
    let second = [("action", "substitute"), ("seen", "3"), ("old", "2"), ("new", "Xabi")];
    server.post_once(&organiser, &second).says("since you opened this page").says("Peio");
}
