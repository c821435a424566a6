//! The link in a message for the chat, and the language that it keeps.

use crate::common::feeds::{self, DISCORD, Mock};
use crate::common::{Desk, Ran};
use crate::filled::between;
use crate::phone::{Phone, own_path};
use crate::server::{Server, eventually, paths};

const SITE: &str = "https://pool.example.org";

#[test]
fn every_message_at_the_terminal_ends_with_the_players_link_once_an_address_is_known() {
    let desk = Desk::new().open_tour();
    let link = format!("\n\n{SITE}{}", paths(&desk, "tour").1);
    let printed = |line: &str| Ran::of(desk.command(line).env("ZOZKETA_URL", SITE)).out;
    for line in [
        "deal tour --hat hat.txt --chat",
        "result tour 1 11 --chat",
        "show tour --chat",
        "settle tour --chat",
        "settle tour --remind",
    ] {
        assert!(printed(line).trim_end().ends_with(&link), "{line}");
    }
    assert!(printed("show tour --chat --lang eu").ends_with(&format!("{link}?lang=eu\n")));
    assert!(!desk.ok("show tour --chat").contains("/p/"));
}

#[test]
fn what_the_organiser_copies_and_what_the_server_posts_end_with_it_too() {
    let (desk, mock) = (Desk::new().dealt_tour(), Mock::new(feeds::chats));
    for step in
        ["result tour 1 11", "pay tour Ane Jon 0.50", &format!("post-to tour {} --hour 0", mock.url(DISCORD))]
    {
        desk.ok(step);
    }
    let (server, (organiser, players)) =
        (Server::with(&desk, &format!("serve --url {SITE}")), paths(&desk, "tour"));
    let link = format!("\n\n{SITE}{players}");
    for (tab, id) in [("", "message"), ("/money", "message"), ("/money", "reminder")] {
        let page = server.get(&format!("{organiser}{tab}"));
        assert!(between(&page.html, &format!(r#"id="{id}""#), "</pre>").ends_with(&link), "{tab} {id}");
    }
    eventually("it is posted", || !mock.posts().is_empty());
    assert!(mock.posts()[0].ends_with(&link), "{:?}", mock.posts());
}

#[test]
fn a_links_language_holds_for_its_pool_until_the_reader_switches() {
    let desk = Desk::new().dealt_tour();
    let (server, players) = (Server::start(&desk), paths(&desk, "tour").1);
    let mut phone = Phone::new(&server);
    let language =
        |phone: &mut Phone, path: &str| between(&phone.open(path).html, r#"<html lang=""#, "\"").to_owned();
    let (shared, own) = (format!("{players}?lang=eu"), own_path(&desk, "tour", "Ane"));
    assert_eq!(
        [&shared, &players, &own, "/dropout"].map(|path| language(&mut phone, path)),
        ["eu", "eu", "eu", "en"]
    );

    let headers = [("accept", "text/html"), ("referer", &*server.url)];
    let switched = server.send("GET", &format!("{players}?lang=es"), &headers, b"");
    for cookie in switched.headers.get_all("set-cookie") {
        let (name, value) = cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
        phone.cookies.insert(("/".into(), name.into()), value.into());
    }
    assert_eq!([&shared, &own].map(|path| language(&mut phone, path)), ["es", "es"]);
}
