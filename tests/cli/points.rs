//! A pool of picks and points, from the form's answers to the payout.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Desk, items};

const RULES: &str = "buy_in = 5\n[picks]\ncount = 2\nreserves = 1\njoker = 2\n[stages]\ncount = 2\npoints = [10, 5]\n\
                     [[daily]]\nname = 'yellow'\npoints = [3]\n[table]\npot = ['100%']";
const ANSWERS: &str = "Timestamp,Name,Riders,Reserve,Joker\n\
                       2027/07/01 10:00:00,Ane,\"Zubeldi, Carrafa\",Goiburu,1\n\
                       2027/07/01 11:00:00,Jon,\"12, 21\",,2\n";

fn picking() -> Desk {
    let desk = Desk::new();
    desk.write("rules.toml", RULES);
    desk.write("answers.csv", ANSWERS);
    desk.ok("new tour list.csv --rules rules.toml");
    desk
}

fn closed() -> Desk {
    let desk = picking();
    desk.ok("pick tour --file answers.csv");
    desk.ok("close tour");
    desk
}

fn by_event(desk: &Desk) -> Vec<Value> {
    items(&desk.json("show tour")["standings"])
        .map(|row| json!([row["player"], row["points"], row["by_event"]]))
        .collect()
}

#[test]
fn a_day_is_one_paste_and_the_pot_goes_to_the_table() {
    let desk = closed();
    desk.write("day.txt", "Stage 1\n1. Ibai Zubeldi\n2. Pau Ferrerols\n3. Sem Dekkerman\n\nGeneral classification\n1. Ibai Zubeldi\n2. Pau Ferrerols\n\nYoung riders\n1. Sem Dekkerman\n2. Unax Goiburu\n");
    desk.refuses("result tour 2 --file day.txt", "is not part of stage 2");
    assert!(desk.ok("result tour 1 --file day.txt").contains("Not recorded"));
    assert_eq!(
        by_event(&desk),
        [json!(["Ane", 26, { "1": 20, "1/yellow": 6 }]), json!(["Jon", 5, { "1": 5 }])]
    );
    assert!(desk.ok("out tour 1").contains("Reserves step in: 2 Unax Goiburu (Ane)."));
    desk.ok("result tour 2 21 2");
    assert_eq!(desk.balances("tour"), [-500, -500]);
    assert!(desk.ok("result tour 2/yellow 12 --chat").contains("Final table: "));
    assert_eq!(desk.balances("tour"), [0, 0]);
    assert!(desk.ok("disqualify tour 12 --event 2/yellow --chat").contains("Points change: Jon -6."));
}

#[test]
fn a_file_with_wrong_picks_names_every_one_and_stores_nothing() {
    let desk = picking();
    desk.write("bad.csv", "player,pick 1,pick 2\nAne,1,2\nJon,1,Dekkerman\nEli,11,11\nBo,7,1\n");
    let said = desk.refuses("pick tour --file bad.csv", "nothing was recorded");
    for fault in [
        "line 3: Jon: \"Dekkerman\" could be 21 Joris Dekkerman or 22 Sem",
        "line 4: Eli: 11 Enzo",
        "line 5: Bo:",
    ] {
        assert!(said.contains(fault), "{said}");
    }
}

#[test]
fn nothing_that_can_be_printed_before_the_close_depends_on_what_was_picked() {
    let printed = |picks: &str| -> Vec<String> {
        let desk = picking();
        desk.ok(&format!("pick tour Ane {picks}"));
        let reports = [
            "show tour",
            "show tour --hands",
            "show tour --entrants",
            "show tour --chat",
            "show tour --json",
            "history tour",
            "history tour --json",
            "statement tour",
            "statement tour --json",
            "list --json",
            "export tour --html",
            "export tour --csv hands",
            "export tour --csv statements",
            "export tour",
            "edit tour --title Porra --json",
            "undo tour",
            "undo tour",
        ];
        // Times differ between the two runs, and so does the checksum that covers them.
        let timeless = |text: String| {
            let lines = text.lines().filter(|line| !line.contains("checksum"));
            let parts = lines.flat_map(|line| line.split(['"', '<', '>']));
            parts.filter(|part| part.matches(':').count() < 2).collect::<Vec<_>>().join(" ")
        };
        reports.map(|line| timeless(desk.run(line).out)).into()
    };
    assert_eq!(printed("1 11 2 --joker 1"), printed("22,12"));
}

#[test]
fn a_record_with_a_changed_pick_does_not_verify() {
    let desk = closed();
    let (commitment, mut record) = (desk.json("show tour")["commitment"].take(), desk.json("export tour"));
    desk.write("tour.json", record.to_string());
    assert!(
        desk.ok(&format!("verify tour.json --commitment {commitment}")).contains("picks of all 2 players")
    );
    record["history"][1]["fact"]["picked"][1]["entrants"][0] = json!(5);
    desk.write("tour.json", record.to_string());
    desk.refuses("verify tour.json", "rule squad Jon|2|22|21");
}

#[test]
fn dealing_and_picking_are_not_mixed_up() {
    let desk = picking();
    desk.ok("new dealt list.csv --players Ane,Jon");
    desk.refuses("deal tour", "zozketa close");
    desk.refuses("lock tour --public Lotto", "no draw");
    desk.refuses("result tour 1 1", "picking is still open");
    desk.refuses("pick dealt Ane 1", "dealt, not picked");
}

#[test]
fn the_spreadsheets_have_the_tables_figures() {
    let desk = closed();
    desk.ok("result tour 1 11 21");
    desk.ok("result tour 2 21 12");
    let standings = desk.ok("export tour --csv standings");
    assert!(
        standings.contains("\"Points\",\"Today\",\"Places gained\",\"Stage 1\",\"Stage 2\"\n"),
        "{standings}"
    );
    assert!(standings.contains("\"EUR\",35,30,1,5,30\n2,\"Ane\""), "{standings}");
    assert!(
        desk.ok("export tour --csv hands").contains("\"Jon\",21,\"Joris Dekkerman\",\"Polder\",\"\",25\n")
    );
    assert!(desk.ok("export tour --csv statements").contains("(10 × 2, joker)\",\"\",\"\",20\n"));
}

#[test]
fn the_porra_preset_and_the_demo_play_in_every_language() {
    let desk = Desk::new();
    desk.write("porra.toml", desk.ok("rules porra"));
    assert!(
        desk.ok("new tour --riders 176 --teams 22 --rules porra.toml")
            .contains("Final table, 1st: 50% from the pot.")
    );
    for language in ["en", "es", "eu"] {
        assert!(desk.ok(&format!("demo --picks --lang {language}")).contains("1. Ane 132"));
    }
}

#[test]
fn with_a_banker_cash_from_the_pot_is_the_bankers_and_an_old_record_is_corrected() {
    let desk = Desk::new();
    desk.ok("new tour list.csv --players Ane,Jon,Miren --rules pot --banker Ane");
    for line in ["deal tour --hat hat.txt", "result tour overall 11 21 1", "pay tour @pot Jon 2"] {
        desk.ok(line);
    }
    assert_eq!(desk.balances("tour"), [0, 50, -50]);

    // As version 1 stated it: the pot was owed the 2.00 that it paid.
    let mut record = desk.json("export tour");
    (record["balances"][0]["amount"], record["pot"]) = (json!(-200), json!(200));
    desk.write("tour.json", record.to_string());
    desk.refuses("verify tour.json", "Ane");
    record["format"] = json!("zozketa-record/1");
    desk.write("tour.json", record.to_string());
    fs::remove_file(desk.db()).unwrap();
    assert!(desk.ok("import tour.json").contains("gave Ane a balance of -€2.00, and the right one is €0.00"));
    desk.ok("pay tour Miren Ane 0.50");
    desk.ok("pay tour Ane Jon 0.50");
    assert_eq!((desk.balances("tour"), &desk.json("show tour")["pot"]), (vec![0, 0, 0], &json!(0)));
}

/// The record is from a release that took these rules. Its players agreed to them, so its money stands.
#[test]
fn a_pool_in_which_finishing_nowhere_won_stays_as_it_was_and_is_not_played_again() {
    let desk = Desk::new();
    desk.write("rising.json", include_bytes!("../fixtures/rising-scale.json"));
    desk.ok("verify rising.json");
    desk.ok("import rising.json");
    assert_eq!(desk.balances("rising"), [-500, 500]);
    desk.refuses("again rising next list.csv", "finishing nowhere");
}

#[test]
fn a_file_of_picks_has_a_lower_limit_than_a_list() {
    let desk = Desk::new();
    desk.write("rules.toml", RULES);
    desk.ok("new tour list.csv --rules rules.toml");
    desk.write("picks.csv", format!("player,picks\nAne,1 11{}\n", " ".repeat(8 << 20)));
    desk.refuses("pick tour --file picks.csv", "larger than 8 MB");
}
