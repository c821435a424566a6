//! The form that starts such a pool, and "Change the pool".

use super::{FIXTURES, has_table, pool_with, save};
use crate::common::Desk;
use crate::common::feeds::Mock;
use crate::filled::holds;
use crate::server::{Server, newest_pool, paths};

const CHECK: (&str, &str) = ("step", "check");

#[test]
fn fixtures_and_a_title_are_enough_and_the_invitation_comes_first() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let typed = [("title", "League"), ("list", FIXTURES), ("bets", "predict"), ("zone", "Asia/Tokyo"), CHECK];
    let review = server.submit(&server.form_for("league", "predict"), "setup", &typed);
    review
        .says("exact score 4, right winner and margin 3, right winner or draw 2")
        .says("Asia/Tokyo")
        .says("€5.00");
    let page = server.follow(&server.submit(&review, "setup", &[("step", "save")]));
    let place = |id: &str| page.html.find(&format!("id=\"{id}\"")).unwrap();
    assert!(place("join-link") < place("own-link") && place("own-link") < place("send-scores"));
    // 19:00 in Tokyo.
    assert!(desk.ok(&format!("show {} --json", newest_pool(&desk))).contains("2099-06-21T10:00:00Z"));
}

#[test]
fn predictions_without_fixtures_are_refused_or_pointed_out() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let refused = server.submit(
        &server.form_for("league", "predict"),
        "setup",
        &[("title", "T"), ("bets", "predict"), CHECK],
    );
    refused.says("Choose a competition");
    server.submit(&refused, "setup", &[("list", "Aldwick\nBrisa"), CHECK]).says("no matches that count");
}

#[test]
fn a_link_gives_the_fixtures_and_becomes_the_feed() {
    let (desk, mock) = (Desk::new(), Mock::file(FIXTURES));
    let server = Server::with(&desk, &format!("serve --allow-feed-host {}", mock.address));
    let url = mock.url("/league.csv");
    save(
        &server,
        &server.form_for("league", "predict"),
        &[("title", "League"), ("bets", "predict"), ("feed-address", &url)],
    );
    assert!(desk.ok(&format!("feed {}", newest_pool(&desk))).contains("/league.csv"));
    desk.ok(&format!("predict {} Ane 3 1-0", newest_pool(&desk)));
}

#[test]
fn each_box_of_points_scores_the_example_beside_it() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let form = server.form_for("league", "predict");
    let cases = [
        ("exact", "60", 1, "3-1"),
        ("difference", "50", 1, "2-0"),
        ("draw", "40", 2, "2-2"),
        ("result-and-goals", "30", 1, "3-0"),
        ("result", "20", 1, "1-0"),
        ("goals", "10", 1, "1-1"),
    ];
    let names = cases.map(|(case, ..)| format!("predict-{case}"));
    let mut typed = vec![("title", "League"), ("list", FIXTURES), ("bets", "predict")];
    typed.extend(names.iter().zip(cases).map(|(name, (_, points, ..))| (&**name, points)));
    save(&server, &form, &typed);
    let pool = newest_pool(&desk);
    for (case, _, game, said) in cases {
        let ends = if game == 1 { "3-1" } else { "1-1" };
        assert!(
            form.html.contains(&format!("predict-{case}-hint\">It ends {ends}, you said {said}<")),
            "{case}"
        );
        desk.ok(&format!("predict {pool} {case} {game} {said} --late"));
    }
    desk.ok(&format!("match {pool} Aldwick Brisa 3-1"));
    desk.ok(&format!("match {pool} Corvo Dunmar 1-1"));
    has_table(&desk, &pool, &cases.map(|(case, points, ..)| (case, points.parse().unwrap())));
}

#[test]
fn questions_alone_need_no_list_and_a_fault_shows_at_its_question() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let refused = server.submit(
        &server.form_for("other", "questions"),
        "setup",
        &[("title", "Baby"), ("bets", "questions"), CHECK],
    );
    refused.says("Write the question");
    let typed = [
        ("question-1-name", "Birth"),
        ("question-1-kind", "date"),
        ("question-1-closes", "2099-03-01T12:00"),
        ("question-3-name", "Hair"),
        ("question-3-kind", "options"),
        ("question-3-options", "Dark"),
        ("zone", "Europe/Madrid"),
        CHECK,
    ];
    let refused = server.submit(&refused, "setup", &typed);
    refused.says("Hair Give at least two options");
    let review = server.submit(
        &refused,
        "setup",
        &[("question-3-options", "Dark\nFair"), ("question-6-name", "Name"), CHECK],
    );
    review.says("Birth: 1 pt for whoever is nearest").says("Name: 1 pt");
    assert!(review.html.contains("datetime=\"2099-03-01T11:00:00Z\""));
    server.follow(&server.submit(&review, "setup", &[("step", "save")])).says("Right answer: Hair");
}

const EVERYTHING: &str = r#"buy_in = 10
[predict]
exact = 5
draw = 3
result = 1
goals = -1
score_after = "penalties"
multiply = { final = 3, "Matchday 2" = 2, semi-final = 2 }
joker = 2
closes = "round"
lead = "2h"
teams = ["Brisa", "Dunmar"]
rounds = ["Matchday 2", "final"]
skip = [4]
[table]
ties = "rounds-won"
pot = ["70%", "30%"]
stage_pot = [1]
last_pot = [2]
[[question]]
name = "Semi-finalists"
points = 4
answers = 4
from = "semi-final"
closes = "2099-06-11T19:00:30Z"
[[question]]
name = "Weather"
choices = ["Sun", "Rain, mostly"]
closes = "2099-06-11"
"#;

#[test]
fn changing_only_the_title_keeps_every_rule_whether_or_not_the_form_shows_it() {
    let sweepstake =
        "[[event]]\nname = \"overall\"\neach_pays = [3]\n[[question]]\nname = \"Top\"\n".to_owned();
    let fewest = EVERYTHING.replace("[table]", "[table]\norder = \"fewest\"");
    for (rules, kind) in [(EVERYTHING.to_owned(), "predict"), (fewest, "keep"), (sweepstake, "keep")] {
        let desk = pool_with(&rules, FIXTURES);
        let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
        let stored = || desk.json("edit p")["rules"].clone();
        let (before, form) = (stored(), server.get(&format!("{organiser}/edit")));
        assert_eq!(holds(&form, "setup", "bets"), kind);
        let page = server.follow(&save(&server, &form, &[("title", "Renamed")]));
        assert!(!page.says("Renamed").text().contains("bets were changed"));
        assert_eq!(stored(), before);

        let form = server.get(&format!("{organiser}/edit"));
        server.follow(&save(&server, &form, &[("question-3-name", "Added")]));
        let mut after = stored();
        assert_eq!(after["questions"].as_array_mut().unwrap().pop().unwrap()["name"], "Added");
        assert_eq!(after, before);
    }
}

#[test]
fn questions_go_beside_the_usual_bets_and_come_back_in_the_form() {
    let ways = [("bike-race", "classic"), ("other", "pot"), ("football-cup", "cup"), ("bike-race", "porra")];
    for (occasion, game) in ways {
        let desk = Desk::new();
        let server = Server::start(&desk);
        let list = if game == "cup" { ("list", FIXTURES) } else { ("riders", "30") };
        let prize = if game == "porra" { "prize-bottom-1" } else { "prize-table-1" };
        let typed = [("players", "Ane\nJon\nMiren"), list, ("question-1-name", "Top"), (prize, "€2")];
        server.follow(&save(&server, &server.form_for(occasion, game), &typed));
        let form = server.get(&format!("{}/edit", paths(&desk, &newest_pool(&desk)).0));
        assert_eq!(
            ["bets", "question-1-name", prize].map(|name| holds(&form, "setup", name)),
            [game, "Top", "2"]
        );
    }
}

#[test]
fn losing_a_questions_answers_is_asked_about_and_new_points_are_not() {
    let desk = pool_with(EVERYTHING, FIXTURES);
    let server = Server::start(&desk);
    let edit = format!("{}/edit", paths(&desk, "p").0);
    let changes = [
        (("question-2-name", "Sky"), "\"Weather\" is removed or renamed"),
        (("question-2-remove", "yes"), "\"Weather\" is removed or renamed"),
        (("question-2-kind", "text"), "\"Weather\" takes other answers"),
        (("question-2-options", "Sun\nSnow"), "\"Weather\" takes other answers"),
    ];
    for (typed, doubt) in changes {
        assert_eq!(save(&server, &server.get(&edit), &[typed]).says(doubt).status, 409);
    }
    let harmless = [("question-2-points", "9"), ("question-2-options", "Sun\nRain, mostly\nSnow")];
    server.follow(&save(&server, &server.get(&edit), &harmless));
    let question = save(&server, &server.get(&edit), &[("question-1-remove", "yes")]);
    server.follow(&server.answer(&edit, &question, true));
    let form = server.get(&edit);
    assert_eq!(
        ["question-1-name", "question-1-points"].map(|name| holds(&form, "setup", name)),
        ["Weather", "9"]
    );
}

#[test]
fn once_predictions_are_public_the_points_stand_and_questions_can_still_be_added() {
    let desk = pool_with("[predict]\n", FIXTURES);
    desk.ok("predict p Ane 1 2-0 --late");
    let server = Server::start(&desk);
    let form = server.get(&format!("{}/edit", paths(&desk, "p").0));
    assert!(!form.html.contains("game=classic") && form.html.contains("game=number"));
    server.submit(&form, "setup", &[("predict-exact", "9"), CHECK]).says("the points and prizes stand");
    let added = [("question-1-name", "Top"), ("question-1-closes", "2099-01-01T00:00")];
    let closed = "Players will not be able to answer Top";
    server.submit(&form, "setup", &[added[0], CHECK]).says(closed);
    assert!(!server.submit(&form, "setup", &[added[0], added[1], CHECK]).text().contains(closed));
    server.follow(&save(&server, &form, &added)).says("Right answer: Top");
}

#[test]
fn a_form_left_open_keeps_the_question_that_someone_else_added() {
    let desk = pool_with("[predict]\n", FIXTURES);
    let server = Server::start(&desk);
    let edit = format!("{}/edit", paths(&desk, "p").0);
    let old = server.get(&edit);
    server.follow(&save(&server, &server.get(&edit), &[("question-1-name", "Top")]));
    server.follow(&save(&server, &old, &[("title", "Renamed")]));
    assert_eq!(holds(&server.get(&edit), "setup", "question-1-name"), "Top");
}
