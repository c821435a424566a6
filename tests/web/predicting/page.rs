//! What the personal page and the page for joining say.

use std::fmt::Write;

use serde_json::json;

use super::{JOKERS, Slip, league, pool_of};
use crate::common::Desk;
use crate::phone::{Phone, join_path, own_path};
use crate::server::{Page, Server};

fn titles(page: &Page) -> Vec<&str> {
    page.html
        .split("</legend>")
        .filter_map(|before| before.rsplit_once("<legend")?.1.split('>').nth(1))
        .collect()
}

#[test]
fn the_page_opens_on_the_rounds_that_close_soonest_and_the_rest_are_a_tap_away() {
    let mut fixtures = String::from("match,round,date,home,away\n");
    // The third round is played first.
    for (round, day) in [(1, 12), (2, 13), (3, 11)] {
        for game in 0..5 {
            let (number, away) = (round * 10 + game, (game + round) % 5);
            writeln!(
                fixtures,
                "{number},Matchday {round},2099-03-{day}T1{}:00Z,Home {game},Away {away}",
                9 - game
            )
            .unwrap();
        }
    }
    let desk = pool_of(&fixtures, JOKERS);
    let (server, ane) = (Server::start(&desk), own_path(&desk, "cup", "Ane"));
    let page = server.get(&ane);
    let shown = titles(page.says("Missing: 10"));
    assert_eq!((shown.len(), shown[0], shown[9]), (10, "Home 4 – Away 2", "Home 0 – Away 1"));
    assert!(page.html.contains(&format!("href=\"{ane}?round=2\">Matchday 2 →")));
    let later =
        Slip::of(&server.get(&format!("{ane}?round=2"))).typing("Home 0 – Away 2", &["1", "0"]).send(&server);
    assert_eq!(
        (titles(later.says("Missing: 4")).len(), server.predictions(&ane, 0).concat()),
        (5, "20: 1-0".into())
    );
    assert_eq!(titles(&server.get(&format!("{ane}?round=99&seat=Jon"))), shown);
}

#[test]
fn a_knock_out_round_says_which_score_counts_and_what_is_not_known_yet() {
    let fixtures = "match,round,date,home,away,status\n1,Semi-final,2099-07-01T19:00Z,Spain,France,\n\
        2,Semi-final,2099-07-02T19:00Z,Japan,Ghana,postponed\n3,Final,2099-07-09T19:00Z,W1,W2,\n";
    let desk = pool_of(fixtures, "[predict]\nscore_after = \"extra-time\"\nmultiply = { semi-final = 3 }\n");
    let page = Server::start(&desk).get(&own_path(&desk, "cup", "Ane"));
    page.says("the score after any extra time counts").says("points ×3").says("🇪🇸 Spain");
    page.says("Open once their teams are known (1)");
    assert!(Slip::of(&page).row("Ghana").contains("postponed"));
}

#[test]
fn what_has_closed_shows_its_points_and_the_reason_and_its_player_stays_in() {
    let desk = league(JOKERS);
    let (server, ane) = (Server::start(&desk), own_path(&desk, "cup", "Ane"));
    server.api(&ane, "predict", Some(json!({ "match": 1, "prediction": "2-1", "joker": true })));
    server.get(&ane).says("Leave the pool");
    desk.ok("match cup Aldwick Brisa 3-2");
    desk.ok("match cup Corvo Dunmar 0-0");
    let page = server.get(&ane);
    page.says("Aldwick 3-2 Brisa You: 2-1 with the joker · right winner and margin +6").says("You gave none");
    assert!(!page.says("1st of 2").text().contains("Leave the pool") && page.html.contains("/rounds/1\""));
}

#[test]
fn joining_leads_straight_to_predicting_until_the_pool_is_over() {
    let desk = league(JOKERS);
    let (server, join) = (Server::start(&desk), join_path(&desk, "cup"));
    server.predict(&own_path(&desk, "cup", "Ane"), 1, "1-0");
    desk.ok("match cup Aldwick Brisa 1-0");
    server.get(&join).says("you can still join");
    assert_eq!(titles(Phone::new(&server).join(&join, "Eli").says("You are in"))[0], "Corvo – Dunmar");
    for teams in &super::MATCHES[1..] {
        desk.ok(&format!("match cup {} 0-0", teams.replace(',', " ")));
    }
    server.get(&join).says("This pool is over");
}

#[test]
fn questions_are_answered_before_a_sweepstakes_draw_and_in_a_pool_of_their_own() {
    let desk = Desk::new();
    desk.write(
        "beside.toml",
        "[stages]\ncount = 2\npoints = [5]\n[[question]]\nname = \"Winner\"\npoints = 9\n",
    );
    desk.write("alone.toml", "[[question]]\nname = \"Weight\"\nchoices = \"number\"\n");
    desk.ok("new tour list.csv --rules beside.toml --players Ane,Jon");
    desk.ok("new baby --rules alone.toml");
    let (server, ane) = (Server::start(&desk), own_path(&desk, "tour", "Ane"));
    Slip::of(server.get(&ane).says("What happens next")).typing("Winner", &["Enzo Carrafa"]).send(&server);
    desk.ok("deal tour --seed 1");
    server.get(&ane).says("Your riders").says("You: Enzo Carrafa");

    let mut phone = Phone::new(&server);
    server.get(&join_path(&desk, "baby")).says("To answer: Weight");
    let slip = Slip::of(&phone.join(&join_path(&desk, "baby"), "Eli"));
    slip.clone().typing("Weight", &["3,250"]).send(&server).says("not clearly one number");
    assert!(!slip.typing("Weight", &["3250"]).send(&server).says("All saved").text().contains("Your riders"));
}
