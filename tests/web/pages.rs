//! What players see.

use std::io::Read;

use crate::common::Desk;
use crate::server::{Server, paths};

#[test]
fn the_players_page_follows_what_the_command_line_records() {
    let desk = Desk::new().dealt_tour();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let players = players + "/all";
    server.get(&players).says("real hat, on trust").says("Ibai Zubeldi").says("Nobody owes anything");
    desk.ok("result tour 1 zubeldi");
    desk.ok("result tour 2 zubeldi");
    desk.ok("out tour 22");
    let page = server.get(&players);
    page.says("Ane is owed €4.00")
        .says("Jon → Ane €2.00")
        .says("Jon 1 of 2 still in")
        .says("Out: 22 Sem Dekkerman");
    assert_eq!(page.html.matches("<polyline").count(), 3);

    let (head, compressed) = server.get_raw(&players, "Accept-Encoding: br, gzip");
    let mut html = String::new();
    flate2::read::GzDecoder::new(&compressed[..]).read_to_string(&mut html).unwrap();
    assert!(head.contains("content-encoding: gzip") && html == page.html);
    assert!(server.get_raw(&players, "Accept-Encoding: br").1 == page.bytes);
}

#[test]
fn every_page_of_a_second_draw_says_so() {
    let desk = Desk::new().dealt_tour();
    let first = desk.json("show tour")["commitment"].as_str().unwrap().to_owned();
    desk.ok("unlock tour --reason 'Koldo was late'");
    desk.ok("deal tour");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let pages = ["", "/all", "/tickets", "/sheet", "/page.html"].map(|page| format!("{players}{page}"));
    for path in pages.into_iter().chain(["", "/money", "/share"].map(|tab| format!("{organiser}{tab}"))) {
        server.get(&path).says("draw 2").says("Koldo was late").says(&first).says("on trust");
    }
}

#[test]
fn users_text_stays_text_in_every_page_and_header() {
    let desk = Desk::new();
    let markup = r#""><i>x</textarea></script>"#;
    desk.write("list.csv", format!("number\tname\tteam\n1\tA{markup}\tT{markup}\n2\tBo Ek\tReds\n"));
    desk.ok(&format!(
        "new tour list.csv --players 'P{markup},Jon' --title 'é{markup}' --stages '1,2,S{markup}'"
    ));
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let mut pages =
        vec![server.get(&format!("{organiser}/edit")), server.get(&organiser), server.get(&players)];
    for line in
        ["deal tour", "result tour 1 1", "result tour 2 2", &format!("abandon tour --reason '{markup}'")]
    {
        desk.ok(line);
    }
    pages.extend(
        ["", "/all", "/tickets", "/sheet", "/page.html"].map(|page| server.get(&format!("{players}{page}"))),
    );
    pages.extend(
        ["", "/changes", "/money", "/history", "/share"].map(|tab| server.get(&format!("{organiser}{tab}"))),
    );
    pages.push(server.post(&organiser, &[("action", "result"), ("event", "1"), ("place-1", markup)]));
    pages.push(server.post(
        "/new",
        &[("title", markup), ("list", markup), ("players", markup), ("bets", "file"), ("rules", markup)],
    ));
    pages.push(server.get("/dropout?players=%3Ci%3Ex,Jon&seed=%3Ci%3Ex"));
    for page in pages {
        assert!(page.html.contains("&#60;i&#62;x") && !page.html.contains("<i>x"), "{}", page.html);
    }
    let download = server.get(&format!("{players}/record.json"));
    assert_eq!(
        download.header("content-disposition"),
        r#"attachment; filename="e-i-x-textarea-script-record.json""#
    );
}

#[test]
fn the_record_that_players_download_verifies() {
    let desk = Desk::new().open_tour();
    desk.ok("deal tour");
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    desk.write("record.json", server.get(&format!("{players}/record.json")).bytes);
    assert_eq!(desk.json("verify record.json")["verified"], true);
}

#[test]
fn the_language_comes_from_the_switch_and_then_from_the_browser() {
    let desk = Desk::new().dealt_tour();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let language = |query: &str, headers: &[(&str, &str)]| {
        let page = server.send("GET", &format!("{players}{query}"), headers, b"");
        (page.html.split('"').nth(1).unwrap().to_owned(), page)
    };
    let spanish = ("accept-language", "fr, en;q=0.5, es-ES;q=0.8");
    assert_eq!(language("", &[]).0, "en");
    assert_eq!(language("/rules", &[spanish]).1.says("1,00 €").status, 200);
    let (chosen, page) = language("?lang=eu", &[spanish]);
    let cookie = page.header("set-cookie").split(';').next().unwrap();
    assert_eq!((chosen, language("", &[spanish, ("cookie", cookie)]).0), ("eu".to_owned(), "eu".to_owned()));
}

#[test]
fn drop_out_plays_the_same_game_as_the_command_line() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    server
        .get("/dropout?players=Ane%0D%0AJon,Miren&seed=txapela")
        .says("5♣ Ane 3♥ Jon 4♥ Miren Jon drops out.")
        .says("Ane wins!");
    assert_eq!(server.get("/dropout?players=Ane").says("from 2 to 52").status, 422);
}

#[test]
fn statements_that_would_fill_the_memory_are_left_to_the_command_line() {
    let desk = Desk::new();
    desk.write("players.txt", (1..=2000).map(|number| format!("P{number}x\n")).collect::<String>());
    let results: String = (1..=501).map(|stage| format!("{stage},1,1\n")).collect();
    desk.write("results.csv", format!("event,place,number\n{results}"));
    desk.ok("new long --riders 2000 --teams 1 --players-file players.txt --stages 501");
    desk.ok("deal long");
    desk.ok("result long --file results.csv");
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "long"));
    server.get(&format!("{players}/statements.csv")).says("too long to download");
}

#[test]
fn a_cup_shows_a_line_for_each_hand_and_no_chart() {
    let desk = Desk::new();
    desk.write(
        "cup.toml",
        "buy_in = 5\n[[event]]\nname = 'overall'\npot = ['100%']\n[[event]]\nname = 'red'\npot = ['5']",
    );
    desk.ok("new cup list.csv --players Ane,Jon,Miren,Koldo,Eva,Pau,Sem --rules cup.toml");
    for line in ["deal cup", "result cup red 1", "result cup overall 11"] {
        desk.ok(line);
    }
    let page = Server::start(&desk).get(&format!("{}/all", paths(&desk, "cup").1));
    let count = |markup: &str| page.html.matches(markup).count();
    assert_eq!((count(r#"<div class="card hand""#), count("<polyline")), (7, 0));
}
