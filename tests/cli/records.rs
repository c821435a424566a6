//! Exporting, verifying and importing.

use serde_json::{Value, json};

use crate::common::Desk;
use crate::common::relay::Reply;

/// A pool with a beacon, a result and a payment, exported as `tour.json`.
fn exported() -> (Desk, String) {
    let desk = Desk::with_relay(Reply::round_1000()).open_tour();
    for line in ["lock tour --round 1000", "deal tour", "result tour 1 1", "pay tour Ane Jon 0.25"] {
        desk.ok(line);
    }
    let record = desk.ok("export tour");
    desk.write("tour.json", &record);
    (desk, record)
}

fn edited(original: &Value, pointer: &str, new: Value) -> String {
    let mut copy = original.clone();
    *copy.pointer_mut(pointer).unwrap() = new;
    copy.to_string()
}

#[test]
fn a_record_verifies_with_no_database_or_relay() {
    let (source, record) = exported();
    let commitment = source.json("show tour")["commitment"].as_str().unwrap().to_uppercase();
    let desk = Desk::new();
    desk.write("tour.json", record);
    let verdict = desk.ok("verify tour.json");
    assert!(verdict.contains("really drand's, for round 1000") && verdict.contains("Not checked: "));
    assert_eq!(
        desk.json(&format!("verify tour.json --commitment {commitment}"))["commitment_compared"],
        true
    );
    desk.refuses(&format!("verify tour.json --commitment {}", "0".repeat(64)), "another draw");
    desk.refuses(&format!("verify tour.json --commitment {}", &commitment[..12]), "not a whole check code");
    assert!(!desk.db().exists() && desk.relay.asked().is_empty());
}

#[test]
fn an_import_restores_everything_and_never_overwrites() {
    let (source, record) = exported();
    source.ok("result tour 2 2");
    source.refuses("import tour.json", "never overwritten");
    let desk = Desk::new();
    desk.write("tour.json", &record);
    desk.ok("import tour.json");
    assert_eq!(desk.ok("export tour"), record);
}

#[test]
fn a_record_holds_no_link() {
    let (desk, record) = exported();
    let database = rusqlite::Connection::open(desk.db()).unwrap();
    let tokens: String =
        database.query_row("SELECT group_concat(token) FROM links", [], |row| row.get(0)).unwrap();
    assert!(tokens.split(',').all(|token| !record.contains(token)));
}

#[test]
fn an_edit_to_any_part_is_named() {
    let (desk, record) = exported();
    let record: Value = serde_json::from_str(&record).unwrap();
    let ticket = record["ticket"].as_str().unwrap().replace("player Jon", "player Koldo");
    let forged = format!("c0{}", "0".repeat(94));
    for (pointer, new, cause) in [
        ("/format", json!("zozketa-record/4"), "newer format"),
        ("/name", json!("giro"), "checksum differs"),
        ("/draw", json!(2), "\"draw\" does not follow"),
        ("/ticket", json!(ticket), "in the sealed sheet, but not in force: player Koldo"),
        ("/commitment", json!("0".repeat(64)), "does not give the stated check code"),
        ("/trust", json!("beacon"), "\"trust\" does not follow"),
        ("/value", json!("0".repeat(64)), "\"value\" does not follow"),
        ("/signature", json!(forged), "\"signature\" does not follow"),
        ("/hands/0/entrants", record["hands"][1]["entrants"].clone(), "other contenders to Ane"),
        ("/hands", json!([]), "\"hands\" does not follow"),
        ("/balances/1/amount", json!(99), "Jon's balance is stated as €0.99"),
        ("/pot", json!(1), "\"pot\" does not follow"),
        ("/charity", json!(1), "\"charity\" does not follow"),
        (
            "/history/0/fact/created/players/1",
            json!("Koldo"),
            "in force, but not in the sealed sheet: player Koldo",
        ),
        ("/history/0/fact/created/entrants/0/tier", json!(2), "not in the sealed sheet: entrant 2 1|"),
        (
            "/history/0/fact/created/rules/events/0/prizes/0/each_pays",
            json!(900),
            "rule stage 1|each-pays 9.00",
        ),
        ("/history/0/fact/created/rules/buy_in", json!(i64::MIN), "entry 1 of the history"),
        ("/history/1/at", json!("2023-08-23T15:10:00Z"), "checksum differs"),
        ("/history/2/fact/dealt/randomness/signature", json!(forged), "is not drand's"),
        ("/history/3/fact/results/0/outcome", json!("void"), "but the history gives"),
        ("/history/3/fact/results/0/outcome/ranking/0/0/entrant", json!(99), "entry 4 of the history"),
        ("/history/4/fact/paid/payments/0/amount", json!(i64::MAX), "entry 5 of the history"),
        ("/history/4/fact", json!({ "undone": 3 }), "of the history"),
        ("/history/4/number", json!(9), "entry 5 of the history"),
        ("/history", json!([]), "entry 1 of the history"),
    ] {
        desk.write("edited.json", edited(&record, pointer, new));
        desk.refuses("verify edited.json", cause);
        desk.refuses("import edited.json", cause);
    }
}

#[test]
fn a_record_cut_off_anywhere_is_refused_as_such() {
    let (desk, record) = exported();
    for length in (1..record.len() - 1).step_by(record.len() / 20).chain([record.len() - 2]) {
        desk.write("cut.json", &record[..length]);
        desk.refuses("verify cut.json", "cut off");
    }
    desk.refuses("verify list.csv", "not a zozketa record");
}

#[test]
fn a_one_off_draw_verifies_unless_it_is_edited() {
    let desk = Desk::new();
    let draw = desk.json("draw list.csv --players Ane,Jon,Miren --seed a");
    desk.write("draw.json", draw.to_string());
    assert!(desk.ok("verify draw.json").contains("Draw on trust."));
    desk.refuses("import draw.json", "verified but not imported");
    for (pointer, new, cause) in [
        ("/trust", json!("beacon"), "\"trust\" does not follow"),
        ("/source", json!({"drand": 1000}), "\"source\" does not follow"),
        ("/hands/0/entrants", draw["hands"][1]["entrants"].clone(), "other contenders to Ane"),
        ("/hands/0/entrants/0/name", json!("Someone Better"), "differs from its line"),
    ] {
        desk.write("edited.json", edited(&draw, pointer, new));
        desk.refuses("verify edited.json", cause);
    }
}

#[test]
fn a_key_that_is_added_to_a_hand_or_contradicts_the_ticket_is_refused() {
    let desk = Desk::new();
    let draw = desk.ok("draw list.csv --players Ane,Jon --seed a --json");
    for (before, added, cause) in [
        ("\"player\":", "\"also\":[7],", "edited"),
        ("\"tier\":", "\"holder\":\"Jon\",", "edited"),
        ("\"hands\":", "\"round\":1000,", "\"round\" does not follow"),
        ("\"hands\":", "\"due\":\"2030-01-01T00:00:00Z\",", "\"due\" does not follow"),
    ] {
        desk.write("edited.json", draw.replacen(before, &format!("{added}{before}"), 1));
        desk.refuses("verify edited.json", cause);
    }
}

#[test]
fn a_file_of_too_many_values_or_bytes_is_refused_unread_unless_it_is_a_pools_record() {
    let desk = Desk::new().dealt_tour();
    let draw = |hands: &str| format!(r#"{{"hands": [{hands}1]}}"#);
    desk.write("values.json", draw(&"1,".repeat(2_000_000)));
    desk.write("bytes.json", draw(&" ".repeat(52 << 20)));
    desk.write("lines.json", json!({ "ticket": "a\n".repeat(400_001) }).to_string());
    desk.refuses("verify lines.json", "holds too much");
    desk.refuses("verify values.json", "holds too much");
    desk.refuses("verify bytes.json", "larger than 52 MB");
    desk.write("long.json", desk.run("export tour").out + &" ".repeat(52 << 20));
    desk.ok("verify long.json");
}
