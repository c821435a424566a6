//! The shipped rules files, each played to its end.

use std::collections::HashMap;

use serde_json::json;

use crate::common::{Desk, items};

fn start(rules: &str, rest: &str, desk: &Desk) {
    desk.write("rules.toml", rules);
    desk.ok(&format!("new p {rest} --rules rules.toml"));
}

fn assert_finished(desk: &Desk) {
    let shown = desk.json("show p");
    assert_eq!((&shown["state"], &shown["unwon"]), (&json!("finished"), &json!(0)));
}

#[test]
fn a_grand_tour() {
    let desk = Desk::new();
    start(include_str!("../../examples/rules/grand-tour.toml"), "list.csv --players Ane,Jon,Miren", &desk);
    assert!(desk.ok("show p --bets").contains("can lose is €24.50."));
    desk.ok("deal p --hat hat.txt");
    let stages = (1..=21).map(|stage| match stage {
        3 => "3,1,Ferrerols\n".to_owned(),
        10 => "10,1,void\n".to_owned(),
        _ => format!("{stage},1,{}\n", ["Goiburu", "Zubeldi"][stage % 2]),
    });
    desk.write("stages.csv", "event,place,name\n".to_owned() + &stages.collect::<String>());
    desk.write("final.csv", "rank,bib\n1,11\n2,1\n3,21\n4,2\n");
    for rest in [
        "--file stages.csv",
        "overall --file final.csv",
        "'lanterne rouge' --file final.csv",
        "points 12",
        "mountains 22",
        "'young rider' 2",
        "teams Polder",
    ] {
        desk.ok(&format!("result p {rest}"));
    }
    // Of 49 stakes of 0.50, Ane wins 19, Jon 14 and Miren 16.
    assert_eq!(desk.balances("p"), [400, -350, -50]);
    assert_finished(&desk);
}

#[test]
fn a_football_cup_for_sixty_colleagues() {
    let desk = Desk::new();
    let players: Vec<String> = (1..=60).map(|id| format!("P{id}")).collect();
    let rest = format!("--riders 48 --teams 1 --players {} --banker P1", players.join(","));
    start(include_str!("../../examples/rules/football-cup.toml"), &rest, &desk);
    let dealt = desk.json("deal p --seed cup");
    desk.ok(&format!("paid-in p {}", players.join(" ")));
    for rest in ["overall 1 2", "'top scorer' 3", "'first red card' 4", "'last place' 5"] {
        desk.ok(&format!("result p {rest}"));
    }
    assert_finished(&desk);

    // 300 less 15 in fixed prizes leaves 285 for the percentages.
    let mut won: HashMap<u64, i64> = HashMap::new();
    for (hand, row) in items(&dealt["hands"]).zip(items(&desk.json("statement p")["statements"])) {
        let prizes = items(&row["lines"]).filter(|line| line["text"].as_str().unwrap().contains(": "));
        *won.entry(hand["entrants"][0]["number"].as_u64().unwrap()).or_default() +=
            prizes.map(|line| line["amount"].as_i64().unwrap()).sum::<i64>();
    }
    assert_eq!(won.len(), 48);
    won.retain(|_, amount| *amount != 0);
    assert_eq!(won, HashMap::from([(1, 14250), (2, 7125), (3, 4275), (4, 1000), (5, 500)]));
    let plan = desk.json("settle p");
    assert!(items(&plan["transfers"]).all(|line| line["from"] == "P1"));
    assert!(items(&plan["transfers"]).any(|line| line["to"] == "@charity" && line["amount"] == 2850));
}

#[test]
fn a_horse_race() {
    let desk = Desk::new();
    desk.write("runners.txt", "Salt Marsh\nQuiet Harbour\nCopper Kettle\nLate Shift\n");
    desk.write("hat.txt", "Ane: Salt Marsh\nJon: Quiet Harbour\nMiren: Copper Kettle\n");
    start(include_str!("../../examples/rules/horse-race.toml"), "runners.txt --players Ane,Jon,Miren", &desk);
    desk.ok("deal p --hat hat.txt");
    desk.ok("substitute p 'Quiet Harbour' 'Second Wind'");
    desk.ok("result p overall 'Late Shift' 'Second Wind' 'Salt Marsh' 'Copper Kettle'");
    desk.ok("result p 'last finisher' 'Copper Kettle'");
    desk.ok("disqualify p 'Second Wind'");
    // 2.00 of the 6.00 is for the last finisher, and the places get 2.40, 1.00 and 0.60.
    assert_eq!(desk.balances("p"), [-100, 40, 60]);
    assert_finished(&desk);
}
