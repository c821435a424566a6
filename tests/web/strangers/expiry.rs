//! Idle pools, and what their pages say first.

use jiff::{SignedDuration, Timestamp};

use super::tamper;
use crate::common::{Desk, items};
use crate::phone::{Phone, own_path};
use crate::server::{Server, paths};

const SERVE: &str = "serve --expire-days 30";

fn pools(desk: &Desk) -> Vec<String> {
    items(&desk.json("list")["pools"]).map(|pool| pool["pool"].as_str().unwrap().to_owned()).collect()
}

fn leave_idle(desk: &Desk, days: u32) {
    tamper(desk, &format!("UPDATE pools SET active_at = unixepoch() - {days} * 86400"));
}

/// As if the server had been running with expiry for months.
fn announce_long_ago(desk: &Desk) {
    drop(Server::with(desk, SERVE));
    tamper(
        desk,
        "UPDATE settings SET value = json_set(value, '$.not_before', '2020-01-01T00:00:00Z') WHERE name = 'expiry'",
    );
}

/// The days from now to the end that a page gives.
fn days_left(server: &Server, link: &str) -> i64 {
    let html = server.get(link).html;
    let notice = html.split(r#"id="expiry""#).nth(1).expect("no notice");
    let ends: Timestamp =
        notice.split("datetime=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap();
    (ends.duration_since(Timestamp::now()) + SignedDuration::from_hours(12)).as_hours() / 24
}

#[test]
fn turning_expiry_on_deletes_nothing_until_the_pages_have_said_so_for_the_whole_time() {
    let desk = Desk::new().dealt_tour();
    let ((organiser, players), own) = (paths(&desk, "tour"), own_path(&desk, "tour", "Ane"));
    leave_idle(&desk, 900);
    let server = Server::with(&desk, SERVE);
    for link in [&organiser, &players, &own, &format!("{players}/history"), &format!("{organiser}/money")] {
        assert_eq!(days_left(&server, link), 30);
    }
    assert!(!server.get(&format!("{players}/page.html")).text().contains("will be deleted"));
    drop(server);
    assert!(!Server::start(&desk).get(&players).text().contains("will be deleted"));
}

#[test]
fn an_idle_pool_goes_and_one_that_was_kept_or_changed_stays() {
    let desk = Desk::new().dealt_tour();
    for pool in ["idle", "kept"] {
        desk.ok(&format!("new {pool} list.csv --players Ane,Jon"));
    }
    let (own, (_, players)) = (own_path(&desk, "kept", "Jon"), paths(&desk, "kept"));
    announce_long_ago(&desk);
    leave_idle(&desk, 28);
    let server = Server::with(&desk, SERVE);
    let stamp = server.get(&format!("{players}/stamp")).html;
    assert_eq!(days_left(&server, &players), 2);
    server.get(&players).says("The organiser can keep it");
    for wrong in [format!("{players}/keep"), players.replace("/p/", "/o/") + "/keep"] {
        assert!(matches!(server.post(&wrong, &[]).status, 404 | 405));
    }
    assert_eq!(Phone::new(&server).tap(&own, "Keep this pool").status, 200);
    assert_eq!(days_left(&server, &players), 30);
    assert_ne!(server.get(&format!("{players}/stamp")).html, stamp);
    desk.ok("result tour 1 zubeldi");
    drop(server);

    tamper(&desk, "UPDATE pools SET active_at = active_at - 3 * 86400");
    assert_eq!(Server::with(&desk, SERVE).log(), ["WARN code=expired pools=1"]);
    assert_eq!(pools(&desk), ["tour", "kept"]);
}

#[test]
fn a_server_that_was_down_warns_again_first() {
    let desk = Desk::new().dealt_tour();
    announce_long_ago(&desk);
    leave_idle(&desk, 90);
    tamper(
        &desk,
        "UPDATE settings SET value = json_set(value, '$.last_running', '2020-02-01T00:00:00Z') WHERE name = 'expiry'",
    );
    assert_eq!(days_left(&Server::with(&desk, SERVE), &paths(&desk, "tour").1), 7);
}
