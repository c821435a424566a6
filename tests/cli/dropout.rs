//! Drop Out among friends, and as a pool's tiebreak.

use serde_json::json;

use crate::common::{Desk, items};

#[test]
fn a_typed_deck_is_played_round_by_round() {
    assert_eq!(
        Desk::new().ok("dropout play Ane, Jon, Miren --deck 'K 4 9 A Q'"),
        "Round 1
  Ane    K
  Jon    4
  Miren  9
Jon drops out.

Round 2
  Ane    A
  Miren  Q
Ane drops out.

Miren wins!
"
    );
}

#[test]
fn winners_who_tie_can_play_on_until_one_is_left() {
    let (desk, tied) = (Desk::new(), "dropout play Ane Jon --deck '7 7' --seed txapela");
    assert_eq!(desk.json(tied)["winners"], json!(["Ane", "Jon"]));
    // This seed's second deck starts with an 8 and a 5.
    assert_eq!(desk.json(&format!("{tied} --until-one"))["winners"], json!(["Ane"]));
}

#[test]
fn the_seed_that_a_game_prints_replays_it() {
    let (desk, play) = (Desk::new(), "dropout play A B C D E F G H I J K L --until-one");
    let game = desk.ok(play);
    let seed = game.trim_end().rsplit(' ').next().unwrap();
    assert_eq!(desk.ok(&format!("{play} --seed {seed}")), game);
    assert_ne!(desk.ok(play), game);
}

#[test]
fn a_bad_table_is_refused() {
    let desk = Desk::new();
    desk.refuses("dropout play Ane", "from 2 to 52 players");
    desk.refuses("dropout play Ane Jon --deck 'K 14'", "card 2 is \"14\"");
    desk.refuses("dropout play Ane Jon --deck K", "too few cards");
}

#[test]
fn anyone_can_replay_a_pools_tiebreak() {
    let desk = Desk::new();
    desk.write("rules.toml", "[stages]\ncount = 1\neach_pays = 1\n[when]\ntie = 'drop-out'");
    desk.ok("new p list.csv --players Ane,Jon,Miren --rules rules.toml");
    desk.ok("deal p --hat hat.txt");
    let game = &desk.json("result p 1 1=11=21")["events"][0]["tiebreaks"][0];
    let seats: Vec<String> = items(&game["seats"]).map(|seat| seat["number"].to_string()).collect();
    let replay = desk.json(&format!("dropout play {} --until-one --seed {}", seats.join(" "), game["seed"]));
    let expected = ["1", "11", "21"].map(|bib| if replay["winners"] == json!([bib]) { 200 } else { -100 });
    assert_eq!(desk.balances("p"), expected);
    for line in ["history p", "statement p Jon", "export p --csv statements"] {
        assert!(desk.ok(line).contains("played Drop Out for 1st place"), "{line}");
    }
}
