//! End to end in real Chromium. These run with `cargo test --test web -- --ignored`.

mod accessibility;
mod asking;
mod brackets;
mod cup;
mod doubts;
mod driver;
mod feeds;
mod fit;
mod kept;
mod live;
mod money;
mod people;
mod picking;
mod points;
mod predicting;
mod pwa;
mod results;
mod rounds;
mod sessions;
mod starting;
mod tabs;
mod taps;
mod two_phones;

use std::fs;

use crate::common::Desk;
use crate::common::relay::{RANDOMNESS, Reply, SIGNATURE, beacon};
use crate::server::{Server, newest_pool, paths};
use driver::Browser;

const LANGUAGES: [&str; 3] = ["en", "es", "eu"];
const PASTED: &str = "Sagardo\n1 Ibai Zubeldi\n2 Lars Østergård\n\nVeloce\n11 Enzo Carrafa\n12 Łukasz Wroński\n\nPolder\n21 Joris Dekkerman\n22 Sem Dekkerman\n";

/// A message without variables, as its catalogue has it.
fn said(language: &str, id: &str) -> String {
    let catalogue =
        fs::read_to_string(format!("{}/crates/words/locales/{language}/web.ftl", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    catalogue.lines().find_map(|line| line.strip_prefix(&format!("{id} = "))).unwrap().to_owned()
}

/// The server of a desk's pool `tour`, with the organiser's and the players' addresses.
fn serve(desk: &Desk) -> (Server, String, String) {
    let (server, (organiser, players)) = (Server::start(desk), paths(desk, "tour"));
    let (organiser, players) = (server.url.clone() + &organiser, server.url.clone() + &players);
    (server, organiser, players)
}

fn start_and_deal(browser: &Browser, server: &Server) {
    browser.start(server, "bike-race", "classic");
    browser.fill("#setup-players", "Ane\nJon\nMiren");
    browser.fill("#setup-list", PASTED);
    browser.fill("#setup-stages", "2");
    browser.tap("#check");
    browser.sees("#review", "6 riders in 3 teams");
    browser.sees("#review", "The most that anyone can lose is €31.00");
    browser.fill("#setup-title", "Itzulia");
    browser.tap("[value=save]");
    browser.tap("#form-deal summary");
    browser.tap("#form-deal button");
    browser.sees(".reply", "on trust");
}

fn pay_every_line(browser: &Browser, desk: &Desk) {
    browser.tap(".tabs a[href$='/money']");
    browser.sees("main", "Settling up");
    let lines = browser.count(".transfers li");
    assert!(lines > 0);
    for left in (0..lines).rev() {
        browser.tap(".transfers button");
        browser.sees("main", ["Nobody owes anything", "One payment settles"][left as usize]);
    }
    assert_eq!(desk.balances(&newest_pool(desk)), [0, 0, 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_season_runs_from_paste_to_settlement() {
    let desk = Desk::new();
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    start_and_deal(&browser, &server);
    let (organiser, players) = paths(&desk, &newest_pool(&desk));

    browser.open(&format!("{}{players}", server.url));
    assert_eq!(browser.count(".held li"), 0, "the hands show before the reveal");
    browser.tap(".invitation [data-reveal]");
    browser.shows(".stage li");
    for step in 0..6 {
        assert_eq!((browser.count(".stage li"), browser.count(".stage .leader")), (1, u64::from(step >= 3)));
        browser.tap("[data-next]");
    }
    browser.sees("#standings", "Lars Østergård");

    browser.open(&format!("{}{organiser}", server.url));
    assert_eq!(browser.count("#form-result [name^=place]"), 1);
    browser.fill("#result-place-1", "oster");
    browser.tap("#form-result .suggestions li");
    browser.tap("#form-result button");
    browser.sees("#message", "Stage 1: 2 Lars Østergård");
    browser.tap("[data-copy=message]");
    browser.sees("#chat", "Copied");
    browser.tap("#form-result [value=void]");
    browser.sees(".reply", "Stage 2: No winner");
    for (place, who) in [(1, "1=11"), (2, "wronski")] {
        browser.fill(&format!("#result-place-{place}"), who);
    }
    browser.tap("#form-result button");
    browser.sees(".reply", "3rd 12 Łukasz Wroński");
    browser.tap("#result-event option[value=overall]");
    browser.fill("#result-place-3", "21");
    browser.tap("#form-result button");
    browser.sees(".question", "already has a result");
    browser.tap("[name=sure]");
    browser.sees(".reply", "3rd 21 Joris Dekkerman");
    browser.sees(".reply", "11 Enzo Carrafa");

    browser.open(&format!("{}{players}", server.url));
    browser.tap("#me option[value=Jon]");
    browser.sees(".own.is-me .owed", "Jon");
    assert_eq!(browser.count(".own .held li"), 2);
    browser.tap(".tabs [data-key=money]");
    browser.sees(".statement.is-me", "Jon");
    assert_eq!(browser.count(".chart polyline"), 3);

    browser.open(&format!("{}{organiser}", server.url));
    pay_every_line(&browser, &desk);
}

#[test]
#[ignore = "needs Chromium"]
fn the_core_flows_work_without_javascript() {
    let desk = Desk::new();
    let (server, browser) = (Server::start(&desk), Browser::phone(false));
    start_and_deal(&browser, &server);
    assert_eq!(browser.count("[data-copy]"), 0, "the script ran");
    browser.fill("#result-place-1", "dekkerman");
    browser.tap("#form-result button");
    browser.sees(".doubts", "21 Joris Dekkerman");
    browser.sees(".doubts", "22 Sem Dekkerman");
    browser.fill("#result-place-1", "22");
    browser.tap("#form-result button");
    browser.sees("#message", "Stage 1: 22 Sem Dekkerman");
    pay_every_line(&browser, &desk);
    browser.open(&format!("{}{}", server.url, paths(&desk, &newest_pool(&desk)).1));
    browser.sees("#standings", "Ibai Zubeldi");
}

#[test]
#[ignore = "needs Chromium"]
fn a_waiting_page_turns_into_the_reveal_when_the_round_deals() {
    let desk = Desk::new().open_tour();
    desk.ok("lock tour --round 1000");
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    browser.open(&format!("{}{}", server.url, paths(&desk, "tour").1));
    browser.sees("#late", "keeps trying");
    desk.write("round.json", beacon(1000, SIGNATURE));
    desk.ok("deal tour --beacon round.json");
    browser.sees("main", "Reveal the draw");
}

/// The outcomes that failed, after opening an exported page from disk and pressing its button.
fn failed_checks(browser: &Browser, desk: &Desk, html: &str, seen: &str) -> String {
    fs::write(desk.path("page.html"), html).unwrap();
    browser.open("about:blank");
    browser.open(&format!("file://{}#check", desk.path("page.html").display()));
    browser.fill("#seen", seen);
    browser.tap("[data-check]");
    browser.sees(".outcomes", "Not checked: the results and the money");
    browser
        .evaluate(
            "[...document.querySelectorAll('.bad:not([hidden])')].map(line => line.dataset.outcome).join()",
        )
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
#[ignore = "needs Chromium"]
fn the_exported_page_passes_an_honest_draw_and_fails_a_tampered_one() {
    let (desk, browser) = (Desk::with_relay(Reply::round_1000()), Browser::phone(true));
    desk.write("list.csv", "number,name,team\n1,Ibai | Jr,A\\B\n2,Lars Østergård 🚴,A\\B\n11,Enzo <b>,C\n12,Pau Roe,C\n21,Sem Ek,D\n");
    desk.ok("new tour list.csv --players Ane,Jon,Iñaki");
    let commitment = desk.json("lock tour --round 1000")["commitment"].as_str().unwrap().to_owned();
    desk.ok("deal tour");
    let honest = desk.ok("export tour --html");
    let failed = |html: &str, seen: &str| failed_checks(&browser, &desk, html, seen);

    assert_eq!(failed(&honest, &commitment), "");
    assert_eq!(browser.count(".good"), 4);
    browser.sees(".outcomes", "Not checked: that the signature is drand's");
    assert_eq!(failed(&honest, &format!("{}…", commitment[..12].to_uppercase())), "");
    browser.sees(".outcomes", "It matches the start");
    assert_eq!(failed(&honest, &"0".repeat(64)), "seen");
    let player = |name: &str| format!(r#"<span class="player">{name}<"#);
    let swapped = honest
        .replace(&player("Ane"), "\0")
        .replace(&player("Jon"), &player("Ane"))
        .replace('\0', &player("Jon"));
    assert_eq!(failed(&swapped, ""), "hands");
    assert_eq!(failed(&honest.replace(">Pau Roe<", ">Tadej<"), ""), "hands");
    assert!(failed(&honest.replace("each-pays 10.00", "each-pays 99.00"), "").starts_with("ticket"));
    assert!(failed(&honest.replace(RANDOMNESS, &"1".repeat(64)), "").starts_with("value"));
    assert_eq!(failed(&honest.replace("/public/1000", "/public/1001"), ""), "value");

    desk.ok("substitute tour 12 'Oier Berri'");
    assert_eq!(failed(&desk.ok("export tour --html"), ""), "");
    browser.sees(".outcomes", "the first deal");
}

#[test]
#[ignore = "needs Chromium"]
fn the_pages_own_sha256_agrees_at_every_length_round_a_block() {
    use sha2::{Digest, Sha256};

    let desk = Desk::new();
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    browser.open(&server.url);
    let expected: Vec<String> =
        (0..200).map(|length| hex::encode(Sha256::digest("a".repeat(length)))).collect();
    assert_eq!(
        browser.evaluate("Array.from({length: 200}, (_, n) => sha256('a'.repeat(n)))"),
        serde_json::json!(expected)
    );
}

#[test]
#[ignore = "needs Chromium"]
fn drop_out_turns_its_cards_round_by_round() {
    let desk = Desk::new();
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    browser.open(&format!("{}/dropout?players=Ane,Jon,Miren&seed=txapela", server.url));
    for news in ["Jon drops out", "Miren drops out", "Ane wins!"] {
        assert!(!browser.text(".game").contains(news));
        browser.tap("[data-turn=one]");
        browser.sees(".game", news);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_waits_for_a_lottery_and_its_check_refuses_numbers_out_of_order() {
    let desk = Desk::new().open_tour();
    desk.ok("lock tour --public lottery");
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    browser.open(&format!("{}{}", server.url, paths(&desk, "tour").1));
    desk.ok("deal tour --numbers '15 4 8'");
    browser.sees("main", "Reveal the draw");

    let honest = desk.ok("export tour --html");
    assert_eq!(failed_checks(&browser, &desk, &honest, ""), "");
    browser.sees(".outcomes", "Not checked: that these are the numbers");
    for respelled in [">8 4 15<", ">04 8 15<", ">4  8 15<"] {
        let page = honest.replace(">4 8 15<", respelled);
        assert!(failed_checks(&browser, &desk, &page, "").starts_with("numbers"), "{respelled}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_check_passes_a_draw_of_right_to_left_names() {
    let (desk, browser) = (crate::written::right_to_left(), Browser::phone(true));
    let honest = desk.ok("export tour --html");
    assert_eq!(failed_checks(&browser, &desk, &honest, ""), "");
    let tampered = honest.replace("\u{2068}גלעד", "\u{2068}משה");
    assert!(failed_checks(&browser, &desk, &tampered, "").starts_with("hands"));
}
