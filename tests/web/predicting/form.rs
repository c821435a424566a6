//! The plain form saves what was changed on it, as far as it can, and names the rest.

use super::{JOKERS, QUESTIONS, Slip, kick_off_soon, league};
use crate::common::Desk;
use crate::phone::{Phone, own_path};
use crate::server::{Server, eventually, paths};

const FIRST: &str = "Aldwick – Brisa";
const SECOND: &str = "Corvo – Dunmar";
const THIRD: &str = "Brisa – Corvo";
const SAVED: &str = "Your changes are saved";

fn served(rules: &str) -> (Desk, Server, String) {
    let desk = league(rules);
    let (server, ane) = (Server::start(&desk), own_path(&desk, "cup", "Ane"));
    (desk, server, ane)
}

#[test]
fn a_form_saves_scores_and_jokers_and_a_second_tap_changes_nothing() {
    let (_desk, server, ane) = served(JOKERS);
    let open = || Slip::of(&server.get(&ane));
    let slip = open().typing(FIRST, &["2", "1"]).typing(SECOND, &["12", " 0"]).joker(SECOND, true);
    for _tap in 0..2 {
        slip.send(&server).says(SAVED).says("Missing: 4");
        assert_eq!(server.predictions(&ane, 0), ["1: 2-1", "2: 12-0*"]);
    }
    open().joker(FIRST, true).typing(THIRD, &["0", "0"]).joker(THIRD, true).send(&server).says(SAVED);
    assert_eq!(server.predictions(&ane, 0), ["1: 2-1*", "2: 12-0", "3: 0-0*"]);
    open().joker(FIRST, false).typing(SECOND, &["", ""]).send(&server).says(SAVED);
    assert_eq!(server.predictions(&ane, 0), ["1: 2-1", "3: 0-0*"]);
}

#[test]
fn half_a_score_and_a_joker_on_nothing_are_named_and_the_rest_is_saved() {
    let (_desk, server, ane) = served(JOKERS);
    let slip = Slip::of(&server.get(&ane)).typing(FIRST, &["", "1"]).typing(SECOND, &["1", "1"]);
    let page = slip.typing("Dunmar – Aldwick", &["one", "0"]).joker(THIRD, true).send(&server);
    page.says("Half a score is not saved").says("The joker is not saved until").says("is not a score");
    assert_eq!((page.status, server.predictions(&ane, 0)), (422, vec!["2: 1-1".to_owned()]));
    // What was typed is still in its boxes, and still not saved.
    Slip::of(&page).send(&server).says("Half a score is not saved");
}

#[test]
fn a_phone_overwrites_nothing_that_it_has_not_shown() {
    let (_desk, server, ane) = served(JOKERS);
    server.predict(&ane, 1, "1-0");
    let idle = Slip::of(&server.get(&ane));
    idle.clone().typing(FIRST, &["3", "3"]).typing(SECOND, &["0", "2"]).send(&server).says(SAVED);
    idle.clone().joker(FIRST, true).typing(THIRD, &["1", "1"]).send(&server).says(SAVED);
    assert_eq!(server.predictions(&ane, 0), ["1: 3-3*", "2: 0-2", "3: 1-1"]);

    idle.clone().joker(SECOND, true).send(&server).says("and is still there");
    let asked = idle.typing(FIRST, &["4", "0"]).send(&server);
    asked.says("3-3 was saved from somewhere else");
    assert_eq!(server.predictions(&ane, 0)[0], "1: 3-3*");
    Slip::of(&asked).send(&server).says(SAVED);
    assert_eq!(server.predictions(&ane, 0)[0], "1: 4-0*");
}

#[test]
fn a_match_that_closed_meanwhile_is_named_and_keeps_its_joker() {
    let (desk, server, ane) = served(JOKERS);
    let in_time = Slip::of(&server.get(&ane)).typing(FIRST, &["1", "0"]).joker(FIRST, true);
    let stale = Slip::of(&in_time.send(&server));
    kick_off_soon(&desk, 1, 2)();
    in_time.send(&server).says(SAVED);
    let page = stale.typing(FIRST, &["5", "0"]).typing(SECOND, &["2", "2"]).joker(SECOND, true).send(&server);
    page.says("It closed before your change arrived").says("What counts is 1-0").says("joker is spent");
    assert_eq!(server.predictions(&ane, 0), ["1: 1-0*", "2: 2-2"]);
    assert!(!Slip::of(&page).row(SECOND).contains("key joker"));
}

#[test]
fn a_joker_that_was_moved_does_not_come_back_when_its_new_match_closes() {
    let (desk, server, ane) = served(JOKERS);
    let open = || Slip::of(&server.get(&ane));
    open().typing(SECOND, &["1", "1"]).joker(SECOND, true).send(&server);
    open().typing(FIRST, &["1", "0"]).joker(FIRST, true).send(&server);
    kick_off_soon(&desk, 1, 2)();
    eventually("the close", || desk.ok("history cup").contains("Closed:"));
    open().typing(SECOND, &["2", "2"]).send(&server).says(SAVED);
    assert_eq!(server.predictions(&ane, 0), ["1: 1-0*", "2: 2-2"]);
}

#[test]
fn each_kind_of_question_and_a_result_are_answered_in_the_form() {
    let (_desk, server, ane) = served(&format!("[predict]\nask = \"result\"\n{QUESTIONS}"));
    let slip = Slip::of(&server.get(&ane)).typing(FIRST, &["X"]).typing("Top two", &["", "Corvo"]);
    let slip = slip.typing("Any red card?", &["No"]).typing("Mascot", &["<b>Owl"]).typing("Goals", &["3,5"]);
    let page = slip.typing("First hat-trick", &["2099-03-12"]).send(&server);
    assert!(!page.says(SAVED).html.contains("<b>Owl"));
    Slip::of(&page)
        .typing("Mascot", &["<b>Owl"])
        .typing("Top two", &["Corvo", "Brisa"])
        .send(&server)
        .says(SAVED);
    let saved = "1: X; Top two: [Corvo,Brisa]; Any red card?: [No]; Mascot: [<b>Owl]; Goals: [3.5]; First hat-trick: [2099-03-12]";
    assert_eq!(server.predictions(&ane, 0).join("; "), saved);
}

#[test]
fn a_further_seat_has_its_own_form_and_no_one_elses_seat_does() {
    let (desk, server, ane) = served(JOKERS);
    desk.ok("join cup Miren --seats 2");
    let miren = own_path(&desk, "cup", "Miren");
    let page = server.get(&miren);
    let second = page.html.split('"').find(|part| part.contains("?seat=")).unwrap();
    let mut slip = Slip::of(&server.get(second)).typing(FIRST, &["7", "0"]);
    slip.send(&server).says(SAVED);
    slip.filled.target = slip.filled.target.replace(&miren, &ane);
    assert_eq!(slip.typing(SECOND, &["1", "0"]).send(&server).status, 404);
    assert_eq!([0, 1].map(|seat| server.predictions(&miren, seat).join("")), ["", "1: 7-0"]);
}

#[test]
fn a_handed_link_shows_a_prediction_only_in_the_browser_that_saved_it() {
    let (desk, server, ane) = served(JOKERS);
    let link = server.handed(&paths(&desk, "cup").0, "Ane").unwrap();
    let [mut anes, mut organisers] = [(); 2].map(|()| Phone::new(&server));
    let slip = Slip::of(&anes.open(&link)).typing(FIRST, &["17", "13"]);
    assert!(anes.send(&slip.filled).html.contains("17\t13"));
    let page = organisers.open(&link);
    assert!(!page.says("this link does not show it here").html.contains("17\t13"));
    organisers.send(&Slip::of(&page).typing(SECOND, &["1", "0"]).filled).says(SAVED);
    assert_eq!(server.predictions(&ane, 0), ["1: 17-13", "2: 1-0"]);
}
