//! Occasions, the note and the colour, and a price for each entrant.

use serde_json::json;

use crate::common::{Desk, items};

const PER_HORSE: &str = "buy_in = 2\nbuy_in_per = 'entrant'\ncharity = '10%'\n\
    [[event]]\nname = 'overall'\npot = ['90%']\n[when]\nabandoned = 'refund'";

fn stable(horses: &str, players: &str) -> Desk {
    let desk = Desk::new();
    desk.write("horses.txt", horses.replace(' ', "\n"));
    desk.write("rules.toml", PER_HORSE);
    desk.ok(&format!("new p horses.txt --rules rules.toml --players {players} --occasion horse-race"));
    desk
}

#[test]
fn an_occasion_has_its_own_usual_bets_and_the_classic_ones_say_that_they_were_assumed() {
    let desk = Desk::new();
    let race = desk.ok("new race list.csv --players Ane,Jon --occasion horse-race --stake 5");
    assert!(race.contains("can lose is €5.00") && !race.contains("--rules"));
    let said = desk.ok("new tour list.csv --players Ane,Jon --stake 5");
    assert!(said.contains("can lose is €250.00"));
    let command = said.split_once("zozketa edit").unwrap().1.lines().next().unwrap();
    assert!(desk.ok(&format!("edit{command}")).contains("can lose is €5.00"));
    desk.refuses("new x list.csv --occasion regatta", "horse-race");
}

#[test]
fn a_pool_that_stored_no_occasion_has_the_one_that_its_rules_suggest() {
    let desk = Desk::new();
    desk.write("guess.toml", "[[question]]\nname = 'Weight'\nchoices = 'number'");
    for (rules, occasion) in
        [("classic", "bike-race"), ("cup", "football-cup"), ("pot", "other"), ("guess.toml", "guess")]
    {
        assert_eq!(desk.json(&format!("new {occasion} list.csv --rules {rules}"))["occasion"], occasion);
    }
}

#[test]
fn the_note_and_the_colour_are_in_no_ticket_and_outlast_an_export_and_playing_again() {
    let (desk, plain) = (Desk::new(), Desk::new());
    desk.ok("new p list.csv --players Ane,Jon --rules pot --occasion show --note 'Pay Ane' --colour pink");
    plain.ok("new p list.csv --players Ane,Jon --rules pot");
    assert_eq!(desk.json("deal p --seed a")["ticket"], plain.json("deal p --seed a")["ticket"]);
    assert!(desk.ok("edit p --note 'Pay Jon'").contains("Pay Jon"));
    desk.refuses("edit p --note Late --title Other", "dealt");
    let other = Desk::new();
    other.write("record.json", desk.ok("export p"));
    other.ok("import record.json");
    other.ok("again p next list.csv");
    let mut next = other.json("show next");
    assert_eq!(["occasion", "note", "colour"].map(|key| next[key].take()), ["show", "Pay Jon", "pink"]);
    assert_eq!(desk.json("edit p --note ''")["note"], json!(null));
}

#[test]
fn each_hand_pays_for_its_horses_from_the_deal_and_gets_as_much_back() {
    let desk = stable("Ash Birch Cedar Damson Elder", "Ane,Jon");
    assert_eq!((desk.balances("p"), desk.json("edit p")["worst_loss"].take()), (vec![0, 0], json!(600)));
    desk.refuses("paid-in p Ane", "deal");
    desk.write("hat.csv", "player,name\nAne,Ash\nAne,Birch\nAne,Cedar\nJon,Damson\n");
    let ticket = desk.json("deal p --hat hat.csv")["ticket"].take();
    assert!(ticket.as_str().unwrap().contains("\nrule buy-in-per entrant\n"));
    assert_eq!(desk.balances("p"), [-600, -200]);
    desk.ok("result p overall Damson");
    assert_eq!(desk.balances("p"), [-600, 520]);
    desk.ok("undo p");
    desk.ok("paid-in p Ane");
    desk.ok("abandon p --reason frost");
    assert_eq!(desk.balances("p"), [600, 0]);
}

#[test]
fn everyone_who_shares_a_horse_pays_its_price() {
    let desk = stable("Ash Birch", "Ane,Jon,Miren");
    let deal = desk.json("deal p --seed a");
    assert_eq!(desk.balances("p"), [-200; 3]);
    let has_ash = items(&deal["hands"]).filter(|hand| hand["entrants"][0]["name"] == "Ash");
    let shared = if has_ash.count() == 2 { "Ash" } else { "Birch" };
    desk.ok(&format!("result p overall {shared}"));
    let mut balances = desk.balances("p");
    balances.sort_unstable();
    assert_eq!(balances, [-200, 70, 70]);
}

#[test]
fn a_price_for_each_entrant_needs_a_pot_and_a_draw() {
    let desk = Desk::new();
    desk.refuses("new p --riders 40 --teams 5 --rules porra --buy-in-per entrant", "needs a draw");
    desk.refuses("new p list.csv --rules classic --buy-in-per entrant", "nobody pays into it");
}
