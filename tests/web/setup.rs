//! Starting and correcting a pool.

use std::fs;

use crate::common::{Desk, items};
use crate::server::{Server, newest_pool, paths};

const BASICS: [(&str, &str); 5] = [
    ("title", "Copa"),
    ("players", "Ane, Jon, Miren, Koldo"),
    ("bets", "classic"),
    ("stake", "0,50"),
    ("stages", "3"),
];
const UNCLEAR: &str = "Name,Team,XN\nAl Roe,Reds,1\nBo Ek,Reds,2\nCy Orr,Blues,11\nDi Fay,Blues,12";

fn form<'a>(more: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    [more, &BASICS].concat()
}

#[test]
fn the_review_shows_what_was_understood_and_stores_nothing() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let list = fs::read(desk.path("list.csv")).unwrap();
    let page = server.upload("/new", &form(&[("step", "check"), ("leaders", "Goiburu")]), &list);
    page.says("6 riders in 3 teams")
        .says("Dealt first: 2 Unax Goiburu, 11 Enzo")
        .says("The most that anyone can lose is €16.00");
    assert!(page.html.contains("\nnumber,name,team\n1,Ibai Zubeldi"), "the upload is not in the text box");
    assert_eq!(items(&desk.json("list")["pools"]).count(), 0);
}

#[test]
fn every_part_that_is_wrong_is_named_at_once_and_nothing_typed_is_lost() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let wrong = [
        ("step", "save"),
        ("players", "Ane\nane"),
        ("list", "number,name\n7,Al Roe\n7,Bo Ek"),
        ("stake", "lots"),
    ];
    let page = server.post("/new", &form(&wrong));
    page.says("same name twice")
        .says("number 7 is already on line 2")
        .says("\"lots\" is not an amount")
        .says("7,Bo Ek");
    assert_eq!((page.status, page.value("stake"), page.value("title")), (422, "lots", "Copa"));
}

#[test]
fn an_unclear_column_is_settled_by_choosing_it() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let list = ("list", "riderID,Name,XN\n90417,Al Roe,1\n5512,Bo Ek,2\n77120,Cy Orr,11\n310,Di Fay,12");
    assert!(server.post("/new", &form(&[list])).html.contains(r#"<option value="3">3. XN</option>"#));
    let asked = server.post("/new", &form(&[("list", UNCLEAR)]));
    asked.says("Which column is \"Number\"?");
    let place = |markup: &str| asked.html.find(markup).unwrap();
    assert!(place(r#"name="column-number""#) < place(r#"name="list""#));
    server.post("/new", &form(&[list, ("column-number", "3")])).says("\"XN\" as the number");
}

#[test]
fn a_workbook_lasts_from_the_review_to_the_pool_and_a_double_tap_starts_one() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let workbook =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lists/start/workbook.xlsx")).unwrap();
    let blank = server.form_for("bike-race", "classic");
    let review = server.upload("/new", &form(&[("once", blank.value("once"))]), &workbook);
    let save =
        form(&[("step", "save"), ("once", review.value("once")), ("workbook", review.value("workbook"))]);
    let (first, second) = (server.post("/new", &save), server.post("/new", &save));
    assert_eq!((first.status, first.header("location")), (303, second.header("location")));
    assert_eq!(items(&desk.json("list")["pools"]).count(), 1);
    assert!(newest_pool(&desk).starts_with("copa-"));
}

#[test]
fn the_pot_form_makes_the_prizes_that_it_names() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let pot = [
        ("step", "save"),
        ("riders", "8"),
        ("bets", "pot"),
        ("stake", "30"),
        ("currency", "gbp"),
        ("prize-place-1", "60"),
        ("prize-place-1-unit", "%"),
        ("prize-place-2", "30%"),
        ("prize-place-2-unit", "amount"),
        ("prize-charity", "10%"),
        ("prize-charity-name", "the lifeboats"),
        ("prize-last", "£15"),
        ("prize-last-unit", "%"),
        ("prize-own-2", "5"),
        ("prize-own-2-name", "first red card"),
        ("banker", "jon"),
        ("when-tie", "drop-out"),
    ];
    let page = server.act("/new", &form(&pot));
    for sentence in [
        "1st: whoever has that contender gets £60.00",
        "2nd: whoever has that contender gets £30.00",
        "Last place: whoever has that contender gets £15.00",
        "£10.00 of the pot goes to the lifeboats",
        "Jon is the banker",
    ] {
        page.says(sentence);
    }
    assert!(desk.ok(&format!("show {} --bets", newest_pool(&desk))).contains("game of Drop Out"));

    let edit = server.get(&(paths(&desk, &newest_pool(&desk)).0 + "/edit"));
    let shown =
        ["stake", "prize-place-1", "prize-place-3", "prize-charity", "prize-last", "prize-own-1-name"];
    assert_eq!(shown.map(|name| edit.value(name)), ["30", "60", "", "10", "15", "first red card"]);
    assert!(edit.says("In all 100% + £20.00 Left 0%").html.contains(r#"value="drop-out" checked"#));
}

#[test]
fn editing_keeps_whatever_is_left_alone_and_stops_at_the_lock() {
    let desk = Desk::new().open_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let edit = format!("{organiser}/edit");
    assert_eq!(server.get(&edit).says("Ane Jon Miren").value("stages"), "2");
    let joined =
        [("step", "save"), ("title", "tour"), ("players", "Ane\nJon\nMiren\nKoldo"), ("bets", "keep")];
    server.act(&edit, &joined).says("Joined: Koldo").says("6 riders").says("can lose is €31.00");
    desk.ok("lock tour");
    server.post(&edit, &form(&[("step", "save")])).says("is locked");
}

#[test]
fn an_oversized_form_is_refused_from_its_stated_length() {
    use std::io::{Read, Write};

    let desk = Desk::new();
    let server = Server::start(&desk);
    let mut stream = std::net::TcpStream::connect(&server.url["http://".len()..]).unwrap();
    stream.write_all(b"POST /new HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000000\r\n\r\n").unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn a_banker_can_be_named_without_retyping_the_bets() {
    let desk = Desk::new().open_tour();
    let (server, edit) = (Server::start(&desk), paths(&desk, "tour").0 + "/edit");
    let banked = [("step", "save"), ("bets", "keep"), ("banker", "jon")];
    server.act(&edit, &form(&banked)).says("Jon is the banker").says("can lose is €31.00");
}

#[test]
fn a_rules_file_that_names_no_banker_keeps_the_present_one() {
    let desk = Desk::new().open_tour();
    desk.ok("edit tour --banker Jon");
    let (server, edit) = (Server::start(&desk), paths(&desk, "tour").0 + "/edit");
    let rules = ("rules", "buy_in = 7\n[[event]]\nname = 'overall'\npot = ['100%']");
    let page = server.act(&edit, &form(&[("step", "save"), ("bets", "file"), rules]));
    page.says("Jon is the banker").says("can lose is €7.00");
}

#[test]
fn an_edit_that_keeps_the_list_keeps_it_as_it_is_when_the_edit_arrives() {
    let desk = Desk::new().open_tour();
    let (server, edit) = (Server::start(&desk), paths(&desk, "tour").0 + "/edit");
    desk.ok("edit tour --without 22");
    server.act(&edit, &form(&[("step", "save"), ("bets", "keep"), ("without", "21")])).says("4 riders");
}
