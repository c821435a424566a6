//! `POST api/predict` and `GET api/me`.

use std::io::Read;

use serde_json::{Value, json};

use super::{JOKERS, QUESTIONS, kick_off_soon, league};
use crate::common::items;
use crate::phone::own_path;
use crate::server::{Server, eventually};

#[test]
fn a_call_saves_one_prediction_or_several_and_me_lists_them_with_what_is_open() {
    let desk = league(&format!("{JOKERS}{QUESTIONS}"));
    let (server, ane) = (Server::start(&desk), own_path(&desk, "cup", "Ane"));
    let reply = server.api(&ane, "predict", Some(json!({ "match": "Brisa v Dunmar", "prediction": "2:1" })));
    assert_eq!(
        reply,
        json!({ "saved": [{ "player": "Ane", "match": "6", "prediction": "2-1", "joker": false }] })
    );
    let several = json!({ "predictions": [
        { "match": 1, "prediction": "0-0", "joker": true },
        { "match": 6, "prediction": "" },
        { "match": "Top two", "prediction": ["brisa", "Corvo"] },
        { "match": "Goals", "prediction": 17.5 },
    ] });
    server.api(&ane, "predict", Some(several));
    assert_eq!(server.predictions(&ane, 0), ["1: 0-0*", "Top two: [Brisa,Corvo]", "Goals: [17.5]"]);

    desk.ok("match cup Aldwick Brisa 0-0");
    let me = server.api(&ane, "me", None);
    let first = &me["seats"][0]["predictions"][0];
    assert_eq!(
        [&first["points"], &first["case"], &first["closed"]],
        [&json!(8), &json!("exact"), &json!(true)]
    );
    assert_eq!(me["seats"][0]["missing"], json!(["2", "3", "4", "5", "6"]));
    let next = json!({ "match": "2", "round": "Matchday 1", "teams": ["Corvo", "Dunmar"], "ask": "score", "factor": 1,
        "closes": "2099-03-12T19:00:00Z" });
    assert_eq!(me["open"][0], next);
}

#[test]
fn a_call_with_one_fault_saves_nothing_and_a_repeated_key_gets_the_same_reply() {
    let desk = league(JOKERS);
    let (server, ane) = (Server::start(&desk), own_path(&desk, "cup", "Ane"));
    desk.ok("match cup Aldwick Brisa 0-0");
    let sound = json!({ "match": 2, "prediction": "1-0" });
    for (body, code) in [
        (json!({ "predictions": [sound, { "match": 1, "prediction": "0-0" }] }), "slot-closed"),
        (json!({ "predictions": [sound, { "match": 3, "prediction": "many" }] }), "bad-score"),
        (json!({ "predictions": [sound], "seat": "Jon" }), "not-yours"),
        (json!({ "predictions": [sound], "seat": "Nobody" }), "not-yours"),
        (json!({ "predictions": [sound], "match": 3 }), "needs-one-of"),
        (json!({ "predictions": [] }), "no-predictions"),
        (json!({ "match": 2 }), "bad-json"),
    ] {
        let reply = server.send("POST", &format!("{ane}/api/predict"), &[], body.to_string().as_bytes());
        assert_eq!(serde_json::from_str::<Value>(&reply.html).unwrap()["error"]["code"], code, "{body}");
    }
    assert_eq!(server.predictions(&ane, 0), [""; 0]);

    let handed = server.handed(&crate::server::paths(&desk, "cup").0, "Ane").unwrap() + "/api/predict";
    let call =
        || server.send("POST", &handed, &[("idempotency-key", "1")], sound.to_string().as_bytes()).html;
    assert!([call(), call()].iter().all(|reply| reply.contains("1-0")));
}

#[test]
fn every_save_that_arrives_before_the_kick_off_counts_however_long_it_waits() {
    let (desk, names) = (league(JOKERS), (0..100).map(|at| format!("P{at}")).collect::<Vec<_>>());
    desk.ok(&format!("edit cup --players {}", names.join(",")));
    let (server, links) = (Server::start(&desk), desk.json("links cup --url http://localhost"));
    let links =
        items(&links["personal"]).map(|own| own["link"].as_str().unwrap().replace("http://localhost", ""));
    let (links, body) = (links.collect::<Vec<_>>(), r#"{"match":1,"prediction":"2-1"}"#);
    let (pass_kick_off, other_writer) =
        (kick_off_soon(&desk, 1, 4), rusqlite::Connection::open(desk.db()).unwrap());
    other_writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let head = format!("HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: {}", body.len());
    let sent: Vec<_> = links
        .iter()
        .map(|link| server.begin(&format!("POST {link}/api/predict {head}\r\n\r\n{body}")))
        .collect();
    pass_kick_off();
    drop(other_writer);
    for mut stream in sent {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    }
    eventually("the close", || desk.ok("history cup").contains("Closed:"));
    desk.ok("match cup Aldwick Brisa 2-1");
    assert_eq!(items(&desk.json("show cup")["standings"]).filter(|row| row["points"] == 4).count(), 100);
}
