//! People find their own way into the group's next pool, and hear what became of their word.

use serde_json::json;

use crate::common::Desk;
use crate::phone::{Phone, join_path, own_path};
use crate::server::{Server, paths};

#[test]
fn an_old_link_leads_to_the_new_one_from_its_page_and_from_the_posted_link() {
    let desk = Desk::new().open_tour();
    let server = Server::start(&desk);
    let mut phone = Phone::new(&server);
    phone.join(&join_path(&desk, "tour"), "Eli");
    let old = phone.at.clone();
    desk.ok("again tour giro list.csv");
    desk.ok("again giro vuelta list.csv");
    assert!(
        phone.open(&old).says("The group plays again giro").html.contains(&own_path(&desk, "giro", "Eli"))
    );
    let posted = phone.open(&join_path(&desk, "vuelta"));
    assert!(posted.says("Open as Eli").html.contains(&own_path(&desk, "vuelta", "Eli")));
    assert_eq!(server.handed(&paths(&desk, "vuelta").0, "Eli"), None);

    desk.ok("links giro --replace-personal Eli");
    assert_eq!(server.api(&old, "me", None)["next"], json!(null));
}

#[test]
fn a_link_that_the_organiser_saw_never_leads_to_one_that_they_did_not() {
    let desk = Desk::new().open_tour();
    desk.ok("again tour giro list.csv");
    let server = Server::start(&desk);
    let [old, new] = ["tour", "giro"].map(|pool| server.handed(&paths(&desk, pool).0, "Jon").unwrap());
    assert_eq!(server.api(&old, "me", None)["next"]["link"], json!(server.url.clone() + &new));
}

#[test]
fn a_declined_claim_is_told_to_its_payer_until_they_pay_and_a_withdrawn_one_is_not() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 1");
    let (server, jon) = (Server::start(&desk), own_path(&desk, "tour", "Jon"));
    let claim = || server.api(&jon, "claim", Some(json!({ "to": "Ane", "amount": "1" })))["entry"].take();
    let is_told = || server.get(&jon).text().contains("the answer is that it has not arrived: Jon → Ane");
    server.api(&jon, "confirm", Some(json!({ "entry": claim(), "decline": true })));
    assert!(!is_told());
    desk.ok(&format!("confirm tour {} --decline", claim()));
    assert!(is_told() && server.api(&jon, "me", None)["declined"][0]["amount"] == 100);
    desk.ok("pay tour Jon Ane 1");
    assert!(!is_told());
}
