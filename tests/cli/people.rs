//! People who join, hold several seats, say how to pay them, and play again.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::common::{Desk, items};

const IBAN: &str = "GB82 WEST 1234 5698 7654 32";

fn personal(desk: &Desk, pool: &str) -> Vec<Value> {
    items(&desk.json(&format!("links {pool}"))["personal"]).map(|person| person["link"].clone()).collect()
}

#[test]
fn a_crowd_that_joins_at_once_fills_the_cap_exactly() {
    let desk = Desk::new();
    desk.ok("new cup list.csv --cap 10");
    let joined: usize = thread::scope(|crowd| {
        let desk = &desk;
        let doors: Vec<_> = (0..4)
            .map(|door| {
                crowd.spawn(move || {
                    (0..4).filter(|n| desk.run(&format!("join cup P{door}{n}")).status == Some(0)).count()
                })
            })
            .collect();
        doors.into_iter().map(|door| door.join().unwrap()).sum()
    });
    assert_eq!((joined, desk.balances("cup").len()), (10, 10));
    desk.refuses("join cup Late", "all 10 entries are taken");
    desk.ok("edit cup --cap 0");
    assert_eq!(
        items(&desk.json("history cup")["history"]).last().unwrap()["fact"]["joining"]["cap"],
        Value::Null
    );
    desk.ok("join cup Late");
    desk.ok("close cup");
    desk.refuses("join cup Later", "deadline has passed");
    desk.ok("deal cup");
}

#[test]
fn tickets_in_a_file_are_seats_and_the_deal_verifies() {
    let desk = Desk::new();
    desk.write("office.csv", "Name,Tickets\nAne,3\nJon,1\n");
    assert!(desk.ok("new cup list.csv --players-file office.csv --rules pot").contains("Ane ×3 and Jon"));
    assert_eq!(desk.balances("cup"), [-1500, -500]);
    for line in ["deal cup", "draw list.csv --players-file office.csv"] {
        let mut deal = desk.json(line);
        assert_eq!(
            items(&deal["hands"]).map(|hand| &hand["person"]).collect::<Vec<_>>(),
            ["Ane", "Ane", "Ane", "Jon"]
        );
        desk.write("deal.json", deal.to_string());
        desk.ok("verify deal.json");
        deal["hands"][1]["person"] = json!("Jon");
        desk.write("deal.json", deal.to_string());
        desk.refuses("verify deal.json", "hands");
    }
    desk.write("cup.json", desk.ok("export cup"));
    desk.ok("verify cup.json");
}

#[test]
fn tiers_from_odds_follow_the_number_of_seats_until_the_deal() {
    let desk = Desk::new();
    desk.write("horses.csv", "name,odds\nAsh,9/1\nBirch,evens\nCedar,4/1\nDamson,9/1\nElm,19/1\nFir,19/1\n");
    desk.ok("new race horses.csv --tiers-by odds --rules pot");
    for line in ["join race Ane", "join race Jon --seats 3", "leave race 'Jon (3)'"] {
        desk.ok(line);
    }
    let deal = desk.json("deal race");
    let mut tiers: Vec<_> = items(&deal["hands"])
        .flat_map(|hand| items(&hand["entrants"]))
        .map(|horse| (horse["name"].to_string(), horse["tier"].as_u64()))
        .collect();
    tiers.sort();
    assert_eq!(tiers.iter().map(|(_, tier)| tier.unwrap()).collect::<Vec<_>>(), [1, 1, 1, 2, 2, 2]);
    let mut chances: Vec<i64> =
        items(&deal["hands"]).map(|hand| (hand["chance"].as_f64().unwrap() * 100.0).round() as i64).collect();
    chances.sort_unstable();
    assert!(chances.iter().sum::<i64>() == 100 && chances[2] >= 55, "{chances:?}");
    desk.write("race.json", desk.ok("export race"));
    desk.ok("verify race.json");
}

#[test]
fn picks_close_at_their_deadline_with_no_server() {
    let desk = Desk::new();
    desk.write("rules.toml", "[picks]\ncount = 1\n[stages]\ncount = 1\npoints = [1]");
    desk.ok("new tour list.csv --rules rules.toml --players Ane,Jon,Eli");
    for line in ["pick tour Ane 1", "pick tour Jon 2", "edit tour --closes 1s"] {
        desk.ok(line);
    }
    thread::sleep(Duration::from_millis(2100));
    assert_eq!(items(&desk.json("show tour")["hands"]).count(), 2);
    assert!(desk.ok("history tour").contains("Left out, having no picks at the deadline: Eli."));
}

#[test]
fn a_personal_link_lasts_through_a_new_name_and_can_be_replaced_alone() {
    let desk = Desk::new().open_tour();
    let before = personal(&desk, "tour");
    desk.ok("rename tour Jon Jontxu --player");
    assert_eq!(personal(&desk, "tour"), before);
    desk.ok("links tour --replace-personal jontxu");
    let same: Vec<bool> = personal(&desk, "tour").iter().zip(&before).map(|(now, was)| now == was).collect();
    assert_eq!(same, [true, false, true]);
}

#[test]
fn pay_details_reach_the_next_pool_and_the_plan_but_no_export_and_go_with_whoever_leaves() {
    let desk = Desk::new().dealt_tour();
    desk.refuses(&format!("pay-to tour Ane {}", IBAN.replace("32", "33")), "IBAN");
    desk.ok(&format!("pay-to tour Ane {IBAN}"));
    desk.ok("result tour 1 1");
    desk.ok("again tour vuelta list.csv --carry");
    assert_eq!((desk.balances("tour"), desk.balances("vuelta")), (vec![0, 0, 0], vec![200, -100, -100]));
    assert!(
        desk.ok("history tour").contains("Carried over to vuelta")
            && desk.ok("history vuelta").contains("owed from tour")
    );
    assert!(desk.ok("settle vuelta").contains(IBAN));
    for line in [
        "export vuelta",
        "export vuelta --html",
        "settle vuelta --chat",
        "settle vuelta --remind",
        "history vuelta --json",
    ] {
        assert!(!desk.ok(line).contains("WEST"), "{line}");
    }
    desk.ok("again tour giro list.csv");
    desk.ok("leave giro Ane");
    let kept = "SELECT count(*) FROM people WHERE pay_to NOT NULL";
    assert_eq!(rusqlite::Connection::open(desk.db()).unwrap().query_row(kept, [], |row| row.get(0)), Ok(2));
}

#[test]
fn playing_again_under_a_name_that_is_taken_carries_nothing() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 1");
    desk.refuses("again tour TOUR list.csv --carry", "TOUR");
}
