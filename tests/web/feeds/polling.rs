//! What the server fetches by itself, and what it leaves alone.

use crate::common::Desk;
use crate::common::feeds::{self, Answer, Mock, STAGE_1, STAGE_2};
use crate::server::{Server, eventually, paths};

fn start(desk: &Desk, pool: &str, url: &str, dealt: bool) {
    desk.ok(&format!("new {pool} list.csv --players A,B --stages 2"));
    desk.ok(&format!("feed {pool} {url}"));
    if dealt {
        desk.ok(&format!("deal {pool} --seed a"));
    }
}

fn await_stage(desk: &Desk, pool: &str, stage: &str) {
    eventually("the result comes in", || !desk.winners(pool, stage).is_empty());
}

/// Returns once the server has fetched for a new pool, and so for any that was due before.
fn catch_up(desk: &Desk, pool: &str) {
    let mock = Mock::file(STAGE_1);
    start(desk, pool, &mock.url("/"), true);
    await_stage(desk, pool, "1");
    desk.ok(&format!("delete {pool} --yes"));
}

#[test]
fn pools_share_a_fetch_and_one_that_is_dealt_later_is_not_starved_by_a_304() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new());
    for (pool, dealt) in [("one", true), ("two", true), ("late", false)] {
        start(&desk, pool, &mock.url("/"), dealt);
    }
    let _server = Server::start(&desk);
    ["one", "two"].into_iter().for_each(|pool| await_stage(&desk, pool, "1"));
    assert_eq!(mock.heard().len(), 1);

    desk.let_pass(120);
    desk.ok("deal late --seed a");
    await_stage(&desk, "late", "1");
    assert!(mock.heard().len() == 2 && mock.heard()[1].headers.contains_key("if-none-match"));

    mock.answer_with(feeds::file(STAGE_2));
    desk.let_pass(300);
    ["one", "two", "late"].into_iter().for_each(|pool| await_stage(&desk, pool, "2"));
    assert_eq!(mock.heard().len(), 3);
}

#[test]
fn nothing_is_fetched_before_the_deal_or_once_the_race_is_called_off() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new());
    start(&desk, "open", &mock.url("/open"), false);
    start(&desk, "tour", &mock.url("/tour"), true);
    let _server = Server::start(&desk);
    await_stage(&desk, "tour", "1");
    desk.ok("abandon tour --reason snow");
    desk.let_pass(86_400);
    catch_up(&desk, "marker");
    assert_eq!(mock.heard().iter().map(|heard| &*heard.target).collect::<Vec<_>>(), ["/tour"]);

    mock.answer_with(feeds::file(STAGE_2));
    desk.ok("undo tour");
    await_stage(&desk, "tour", "2");
}

#[test]
fn rows_that_were_deleted_before_the_deal_never_go_in() {
    let (mock, desk) = (Mock::file(STAGE_2), Desk::new().open_tour());
    let (server, path) = super::allowing(&desk, &mock);
    super::set_feed(&server, &path, &mock.url("/")).says("once the pool has started");
    mock.answer_with(feeds::file(STAGE_1));
    desk.let_pass(3600);
    desk.ok("deal tour --seed a");
    await_stage(&desk, "tour", "1");
    assert!(desk.winners("tour", "2").is_empty());
}

#[test]
fn a_failing_host_is_asked_ever_less_often_even_after_a_restart() {
    let (mock, desk) = (Mock::new(|_| Answer::new(500, "")), Desk::new());
    start(&desk, "tour", &mock.url("/"), true);
    let time = |name: &str| desk.json("feed tour")["feed"][name].as_str()?.parse::<jiff::Timestamp>().ok();
    for (asked, pause) in [(1, 120), (2, 240), (3, 480)] {
        let _server = Server::start(&desk);
        let failed = || mock.heard().len() == asked && !desk.json("feed tour")["feed"]["error"].is_null();
        eventually("it backs off", || {
            failed() && time("next").unwrap().as_second() - time("tried").unwrap().as_second() == pause
        });
        desk.let_pass(pause);
    }
}

#[test]
fn a_host_that_hangs_holds_up_no_other_feed_and_no_page() {
    let (slow, desk) = (Mock::new(|_| Answer::Hang), Desk::new());
    ["a", "b"].into_iter().for_each(|pool| start(&desk, pool, &slow.url(&format!("/{pool}")), true));
    let server = Server::start(&desk);
    eventually("both are asked", || slow.heard().len() == 2);
    catch_up(&desk, "quick");
    server.get(&(paths(&desk, "a").0 + "/feed")).says("has not been read yet");
    assert!(desk.json("feed a")["feed"]["error"].is_null(), "the others waited for it to time out");
}

#[test]
fn football_data_is_asked_at_most_ten_times_a_minute_whatever_the_pools() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new());
    for code in ["WC", "EC"] {
        start(&desk, code, &mock.url(&format!("/v4/competitions/{code}")), true);
    }
    let _server = Server::start(&desk);
    ["WC", "EC"].into_iter().for_each(|pool| await_stage(&desk, pool, "1"));
    let [one, other] = ["WC", "EC"].map(|pool| {
        desk.json(&format!("feed {pool}"))["feed"]["worked"]
            .as_str()
            .unwrap()
            .parse::<jiff::Timestamp>()
            .unwrap()
    });
    assert!((one.as_second() - other.as_second()).abs() >= 4, "{one} {other}");
}

#[test]
fn a_damaged_pool_keeps_no_other_from_its_results() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new());
    ["broken", "sound"].into_iter().for_each(|pool| start(&desk, pool, &mock.url("/"), true));
    let damage = "UPDATE entries SET sha256 = '' WHERE pool = (SELECT id FROM pools WHERE name = 'broken')";
    rusqlite::Connection::open(desk.db()).unwrap().execute(damage, []).unwrap();
    let _server = Server::start(&desk);
    await_stage(&desk, "sound", "1");
}
