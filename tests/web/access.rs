//! Who can do what.

use std::fs;

use crate::common::Desk;
use crate::phone::{join_path, own_path, seated};
use crate::server::{Server, paths};

type Fields = &'static [(&'static str, &'static str)];

pub const NEW_POOL: Fields = &[
    ("step", "save"),
    ("title", "Cup"),
    ("players", "Ane, Jon"),
    ("riders", "4"),
    ("bets", "classic"),
    ("stages", "1"),
];

/// Every changing form, in an order in which the organiser could send them all.
const CHANGES: [(&str, Fields); 25] = [
    ("/edit", &[("step", "save"), ("title", "Tour"), ("players", "Ane\nJon\nMiren"), ("bets", "keep")]),
    ("", &[("action", "lock"), ("wait", "10m")]),
    ("", &[("action", "unlock"), ("reason", "one")]),
    ("", &[("action", "lock-public"), ("source", "Friday's lottery")]),
    ("", &[("action", "deal-numbers"), ("numbers", "1 2 3")]),
    ("/changes", &[("action", "unlock"), ("reason", "two")]),
    ("", &[("action", "deal")]),
    ("/changes", &[("action", "unlock"), ("reason", "three")]),
    ("", &[("action", "deal-hat"), ("table", "Ane: 1, 12\nJon: 11, 22\nMiren: 21, 2")]),
    ("", &[("action", "result"), ("event", "1"), ("place-1", "zubeldi")]),
    ("", &[("action", "result"), ("event", "2"), ("instead", "void")]),
    (
        "",
        &[("action", "table"), ("event", "overall"), ("table", "rank,name\n1,Carrafa\n2,Zubeldi\n3,Goiburu")],
    ),
    ("", &[("action", "results"), ("table", "event,place,name\nsprints,1,Carrafa")]),
    ("/changes", &[("action", "out"), ("who", "22")]),
    ("/changes", &[("action", "disqualify"), ("who", "2")]),
    ("/changes", &[("action", "substitute"), ("old", "12"), ("new", "Oier Berri")]),
    ("/changes", &[("action", "rename"), ("old", "22"), ("new", "Sam Dekkerman")]),
    ("/changes", &[("action", "swap"), ("one", "1"), ("other", "11")]),
    ("/changes", &[("action", "abandon"), ("reason", "snow")]),
    ("/money", &[("action", "paid-in"), ("players", "Ane")]),
    ("/money", &[("action", "pay"), ("from", "Ane"), ("to", "Jon"), ("amount", "1")]),
    ("/history", &[("action", "undo"), ("entry", "11")]),
    ("/share", &[("action", "relink-players")]),
    ("/share", &[("action", "relink-organiser")]),
    ("/share", &[("action", "delete"), ("title", "tour")]),
];

/// Every token under every kind of path, but for the right one under its own.
fn wrong_links(right: &str, others: &[String]) -> Vec<String> {
    let unknown = "0".repeat(32);
    let tokens = others.iter().map(|link| &link[3..]).chain([&right[3..], &unknown]);
    let links = tokens.flat_map(|token| ["o", "p", "j", "m"].map(|kind| format!("/{kind}/{token}")));
    links.filter(|link| link != right).collect()
}

#[test]
fn joining_and_a_persons_changes_work_under_their_own_link_and_touch_nobody_else() {
    let desk = Desk::new().dealt_tour();
    for step in ["result tour 1 carrafa", "new other list.csv --players Ane,Jon,Miren"] {
        desk.ok(step);
    }
    let server = Server::start(&desk);
    let own = |pool: &str, name: &str| own_path(&desk, pool, name);
    let ((organiser, players), join) = (paths(&desk, "tour"), join_path(&desk, "tour"));
    let (ane, jon, miren) = (own("tour", "Ane"), own("tour", "Jon"), own("tour", "Miren"));
    let (elsewhere, other_join) = (own("other", "Jon"), join_path(&desk, "other"));
    let claim: Fields = &[("action", "claim"), ("to", "Jon"), ("amount", "1")];
    // Each with the personal links that it must fail under too. Under any other, it is that person's own wish.
    let changes: [(&String, Fields, &[&String]); 9] = [
        (&ane, claim, &[&jon]),
        (&ane, &[("action", "decline"), ("claim", "4")], &[&miren, &elsewhere]),
        (&ane, claim, &[&jon]),
        (&jon, &[("action", "confirm"), ("claim", "6")], &[&ane, &miren, &elsewhere]),
        (
            &jon,
            &[("action", "received"), ("from", "Miren"), ("amount", "1"), ("seen", "7")],
            &[&ane, &miren, &elsewhere],
        ),
        (&jon, &[("action", "own-details"), ("details", "+34 600 12 34 56")], &[]),
        (&jon, &[("action", "forget-details")], &[]),
        (&elsewhere, &[("action", "own-leave"), ("name", "Ane")], &[&ane, &jon]),
        (&other_join, &[("name", "Koldo")], &[&ane, &jon]),
    ];
    for (right, fields, people) in changes {
        let mut others = vec![players.clone(), join.clone()];
        // The organiser may answer any claim.
        others.extend(fields.iter().all(|(name, _)| *name != "claim").then(|| organiser.clone()));
        others.extend(people.iter().map(|link| (*link).clone()));
        let before = fs::read(desk.db()).unwrap();
        for link in wrong_links(right, &others) {
            let status = server.post(&link, fields).status;
            assert!((400..500).contains(&status), "{link} {fields:?}: {status}");
        }
        assert_eq!(server.post_with(right, &[("origin", "https://evil.example")], fields).status, 403);
        assert!(before == fs::read(desk.db()).unwrap(), "{fields:?} changed a pool under a wrong link");
        assert_eq!(server.act(right, fields).status, 200);
        assert!(before != fs::read(desk.db()).unwrap(), "{fields:?} changed nothing");
    }
    assert_eq!(desk.balances("tour"), [0, 0, 0]);
    assert_eq!(seated(&desk, "other"), ["Ane", "Miren", "Koldo"]);

    for link in [&join, &ane] {
        let page = server.get(link);
        assert!([&organiser, &jon].iter().all(|secret| !page.html.contains(&secret[3..])));
        for wrong in wrong_links(link, &[]) {
            assert_eq!([server.get(&wrong).status, server.get(&format!("{wrong}/stamp")).status], [404; 2]);
        }
    }
    assert!(!server.get(&ane).html.contains(&join[3..]));
    desk.ok("links tour --replace join --replace-personal Ane");
    assert_eq!([&join, &ane, &jon].map(|link| server.get(link).status), [404, 404, 200]);
}

#[test]
fn every_change_works_under_the_organisers_link_and_under_no_other() {
    let desk = Desk::new();
    let pot = "buy_in = 5\n[stages]\ncount = 2\n[[event]]\nname = 'overall'\npot = ['60%', '40%']\n[[event]]\nname = 'sprints'";
    desk.write("rules.toml", pot);
    desk.ok("new tour list.csv --players Ane,Jon,Miren --rules rules.toml");
    let server = Server::start(&desk);
    for (tab, fields) in CHANGES {
        let (organiser, players) = paths(&desk, "tour");
        let others = [players, join_path(&desk, "tour"), own_path(&desk, "tour", "Ane")];
        let wrong = wrong_links(&organiser, &others);
        let before = fs::read(desk.db()).unwrap();
        for link in wrong {
            let status = server.post(&format!("{link}{tab}"), fields).status;
            // The pages for joining and of a person take forms of their own, and cannot read these.
            let is_unread = tab.is_empty() && others[1..].contains(&link) && matches!(status, 400 | 422);
            assert!(matches!(status, 404 | 405) || is_unread, "{link}{tab} {fields:?}: {status}");
        }
        let path = format!("{organiser}{tab}");
        for other_site in
            [("origin", "https://evil.example"), ("origin", "null"), ("sec-fetch-site", "cross-site")]
        {
            assert_eq!(server.post_with(&path, &[other_site], fields).status, 403);
        }
        assert!(before == fs::read(desk.db()).unwrap(), "{fields:?} changed the pool under a wrong link");
        assert_eq!(server.act(&path, fields).status, 200);
        assert!(before != fs::read(desk.db()).unwrap(), "{fields:?} changed nothing");
    }
    assert_eq!(desk.json("list")["pools"], serde_json::json!([]));
}

#[test]
fn nothing_is_read_without_its_link_and_the_players_never_see_the_organisers() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    for page in [
        "",
        "/stamp",
        "/tickets",
        "/sheet",
        "/qr.svg",
        "/record.json",
        "/page.html",
        "/standings.csv",
        "/statements.csv",
    ] {
        let read = server.get(&format!("{players}{page}"));
        assert_eq!(read.status, 200, "{page}");
        assert!(!read.html.contains(&organiser[3..]), "{page}");
        assert!(!page.contains('.') || !read.html.contains(&players[3..]), "{page} holds a link");
        for wrong in ["/p/tour", "/p/1", &organiser.replace("/o/", "/p/"), &players[..players.len() - 1]] {
            assert_eq!(server.get(&format!("{wrong}{page}")).status, 404, "{wrong}{page}");
        }
    }
    for tab in ["", "/stamp", "/edit", "/changes", "/money", "/history", "/share"] {
        assert_eq!(server.get(&format!("{}{tab}", players.replace("/p/", "/o/"))).status, 404, "{tab}");
    }
    assert!(server.get("/").text().split(|c: char| !c.is_alphabetic()).all(|word| word != "tour"));
}

#[test]
fn a_replaced_link_stops_working_even_if_its_page_was_cached() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    assert_eq!(server.get(&players).status, 200);
    desk.ok("links tour --replace players --replace organiser");
    assert_eq!((server.get(&players).status, server.get(&organiser).status), (404, 404));
    let (organiser, players) = paths(&desk, "tour");
    assert_eq!((server.get(&players).status, server.get(&organiser).status), (200, 200));
}

#[test]
fn a_strangers_host_name_is_refused() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let status = |header| server.send("GET", "/", &[header], b"").status;
    assert_eq!(status(("host", "localhost:8327")), 200);
    assert_eq!(status(("host", "evil.example")), 421);
    assert_eq!(status(("host", "127.0.0.1.evil.example")), 421);
    assert_eq!(server.send("GET", "/health", &[("host", "monitor.example")], b"").html, "ok\n");
}

#[test]
fn beyond_loopback_starting_a_pool_needs_the_key() {
    let desk = Desk::new();
    let server = Server::with(&desk, "serve --url https://pool.example").without_key();
    let public =
        [("host", "pool.example"), ("origin", "https://pool.example"), ("x-forwarded-for", "203.0.113.9")];
    server.get("/new").says("needs a key");
    assert_eq!(server.post_with("/new", &public, NEW_POOL).status, 403);
    assert_eq!(server.post_with("/key", &public, &[("key", "guess")]).status, 403);

    let entered = server.post_with("/key", &public, &[("key", server.greeting["key"].as_str().unwrap())]);
    let (cookie, flags) = entered.header("set-cookie").split_once(';').unwrap();
    assert!(flags.contains("HttpOnly") && flags.contains("Secure"));
    let created = server.post_with("/new", &[&public[..], &[("cookie", cookie)]].concat(), NEW_POOL);
    server.get(created.header("location")).says("https://pool.example/o/");

    let tries: Vec<u16> =
        (0..10).map(|_| server.post_with("/key", &public, &[("key", "guess")]).status).collect();
    assert_eq!(tries.last(), Some(&429));
}

#[test]
fn a_host_can_open_it_up_but_only_so_many_pools_start_in_an_hour() {
    let desk = Desk::new();
    let server = Server::with(&desk, "serve --url https://pool.example --open");
    let statuses: Vec<u16> = (0..61).map(|_| server.post("/new", NEW_POOL).status).collect();
    assert_eq!(statuses, [vec![303; 60], vec![429]].concat());
}

#[test]
fn every_answer_carries_the_strict_headers() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    for path in ["/", "/nowhere", &organiser, &players] {
        let page = server.get(path);
        let policy = page.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none'")
                && policy.contains("frame-ancestors 'none'")
                && !policy.contains("unsafe")
        );
        assert_eq!(
            (page.header("referrer-policy"), page.header("cache-control")),
            ("strict-origin", "no-store")
        );
    }
}
