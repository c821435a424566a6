//! From the occasion to a pool, its list of prizes, and its note and colour.

use serde_json::{Value, json};

use crate::asking::FIXTURES;
use crate::common::Desk;
use crate::filled::{between, holds, words};
use crate::server::{Page, Server, newest_pool, paths};

const HORSES: &str = "Ash\nBirch\nCedar\nDamson\nElder\nFir";
const PLAIN: [(&str, &str); 2] = [("list", HORSES), ("players", "Ane, Jon, Miren, Koldo")];

/// Checks a form and saves it.
#[track_caller]
pub fn saved(server: &Server, form: &Page, typed: &[(&str, &str)]) -> Page {
    let review = server.submit(form, "setup", &[typed, &[("step", "check")]].concat());
    assert_eq!(review.status, 200, "{}", words(between(&review.html, "class=\"error\"", "</p>")));
    server.follow(&server.submit(&review, "setup", &[("step", "save")]))
}

fn setup(desk: &Desk, pool: &str) -> Value {
    desk.json(&format!("edit {pool}"))
}

fn links(page: &Page, start: &str) -> Vec<String> {
    let rests = page.html.split(&format!("<a href=\"{start}")).skip(1).collect::<Vec<_>>();
    rests
        .iter()
        .map(|rest| format!("{start}{}", rest.split('"').next().unwrap().replace("&#38;", "&")))
        .collect()
}

#[test]
fn six_horses_and_four_names_make_a_pool_in_which_the_winner_takes_all() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let games = server.get(&links(&server.get("/"), "/new?")[3]);
    let form = server.get(&links(games.says("How do you want to play?"), "/new?")[0]);
    saved(&server, form.says("The horses"), &PLAIN).says("Horse race, ").says("can lose is €5.00");
    let pool = newest_pool(&desk);
    let deal = desk.json(&format!("deal {pool} --seed a"));
    desk.ok(&format!("result {pool} overall {}", deal["hands"][0]["entrants"][0]["name"].as_str().unwrap()));
    let mut balances = desk.balances(&pool);
    balances.sort_unstable();
    assert_eq!(balances, [-500, -500, -500, 1500]);
}

#[test]
fn every_games_untouched_form_has_the_terminals_bets_and_editing_it_changes_nothing() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let ties = "round,home,away\nsemi-final,Aldwick,Brisa\nsemi-final,Corvo,Dunmar\n";
    desk.write("fixtures.csv", FIXTURES);
    desk.write("ties.csv", ties);
    let ways =
        links(&server.get("/new"), "/new?").into_iter().flat_map(|it| links(&server.get(&it), "/new?"));
    let ways: Vec<String> = ways.filter(|way| !way.ends_with("=file")).collect();
    assert!(ways.len() > 20);
    for (number, way) in ways.iter().enumerate() {
        let (occasion, game) = way.strip_prefix("/new?occasion=").unwrap().split_once("&game=").unwrap();
        for language in ["es", "eu", "en"] {
            assert_eq!(server.get(&format!("{way}&lang={language}")).status, 200);
        }
        let (list, source) = match occasion {
            _ if ["bracket", "survivor"].contains(&game) => (("list", ties), "ties.csv"),
            "football-cup" | "league" => (("list", FIXTURES), "fixtures.csv"),
            _ => (("riders", "32"), "--riders 32 --teams 1"),
        };
        let form = server.get(way);
        let mut typed = vec![PLAIN[1]];
        match holds(&form, "setup", "bets").as_str() {
            "questions" if occasion == "show" => {
                typed.extend([("question-1-name", "winner"), ("question-1-kind", "list")]);
            }
            "questions" => {
                typed.push(("question-1-name", if occasion == "guess" { "guess" } else { "winner" }))
            }
            _ => typed.push(list),
        }
        saved(&server, &form, &typed);
        let pool = newest_pool(&desk);
        let usual =
            desk.json(&format!("new t{number} {source} --players A,B --occasion {occasion} --rules {game}"));
        assert_eq!(setup(&desk, &pool)["rules"], usual["rules"], "{way}");

        let edit = server.get(&format!("{}/edit", paths(&desk, &pool).0));
        assert_ne!(holds(&edit, "setup", "bets"), "keep", "{way}");
        let before = desk.json(&format!("history {pool}"));
        saved(&server, &edit, &[]);
        assert_eq!(desk.json(&format!("history {pool}")), before, "{way}");
    }
}

#[test]
fn a_new_title_keeps_every_rule_of_a_file_whether_or_not_the_form_can_show_it() {
    let files = [
        "buy_in = 3\nbuy_in_per = 'entrant'\ncharity = 2\n[[event]]\nname = 'overall'\npot = ['60%', 0, '30%']\n\
         [[event]]\nname = 'last place'\nlast_place = true\npot = ['10%']\n[when]\ntie = 'drop-out'",
        "buy_in = 3\n[[event]]\nname = 'the race'\npot = ['100%']\nplaces = 3",
        "buy_in = 3\n[[event]]\nname = 'overall'\npot = ['90%']\n[[event]]\nname = 'hat'\npot = ['5%', '5%']",
        "buy_in = 3\n[[event]]\nname = 'overall'\npot = ['100%']\neach_pays = [1]",
        "[predict]\n[table]\neach_pays = [2]\n[when]\nabandoned = 'refund'",
        "currency = 'JPY'\nbuy_in = 500\n[[question]]\nname = 'Top'\n[table]\npot = [700]\nties = 'countback'",
    ];
    for rules in files {
        let desk = Desk::new();
        desk.write("rules.toml", rules);
        let before = desk.json("new p list.csv --players Ane,Jon --rules rules.toml")["rules"].take();
        let server = Server::start(&desk);
        saved(&server, &server.get(&format!("{}/edit", paths(&desk, "p").0)), &[("title", "Renamed")]);
        assert_eq!(setup(&desk, "p")["rules"], before, "{rules}");
    }
}

#[test]
fn the_list_of_prizes_says_its_sum_and_takes_sixty_thirty_and_a_charitys_ten() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let typed =
        [("prize-place-1", "60"), ("prize-place-2", "30"), ("prize-charity", "10"), ("step", "check")];
    let refused =
        server.submit(&server.form_for("horse-race", "pot"), "setup", &[&PLAIN[..], &typed].concat());
    assert_eq!(refused.says("In all 120% Left −20%").status, 422);
    let short =
        server.submit(&refused, "setup", &[("prize-place-3", ""), ("prize-charity", ""), ("step", "check")]);
    short.says("In all 90% Left 10%");
    saved(&server, &short, &[("prize-charity", "10")]).says("€12.00").says("€6.00").says("€2.00");

    let amounts = [("prize-place-1", "12"), ("prize-place-1-unit", "amount"), ("step", "check")];
    let form = server.form_for("horse-race", "winner");
    server.submit(&form, "setup", &[&PLAIN[..], &amounts].concat()).says("In all €12.00 Left €8.00");
}

#[test]
fn playing_another_way_keeps_the_list_and_the_names_and_starts_the_prizes_afresh() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let typed = [("prize-charity", "10"), ("currency", "GBP"), ("switch", "occasion=horse-race&game=each")];
    let form = server.submit(&server.form_for("other", "pot"), "setup", &[&PLAIN[..], &typed].concat());
    assert_eq!(
        ["list", "prize-place-1", "prize-charity"].map(|name| holds(&form, "setup", name)),
        [HORSES, "60", ""]
    );
    saved(&server, &form, &[])
        .says("£2.00 into the pot for each horse")
        .says("makes £12.00")
        .says("can lose is £4.00");
}

#[test]
fn with_no_names_the_pool_opens_on_its_invitation() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let page = saved(&server, &server.form_for("show", "winner"), &PLAIN[..1]);
    assert!(page.html.contains("id=\"join-link\""));
}

#[test]
fn the_note_and_the_colour_change_after_the_draw_and_a_form_sends_only_what_it_changed() {
    let desk = Desk::new().dealt_tour();
    let (server, share) = (Server::start(&desk), paths(&desk, "tour").0 + "/share");
    let (ticket, opened) = (desk.json("show tour")["ticket"].take(), server.get(&share));
    desk.ok("edit tour --colour red");
    server.follow(&server.submit(&opened, "send-appearance", &[("note", "Pay Ane\r\nby Friday")]));
    server.submit(&server.get(&share), "send-appearance", &[]).says("nothing changes");
    let mut shown = desk.json("show tour");
    assert_eq!(
        ["note", "colour", "ticket"].map(|key| shown[key].take()),
        [json!("Pay Ane\nby Friday"), json!("red"), ticket]
    );
    let long = "word ".repeat(101);
    server.submit(&server.get(&share), "send-appearance", &[("note", &long)]).says("500 characters");
}

#[test]
fn the_api_takes_the_occasion_a_price_for_each_entrant_and_the_note() {
    let desk = Desk::new();
    let server = Server::with(&desk, "serve --open");
    let call = |path: &str, body: Value| -> Value {
        serde_json::from_str(&server.send("POST", path, &[], body.to_string().as_bytes()).html).unwrap()
    };
    let body = json!({ "occasion": "horse-race", "list": HORSES, "players": ["Ane", "Jon"], "stake": "2", "buy_in_per": "entrant" });
    let reply = call("/api/new", body);
    assert_eq!(
        (&reply["worst_loss"], &reply["occasion"], &reply["notice"]),
        (&json!(600), &json!("horse-race"), &Value::Null)
    );
    let edit = format!("{}/api/edit", paths(&desk, &newest_pool(&desk)).0);
    assert_eq!(call(&edit, json!({ "note": "Bring cash", "colour": "pink" }))["note"], "Bring cash");
    assert_eq!(call(&edit, json!({ "colour": "puce" }))["error"]["code"], "unknown-choice");
    let notice = call("/api/new", json!({ "list": HORSES }))["notice"].take();
    assert!(notice.as_str().unwrap().contains("\"winner\""));
}
