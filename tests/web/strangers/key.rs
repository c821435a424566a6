//! The key for starting a pool.

use super::{from, proxied};
use crate::access::NEW_POOL;
use crate::common::{Desk, items};
use crate::filled::controls;
use crate::phone::{Filled, Phone};
use crate::server::{Page, Server, newest_pool};

fn cookie(page: &Page) -> String {
    page.header("set-cookie").split(';').next().unwrap().to_owned()
}

#[test]
fn on_this_computer_too_only_a_browser_that_opened_the_start_link_starts_a_pool() {
    let (old, desk) = (Desk::new().dealt_tour(), Desk::new());
    let record = old.ok("export tour");
    let starts = |server: &Server, cookie: &str| {
        [("/new", NEW_POOL), ("/import", &[("record", &*record)])]
            .map(|(path, form)| server.post_with(path, &[("cookie", cookie)], form).status)
    };
    let server = Server::start(&desk).without_key();
    assert_eq!(starts(&server, ""), [403; 2]);
    assert_eq!(items(&desk.json("list")["pools"]).count(), 0);

    let entered = server.get(server.start_path());
    assert_eq!((entered.status, entered.header("location")), (303, "/new"));
    assert_eq!(starts(&server, &cookie(&entered)), [303; 2]);
    let link = server.start_path().to_owned();
    drop(server);
    let restarted = Server::start(&desk).without_key();
    assert_eq!((restarted.start_path(), starts(&restarted, &cookie(&entered))), (&*link, [303; 2]));
}

#[test]
fn a_key_in_a_link_reaches_no_pages_address_and_no_log_whether_right_or_wrong() {
    let desk = Desk::new();
    let server = Server::with(&desk, "serve --log info --key 'sésame & co #1'").without_key();
    let mut phone = Phone::new(&server);
    let wrong = server.get("/start?key=sesame");
    assert_eq!((wrong.status, wrong.header("location"), wrong.header("set-cookie")), (303, "/start", ""));
    assert_eq!(phone.open("/start").says("needs the right key").status, 403);
    // The second time, the browser is in already.
    for _ in 0..2 {
        let form = phone.open(server.start_path());
        assert!(phone.at == "/new" && form.text().contains("What is the occasion?"));
    }
    assert!(!server.log().concat().contains("same"));
}

#[test]
fn guesses_by_link_count_as_wrong_keys() {
    let desk = Desk::new();
    let server = Server::start(&desk).without_key();
    (0..10).for_each(|guess| drop(server.get(&format!("/start?key={guess}"))));
    assert_eq!(server.get(server.start_path()).header("set-cookie"), "");
}

#[test]
fn an_open_servers_start_link_has_no_key() {
    let desk = Desk::new();
    let server = Server::with(&desk, "serve --open");
    assert!(server.start_path() == "/new" && server.greeting["key"].is_null());
    assert_eq!(server.without_key().post("/new", NEW_POOL).status, 303);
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
    assert!(String::from_utf8(form).unwrap().contains("What is the occasion?"));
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

    let review = send(&in_basque, "sesame");
    assert!(cookie(&review).starts_with("zozketa-pass="));
    let mut form: Vec<_> =
        controls(&review, "setup").into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
    form.push(("step".into(), "save".into()));
    let form: Vec<(&str, &str)> = form.iter().map(|(name, value)| (&**name, &**value)).collect();
    assert_eq!(server.post_with("/new", &[("cookie", &cookie(&review))], &form).status, 303);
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
