//! Files written by version 2, which every later version must open whole. They are never regenerated.

use serde_json::{Value, json};

use crate::common::{Desk, items};
use crate::version_1::{assert_reports_kept, copy_from};

/// `porra` was picked, reopened, relisted and raced. `club` was joined, dealt by odds and carried into
/// `next`. `picking` is still open, so its record has no picks.
const POOLS: [&str; 4] = ["porra", "club", "next", "picking"];

fn record(desk: &Desk, pool: &str) -> Value {
    serde_json::from_slice(&copy_from(desk, "v2", &format!("{pool}.json"))).unwrap()
}

fn assert_whole(desk: &Desk, pool: &str) {
    let exported: Value = serde_json::from_str(&desk.run(&format!("export {pool}")).out).unwrap();
    assert_eq!(exported["history"], record(desk, pool)["history"], "{pool}");
}

#[test]
fn the_database_opens_whole_with_its_secrets_and_takes_a_new_entry() {
    let desk = Desk::new();
    copy_from(&desk, "v2", "pools.db");
    POOLS.iter().for_each(|pool| assert_whole(&desk, pool));
    desk.ok("edit next --banker Ane");
    assert!(desk.ok("settle next").contains("GB82 WEST 1234 5698 7654 32"));
    assert!(desk.json("close picking")["ticket"].as_str().unwrap().contains("rule squad Ane|1|1|11|2\n"));
}

#[test]
fn the_records_verify_and_import_whole() {
    let desk = Desk::new();
    for pool in POOLS {
        record(&desk, pool);
        desk.ok(&format!("import {pool}.json"));
        assert_whole(&desk, pool);
    }
    for pool in ["porra", "club"] {
        desk.ok(&format!("verify {pool}.json --commitment {}", record(&desk, pool)["commitment"]));
    }
    let table = desk.json("show porra");
    let points: Vec<Value> =
        items(&table["standings"]).map(|row| json!([row["player"], row["points"]])).collect();
    assert_eq!(json!(points), json!([["Jon", 55], ["Ane", 45], ["Miren", 43], ["Koldo", 4]]));
    assert_eq!((desk.balances("club"), desk.balances("next")), (vec![0, 0, 0], vec![-500, -500, -1000]));
}

#[test]
fn the_rules_file_gives_the_same_rules() {
    let desk = Desk::new();
    copy_from(&desk, "v2", "rules.toml");
    desk.ok("new picking list.csv --rules rules.toml");
    let created = |record: &Value| record["history"][0]["fact"].clone();
    assert_eq!(created(&desk.json("export picking")), created(&record(&desk, "picking")));
}

#[test]
fn every_json_report_keeps_what_the_release_printed() {
    let desk = Desk::new();
    copy_from(&desk, "v2", "pools.db");
    assert_reports_kept(&desk, "v2");
}

/// It was fed, corrected by hand, swapped and told a name. Its database also has the feed and a chat.
#[test]
fn a_cup_opens_whole_from_its_database_its_record_and_its_rules() {
    let (stored, imported) = (Desk::new(), Desk::new());
    stored.write("pools.db", copy_from(&stored, "v2", "cup.db"));
    let commitment = record(&imported, "cup")["commitment"].clone();
    imported.ok(&format!("verify cup.json --commitment {commitment}"));
    imported.ok("import cup.json");
    for desk in [&stored, &imported] {
        assert_whole(desk, "cup");
        assert_eq!(desk.balances("cup"), [-700, 1250, -550]);
    }
    assert_eq!(stored.json("feed cup")["feed"]["address"], "http://127.0.0.1:9/cup.json");
    assert!(stored.ok("post-to cup").contains("Discord"));
    copy_from(&imported, "v2", "cup.toml");
    let rules = imported.json("new again list.csv --rules cup.toml")["rules"].clone();
    assert_eq!(rules, record(&imported, "cup")["history"][0]["fact"]["created"]["rules"]);
}
