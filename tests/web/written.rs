//! Spreadsheets to download, and right-to-left names in pages.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use crate::common::Desk;
use crate::server::{Server, paths};

/// A finished race in which every name is Hebrew or Arabic.
pub fn right_to_left() -> Desk {
    let desk = Desk::new();
    desk.write("list.csv", "number,name,team\n1,גלעד,הפועל\n2,זוהר,הפועל\n11,سامي,מכביה\n12,كريم,מכביה\n");
    desk.write(
        "rules.toml",
        "[stages]\ncount = 2\neach_pays = [1]\n[[event]]\nname = \"הרריים\"\neach_pays = [2, 1]\n",
    );
    desk.ok("new tour list.csv --players אבי,דנה,عمر --rules rules.toml --title מרוצים");
    desk.ok("deal tour --seed 1");
    for result in ["1 11", "2 1=2", "הרריים 11 12"] {
        desk.ok(&format!("result tour {result}"));
    }
    desk
}

#[test]
fn the_page_offers_a_workbook_and_the_hands() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 11");
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.get(&format!("{players}/rules"));
    let [workbook, hands] = ["workbook.xlsx", "hands.csv"].map(|file| {
        assert!(page.html.contains(&format!("href=\"{players}/{file}\"")));
        server.get(&format!("{players}/{file}"))
    });
    assert_eq!(hands.html, desk.ok("export tour --csv hands"));
    assert_eq!(workbook.header("content-disposition"), r#"attachment; filename="tour-tables.xlsx""#);
    let mut book = Xlsx::new(Cursor::new(&workbook.bytes)).unwrap();
    assert_eq!(book.sheet_names(), ["Standings", "Statements", "Riders"]);
    let standings = book.worksheet_range("Standings").unwrap();
    assert_eq!([&standings[(1, 1)], &standings[(1, 5)]], [&Data::String("Jon".into()), &Data::Float(2.0)]);
}

#[test]
fn isolating_marks_are_in_a_pages_words_and_never_in_its_data() {
    let desk = right_to_left();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let pages = ["", "/tickets", "/sheet", "/page.html"].map(|page| format!("{players}{page}"));
    let tabs = ["", "/changes", "/money", "/history", "/share"].map(|tab| format!("{organiser}{tab}"));
    for path in pages.iter().chain(&tabs) {
        let html = server.get(path).html;
        assert!(html.contains('\u{2068}'), "{path}");
        let after = |start: &'static str, end| {
            html.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
        };
        // The picture's attribute holds words to draw.
        let data = after(" data-", '>')
            .filter(|rest| !rest.starts_with("picture="))
            .filter_map(|attribute| attribute.split('"').nth(1));
        for value in after(" value=\"", '"').chain(after("id=\"ticket\"", '<')).chain(data) {
            assert!(!value.contains(['\u{200e}', '\u{2068}', '\u{2069}']), "{path}: {value}");
        }
    }
}
