//! Doubtful names in a script: the commands that are printed do answer them.

use serde_json::{Value, json};

use crate::common::feeds::Mock;
use crate::common::{Desk, items};
use crate::cup::CUP;

/// The commands in a message, as a shell would read them.
fn commands(message: &str) -> Vec<String> {
    let joined = message.replace("\\\n", "");
    joined.lines().filter_map(|line| line.strip_prefix("  zozketa ")).map(str::to_owned).collect()
}

/// A cup that was dealt before Ghana had qualified, and a later file with a round that nobody knows.
fn cup() -> (Desk, String) {
    let desk = Desk::new();
    desk.write("cup.json", CUP.replace("Ghana", "Atlantis or Lemuria"));
    desk.ok("new cup cup.json --players Ane,Jon,Miren");
    desk.ok("deal cup --seed a");
    (desk, CUP.replace("Match for third place", "Kleines Ding"))
}

#[track_caller]
fn assert_whole(desk: &Desk) {
    let shown = desk.json("show cup");
    assert_eq!(shown["state"], "finished");
    assert!(items(&shown["teams"]).any(|team| team["name"] == "Ghana"));
    assert!(items(&shown["matches"]).any(|game| game["round"] == "third-place"));
}

#[test]
fn the_printed_command_takes_the_picks_and_the_history_tells_nothing_of_them() {
    let desk = Desk::new();
    desk.write("rules.toml", "[picks]\ncount = 2\nreserves = 1\n[stages]\ncount = 1\npoints = [5]");
    desk.write(
        "my picks.csv",
        "player,pick 1,pick 2,pick 3\nAne,Zubeldy,Carafa,\nJon,Carafa,Ghost,Goiburu\n",
    );
    desk.ok("new tour list.csv --rules rules.toml");
    let command = commands(&desk.refuses("pick tour --file 'my picks.csv'", "Zubeldy")).concat();
    desk.refuses(&command, "the answer about \"Ghost\" cannot be used");
    let said = desk.ok(&command.replace("--means Ghost WHO", "--not-in-pool Ghost"));
    assert!(said.contains("\"Ghost\" is not in the pool, so it is left out"), "{said}");
    let public = desk.ok("history tour") + &desk.run("export tour").out;
    assert!(public.contains("\"picked\""));
    assert!(
        ["Zubeldy", "Carafa", "Ghost", "named"].iter().all(|secret| !public.contains(secret)),
        "{public}"
    );
    desk.ok("close tour");
    assert_eq!(crate::common::bibs(&desk.json("show tour")), [[1, 11], [2, 11]]);
}

#[test]
fn a_file_of_matches_goes_in_with_all_its_answers_or_nothing_does() {
    let (desk, later) = cup();
    desk.write("later.json", later);
    let refusal: Value = serde_json::from_str(&desk.run("match cup --file later.json --json").err).unwrap();
    let asked: Value = items(&refusal["error"]["doubts"])
        .map(|doubt| json!([doubt["text"], doubt["kind"], doubt["suggestions"][0], doubt["renames"]]))
        .collect();
    assert_eq!(
        asked,
        json!([["Ghana", "name", "Atlantis or Lemuria", true], ["Kleines Ding", "round", "group", false]])
    );

    let command = commands(&desk.refuses("match cup --file later.json", "has the matches of")).concat();
    desk.refuses(&command, "is not a round");
    assert!(desk.ok(&command.replace("ROUND", "third-place")).contains("is now called Ghana"));
    assert_whole(&desk);
    assert_eq!(desk.json("match cup --file later.json")["changed"], false);
}

#[test]
fn what_waits_in_a_feed_goes_in_as_soon_as_the_printed_commands_are_run() {
    let (desk, later) = cup();
    let mock = Mock::file(&later);
    desk.ok(&format!("feed cup {}", mock.url("/")));
    let printed = commands(&desk.ok("sync cup"));
    assert_eq!(
        printed,
        ["means cup Ghana \"Atlantis or Lemuria\"", "means cup \"Kleines Ding\" --round ROUND"]
    );
    desk.ok(&printed[0]);
    desk.ok(&printed[1].replace("ROUND", "none"));
    assert_eq!(desk.json("feed cup")["waiting"], json!([]));
    assert!(
        items(&desk.json("show cup")["matches"])
            .all(|game| game["round"] != "third-place" || game["score"].is_null())
    );
    desk.ok(&printed[1].replace("ROUND", "third-place"));
    assert_whole(&desk);
    assert_eq!(mock.heard().len(), 1);
}
