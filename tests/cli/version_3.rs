//! Files written by version 3, which every later version must open whole. They are never regenerated.

use serde_json::{Value, json};

use crate::common::Desk;
use crate::version_1::{assert_reports_kept, copy_from};

/// In `porra` a name was corrected, a link replaced, and someone left after paying in. Its debts went
/// to `next`, which a debtor sits out. `picking` is still open.
const POOLS: [&str; 3] = ["porra", "next", "picking"];

#[test]
fn the_database_and_the_records_open_whole() {
    let (stored, imported) = (Desk::new(), Desk::new());
    copy_from(&stored, "v3", "pools.db");
    for pool in POOLS {
        let record: Value =
            serde_json::from_slice(&copy_from(&imported, "v3", &format!("{pool}.json"))).unwrap();
        imported.ok(&format!("import {pool}.json"));
        for desk in [&stored, &imported] {
            let exported: Value = serde_json::from_str(&desk.run(&format!("export {pool}")).out).unwrap();
            assert_eq!(exported["history"], record["history"], "{pool}");
        }
    }
    let former = json!([{ "player": "Jon", "amount": -1000 }, { "player": "Koldo", "amount": 1000 }]);
    assert_eq!([&stored, &imported].map(|desk| desk.json("show next")["former"] == former), [true; 2]);
    assert_reports_kept(&stored, "v3");
    assert!(stored.ok("settle next").contains("paypal.me/example"));
    assert!(stored.json("close picking")["ticket"].as_str().unwrap().contains("rule squad Eli||2|11\n"));
}

/// Ane has 11 points and Jon 6. The last match is open, and Jon has his joker on 0-2.
#[test]
fn predictions_that_had_closed_verify_and_those_still_open_count() {
    let desk = Desk::new();
    copy_from(&desk, "v3", "pools.db");
    copy_from(&desk, "v3", "league.json");
    desk.ok(
        "verify league.json --commitment 5c20edd36df090d553eb051a02ade728b0a8f4e20e80c01183da507a042bf319",
    );
    desk.ok("match league Brisa Corvo 0-2");
    let table = desk.json("show league")["standings"].clone();
    assert_eq!([&table[0]["points"], &table[1]["points"]], [14, 11]);
    assert_eq!(desk.balances("league"), [-400, 400]);
}
