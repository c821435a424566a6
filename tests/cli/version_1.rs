//! Files written by version 1, which every later version must open whole. They are never regenerated.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Desk, bibs, items};

/// A pool in the fixtures. Seeded hands were redone from the ticket in Python.
struct Frozen {
    name: &'static str,
    trust: &'static str,
    hands: &'static [&'static [u64]],
    balances: &'static [i64],
}

const POOLS: [Frozen; 4] = [
    // A second draw, by drand. Everyone stakes 90 pesetas, and they win 150, 105 and 15.
    Frozen {
        name: "tour",
        trust: "beacon",
        hands: &[&[11, 22], &[2, 21], &[1, 12]],
        balances: &[60, 15, -75],
    },
    // A real hat under rules.toml, with every kind of entry that can follow a deal.
    Frozen {
        name: "cup",
        trust: "on-trust",
        hands: &[&[11, 12], &[1, 22], &[9, 21]],
        balances: &[1480, -1100, -650],
    },
    // Leaders only, one of them shared. A stage rolls over into a tie, and 21 wins at Drop Out.
    Frozen {
        name: "lotto",
        trust: "public-numbers",
        hands: &[&[21], &[1], &[11], &[11]],
        balances: &[6, -2, -2, -2],
    },
    Frozen { name: "waiting", trust: "beacon", hands: &[], balances: &[-500, -500] },
];

/// Copies a fixture to the desk, so that the original is never opened for writing.
pub fn copy_from(desk: &Desk, version: &str, name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    let bytes = fs::read(folder.join(name)).unwrap();
    desk.write(name, &bytes);
    bytes
}

fn copy(desk: &Desk, name: &str) -> Vec<u8> {
    copy_from(desk, "v1", name)
}

fn record(desk: &Desk, pool: &str) -> Value {
    serde_json::from_slice(&copy(desk, &format!("{pool}.json"))).unwrap()
}

fn assert_whole(desk: &Desk, pool: &Frozen) {
    let (shown, record) = (desk.json(&format!("show {}", pool.name)), record(desk, pool.name));
    assert_eq!(bibs(&shown), pool.hands, "{}", pool.name);
    assert_eq!(desk.balances(pool.name), pool.balances);
    assert_eq!(shown["trust"], pool.trust);
    for key in ["ticket", "commitment", "value", "draw", "pot", "charity"] {
        assert_eq!(shown[key], record[key], "{key} of {}", pool.name);
    }
    let entries = |report: &Value| -> Vec<Value> {
        items(&report["history"]).map(|entry| json!([entry["number"], entry["at"], entry["fact"]])).collect()
    };
    assert_eq!(entries(&desk.json(&format!("history {}", pool.name))), entries(&record));
}

#[test]
fn the_database_opens_whole_and_takes_a_new_entry() {
    let desk = Desk::new();
    copy(&desk, "pools.db");
    POOLS.iter().for_each(|pool| assert_whole(&desk, pool));
    desk.ok("result tour 2 2");
    assert_eq!(desk.balances("tour"), [55, 25, -80]);
}

#[test]
fn the_records_verify_and_import_whole() {
    let desk = Desk::new();
    for pool in &POOLS {
        let commitment = record(&desk, pool.name)["commitment"].take();
        desk.ok(&format!("verify {}.json --commitment {commitment}", pool.name));
        desk.ok(&format!("import {}.json", pool.name));
        assert_whole(&desk, pool);
    }
}

#[test]
fn the_rules_file_gives_the_same_ticket() {
    let desk = Desk::new();
    copy(&desk, "rules.toml");
    desk.ok("new cup list.csv --players Ane,Jon,Miren --rules rules.toml");
    assert_eq!(desk.json("deal cup --hat hat.txt")["ticket"], record(&desk, "cup")["ticket"]);
}

#[test]
fn the_one_off_draw_verifies_and_its_seed_deals_it_again() {
    let desk = Desk::new();
    let frozen = record(&desk, "draw");
    desk.ok("verify draw.json --commitment 3276e905650248a57fde82c6be09a6f10f63bf26740d2e3ca15e2fcf90c4f719");
    let again = desk.json("draw list.csv --players Ane,Jon,Miren --seed txapela");
    assert_eq!(bibs(&again), [[2, 11], [1, 22], [12, 21]]);
    assert_eq!(again["ticket"], frozen["ticket"]);
}

/// The changelog says how the order of a table without points has changed.
fn unranked(standings: &Value) -> Value {
    let mut rows = standings.as_array().unwrap().clone();
    rows.iter_mut().for_each(|row| row["rank"] = row["rank"].is_u64().into());
    rows.sort_by_key(|row| row["player"].to_string());
    rows.into()
}

/// Keys may be added, and words may change. Everything else is as the release printed it.
#[track_caller]
fn assert_keeps(now: &Value, released: &Value, at: &str) {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            for (key, value) in released {
                let now = now.get(key).unwrap_or_else(|| panic!("{at} has lost {key}"));
                if key == "standings" && value[0].get("points").is_none() {
                    assert_keeps(&unranked(now), &unranked(value), &format!("{at}.{key}"));
                } else if key != "text" {
                    assert_keeps(now, value, &format!("{at}.{key}"));
                }
            }
        }
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => {
            now.iter().zip(released).for_each(|(now, released)| assert_keeps(now, released, at));
        }
        _ => assert_eq!(now, released, "{at}"),
    }
}

#[test]
fn every_json_report_keeps_what_the_release_printed() {
    let desk = Desk::new();
    for file in ["pools.db", "draw.json", "tour.json", "cup.json", "lotto.json", "waiting.json"] {
        copy(&desk, file);
    }
    assert_reports_kept(&desk, "v1");
}

pub fn assert_reports_kept(desk: &Desk, version: &str) {
    for line in String::from_utf8(copy_from(desk, version, "reports.jsonl")).unwrap().lines() {
        let frozen: Value = serde_json::from_str(line).unwrap();
        let command = frozen["command"].as_str().unwrap();
        assert_keeps(&desk.json(command), &frozen["report"], command);
    }
}
