//! Closed predictions under the players' link, and in the exports. The points are worked by hand.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::common::{Desk, items};
use crate::filled::{between, controls, table, words};
use crate::server::{Page, Server, paths};

const RULES: &str = "buy_in = 10\n[predict]\nexact = 4\ndifference = 3\nresult = 2\njoker = 2\ncloses = \"round\"\n\
    [table]\npot = [\"100%\"]\nstage_pot = [\"2\"]\n";
const QUESTIONS: &str = "[[question]]\nname = \"Pair\"\npoints = 5\nanswers = 2\nchoices = \"text\"\n\
    [[question]]\nname = \"Later\"\npoints = 1\nchoices = \"text\"\ncloses = \"2091-01-01T12:00Z\"\n";
const FIXTURES: &str = "match,round,date,home,away\n\
    1,Matchday 1,2090-06-01T12:00Z,Aldwick,Brisa\n2,Matchday 1,2090-06-01T15:00Z,Corvo,Dunmar\n\
    3,Matchday 2,2090-06-08T12:00Z,Brisa,Corvo\n4,Matchday 2,2090-06-08T15:00Z,Dunmar,Aldwick\n\
    5,Matchday 3,2090-06-15T12:00Z,Aldwick,Corvo\n6,Matchday 3,2090-06-15T15:00Z,Brisa,Dunmar\n";

fn run(desk: &Desk, steps: &str) {
    steps.split('|').for_each(|step| drop(desk.ok(step)));
}

fn empty_league() -> Desk {
    let desk = Desk::new();
    desk.write("rules.toml", format!("{RULES}{QUESTIONS}"));
    desk.write("fixtures.csv", FIXTURES);
    desk.ok("new league fixtures.csv --rules rules.toml");
    desk
}

/// The first round is over, the second waits for match 4, and the third is open.
pub fn league() -> Desk {
    let desk = empty_league();
    let predictions = "Ane 1 2-1|Ane 2 0-0 --joker|Ane 3 0-1|Ane 4 1-1|Ane 5 7-6|Ane Pair 3/4 Ura|Ane Later Sekretua|\
        Jon 1 1-0|Jon 2 2-0|Jon 3 2-0 --joker|Jon 4 0-2|Jon Pair =1+1 '<b>Sua'|Miren 3 1-0|Miren 4 2-1 --joker";
    predictions.split('|').for_each(|step| drop(desk.ok(&format!("predict league {step}"))));
    run(&desk, "match league Aldwick Brisa 2-1|predict league Miren 2 1-1 --late");
    run(&desk, "match league Corvo Dunmar 1-1|match league Brisa Corvo 2-0");
    desk
}

/// Each row of the first grid after a mark: its heading, then each cell's colour and words.
fn grid(page: &Page, after: &str) -> Vec<String> {
    let grid = between(between(&page.html, after, "</main>"), "<div class=\"grid", "</table>");
    let cell = |cell: &str| {
        let colour = cell.strip_prefix(" class=\"").and_then(|rest| rest.split('"').next());
        colour.into_iter().chain([&*words(cell)]).collect::<Vec<&str>>().join(" ")
    };
    let rows = between(grid, "<tbody>", "</tbody>").split("<tr").skip(1);
    rows.map(|row| row.split("<td").map(cell).collect::<Vec<String>>().join(" | ")).collect()
}

fn table_in(page: &Page, id: &str) -> Vec<String> {
    let body = between(between(&page.html, &format!("id=\"{id}\""), "</section>"), "<tbody>", "</tbody>");
    body.split("</tr>").map(words).filter(|row| !row.is_empty()).collect()
}

const FIRST_ROUND: [&str; 3] = [
    "1 Ane 8 | top 2-1 4 | fair 0-0 4 ★",
    "2 Miren 4 | · | top 1-1 4 †",
    "3 Jon 3 | close 1-0 3 | miss 2-0 0",
];

#[test]
fn a_round_has_its_grid_its_table_with_the_prize_and_the_season_after_it() {
    let desk = league();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "league"));
    let first = server.get(&format!("{players}/rounds/1"));
    assert_eq!(grid(&first, "id=\"grid\""), FIRST_ROUND);
    assert_eq!(table_in(&first, "round-table"), ["1 Ane €2.00 8", "2 Miren 4", "3 Jon 3"]);
    assert_eq!(table_in(&first, "season-table"), ["1 Ane +8 8", "2 Miren +4 4", "3 Jon +3 3"]);
    first.says("† entered after the close").says("right winner and margin: 3 pts");
    assert!(!first.html.contains("rel=\"prev\""));

    let second = server.get(between(&first.html, "rel=\"next\" href=\"", "\""));
    let rows = [
        "1 Jon 8 | top 2-0 8 ★ | unscored 0-2",
        "2 Miren 2 | fair 1-0 2 | unscored 2-1 ★",
        "3 Ane 0 | miss 0-1 0 | unscored 1-1",
    ];
    assert_eq!(grid(&second, "id=\"grid\""), rows);
    assert_eq!(table_in(&second, "season-table"), ["1 Jon ▲2 +8 11", "2 Ane ▼1 +0 8", "3 Miren ▼1 +2 6"]);
    let front = server.get(&format!("{players}/all"));
    assert_eq!(grid(&front, "id=\"round\""), rows);
    assert_eq!(table(&front), table_in(&second, "season-table"));
    assert!(
        words(between(&front.html, "id=\"next\"", "</section>")).contains("Aldwick – Corvo Brisa – Dunmar")
    );
    front.says(desk.json("show league")["commitment"].as_str().unwrap());
    for nowhere in ["rounds/0", "rounds/4", "rounds/x", "player/4?q=Ane", "if/9/1-1", "if/4/x", "tickets"] {
        assert_eq!(server.get(&format!("{players}/{nowhere}")).status, 404, "{nowhere}");
    }
}

#[test]
fn a_cell_opens_to_its_reason_and_a_late_entry_is_marked_there_too() {
    let desk = league();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "league"));
    let round = server.get(&format!("{players}/rounds/1"));
    let reason = |player: &str, colour: &str| {
        let row = between(&round.html, &format!("data-player=\"{player}\""), "</tr>");
        let link = between(row, &format!("<td class=\"{colour}\"><a href=\""), "\"");
        let (path, anchor) = link.split_once('#').unwrap();
        words(between(&server.get(path).html, &format!("id=\"{anchor}\""), "</tr>"))
    };
    assert_eq!(
        reason("Ane", "fair"),
        "Corvo 1-1 Dunmar 0-0 ★ a draw, with another score: 2 pts, ×2 for the joker 4"
    );
    assert_eq!(
        reason("Miren", "top"),
        "Corvo 1-1 Dunmar 1-1 † exact score: 4 pts, entered after the close 4"
    );
    server.get(&format!("{players}/player?q=Jon")).says("Points by round Matchday 1 3 Matchday 2 8");
}

#[test]
fn if_it_ends_shows_the_same_table_on_the_page_in_the_api_and_at_the_terminal() {
    let desk = league();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "league"));
    let round = server.get(&format!("{players}/rounds/2"));
    let target = between(between(&round.html, "<form id=\"if-4\"", ">"), "action=\"", "\"");
    let ask = |home: &'static str| {
        let fields = controls(&round, "if-4").into_iter().filter(|(name, _)| !name.is_empty());
        let typed = fields.map(|(name, value)| match &*name {
            "home" => format!("home={home}"),
            "away" => "away=1".to_owned(),
            _ => format!("{name}={}", value.unwrap()),
        });
        server.get(&format!("{target}?{}", typed.collect::<Vec<String>>().join("&")))
    };
    let page = server.follow(&ask("2"));
    let rows = ["1 Miren ▲2 2-1 with the joker +8 14", "2 Jon ▼1 0-2 +0 11", "3 Ane ▼1 1-1 +0 8"];
    assert_eq!(table(page.says("If it ends Dunmar 2-1 Aldwick")), rows);
    assert_eq!(ask("two").says("is not a score").status, 422);

    let reply = server.get(&format!("{players}/api/what-if?match=4&score=2-1"));
    let reply: Value = serde_json::from_str(&reply.html).unwrap();
    let best = json!({
        "rank": 1, "player": "Miren", "points": 14, "added": 8, "gained": 2,
        "prediction": "2-1", "joker": true, "late": false,
    });
    assert_eq!(reply["standings"][0], best);
    assert_eq!(desk.json("show league --if 'Aldwick v Dunmar' 1-2"), reply);
    let printed = desk.ok("show league --if 4 2-1").split_whitespace().collect::<Vec<&str>>().join(" ");
    assert!(printed.contains("1 ▲2 Miren 14 +8 2-1 with the joker"), "{printed}");
    assert_eq!(server.get(&format!("{players}/api/what-if?match=4")).status, 400);

    for (number, round) in [(5, 3), (1, 1)] {
        desk.refuses(&format!("show league --if {number} 7-6"), "is not waiting for its result");
        let answer = server.get(&format!("{players}/if/{number}/7-6"));
        assert_eq!(answer.header("location"), format!("{players}/rounds/{round}"));
    }
}

#[test]
fn the_api_and_every_export_hold_what_has_closed_as_text() {
    let desk = league();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "league"));
    let get = |path: &str| server.get(&format!("{players}/{path}"));
    let report = |name: &str| serde_json::from_str::<Value>(&get(&format!("api/{name}")).html).unwrap();
    let own = report("predictions?player=Miren");
    let own =
        items(&own["predictions"]).map(|it| json!([it["match"], it["prediction"], it["points"], it["late"]]));
    assert_eq!(
        own.collect::<Value>(),
        json!([["2", "1-1", 4, true], ["3", "1-0", 2, false], ["4", "2-1", null, false]])
    );
    assert_eq!(report("predictions"), desk.json("show league --predictions"));

    let shown = report("show");
    assert_eq!(
        shown["rounds"][0],
        json!({ "name": "Matchday 1", "state": "decided", "winners": ["Ane"], "matches": [1, 2] })
    );
    assert_eq!(shown["rounds"][1]["winners"], json!([]));
    assert_eq!(
        shown["questions"][1],
        json!({ "name": "Later", "deadline": "2091-01-01T12:00:00Z", "closed": false, "right": null })
    );
    assert_eq!(shown["stage_tables"][1]["round"], "Matchday 2");
    assert_eq!(
        items(&shown["matches"]).find(|it| it["number"] == 6).unwrap()["closes"],
        "2090-06-15T12:00:00Z"
    );

    let file = get("page.html");
    assert_eq!(grid(&file, "id=\"round-1\""), FIRST_ROUND);
    assert!(
        words(between(&file.html, "id=\"by-step\"", "</table>"))
            .ends_with("1 Jon 11 3 8 2 Ane 8 8 0 3 Miren 6 4 2")
    );
    let csv = get("predictions.csv").html.replace('"', "");
    for line in ["Ane,2,0–0,yes,4,,Matchday 1,", "Miren,2,1–1,,4,yes,", "Ane,Pair,'3/4,", "Jon,Pair,'=1+1,"]
    {
        assert!(csv.contains(line), "no {line} in {csv}");
    }
    assert!(get("standings.csv").html.contains(",11,8,2,3,8"));
    let mut book = Xlsx::new(Cursor::new(get("workbook.xlsx").bytes)).unwrap();
    assert_eq!(book.sheet_names(), ["Standings", "Statements", "Predictions"]);
    let cells = book.worksheet_range("Predictions").unwrap();
    assert!(["2–1", "3/4"].iter().all(|text| cells.rows().any(|row| row[2] == Data::String((*text).into()))));
}

/// Every page that can be reached from the players' page, by its address.
fn crawl(server: &Server, players: &str) -> Vec<(String, Page)> {
    let mut left = vec![players.to_owned()];
    let mut pages: Vec<(String, Page)> = Vec::new();
    while let Some(path) = left.pop() {
        if pages.iter().any(|(seen, _)| *seen == path) || path.ends_with(".xlsx") {
            continue;
        }
        let page = server.get(&path);
        assert!([200, 303].contains(&page.status), "{path}: {}", page.text());
        let links = page.html.split("href=\"").skip(1).filter_map(|rest| rest.split(['"', '#']).next());
        left.extend(
            links.chain([page.header("location")]).filter(|it| it.starts_with(players)).map(str::to_owned),
        );
        pages.push((path, page));
    }
    pages
}

#[test]
fn no_page_speaks_of_hands_breaks_without_players_or_shows_what_is_open() {
    let alone = Desk::new();
    alone.write("rules.toml", QUESTIONS);
    alone.ok("new league --rules rules.toml");
    for desk in [league(), empty_league(), alone] {
        let (server, (_, players)) = (Server::start(&desk), paths(&desk, "league"));
        let pages = crawl(&server, &players);
        assert!(pages.iter().any(|(path, _)| path.ends_with("/page.html")));
        for (path, page) in pages {
            assert!(
                [">7-6", " 7-6", "\"7-6", "7–6", "Sekretua"].iter().all(|it| !page.html.contains(it)),
                "{path}"
            );
            let Some((_, body)) = page.html.split_once("<body") else { continue };
            assert!(!body.contains("<b>Sua"), "{path}");
            let text = words(between(body, ">", "<footer")).to_lowercase().replace("cash in hand", "");
            for word in
                [" hand", "holder", "ticket", "the draw", "dealt", "who has whom", "still in", "picked"]
            {
                assert!(!text.contains(word), "{word:?} in {path}: {text}");
            }
        }
    }
}

#[test]
fn questions_beside_a_sweepstake_have_their_section_and_their_grid() {
    let desk = Desk::new();
    desk.write(
        "rules.toml",
        format!("[stages]\ncount = 1\n[[event]]\nname = \"overall\"\neach_pays = 1\n{QUESTIONS}"),
    );
    run(&desk, "new tour list.csv --rules rules.toml --players Ane,Jon,Miren");
    run(
        &desk,
        "predict tour Ane Pair Ura Sua|predict tour Jon Pair Ura Lurra|predict tour Miren Pair Haizea",
    );
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    assert!(crawl(&server, &players).iter().all(|(_, page)| !page.html.contains("Haizea")));
    server
        .get(&format!("{players}/questions"))
        .says("Questions Pair Open, with no closing time yet Later Closes:");
    run(&desk, "deal tour --hat hat.txt|result tour Pair Sua Ura");
    server
        .get(&format!("{players}/all"))
        .says("Pair Sua and Ura")
        .says("Draw from a real hat")
        .says("Proof of what has closed");
    let rows =
        ["1 Ane 10 | top Ura ✓, Sua ✓ 10", "2 Jon 5 | fair Ura ✓, Lurra 5", "3 Miren 0 | miss Haizea 0"];
    assert_eq!(grid(&server.get(&format!("{players}/questions")), "id=\"answers\""), rows);
    server.get(&format!("{players}/player?q=Jon")).says("Ura ✓, Lurra 5 pts for each right answer 5");
}

/// `Player N` says that every match ends N modulo 4 to nil.
pub fn crowded_league(players: usize) -> Desk {
    let desk = Desk::new();
    let fixtures = (1..=10).map(|n| format!("{n},Matchday 1,2090-06-01T12:00Z,Home {n}a,Away {n}b\n"));
    desk.write("fixtures.csv", format!("match,round,date,home,away\n{}", fixtures.collect::<String>()));
    let rows =
        (0..players).flat_map(|n| (1..=10).map(move |game| format!("Player {n},{game},{}-0\n", n % 4)));
    desk.write("predictions.csv", format!("player,match,prediction\n{}", rows.collect::<String>()));
    desk.write("rules.toml", RULES);
    run(&desk, "new league fixtures.csv --rules rules.toml|predict league --file predictions.csv");
    desk.ok("match league 'Home 1a' 'Away 1b' 1-0");
    desk
}

#[test]
fn with_a_thousand_players_the_pages_stay_small_and_anyone_is_found() {
    let desk = crowded_league(1000);
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "league"));
    for page in ["", "/rounds", "/rounds/1", "/rounds/1?page=20", "/if/2/3-0", "/player/1?q=Player+999"] {
        let answer = server.get(&format!("{players}{page}"));
        assert!(answer.status == 200 && answer.bytes.len() < 150_000, "{page}: {}", answer.bytes.len());
    }
    let found = grid(&server.get(&format!("{players}/rounds/1?q=Player+99")), "id=\"grid\"");
    assert!(
        found.len() == 1 && found[0].starts_with("251 Player 99 2 | fair 3-0 2 | unscored 3-0"),
        "{found:?}"
    );
}
