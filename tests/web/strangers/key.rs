//! The key for starting a pool.

use super::{from, proxied};
use crate::access::NEW_POOL;
use crate::common::{Desk, items};
use crate::phone::Filled;
use crate::server::{Page, Server, newest_pool};

fn cookie(page: &Page) -> String {
    page.header("set-cookie").split(';').next().unwrap().to_owned()
}

#[test]
fn wrong_keys_shut_out_only_whoever_tried_them_and_right_ones_nobody() {
    let desk = Desk::new();
    let server = proxied(&desk, "--key sesame");
    let enter = |visitor, key| server.post_with("/key", &from(visitor), &[("key", key)]).status;
    assert_eq!([(); 11].map(|()| enter("203.0.113.1", "guess"))[9..], [403, 429]);
    assert_eq!(enter("203.0.113.1", "sesame"), 429);
    assert_eq!([(); 12].map(|()| enter("203.0.113.2", "sesame")), [303; 12]);
}

#[test]
fn the_cookie_and_a_made_up_key_outlast_a_restart_but_not_a_new_key() {
    let desk = Desk::new();
    let starts =
        |server: Server, cookie: &str| server.post_with("/new", &[("cookie", cookie)], NEW_POOL).status;
    let first = proxied(&desk, "");
    let key = first.greeting["key"].as_str().unwrap().to_owned();
    let pass = cookie(&first.post("/key", &[("key", &key)]));
    drop(first);

    let second = proxied(&desk, "");
    assert_eq!(second.greeting["key"], key);
    let (_, form) = second.get_raw("/new", &format!("Cookie: other=café; zozketa-pass=stale; {pass}"));
    assert!(String::from_utf8(form).unwrap().contains(r#"id="setup""#));
    assert_eq!(starts(second, &pass), 303);
    assert_eq!(starts(proxied(&desk, "--key another"), &pass), 403);
    // Only the database's secret makes a cookie of a key.
    assert_eq!(starts(proxied(&Desk::new(), &format!("--key {key}")), &pass), 403);
}

#[test]
fn what_was_typed_and_uploaded_waits_for_the_key() {
    let desk = Desk::new();
    let server = proxied(&desk, "--key sesame");
    let workbook =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lists/start/workbook.xlsx"))
            .unwrap();
    let send = |page: &Page, key: &str| {
        let form = Filled::of(page, "send-key").with("key", key);
        server.post(&form.target, &form.pairs())
    };
    let asked = server.upload("/new", NEW_POOL, &workbook);
    assert_eq!(asked.says("What you have filled in is kept").status, 403);
    let wrong = send(&asked, "guess");
    assert!(!wrong.says("needs the right key").html.contains("guess"));
    let in_basque = Filled::of(&wrong, "send-key").with("step", "back");
    let in_basque = server.post("/new?lang=eu", &in_basque.pairs());
    in_basque.says("Bete duzuna gordeta dago");

    let started = send(&in_basque, "sesame");
    assert!(started.status == 303 && cookie(&started).starts_with("zozketa-pass="));
    let drawn = desk.json(&format!("deal {} --seed one", newest_pool(&desk)));
    desk.write("list.xlsx", workbook);
    let cards =
        |deal: &serde_json::Value| items(&deal["hands"]).flat_map(|hand| items(&hand["entrants"])).count();
    assert_eq!(cards(&drawn), cards(&desk.json("draw list.xlsx --players Ane,Jon")));
    assert_ne!(cards(&drawn), 4, "the form's numbered riders took the place of its file");
}

#[test]
fn a_hidden_origin_is_taken_on_the_browsers_word() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let send =
        |site| server.post_with("/new", &[("origin", "null"), ("sec-fetch-site", site)], NEW_POOL).status;
    assert_eq!(["same-origin", "same-site", "cross-site", "none"].map(send), [303, 403, 403, 403]);
}
