//! The keys that scripts depend on.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Desk, items};

#[test]
fn draw_deal_and_show_give_the_ticket_and_the_hands() {
    let desk = Desk::new().open_tour();
    for line in ["draw list.csv --players Ane,Jon,Miren --seed abc", "deal tour --seed abc", "show tour"] {
        let report = desk.json(line);
        assert_eq!(report["value"], "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        assert_eq!(report["trust"], "on-trust");
        assert!(report["ticket"].as_str().unwrap().contains("\nsource local\nplayer Ane\n"));
        let line = "entrant 1 1|Ibai Zubeldi|Sagardo";
        let card = json!({ "number": 1, "name": "Ibai Zubeldi", "team": "Sagardo", "tier": 1, "line": line });
        assert_eq!(items(&report["hands"]).filter(|hand| hand["entrants"][0] == card).count(), 1);
    }
}

#[test]
fn amounts_are_minor_units_and_the_pot_has_its_own_key() {
    let desk = Desk::new();
    desk.ok("new cup list.csv --players Ane,Jon,Miren --rules pot --stake 10");
    desk.ok("deal cup --hat hat.txt");
    let reply = desk.json("result cup overall 1");
    assert_eq!(
        (&reply["changed"], &reply["changes"]),
        (&json!(true), &json!([{ "player": "Ane", "amount": 1500 }]))
    );
    let shown = desk.json("show cup");
    assert_eq!(
        (&shown["balances"][0], &shown["pot"]),
        (&json!({ "player": "Ane", "amount": 500 }), &json!(1500))
    );
    desk.ok("result cup overall 1 12 11");
    let plan = desk.json("settle cup");
    let lines = json!([{ "from": "Jon", "to": "Ane", "amount": 400 }, { "from": "Miren", "to": "Ane", "amount": 1000 }]);
    assert_eq!((&plan["transfers"], &plan["minimal"]), (&lines, &json!(true)));
}

#[test]
fn every_command_that_reports_prints_one_json_value() {
    let desk = Desk::new();
    for (line, key) in [
        ("new cup list.csv --players Ane,Jon --rules pot", "worst_loss"),
        ("lock cup --public Lotto", "commitment"),
        ("unlock cup --reason late", "earlier_draws"),
        ("edit cup --add-player Miren", "players"),
        ("deal cup --hat hat.txt", "hands"),
        ("paid-in cup Ane", "balances"),
        ("pay cup Jon @pot 1", "entry"),
        ("out cup 2", "changed"),
        ("swap cup 1 11", "changed"),
        ("rename cup 2 Unax", "changed"),
        ("substitute cup 2 Oier", "changed"),
        ("result cup overall 1 11 21", "events"),
        ("disqualify cup 1", "changes"),
        ("abandon cup --reason Snow", "state"),
        ("undo cup", "changes"),
        ("statement cup", "statements"),
        ("history cup", "history"),
        ("export cup", "checksum"),
        ("list", "pools"),
        ("rules pot", "toml"),
        ("demo", "standings"),
        ("delete cup --yes", "deleted"),
    ] {
        assert!(!desk.json(line)[key].is_null(), "{line}");
    }
}

#[test]
fn a_refusal_is_json_with_its_innermost_causes_code_in_every_language() {
    let desk = Desk::new().dealt_tour();
    desk.write("results.csv", "event,place,name\n1,1,999\n");
    for (line, status, code) in [
        ("show none", 1, "unknown-pool"),
        ("result tour 1 999", 1, "unknown-bib"),
        ("result tour --file results.csv", 1, "unknown-bib"),
        ("result tour --file none.csv", 1, "no-such-file"),
        ("list --db hat.txt", 1, "not-a-database"),
        ("shwo tour", 2, "usage"),
        ("pay tour Ane", 2, "usage"),
    ] {
        let [english, basque] = ["en", "eu"].map(|language| {
            let ran = desk.run(&format!("--json --lang {language} {line}"));
            assert_eq!((ran.status, ran.out.as_str()), (Some(status), ""), "{line}");
            let refusal: Value = serde_json::from_str(&ran.err).unwrap();
            assert_eq!(refusal["error"]["code"], code, "{line}");
            refusal["error"]["text"].as_str().unwrap().to_owned()
        });
        assert!(desk.run(line).err.starts_with(&format!("zozketa: {english}\n")), "{line}");
        assert_ne!(english, basque);
    }
}

/// A code is the name of an error's variant, and tests/catalogue.rs holds the messages to those names.
/// Add new codes to the list at each release, and never take one out.
#[test]
fn no_released_code_has_been_renamed() {
    let parts = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/crates/words/locales/en")).unwrap();
    let messages: String =
        parts.map(|part| format!("\n{}", fs::read_to_string(part.unwrap().path()).unwrap())).collect();
    let codes = include_str!("../fixtures/error-codes.txt").lines();
    let lost: Vec<&str> = codes.filter(|code| !messages.contains(&format!("\nproblem-{code} ="))).collect();
    assert_eq!(lost, [""; 0]);
}
