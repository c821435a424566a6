//! A season through the forms.

use std::thread;

use crate::common::Desk;
use crate::server::{Server, paths};

#[test]
fn a_result_is_echoed_with_the_days_message_and_the_next_stage_is_ready() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.act(&organiser, &[("action", "result"), ("event", "1"), ("place-1", "carrafa")]);
    page.says("Stage 1: 11 Enzo Carrafa (Jon)").says("Standings 1. Jon +€2.00");
    assert!(page.html.contains(r#"<option value="2" data-places="1" selected>"#));
    assert_eq!(desk.balances("tour"), [-100, 200, -100]);

    let again = server.post(&organiser, &[("action", "result"), ("event", "1"), ("place-1", "11")]);
    assert_eq!(again.says("nothing changes").status, 200);
    server
        .act(&organiser, &[("action", "result"), ("event", "1"), ("place-1", "1 = 21")])
        .says("This is a correction");
    assert_eq!(desk.balances("tour"), [50, -100, 50]);
}

#[test]
fn a_refused_form_keeps_what_was_typed_and_says_what_to_fix() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.post(&organiser, &[("action", "result"), ("event", "2"), ("place-1", "dekkerman")]);
    page.says("21 Joris Dekkerman 22 Sem Dekkerman Someone else");
    assert_eq!((page.status, page.value("place-1")), (422, "dekkerman"));
    assert!(page.html.contains(r#"<option value="2" data-places="1" selected>"#));

    let page = server.post(
        &format!("{organiser}/money"),
        &[("action", "pay"), ("from", "Ane"), ("to", "Jon"), ("amount", "1,234")],
    );
    page.says("ambiguous");
    assert!(page.html.contains(r#"id="form-pay" open"#) && page.html.contains(r#"value="1,234""#));

    let page = server.upload(
        &organiser,
        &[("action", "results")],
        b"event,place,name\n1,1,Zubeldi\n2,1,Nobody Known\n",
    );
    page.says("Line 3").says("2,1,Nobody Known");
    assert_eq!(desk.balances("tour"), [0, 0, 0]);
}

#[test]
fn a_double_tap_records_once_and_a_second_payment_records_again() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let money = format!("{organiser}/money");
    desk.ok("result tour overall 11");
    let first = server.get(&money);
    let pay = |amount| [("action", "pay"), ("from", "Ane"), ("to", "Jon"), ("amount", amount)];
    let from_page = [&pay("2")[..], &[("seen", first.value("seen")), ("once", first.value("once"))]].concat();
    thread::scope(|taps| {
        for _ in 0..4 {
            taps.spawn(|| server.act(&money, &from_page).says("Ane paid Jon €2.00").status);
        }
    });
    assert_eq!(desk.balances("tour"), [-800, 1800, -1000]);
    server.act(&money, &[&pay("3")[..], &[("seen", server.get(&money).value("seen"))]].concat());
    assert_eq!(desk.balances("tour"), [-500, 1500, -1000]);
}

#[test]
fn deleting_needs_the_pools_name() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    server
        .post(&format!("{organiser}/share"), &[("action", "delete"), ("title", "giro")])
        .says("nothing was deleted");
    assert_eq!(server.get(&players).status, 200);
}

#[test]
fn a_form_from_before_the_deal_cannot_deal_again() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    assert_eq!(
        server.post(&organiser, &[("action", "deal"), ("seen", "1")]).says("already been dealt").status,
        422
    );
}

#[test]
fn an_empty_place_is_named() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let gap = [("action", "result"), ("event", "overall"), ("place-1", "1"), ("place-3", "11")];
    server.post(&organiser, &gap).says("nobody in place 2");
}

#[test]
fn buy_ins_come_before_settling_and_a_new_link_is_announced() {
    let desk = Desk::new();
    desk.ok("new cup list.csv --players Ane,Jon --rules pot");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "cup"));
    let money = server.get(&format!("{organiser}/money")).text();
    assert!(money.find("Who has paid in?").unwrap() < money.find("Settling up").unwrap());
    server.act(&format!("{organiser}/share"), &[("action", "relink-players")]).says("The link is replaced");
}

#[test]
fn the_payment_form_offers_a_pot_that_only_a_roll_over_fills() {
    let desk = Desk::new();
    desk.write("rules.toml", "[stages]\ncount = 2\neach_pays = [1]\n[when]\nnobody_holds = 'roll-over'");
    desk.ok("new tour list.csv --players Ane,Jon,Miren --rules rules.toml");
    desk.ok("deal tour --hat hat.txt");
    desk.ok("result tour 1 1=outsider:Eli");
    assert_eq!(desk.json("show tour")["pot"], 150);
    let (server, money) = (Server::start(&desk), paths(&desk, "tour").0 + "/money");
    assert!(server.get(&money).html.contains(r#"<option value="@pot">"#));
}
