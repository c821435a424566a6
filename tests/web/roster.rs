//! The organiser's side of joining, paying and playing again.

use serde_json::json;

use crate::common::{Desk, items};
use crate::filled::between;
use crate::server::{Page, Server, newest_pool, paths};

const IBAN: &str = "GB82 WEST 1234 5698 7654 32";

fn personal(desk: &Desk, pool: &str, at: usize) -> String {
    let link = desk.json(&format!("links {pool}"))["personal"][at]["link"].take();
    format!("/m/{}", link.as_str().unwrap().rsplit('/').next().unwrap())
}

#[test]
fn a_pool_for_joining_needs_no_players_and_leads_to_its_invitation() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let mut form = vec![
        ("step", "save"),
        ("title", "Derby"),
        ("bets", "pot"),
        ("stake", "5"),
        ("prize-place-1", "100%"),
        ("list", "name,odds\nAsh,9/1\nBirch,evens\nCedar,4/1\nDamson,3/1"),
        ("tiers-by", "odds"),
    ];
    server.post("/new", &[&form[..], &[("players", "Ane")]].concat()).says("at least two players");
    form.extend([
        ("by-link", "yes"),
        ("closes", "2099-07-03T12:00"),
        ("closes-at", "2099-07-03T10:00:00.000Z"),
        ("cap", "3"),
        ("then", "deal"),
    ]);
    let page = server.act("/new", &form);
    page.says("Derby: who is in?")
        .says("3 Jul 2099, 10:00:00 UTC")
        .says("dealt at once")
        .says("3 of 3 entries");
    let pool = newest_pool(&desk);
    assert!(
        page.html.contains(
            desk.json(&format!("links {pool}"))["join"].as_str().unwrap().rsplit('/').next().unwrap()
        )
    );

    let people = paths(&desk, &pool).0 + "/people";
    server.act(&people, &[("action", "join"), ("name", "Ane"), ("seats", "2")]).says("Ane 2 entries");
    server.post(&people, &[("action", "join"), ("name", "Jon"), ("seats", "2")]).says("1 entry is left");
    server
        .act(&people, &[("action", "terms"), ("instead", "no-deadline"), ("seats-each", "2")])
        .says("no deadline");
    server.act(&people, &[("action", "join"), ("name", "Jon")]);
    server
        .act(&people, &[("action", "rename-person"), ("person", "Ane"), ("name", "Ane B")])
        .says("Ane B 2 entries");
    server.act(&people, &[("action", "seats"), ("person", "Ane B"), ("seats", "1")]);
    assert_eq!(desk.balances(&pool), [-500, -500]);
    desk.ok(&format!("deal {pool}"));
    assert!(server.get(&(paths(&desk, &pool).1 + "/all")).html.contains("data-chance"));
}

#[test]
fn seats_typed_on_the_form_last_through_an_edit() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let form = |players, bets| {
        [
            ("step", "save"),
            ("title", "Cup"),
            ("riders", "8"),
            ("players", players),
            ("bets", bets),
            ("stake", "5"),
            ("prize-place-1", "100%"),
        ]
    };
    server.act("/new", &form("Ane x3\nJon", "pot"));
    let pool = newest_pool(&desk);
    assert_eq!(desk.balances(&pool), [-1500, -500]);
    let edit = paths(&desk, &pool).0 + "/edit";
    server.get(&edit).says("Ane ×3 Jon");
    server.act(&edit, &form("Ane ×3\nJon\nEli x2", "keep"));
    assert_eq!(desk.balances(&pool), [-1500, -500, -1000]);
    server.act(&edit, &form("Ane\nJon", "keep"));
    assert_eq!(desk.balances(&pool), [-500, -500]);
}

#[test]
fn a_lost_link_can_be_passed_back_or_replaced_and_someone_can_be_taken_out() {
    let desk = Desk::new().open_tour();
    let (server, people) = (Server::start(&desk), paths(&desk, "tour").0 + "/people");
    let (page, own) = (server.get(&people), personal(&desk, "tour", 1));
    let handed = |page: &Page| {
        between(between(&page.html, r#"data-player="Jon""#, "</details>"), &server.url, "<").to_owned()
    };
    let old = handed(&page);
    server.get(&old).says("Jon");
    let asked = server.post(&people, &[("action", "relink-person"), ("person", "Jon"), ("seen", "1")]);
    assert_eq!((asked.status, server.get(&old).status), (409, 200));
    let taps = [(); 2].map(|()| server.follow(&server.answer(&people, &asked, true)));
    let new = handed(taps[0].says("The organiser made a new link for: Jon"));
    assert_eq!(
        (handed(&taps[1]), [&old, &own, &new].map(|link| server.get(link).status)),
        (new.clone(), [404, 404, 200])
    );

    let join = desk.json("links tour")["join"].take();
    server.act(&people, &[("action", "relink-join")]);
    assert_ne!(desk.json("links tour")["join"], join);
    server.act(&people, &[("action", "leave"), ("person", "Jon")]).says("Left: Jon");
}

#[test]
fn the_organiser_sees_how_to_pay_and_answers_a_claim() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 1");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let (people, money) = (format!("{organiser}/people"), format!("{organiser}/money"));
    server.post(&people, &[("action", "pay-to"), ("person", "Ane"), ("details", "GB82 WEST 1")]).says("IBAN");
    server.act(&people, &[("action", "pay-to"), ("person", "Ane"), ("details", IBAN)]).says(IBAN);
    assert!(!server.get(&players).html.contains("WEST"));

    server.act(&personal(&desk, "tour", 1), &[("action", "claim"), ("to", "Ane"), ("amount", "1")]);
    let page = server.get(&money);
    page.says(IBAN).says("Jon says that they have paid Ane €1.00").says("tour: still to pay Miren → Ane");
    server.act(&money, &[("action", "confirm"), ("claim", page.value("claim"))]);
    assert_eq!(
        (desk.balances("tour"), &desk.json("settle tour")["claims"]),
        (vec![100, 0, -100], &json!([]))
    );
}

#[test]
fn playing_again_is_shown_back_and_a_double_tap_starts_one_pool() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 1");
    let (server, share) = (Server::start(&desk), paths(&desk, "tour").0 + "/share");
    let form = [
        ("action", "again"),
        ("title", "Vuelta"),
        ("table", "Al Roe\nBo Ek\nCy Orr"),
        ("carry", "yes"),
        ("seen", "3"),
    ];
    let asked = server.post(&share, &form);
    asked.says("3 riders").says("Jon → Ane: €1.00").says("cannot be undone");
    assert_eq!(desk.balances("tour"), [200, -100, -100]);
    let sure = [&form[..], &[("sure", asked.value("sure"))]].concat();
    let (first, second) = (server.post(&share, &sure), server.post(&share, &sure));
    assert_eq!((first.status, first.header("location")), (303, second.header("location")));
    assert_eq!(items(&desk.json("list")["pools"]).count(), 2);
    assert_eq!(
        (desk.balances("tour"), desk.balances(&newest_pool(&desk))),
        (vec![0, 0, 0], vec![200, -100, -100])
    );
}

#[test]
fn a_person_with_three_seats_has_one_statement_on_the_players_page() {
    let desk = Desk::new();
    desk.ok("new tour list.csv --players Jon,Eli --rules pot --stake 5");
    desk.ok("join tour Ane --seats 3");
    desk.ok("deal tour");
    let page = Server::start(&desk).get(&format!("{}/money", paths(&desk, "tour").1));
    assert_eq!(page.html.matches("Ane owes €15.00").count(), 1);
    page.says("Balance -€15.00");
}

#[test]
fn debts_are_carried_only_once_claims_are_answered_and_the_cash_goes_with_them() {
    let desk = Desk::new();
    for step in
        ["new giro list.csv --players Ane,Jon,Miren --rules pot --stake 10", "deal giro --hat hat.txt"]
    {
        desk.ok(step);
    }
    for step in ["pay giro Jon @pot 10", "pay giro Miren @pot 4", "result giro overall 1 12 21 2 11 22"] {
        desk.ok(step);
    }
    let (server, miren) = (Server::start(&desk), personal(&desk, "giro", 2));
    server.act(&miren, &[("action", "claim"), ("to", "Ane"), ("amount", "1")]);
    desk.refuses("again giro tour list.csv --carry", "still to be confirmed");
    desk.ok("confirm giro 6 --decline");
    desk.ok("again giro tour list.csv --carry");
    server.get(&miren).says("has moved to tour");
    for (pool, cash) in [("giro", "€0.00"), ("tour", "€14.00")] {
        server.get(&(paths(&desk, pool).0 + "/money")).says(&format!("Cash in hand (the pot): {cash}"));
    }
}

#[test]
fn someone_who_has_paid_can_leave_and_keeps_their_page_until_they_have_it_back() {
    let desk = Desk::new();
    desk.ok("new tour list.csv --players Ane,Jon,Miren --rules pot --stake 5");
    let (server, miren) = (Server::start(&desk), personal(&desk, "tour", 2));
    server.act(&miren, &[("action", "claim"), ("to", "@pot"), ("amount", "5")]);
    server.post(&miren, &[("action", "own-leave")]).says("still to be confirmed");
    desk.ok("confirm tour 2");
    desk.refuses("edit tour --remove-player Miren", "zozketa leave");
    server.act(&miren, &[("action", "own-leave")]).says("You are not playing").says("You are owed €5.00");
    assert_eq!(desk.json("show tour")["former"], serde_json::json!([{ "player": "Miren", "amount": 500 }]));
    desk.ok("pay tour @pot Miren 5");
    server.get(&miren).says("You are all square");
    assert_eq!(desk.balances("tour"), [-500, -500]);

    for report in ["history tour", "statement tour", "settle tour", "export tour --html"] {
        desk.ok(report);
    }
}
