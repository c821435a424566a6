//! A person's own page, and paying from it.

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};

use crate::common::Desk;
use crate::phone::{Filled, Phone, join_path, own_path};
use crate::server::{Page, Server, paths};

const IBAN: &str = "ES91 2100 0418 4502 0005 1332";

/// Jon has won a stage, so Ane and Miren each owe him one euro.
fn tour() -> (Desk, Server, [String; 3]) {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 carrafa");
    let (server, own) =
        (Server::start(&desk), ["Ane", "Jon", "Miren"].map(|name| own_path(&desk, "tour", name)));
    (desk, server, own)
}

fn code_path(page: &Page) -> &str {
    page.html.split(r#"<img class="qr large" src=""#).nth(1).unwrap().split('"').next().unwrap()
}

#[test]
fn the_page_opens_on_its_own_person_and_is_never_another_ones() {
    let (desk, server, [ane, jon, _]) = tour();
    let page = server.get(&jon);
    page.says("11 Enzo Carrafa").says("1st of 3").says("You are owed €2.00").says("From Ane €1.00");
    assert!(page.html.contains(&paths(&desk, "tour").1) && page.header("cache-control") == "no-store");
    let page = server.get(&ane);
    page.says("Ibai Zubeldi").says("You owe €1.00").says("Pay Jon €1.00");
    assert!(!page.html.contains(&jon) && !page.text().contains("Miren"));
}

#[test]
fn each_seat_shows_its_hand_and_its_chance() {
    let desk = Desk::new();
    desk.write("odds.csv", "name,odds\nAritz,2.0\nBasoa,4.0\nCierzo,4.0\n");
    desk.write("hat.txt", "Ane: Aritz\nAne (2): Basoa\nJon: Cierzo");
    for step in [
        "new race odds.csv --rules pot --tiers-by odds",
        "join race Ane --seats 2",
        "join race Jon",
        "deal race --hat hat.txt",
    ] {
        desk.ok(step);
    }
    let page = Server::start(&desk).get(&own_path(&desk, "race", "Ane"));
    page.says("by the odds: 50% Aritz").says("by the odds: 25% Basoa");
    assert!(!page.text().contains("Cierzo"));
}

#[test]
fn open_picks_show_to_their_owner_alone() {
    let desk = Desk::new();
    desk.write("picks.toml", "format = 2\n[picks]\ncount = 2\n[[event]]\nname = 'overall'\npoints = [5, 3]");
    for step in [
        "new tour list.csv --rules picks.toml",
        "join tour Ane --seats 2",
        "join tour Jon",
        "pick tour Ane 1 11",
    ] {
        desk.ok(step);
    }
    let (server, ane) = (Server::start(&desk), own_path(&desk, "tour", "Ane"));
    let page = server.get(&ane);
    page.says("Ibai Zubeldi").says("Ane (2) You have not picked yet");
    assert!(page.html.contains(&format!("{ane}/pick?seat=Ane+%282%29")));
    for other in [own_path(&desk, "tour", "Jon"), join_path(&desk, "tour")] {
        assert!(!server.get(&other).html.contains("Zubeldi"));
    }
    for step in ["pick tour 'Ane (2)' 2 12", "pick tour Jon 21 22", "close tour", "result tour overall 11 21"]
    {
        desk.ok(step);
    }
    assert!(server.get(&ane).says("1st of 3").says("Enzo Carrafa").html.contains(&format!("{ane}/proof")));
}

#[test]
fn pay_details_show_only_while_the_plan_says_to_pay_their_owner() {
    let (desk, server, [ane, jon, miren]) = tour();
    let (mut phone, stamp) = (Phone::new(&server), |path: &str| server.get(&format!("{path}/stamp")).html);
    desk.ok("pay tour Miren Jon 1");
    let (form, before) = (Filled::of(&phone.open(&jon), "own-details"), stamp(&ane));
    let mistyped = phone.send(&form.clone().with("details", &IBAN.replace("32", "33")));
    assert_eq!(mistyped.says("a character wrong").value("details"), IBAN.replace("32", "33"));
    phone.send(&form.clone().with("details", &format!("{IBAN} Jon Arana"))).says("Saved");
    assert_ne!(before, stamp(&ane));

    let page = server.get(&ane);
    assert!(page.says(IBAN).html.contains(r#"data-copy-text="ES9121000418450200051332""#));
    let text = "BCD\n002\n1\nSCT\n\nJon Arana\nES9121000418450200051332\nEUR1.00\n\n\nAne: tour";
    let expected =
        QrCode::with_error_correction_level(text, EcLevel::M).unwrap().render::<svg::Color>().build();
    let code = code_path(&page);
    assert!(server.get(code).html == expected);
    let players = paths(&desk, "tour").1;
    for other in [&miren, &jon, &players, &join_path(&desk, "tour")] {
        assert_eq!(server.get(&code.replace(&ane, other)).status, 404);
    }
    for other in [miren.clone(), join_path(&desk, "tour"), format!("{players}/record.json"), players] {
        assert!(!server.get(&other).html.contains("0418"), "{other}");
    }

    // Neither a claim nor a receipt makes Jon her creditor.
    let made_up = [("action", "received"), ("from", "Jon"), ("amount", "1"), ("seen", "4")];
    server.post(&miren, &made_up).says("do not have to pay you that much");
    let claimed = server.act(&miren, &[("action", "claim"), ("to", "Jon"), ("amount", "1")]);
    assert!(!claimed.says("Waiting for Jon").html.contains("0418"));

    assert_eq!(
        phone.send(&form.with("details", "paypal.me/adibidea")).status,
        409,
        "an old form replaced newer details"
    );
    let form = || Filled::of(&server.get(&jon), "own-details");
    phone.send(&form().with("details", "paypal.me/adibidea"));
    assert!(server.get(&ane).html.contains(r#"href="https://paypal.me/adibidea/1EUR""#));
    phone.send(&form().with("details", "+34 600 12 34 56"));
    assert!(server.get(&ane).html.contains(r#"data-copy-text="+34600123456""#));
    phone.send(&form().with("instead", "forget-details")).says("removed");
    server.get(&ane).says("Jon has not said here how to be paid");

    phone.send(&form().with("details", &format!("{IBAN} Jon Arana")));
    desk.ok("pay tour Ane Jon 1");
    assert!(server.get(code).status == 404 && !server.get(&ane).html.contains("0418"));
}

#[test]
fn a_claim_waits_for_its_receiver_and_every_tap_counts_once() {
    let (desk, server, [ane, jon, _]) = tour();
    let mut phone = Phone::new(&server);
    let claim = Filled::of(&phone.open(&ane), "I have paid");
    phone.send_unheard(&claim);
    phone.send(&claim).says("Waiting for Jon");
    phone.tap(&ane, "Take that back").says("I have paid");
    assert_eq!(phone.send(&claim).status, 409, "an old form passes for a double tap");
    phone.tap(&ane, "I have paid");
    let decline = Filled::of(phone.open(&jon).says("Ane says that they have paid you €1.00"), "Yes, mark");
    phone.send(&decline.with("instead", "decline")).says("not paid after all");
    assert_eq!(desk.balances("tour"), [-100, 200, -100]);

    phone.tap(&ane, "I have paid");
    for words in ["Yes, mark", "Mark as received"] {
        let form = Filled::of(&phone.open(&jon), words);
        phone.send_unheard(&form);
        phone.send(&form).says("Recorded as paid");
    }
    assert_eq!(desk.balances("tour"), [0, 0, 0]);
    phone.open(&ane).says("You are all square");
}

#[test]
fn only_a_likely_slip_is_asked_about() {
    let (desk, server, [ane, jon, miren]) = tour();
    let mut phone = Phone::new(&server);
    let part = Filled::of(&phone.open(&ane), "inputmode=\"decimal\"");
    assert!(phone.send(&part.clone().with("amount", "half")).html.contains(r#"value="half""#));
    let question = phone.send(&part.clone().with("amount", "50"));
    question.says("Ane owes €1.00, and this payment is €50.00");
    assert!(!server.answer(&ane, &question, false).text().contains("Waiting"));
    phone.send(&part.with("amount", "0,40")).says("paid €0.40. Waiting for Jon");
    phone.tap(&jon, "Yes, mark").says("From Ane €0.60");

    let old = Filled::of(&phone.open(&miren), "I have paid");
    desk.ok("pay tour Miren Jon 1");
    phone.send(&old).says("the pool has changed since you opened this page");
}

#[test]
fn the_pages_stay_small_in_a_pool_of_ten_thousand() {
    let desk = Desk::new();
    desk.write("players.txt", (1..=10_000).map(|n| format!("Lagun {n}\n")).collect::<String>());
    desk.ok("new big list.csv --players-file players.txt --rules pot --banker 'Lagun 1'");
    let server = Server::start(&desk);
    let pages =
        [join_path(&desk, "big"), own_path(&desk, "big", "Lagun 1"), own_path(&desk, "big", "Lagun 77")];
    for step in ["list", "deal big", "result big overall 1 2 11"] {
        desk.ok(step);
        for (path, most) in pages.iter().zip([15_000, 100_000, 15_000]) {
            let page = server.get(path);
            assert!(page.status == 200 && page.bytes.len() < most, "{step} {path}: {}", page.bytes.len());
        }
    }
}
