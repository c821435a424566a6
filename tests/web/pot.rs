//! An office's money, from the first buy-in to the last prize.

use serde_json::json;

use crate::common::{Desk, items};
use crate::phone::{Filled, own_path};
use crate::server::{Server, paths};

const IBAN: &str = "ES91 2100 0418 4502 0005 1332";

/// Three pay in 10 each. The charity gets 3, the winner 18 and the second 9. Ane has 1 and 12, and Jon 11.
fn office(more: &str) -> Desk {
    let desk = Desk::new();
    desk.write(
        "rules.toml",
        format!("buy_in = 10\ncharity = '10%'\n{more}\n[[event]]\nname = 'overall'\npot = ['60%', '30%']"),
    );
    desk.ok("new tour list.csv --rules rules.toml --players Ane,Jon,Miren");
    desk.ok("deal tour --hat hat.txt");
    desk
}

#[test]
fn a_bankers_cash_counts_their_own_stake_and_prize_and_ends_at_nothing() {
    let desk = office("banker = 'Ane'");
    for (step, expected) in [
        (
            "paid-in tour Jon Miren",
            "Cash in hand (Ane): €30.00. Taken in: €30.00, with Ane's own €10.00. Paid out: €0.00.",
        ),
        ("pay tour Ane @charity 1", "For charity: €3.00, of which €1.00 is paid."),
        ("pay tour @pot @charity 2", "Paid to charity: €3.00."),
        ("show tour", "Cash in hand (Ane): €27.00."),
        ("result tour overall 11 1", "Cash in hand (Ane): €18.00."),
        (
            "pay tour Ane Jon 18",
            "€0.00. Taken in: €30.00, with Ane's own €10.00. Paid out: €30.00, with Ane's own €9.00.",
        ),
    ] {
        desk.ok(step);
        let settled = desk.ok("settle tour");
        assert!(settled.contains(expected), "after {step}: {settled}");
    }
}

#[test]
fn a_banker_who_has_won_is_not_out_of_pocket_before_the_others_pay() {
    let desk = office("banker = 'Ane'");
    desk.ok("result tour overall 1 11");
    Server::start(&desk).get(&format!("{}/money", paths(&desk, "tour").0)).says("Cash in hand (Ane): €0.00.");
}

#[test]
fn only_those_who_owe_the_pot_see_how_to_pay_it() {
    let desk = office("");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let form = Filled::of(&server.get(&format!("{organiser}/money")), r#"name="person" value="@pot""#);
    let save = |details| server.post(&form.target, &form.clone().with("details", details).pairs());
    save("ES91 2100 0418 4502 0005 1333, or cash").says("IBAN has a character wrong");
    server
        .get(save("Cash at <b>desk 12</b> or pay.example/pot").header("location"))
        .says("Those who owe the pot will see");
    desk.ok("paid-in tour Jon");

    let [ane, jon] = ["Ane", "Jon"].map(|name| own_path(&desk, "tour", name));
    let seen = |link: &str| server.get(&format!("{link}/api/me")).html.contains("desk 12");
    assert_eq!([seen(&ane), seen(&jon)], [true, false]);
    let page = server.get(&ane);
    assert!(
        page.html.contains("desk 12")
            && !page.html.contains("<b>desk")
            && !page.html.contains("//pay.example")
    );
    let public = [
        server.get(&players).html,
        desk.ok("export tour"),
        desk.ok("settle tour --chat"),
        desk.ok("history tour"),
    ];
    assert!(public.iter().all(|text| !text.contains("desk 12")));
    assert!(desk.ok("settle tour").contains("To pay the pot: Cash at"));
}

#[test]
fn the_pots_details_are_the_bankers_and_go_on_to_the_next_pool() {
    let (plain, banked) = (office(""), office("banker = 'Jon'"));
    assert_eq!(banked.json(&format!("pay-to tour @pot {IBAN}"))["player"], "Jon");
    plain.ok(&format!("pay-to tour @pot {IBAN} Ane Lasa"));
    plain.ok("again tour next list.csv");
    let listed = Server::start(&plain).get(&format!("{}/api/pay-to", paths(&plain, "next").0)).html;
    let listed: serde_json::Value = serde_json::from_str(&listed).unwrap();
    assert_eq!(listed["people"], json!([{ "player": "@pot", "pay_to": format!("{IBAN}, Ane Lasa") }]));
    Desk::new().dealt_tour().refuses("pay-to tour @charity cash", "this pool has no");
}

#[test]
fn someone_who_paid_and_left_has_a_statement() {
    let desk = Desk::new();
    for step in [
        "new tour list.csv --rules pot --stake 5 --players Ane,Jon,Miren",
        "paid-in tour Miren",
        "leave tour Miren",
    ] {
        desk.ok(step);
    }
    let all = desk.json("statement tour");
    let balances: Vec<_> = items(&all["statements"]).map(|it| json!([it["player"], it["balance"]])).collect();
    assert_eq!(json!(balances), json!([["Ane", -500], ["Jon", -500], ["Miren", 500]]));
    let own = desk.ok("statement tour miren");
    assert!(own.contains("Miren is owed €5.00.") && !own.contains("Jon"), "{own}");
}
