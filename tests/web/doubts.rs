//! The list of doubtful names, without JavaScript, and the same doubts in the API.

use serde_json::{Value, json};

use crate::common::feeds::Mock;
use crate::common::{Desk, bibs, items};
use crate::filled::{between, controls, holds};
use crate::phone::own_path;
use crate::picks::picking;
use crate::server::{Page, Server, paths};

pub const PICKS: &str =
    "player,pick 1,pick 2,pick 3\nAne,Zubeldy,Carafa,\nJon,Carafa,Dekkerman,\nMiren,Ghost,Goiburu,El Rayo\n";
const CUP: &str = include_str!("../../examples/cup.json");

/// The name of the choices about a text.
#[track_caller]
pub fn field(page: &Page, text: &str) -> String {
    let row = between(&page.html, &format!("value=\"{text}\">"), "</fieldset>");
    between(row, "type=\"radio\" name=\"", "\"").to_owned()
}

fn uploaded(server: &Server, desk: &Desk, action: &str, pool: &str, file: &str) -> Page {
    let page = server.upload(&paths(desk, pool).0, &[("action", action)], file.as_bytes());
    assert_eq!(page.status, 422);
    page
}

#[test]
fn a_file_of_picks_is_settled_on_one_screen_and_no_answer_is_lost_to_a_slip() {
    let desk = picking();
    let server = Server::start(&desk);
    let page = uploaded(&server, &desk, "picks", "tour", PICKS);
    page.says("5 names need your answer").says("Picked by Ane and Jon").says("Accept all 2 single");
    let [twin, ghost, rayo] = ["Dekkerman", "Ghost", "El Rayo"].map(|text| field(&page, text));
    assert!(!between(&page.html, "class=\"doubts\"", "class=\"buttons\"").contains("checked"));
    server.submit(&page, "send-picks", &[("doubts", "given")]).says("5 names need");

    let other = format!("{rayo}-other");
    let answers =
        [(&*twin, "is:22 Sem Dekkerman"), (&ghost, "none"), (&other, "Ferrerolz"), ("doubts", "singles")];
    let page = server.submit(&page, "send-picks", &answers);
    page.says("one name needs").says("cannot be used");
    assert_eq!(holds(&page, "send-picks", &twin), "is:22 Sem Dekkerman");
    assert_eq!(desk.json("history tour")["history"].as_array().unwrap().len(), 1);

    server.submit(&page, "send-picks", &[("doubts", "singles")]).says("any reserves move up");
    assert!(!desk.ok("history tour --json").contains("Carafa"));
    desk.ok("close tour");
    assert_eq!(bibs(&desk.json("show tour")), [[1, 11], [11, 22], [2, 12]]);
}

#[test]
fn answers_pass_through_a_question_and_keep_the_button_that_was_pressed() {
    let desk = Desk::new();
    desk.write("cup.json", CUP);
    for step in ["new cup cup.json --players Ane,Jon", "deal cup --seed a", "match cup Spain Japan 2-0"] {
        desk.ok(step);
    }
    let (server, path) = (Server::start(&desk), paths(&desk, "cup").0);
    let typed = [("home", "Spian"), ("away", "Japan"), ("instead", "remove")];
    let page = server.submit(&server.get(&path), "send-match", &typed);
    let question = server.submit(&page, "send-match", &[("doubts", "singles")]);
    assert_eq!(
        holds(&server.answer(&path, &question, false), "send-match", &field(&page, "Spian")),
        "is:Spain"
    );
    server.follow(&server.answer(&path, &question, true));
    assert!(!desk.ok("show cup --matches").contains("2-0") && !desk.ok("history cup").contains("Spian"));
}

#[test]
fn an_unknown_round_is_answered_in_a_refused_file_and_in_the_feeds_card() {
    let later = CUP.replace("Match for third place", "Kleines Ding").replace("Ghana", "Black Stars");
    let (desk, mock) = (Desk::new(), Mock::file(&later));
    desk.write("cup.json", CUP);
    for pool in ["filed", "fed"] {
        desk.ok(&format!("new {pool} cup.json --players Ane,Jon"));
        desk.ok(&format!("deal {pool} --seed a"));
    }
    desk.ok(&format!("feed fed {}", mock.url("/")));
    desk.ok("sync fed");
    let server = Server::start(&desk);
    let (refused, card) =
        (uploaded(&server, &desk, "matches", "filed", &later), server.get(&paths(&desk, "fed").0));
    for (pool, page, form) in [("filed", refused, "send-matches"), ("fed", card, "send-answers")] {
        let round = field(page.says("Which round is \"Kleines Ding\"?"), "Kleines Ding");
        assert_eq!(controls(&page, form).iter().filter(|(name, _)| *name == round).count(), 11);
        let sent = server.submit(&page, form, &[(&round, "is:third-place"), ("doubts", "singles")]);
        server.follow(&sent).says("\"Black Stars\" means Ghana");
        assert_eq!(desk.json(&format!("show {pool}"))["state"], "finished");
    }
}

#[test]
fn a_call_is_refused_with_its_doubts_and_takes_their_answers() {
    let desk = picking();
    desk.ok("join tour Kepa");
    let server = Server::start(&desk);
    let pick = |link: &str, body: Value| -> Value {
        let page = server.send("POST", &format!("{link}/api/pick"), &[], body.to_string().as_bytes());
        serde_json::from_str(&page.html).unwrap()
    };
    let (organiser, own) = (paths(&desk, "tour").0, own_path(&desk, "tour", "Kepa"));
    let error = pick(&organiser, json!({ "file": PICKS }))["error"].take();
    assert_eq!((&error["code"], items(&error["doubts"]).len()), (&json!("near-name"), 5));
    assert_eq!(
        error["doubts"][1],
        json!({ "text": "Carafa", "kind": "name", "suggestions": ["11 Enzo Carrafa"], "renames": false,
            "lines": [2, 3], "players": ["Ane", "Jon"] })
    );
    let means =
        json!({ "Zubeldy": 1, "Carafa": 11, "Dekkerman": 21, "Ghost": null, "El Rayo": "Pau Ferrerols" });
    assert_eq!(pick(&organiser, json!({ "file": PICKS, "means": means }))["changed"], true);
    assert_eq!(pick(&own, json!({ "entrants": ["Txiki", 1], "means": { "Txiki": 2 } }))["changed"], true);
    assert!(!desk.ok("history tour --json").contains("Txiki"));
    desk.ok("close tour");
    assert_eq!(bibs(&desk.json("show tour")), [[1, 2], [1, 11], [11, 21], [2, 12]]);
}
