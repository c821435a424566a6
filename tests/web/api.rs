//! The JSON under a pool's links, as a script uses it.

use std::thread;

use serde_json::{Value, json};

use crate::common::feeds::{DISCORD, DOUBTFUL, Mock, chats};
use crate::common::{Desk, items};
use crate::feeds::allowing;
use crate::phone::{join_path, own_path};
use crate::picking::{LIST, pool};
use crate::server::{Page, Server, paths};

const IBAN: &str = "GB82 WEST 1234 5698 7654 32";
const KEY: (&str, &str) = ("idempotency-key", "0d9c1f0e-6f0b-4d4e-9a57-3c1d2b7a8e64");

struct Script<'a>(&'a Server, String);

impl Script<'_> {
    fn send(&self, name: &str, headers: &[(&str, &str)], body: &Value) -> Page {
        self.0.send("POST", &format!("{}/api/{name}", self.1), headers, body.to_string().as_bytes())
    }

    fn ask(&self, name: &str) -> Page {
        self.0.get(&format!("{}/api/{name}", self.1))
    }

    #[track_caller]
    fn get(&self, name: &str) -> Value {
        done(self.ask(name))
    }

    #[track_caller]
    fn post(&self, name: &str, body: Value) -> Value {
        done(self.send(name, &[], &body))
    }

    #[track_caller]
    fn refused(&self, name: &str, body: Value) -> String {
        refusal(self.send(name, &[], &body))
    }
}

#[track_caller]
fn done(page: Page) -> Value {
    assert_eq!((page.status, page.header("content-type")), (200, "application/json"), "{}", page.html);
    serde_json::from_str(&page.html).unwrap()
}

/// Its status and its code.
#[track_caller]
fn refusal(page: Page) -> String {
    assert_eq!(page.header("content-type"), "application/json", "{}", page.html);
    let error = &serde_json::from_str::<Value>(&page.html).unwrap()["error"];
    assert!(error["text"].as_str().is_some_and(|text| !text.is_empty()), "{}", page.html);
    format!("{} {}", page.status, error["code"].as_str().unwrap())
}

fn organiser<'a>(server: &'a Server, desk: &Desk, pool: &str) -> Script<'a> {
    Script(server, paths(desk, pool).0)
}

fn person<'a>(server: &'a Server, desk: &Desk, pool: &str, name: &str) -> Script<'a> {
    Script(server, own_path(desk, pool, name))
}

/// Two runs differ in their times, and so in nothing else.
fn timeless(mut reply: Value) -> Value {
    for key in ["before_lock", "locked_at", "dealt_at", "earlier_draws"] {
        reply.as_object_mut().unwrap().remove(key);
    }
    reply
}

#[test]
fn every_report_is_the_commands_own_under_each_link_in_the_pool() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 11");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    for link in [organiser, players, own_path(&desk, "tour", "Jon")].map(|path| Script(&server, path)) {
        for (name, line) in [
            ("show", "show tour"),
            ("settle", "settle tour"),
            ("settle?banker=Miren", "settle tour --banker Miren"),
            ("statement", "statement tour"),
            ("statement?player=Jon&player=Ane&lang=eu", "statement tour Jon Ane --lang eu"),
            ("history", "history tour"),
            ("export", "export tour"),
        ] {
            assert_eq!(link.get(name), desk.json(line), "{name}");
        }
        assert_eq!(link.get("setup")["entrants"][2]["name"], "Enzo Carrafa");
    }
}

#[test]
fn each_request_is_answered_as_its_command_is() {
    let (typed, called) = (Desk::new().open_tour(), Desk::new().open_tour());
    let server = Server::start(&called);
    let script = organiser(&server, &called, "tour");
    let (hat, results, ranking) = (
        "Ane: 1, 12\nJon: 11, 22\nMiren: 21, 2\n",
        "event,place,name\n2,1,Pau Ferrerols\n",
        "Pos,Who\n1,Ibai Zubeldi\n",
    );
    let rules = typed.json("rules classic")["toml"].as_str().unwrap().replace("count = 21", "count = 3");
    for (name, text) in [("results.csv", results), ("ranking.csv", ranking), ("rules.toml", &rules)] {
        typed.write(name, text);
    }
    for (line, body) in [
        ("join tour Koldo --seats 2", json!({ "name": "Koldo", "seats": 2 })),
        ("leave tour Koldo", json!({ "name": "Koldo" })),
        (
            "edit tour --add-player Unai --cap 9 --banker Ane",
            json!({ "add_players": ["Unai"], "cap": 9, "banker": "Ane" }),
        ),
        (
            "edit tour --remove-player Unai --rules rules.toml",
            json!({ "remove_players": ["Unai"], "rules": rules }),
        ),
        ("deal tour --seed abc", json!({ "seed": "abc" })),
        ("unlock tour --reason late", json!({ "reason": "late" })),
        ("deal tour --hat hat.txt", json!({ "hat": hat })),
        ("swap tour 1 11", json!({ "one": 1, "other": "11" })),
        ("result tour 1 Carrafa", json!({ "event": 1, "finishers": ["Carrafa"] })),
        ("result tour --file results.csv", json!({ "file": results })),
        (
            "result tour overall --file ranking.csv --column name=Who",
            json!({ "event": "overall", "file": ranking, "column": ["name=Who"] }),
        ),
        ("result tour overall --no-more", json!({ "event": "overall", "no_more": true })),
        ("result tour sprints --void", json!({ "event": "sprints", "void": true })),
        ("out tour 2 21", json!({ "who": [2, 21] })),
        ("out tour 2 --back-in", json!({ "who": [2], "back_in": true })),
        ("disqualify tour 11 --event 1", json!({ "who": 11, "events": [1] })),
        ("substitute tour 22 Oier --number 23", json!({ "old": 22, "new": "Oier", "number": 23 })),
        ("rename tour 2 Unax", json!({ "old": 2, "new": "Unax" })),
        ("pay tour Jon Ane 2.50", json!({ "from": "Jon", "to": "Ane", "amount": "2.50" })),
        ("pay tour Jon Ane 2.50", json!({ "from": "Jon", "to": "Ane", "amount": "2.50" })),
        ("undo tour", json!({})),
        ("pay-to tour Ane GB82WEST12345698765432", json!({ "name": "Ane", "details": IBAN })),
        ("abandon tour --reason Snow", json!({ "reason": "Snow" })),
        ("delete tour --yes", json!({ "title": "Tour" })),
    ] {
        let name = line.split(' ').next().unwrap();
        assert_eq!(timeless(script.post(name, body)), timeless(typed.json(line)), "{line}");
    }
    assert_eq!(refusal(script.ask("show")), "404 no-such-page");
}

#[test]
fn matches_are_answered_as_their_commands_are() {
    let fixtures = |first: &str, score: Value| {
        let game = |one: &str, other: &str| json!({ "round": "Matchday 1", "group": "Group A", "team1": one, "team2": other });
        let mut games = [game(first, "Ghana"), game("Japan", "Peru")];
        if !score.is_null() {
            games[0]["score"] = json!({ "ft": score });
        }
        json!({ "matches": games }).to_string()
    };
    let played = fixtures("La Roja", json!([3, 0]));
    let [typed, called] = [(); 2].map(|()| {
        let desk = Desk::new();
        desk.write("cup.json", fixtures("Spain", Value::Null));
        desk.write("played.json", &played);
        desk.ok("new cup cup.json --players Ane,Jon");
        desk.ok("deal cup --seed abc");
        desk
    });
    let server = Server::start(&called);
    let script = organiser(&server, &called, "cup");
    for (line, body) in [
        ("match cup Japan Peru 2-1", json!({ "teams": ["Japan", "Peru"], "score": "2-1" })),
        ("means cup 'La Roja' Spain", json!({ "text": "La Roja", "who": "Spain" })),
        ("match cup --file played.json", json!({ "file": played })),
        ("match cup Japan Peru --remove", json!({ "teams": ["Japan", "Peru"], "remove": true })),
    ] {
        let reply = script.post(line.split(' ').next().unwrap(), body);
        assert_eq!((&reply, &reply["changed"]), (&typed.json(line), &json!(true)), "{line}");
    }
    assert_eq!(script.refused("match", json!({ "teams": ["Japan", "Peru"] })), "400 bad-json");
}

#[test]
fn a_feed_is_set_and_fetched_only_where_a_browser_could_point_it() {
    let (mock, barred, desk) = (Mock::file(DOUBTFUL), Mock::file(DOUBTFUL), Desk::new().dealt_tour());
    let (server, _) = allowing(&desk, &mock);
    let script = organiser(&server, &desk, "tour");
    assert_eq!(script.refused("sync", json!({})), "422 no-feed");
    assert!(script.refused("feed", json!({ "url": barred.url("/results.csv") })).starts_with("422"));
    assert!(barred.heard().is_empty());

    let set = script.post("feed", json!({ "url": mock.url("/results.csv"), "key": "hush" }));
    assert!(set["feed"]["has_key"] == true && !set.to_string().contains("hush"));
    assert_eq!(script.post("sync", json!({}))["waiting"][0]["name"], "Dekkerman");
    assert_eq!(desk.winners("tour", "1"), ["Enzo Carrafa"]);
    script.post("means", json!({ "text": "Dekkerman", "who": 22 }));
    assert_eq!(desk.winners("tour", "2"), ["Sem Dekkerman"]);
    assert_eq!(script.get("feed")["waiting"], json!([]));
    assert_eq!(script.post("feed", json!({ "off": true }))["feed"], Value::Null);
}

#[test]
fn a_chat_is_tried_kept_secret_and_stopped() {
    let (mock, desk) = (Mock::new(chats), Desk::new().dealt_tour());
    let (server, _) = allowing(&desk, &mock);
    let script = organiser(&server, &desk, "tour");
    let set = script.post("post-to", json!({ "url": mock.url(DISCORD), "hour": 9 }));
    assert!(set["post_to"]["hour"] == 9 && !set.to_string().contains("secret") && !mock.posts().is_empty());
    assert_eq!(script.get("post-to")["post_to"]["service"], "discord");
    assert_eq!(script.post("post-to", json!({ "off": true }))["post_to"], Value::Null);
}

#[test]
fn a_pot_is_locked_dealt_paid_into_and_played_again() {
    let desk = Desk::new();
    desk.ok("new cup list.csv --players Ane,Jon --rules pot --stake 10");
    let server = Server::start(&desk);
    let script = organiser(&server, &desk, "cup");
    let commitment = script.post("lock", json!({ "public": "Lotto" }))["commitment"].clone();
    let dealt = script.post("deal", json!({ "numbers": "4 8 15 16 23 42" }));
    assert_eq!((&dealt["commitment"], &dealt["trust"]), (&commitment, &json!("public-numbers")));
    assert_eq!(script.post("paid-in", json!({ "players": ["Ane"] }))["changes"][0]["amount"], 1000);
    script.post("keep", json!({}));

    let body = json!({ "title": "Next", "list": "1 Iker Uno\n2 Oier Dos\n" });
    let [next, repeat] = [(); 2].map(|()| done(script.send("again", &[KEY], &body)));
    assert_eq!((&next, items(&desk.json("list")["pools"]).len()), (&repeat, 2));
    let link = Script(&server, next["links"]["players"].as_str().unwrap().replace(&server.url, ""));
    assert_eq!(link.get("setup")["entrants"][1]["name"], "Oier Dos");
}

#[test]
fn a_link_has_only_its_own_rights() {
    let desk = Desk::new().open_tour();
    let (server, (own, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let index = |path: &str| done(server.get(&format!("{path}/api")));
    let (everything, history) = (index(&own), desk.json("history tour"));
    for path in [players.clone(), own_path(&desk, "tour", "Jon"), join_path(&desk, "tour")] {
        let (allowed, script) = (index(&path), Script(&server, path));
        for (kind, method) in [("reports", "GET"), ("requests", "POST")] {
            for name in items(&everything[kind]).filter(|name| !items(&allowed[kind]).any(|own| own == *name))
            {
                let page =
                    server.send(method, &format!("{}/api/{}", script.1, name.as_str().unwrap()), &[], b"");
                assert!(
                    ["403 not-for-this-link", "405 wrong-method"].contains(&refusal(page).as_str()),
                    "{name}"
                );
            }
        }
    }
    assert_eq!(index(&players)["requests"], json!([]));
    assert_eq!(index(&join_path(&desk, "tour"))["reports"], json!(["invitation"]));
    for folder in ["/o/", "/m/", "/j/"] {
        let borrowed = Script(&server, players.replace("/p/", folder));
        assert_eq!(refusal(borrowed.ask("")), "404 no-such-page");
    }
    assert_eq!(Script(&server, players.replace("/p/", "/o/")).refused("deal", json!({})), "404 no-such-page");
    assert_eq!(desk.json("history tour"), history);

    let script = Script(&server, own);
    let links = script.post("links", json!({ "replace": ["organiser"], "replace_personal": ["Jon"] }));
    assert_eq!(links["organiser"], desk.json(&format!("links tour --url {}", server.url))["organiser"]);
    assert_eq!(refusal(script.ask("links")), "404 no-such-page");
}

#[test]
fn every_refusal_is_json_with_its_status() {
    let desk = Desk::new().dealt_tour();
    let server = Server::start(&desk);
    let (script, history) = (organiser(&server, &desk, "tour"), desk.json("history tour"));
    let pay = |amount: Value| json!({ "from": "Ane", "to": "Jon", "amount": amount });
    let one = pay(json!("1"));
    for (page, expected) in [
        (script.send("pay", &[], &pay(json!(250))), "400 bad-json"),
        (script.send("pay", &[], &json!(["Ane", "Jon", "1"])), "400 bad-json"),
        (script.send("undo", &[], &json!({ "entyr": 2 })), "400 bad-json"),
        (script.send("out", &[], &json!({ "who": vec![1; 10_001] })), "400 bad-json"),
        (
            script.send("result", &[], &json!({ "event": 1, "finishers": [1], "void": true })),
            "400 needs-one-of",
        ),
        (script.send("undo?entry=2", &[], &json!({})), "400 bad-query"),
        (script.send("result", &[], &json!({ "event": 1, "finishers": [999] })), "422 unknown-bib"),
        (script.send("result", &[], &json!({ "file": "event,place,name\n1,1,999\n" })), "422 unknown-bib"),
        (script.send("delete", &[], &json!({ "title": "giro" })), "422 title-differs"),
        (script.send("pay", &[("origin", "https://elsewhere.example")], &one), "403 other-site"),
        (script.send("pay", &[("host", "elsewhere.example")], &one), "421 unknown-host"),
        (script.send("show", &[], &one), "405 wrong-method"),
        (script.ask("pay"), "405 wrong-method"),
        (script.ask("shwo"), "404 no-such-call"),
        (script.ask("show/%FF/x"), "404 no-such-call"),
        (server.get("/o/%FF/api/show"), "404 no-such-page"),
        (
            person(&server, &desk, "tour", "Ane").send("claim", &[], &json!("x".repeat(99_000))),
            "413 form-too-large",
        ),
    ] {
        assert_eq!(refusal(page), expected);
    }
    assert_eq!(desk.json("history tour"), history);
    assert!(
        server
            .send("GET", &format!("{}/api/shwo", script.1), &[("accept-language", "es")], b"")
            .html
            .contains("no hay")
    );
    rusqlite::Connection::open(desk.db()).unwrap().execute("UPDATE entries SET sha256 = ''", []).unwrap();
    assert_eq!(script.refused("pay", one), "503 damaged-pool");
}

#[test]
fn a_key_records_once_however_often_and_however_late_it_is_sent() {
    let desk = Desk::new().dealt_tour();
    let server = Server::start(&desk);
    let script = organiser(&server, &desk, "tour");
    let pay = |amount| json!({ "from": "Ane", "to": "Jon", "amount": amount });
    let replies = thread::scope(|scope| {
        [(); 6]
            .map(|()| scope.spawn(|| done(script.send("pay", &[KEY], &pay("1")))))
            .map(|one| one.join().unwrap())
    });
    script.post("pay", pay("2"));
    let late = done(script.send("pay", &[KEY], &pay("1")));
    assert!(replies.iter().all(|reply| *reply == late));
    assert_eq!(refusal(script.send("pay", &[KEY], &pay("4"))), "409 idempotency-key-reused");
    assert_eq!(desk.balances("tour"), [300, -300, 0]);
}

#[test]
fn the_join_link_gives_a_newcomer_their_link_and_nobody_else() {
    let desk = Desk::new().open_tour();
    desk.ok("edit tour --cap 4");
    let server = Server::start(&desk);
    let (script, body) = (Script(&server, join_path(&desk, "tour")), json!({ "name": "Koldo" }));
    assert_eq!(script.get("invitation")["seats_left"], 1);
    assert_eq!(refusal(script.send("join", &[("idempotency-key", "1")], &body)), "400 bad-idempotency-key");
    assert!(script.refused("join", json!({ "name": "Koldo", "seats": 2 })).starts_with("422"));
    let [first, repeat] = [(); 2].map(|()| done(script.send("join", &[KEY], &body))["link"].clone());
    assert_eq!(
        [first, repeat],
        [(); 2].map(|()| json!(format!("{}{}", server.url, own_path(&desk, "tour", "Koldo"))))
    );
    assert!(script.refused("join", body.clone()).starts_with("422"));
    assert_eq!(script.get("invitation")["open"], false);

    organiser(&server, &desk, "tour").post("links", json!({ "replace_personal": ["Koldo"] }));
    assert!(refusal(script.send("join", &[KEY], &body)).starts_with("422"));
    let koldo = person(&server, &desk, "tour", "Koldo");
    koldo.post("leave", json!({}));
    assert_eq!(refusal(koldo.ask("me")), "404 no-such-page");
}

#[test]
fn open_picks_reach_only_their_owner() {
    let reports = |entrants: Value| {
        let desk = pool(LIST, "count = 2\njoker = 2");
        let server = Server::start(&desk);
        let (ane, jon) = (person(&server, &desk, "cup", "Ane"), person(&server, &desk, "cup", "Jon"));
        ane.post("pick", json!({ "entrants": entrants, "joker": 2 }));
        assert_eq!(jon.refused("pick", json!({ "seat": "Ane", "entrants": [21, 22] })), "422 not-yours");
        assert_eq!(jon.refused("pick", json!({ "entrants": [21, 99] })), "422 unknown-bib");
        let script = organiser(&server, &desk, "cup");
        let mut seen = ["show", "setup", "settle", "statement"].map(|name| script.get(name)).to_vec();
        for name in ["history", "export"] {
            seen.extend(items(&script.get(name)["history"]).map(|entry| entry["fact"].clone()));
        }
        seen.push(jon.get("me"));
        let own = ane.get("me")["seats"][0].clone();
        script.post("pick", json!({ "file": "player,pick 1,pick 2\nJon,21,22\n" }));
        let hands = script.post("close", json!({}))["hands"].clone();
        assert_eq!(hands[0]["entrants"][0]["number"], own["picks"][0]["number"]);
        (seen, own)
    };
    let [(one, own), (other, _)] = [json!(["Ibai", 11]), json!([12, 23])].map(reports);
    assert_eq!(one, other);
    assert_eq!((&own["picks"][1]["name"], &own["joker"]), (&json!("Enzo Carrafa"), &json!("2")));
}

#[test]
fn a_person_settles_their_own_debts_and_sees_only_their_creditors_details() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 1");
    let server = Server::start(&desk);
    let [ane, jon, miren] = ["Ane", "Jon", "Miren"].map(|name| person(&server, &desk, "tour", name));
    ane.post("pay-to", json!({ "details": IBAN }));
    miren.post("pay-to", json!({ "details": "+34 600 111 222" }));
    let owed = json!([{ "from": "Jon", "to": "Ane", "amount": 100, "claim": null, "pay_to": IBAN }]);
    assert_eq!(jon.get("me")["to_pay"], owed);
    for script in [&ane, &jon] {
        assert!(!script.ask("me").html.contains("+34"));
        assert!(!script.ask("settle").html.contains("WEST"));
    }
    assert_eq!(items(&organiser(&server, &desk, "tour").get("pay-to")["people"]).len(), 2);
    assert_eq!(jon.refused("received", json!({ "from": "Miren", "amount": "5" })), "422 not-owed-to-you");

    let entry = jon.post("claim", json!({ "to": "Ane", "amount": "1" }))["entry"].clone();
    for script in [&jon, &miren] {
        assert_eq!(script.refused("confirm", json!({ "entry": entry })), "422 not-yours");
    }
    assert_eq!(desk.balances("tour"), [200, -100, -100]);
    ane.post("confirm", json!({ "entry": entry }));
    ane.post("received", json!({ "from": "Miren", "amount": "1" }));
    assert_eq!(desk.balances("tour"), [0, 0, 0]);
    assert!(!jon.ask("me").html.contains("WEST"));
}
