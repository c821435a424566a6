//! The players' pages of a pool of points, small and very large. The figures are worked by hand.

use crate::common::Desk;
use crate::filled::{between, charted, placed, table, words};
use crate::picks::{RULES, picking};
use crate::server::{Server, paths};

/// Ane doubles stage 1, and her reserve steps in for stage 2.
pub fn raced() -> Desk {
    let desk = picking();
    let steps = "pick tour Ane 1 11 21 --joker 1|pick tour Jon 1 2|pick tour Miren 12 22|close tour|\
        result tour 1 1 21 2|out tour 11|result tour 2 2 12 21|result tour 3 2 22 12";
    steps.split('|').for_each(|step| drop(desk.ok(step)));
    desk
}

#[test]
fn the_page_and_the_file_have_the_table_the_chart_the_day_and_every_squad() {
    let desk = raced();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    for page in [server.get(&format!("{players}/all")), server.get(&format!("{players}/page.html"))] {
        assert_eq!(table(&page), ["1 Jon +10 31", "2 Ane ▼1 +0 21", "3 Miren +6 11"]);
        assert_eq!([placed(&page, "Ane"), placed(&page, "Jon")], [[1, 1, 2], [2, 1, 1]]);
        page.says("1 Jon 31 11 10 10 2 Ane 21 20 1 0 3 Miren 11 0 5 6")
            .says("Prizes as it stands: Jon €30.00.");
        page.says("Stage 3: best players 1. Jon 10 pts 2. Miren 6 pts");
        let squad = words(between(&page.html, "id=\"hand-0\"", "</ul>"));
        assert!(squad.starts_with("Ane 21 pts") && squad.contains(" Sagardo 20 11 Enzo"), "{squad}");
        assert!(squad.ends_with("in for 11 Enzo Carrafa from Stage 2 1"), "{squad}");
        page.says("×2 Ane and Jon 10 pts");
        assert!(
            !page.html.contains("class=\"reveal\"")
                && !page.html.contains("<button type=\"button\" data-reveal")
        );
    }
    for page in ["/page.html", "/player?q=ane"] {
        server
            .get(&format!("{players}{page}"))
            .says("(10 × 2, joker) 20 Stage 2, 3rd: 21 Joris Dekkerman 1 Points 21");
    }
    let rider = server.get(&format!("{players}/entrant/1"));
    rider.says("Stage 1, 3rd 1 Stage 2, 1st 10 Stage 3, 1st 10 Points 21 1 of 3 players");
    assert_eq!(table(&rider), ["1 Jon +10 31"]);
    server.get(&format!("{players}/tickets")).says("Joris Dekkerman reserve Polder Joker's stage: 1");
    server.get(&format!("{players}/sheet")).says("1. Jon 31 pts 2. Ane ▼1 21 pts");
    for nowhere in ["/entrant/6", "/entrant/x"] {
        assert_eq!(server.get(&format!("{players}{nowhere}")).status, 404);
    }
    server.follow(&server.get(&format!("{players}/player?q=nobody"))).says("Nothing was found");
}

#[test]
fn dealt_hands_score_on_the_same_page_and_are_revealed_only_until_they_do() {
    let desk = Desk::new();
    desk.write("rules.toml", RULES.replace("[picks]\ncount = 2\nreserves = 1\njoker = 2\n", ""));
    desk.ok("new tour list.csv --rules rules.toml --players Ane,Jon,Miren");
    desk.ok("deal tour --hat hat.txt");
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    server.get(&players).says("Reveal the draw");
    for step in ["result tour 1 1 11 21", "swap tour 1 11", "swap tour 1 11", "result tour 2 2 21 1"] {
        desk.ok(step);
    }
    let page = server.get(&format!("{players}/all"));
    let rows = [
        "1 Miren ▲2 21 Joris Dekkerman 2 Unax Goiburu +15 16",
        "2 Ane ▼1 1 Ibai Zubeldi 12 Pau Ferrerols +1 11",
        "3 Jon ▼1 11 Enzo Carrafa 22 Sem Dekkerman +0 5",
    ];
    assert_eq!(table(&page), rows);
    let hand = words(between(&page.html, "id=\"hand-0\"", "</ul>"));
    assert_eq!(hand.matches(" Sagardo 11").count(), 1, "{hand}");
    assert!(!page.text().contains("Reveal the draw"));
}

#[test]
fn the_chart_of_money_ends_on_the_refund() {
    let desk = Desk::new();
    desk.write("rules.toml", "buy_in = 1\n[stages]\ncount = 3\npot = [1]\n");
    let steps = "new tour list.csv --rules rules.toml --players Ane,Jon,Miren|deal tour --hat hat.txt|\
        result tour 1 1|result tour 2 11|result tour 3 --void";
    steps.split('|').for_each(|step| drop(desk.ok(step)));
    let page = Server::start(&desk).get(&format!("{}/money", paths(&desk, "tour").1));
    page.says("Won or lost after each result");
    let balances = desk.balances("tour");
    assert!([-66, -67].contains(&balances[2]));
    assert_eq!(charted(&page, "Miren"), [-100, -100, -100, balances[2]]);
}

/// `Player N` picks 15 riders in a row from position N, among 175.
pub fn crowded(players: usize) -> Desk {
    let desk = Desk::new();
    let riders: String = (1..=175).map(|n| format!("{n},Rider Number{n},Team {}\n", n / 8)).collect();
    desk.write("list.csv", format!("number,name,team\n{riders}"));
    let row = |player: usize| {
        let picks: String = (0..15).map(|pick| format!(",{}", (player + pick) % 175 + 1)).collect();
        format!("Player {player}{picks}\n")
    };
    let header: String = (1..=15).map(|n| format!(",pick {n}")).collect();
    desk.write("picks.csv", format!("player{header}\n{}", (0..players).map(row).collect::<String>()));
    desk.ok("new tour list.csv --rules porra");
    desk.ok("pick tour --file picks.csv");
    desk
}

#[test]
fn with_ten_thousand_players_every_page_stays_small_and_anyone_is_found() {
    let desk = crowded(10_000);
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let fit = |link: &str, pages: &[&str], kilobytes: usize| {
        for page in pages {
            let answer = server.get(&format!("{link}{page}"));
            assert!(
                answer.status == 200 && answer.bytes.len() < kilobytes * 1000,
                "{page}: {}",
                answer.bytes.len()
            );
        }
    };
    fit(&players, &["", "/table"], 60);
    fit(&organiser, &[""], 100);
    desk.ok("close tour");
    let payers: String = (0..1000).map(|player| format!(" 'Player {player}'")).collect();
    desk.ok(&format!("paid-in tour{payers}"));
    let events =
        (1..=21).map(|n| n.to_string()).chain(["overall", "points", "mountains", "youth"].map(String::from));
    let rows = events.flat_map(|event| (1..=10).map(move |place| format!("{event},{place},{place}\n")));
    desk.write("results.csv", format!("event,place,name\n{}", rows.collect::<String>()));
    desk.ok("result tour --file results.csv");

    fit(&players, &["", "/results", "/hands", "/money", "/rules"], 150);
    fit(&players, &["/all"], 300);
    fit(
        &players,
        &["/table?page=50", "/player?q=Player+9809", "/entrant/0", "/entrants", "/payments", "/history"],
        60,
    );
    fit(&organiser, &["", "/changes", "/money", "/history", "/share"], 150);
    fit(&players, &["/page.html"], 1200);

    // Player 9809 starts at position 9, so of the ten who score holds only the tenth: 21 × 1 + 10.
    let page = server.get(&players);
    assert!(table(&page).len() == 20 && !page.html.contains("Player 9809"));
    let target = between(between(&page.html, "role=\"search\"", ">"), "action=\"", "\"");
    server.follow(&server.get(&format!("{target}?q=9809"))).says("of 10000 · 31 pts").says("Overall, 10th");
    server.get(&format!("{players}/page.html")).says("Player 9809 · 31 pts");
    assert_eq!(table(&server.get(&format!("{target}?q=player+980"))).len(), 20);
    let tickets = server.get(&format!("{players}/tickets?page=50"));
    assert_eq!(tickets.says("9801 to 10000 of 10000").html.matches("class=\"ticket\"").count(), 200);
    let ticket = server.get(&format!("{players}/ticket.txt"));
    assert_eq!(ticket.html.matches("\nrule squad ").count(), 10_000);
}
