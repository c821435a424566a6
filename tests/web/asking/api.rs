//! The same through the API.

use serde_json::{Value, json};

use super::{FIXTURES, has_table};
use crate::common::{Desk, items};
use crate::server::Server;

fn call(server: &Server, path: &str, headers: &[(&str, &str)], body: &Value) -> (u16, Value) {
    let path = path.strip_prefix(server.greeting["url"].as_str().unwrap()).unwrap_or(path);
    let page = server.send("POST", path, headers, body.to_string().as_bytes());
    (page.status, serde_json::from_str(&page.html).unwrap())
}

fn bearer(server: &Server) -> String {
    format!("Bearer {}", server.greeting["key"].as_str().unwrap())
}

#[test]
fn starting_a_pool_needs_the_key_and_a_repeat_starts_no_other() {
    let desk = Desk::new();
    let server = Server::start(&desk).without_key();
    let body = json!({ "title": "Baby", "rules": "[[question]]\nname = \"Birth\"\nchoices = \"date\"\n" });
    for headers in [&[][..], &[("authorization", "Bearer guess")]] {
        let (status, reply) = call(&server, "/api/new", headers, &body);
        assert_eq!((status, &reply["error"]["code"]), (403, &json!("wrong-key")));
    }
    let (bearer, secret) = (bearer(&server), "k".repeat(32));
    let headers = [("authorization", &*bearer), ("idempotency-key", &secret)];
    let [first, second] = [(); 2].map(|()| call(&server, "/api/new", &headers, &body));
    assert_eq!((first.0, &first.1["links"]), (200, &second.1["links"]));
    assert_eq!(items(&desk.json("list")["pools"]).count(), 1);
    assert_eq!(
        call(&server, "/api/new", &headers, &json!({ "title": "No list", "rules": "predict" })).0,
        400
    );

    let organiser = |name: &str, body: Value| {
        let link = first.1["links"]["organiser"].as_str().unwrap();
        assert_eq!(call(&server, &format!("{link}/api/{name}"), &[], &body).0, 200, "{body}");
    };
    organiser("predict", json!({ "player": "Ane", "match": "Birth", "prediction": "2027-04-09" }));
    organiser("predict", json!({ "player": "Jon", "match": "Birth", "answers": ["2027-04-02"] }));
    organiser("result", json!({ "event": "Birth", "finishers": ["2027-04-03"] }));
    has_table(&desk, first.1["pool"].as_str().unwrap(), &[("Jon", 1), ("Ane", 0)]);
}

#[test]
fn a_pool_of_predictions_takes_a_zone_and_a_late_file() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let body = json!({ "title": "League", "list": FIXTURES, "rules": "predict", "zone": "Asia/Tokyo", "stake": "2" });
    let (_, started) = call(&server, "/api/new", &[("authorization", &bearer(&server))], &body);
    let (pool, link) = (started["pool"].as_str().unwrap(), started["links"]["organiser"].as_str().unwrap());
    let organiser = |name: &str, body: Value| call(&server, &format!("{link}/api/{name}"), &[], &body);
    let starts = |time: &str| desk.ok(&format!("show {pool} --json")).contains(time);
    assert!(starts("2099-06-21T10:00:00Z"));
    assert_eq!(organiser("edit", json!({ "zone": "Atlantis" })).1["error"]["code"], "unknown-zone");
    assert_eq!(organiser("edit", json!({ "zone": "Asia/Dubai" })).0, 200);
    assert!(starts("2099-06-21T15:00:00Z"));

    let file = "player,match,prediction\nAne,1,3-1\nJon,1,1-0\n";
    assert_eq!(organiser("predict", json!({ "file": file })).0, 422);
    assert_eq!(organiser("predict", json!({ "file": file, "player": "Ane" })).0, 400);
    assert_eq!(organiser("predict", json!({ "file": file, "late": true })).0, 200);
    assert_eq!(organiser("match", json!({ "teams": ["Aldwick", "Brisa"], "score": "3-1" })).0, 200);
    has_table(&desk, pool, &[("Ane", 4), ("Jon", 2)]);
    assert_eq!(started["worst_loss"], 200);
}
