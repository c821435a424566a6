//! Before the close, picks are their owner's alone.

use std::fs;

use super::form::Form;
use super::{LIST, STRICT, form, link, pool};
use crate::phone::join_path;
use crate::server::{Server, paths};

/// Without what differs between any two requests: random numbers and times.
fn steady(html: &str) -> String {
    let is_random = |word: &&str| word.len() >= 16 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let words = html.split('"').filter(|word| !is_random(word)).collect::<String>();
    let mut bytes = words.into_bytes();
    for at in 0..bytes.len().saturating_sub(7) {
        if bytes[at + 2] == b':' && bytes[at + 5] == b':' {
            bytes[at..at + 8].fill(b'0');
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn nothing_that_others_can_read_depends_on_what_was_picked() {
    let desk = pool(LIST, STRICT);
    let (ane, jon, (organiser, players)) = (link(&desk, "Ane"), link(&desk, "Jon"), paths(&desk, "cup"));
    let (join, before) = (join_path(&desk, "cup"), fs::read(desk.db()).unwrap());
    let mut editions = Vec::new();
    let mut seen_by_others = |picks: &[&str], reserve: &str, joker: &str| {
        fs::write(desk.db(), &before).unwrap();
        let server = Server::start(&desk);
        let stale = form(&server, &jon).tap(&["Ibai"]);
        let seen = stale.fields[0].1.clone();
        form(&server, &ane).tap(picks).choose("reserve", reserve).choose("joker", joker).save(&server);
        // Stamps show the pool's edition. It is drawn at random, as is checked below, and so is made equal here.
        let database = rusqlite::Connection::open(desk.db()).unwrap();
        editions
            .push(database.query_row("SELECT edition FROM pools", [], |row| row.get::<_, i64>(0)).unwrap());
        database.execute("UPDATE pools SET edition = 7", []).unwrap();
        let routes = [
            (&jon, " /stamp /pick /pick/state /pick?seat=Ane /pick/state?seat=Ane /proof /proof/ticket.txt"),
            (&players, " /tickets /sheet /record.json /page.html /standings.csv /statements.csv /hands.csv"),
            (&players, "/table /entrants /history /player?q=Ane /entrant/1 /entrant/2 /ticket.txt"),
            (&organiser, " /edit /people /changes /money /history /share"),
            (&join, ""),
        ];
        let paths =
            routes.iter().flat_map(|(link, ends)| ends.split(' ').map(move |end| format!("{link}{end}")));
        let mut pages: Vec<_> = paths.map(|path| (path.clone(), server.get(&path))).collect();
        pages.push(("a refusal".to_owned(), stale.press(&server, "save")));
        let edit =
            [("step", "save"), ("title", "New"), ("players", "Ane\nJon"), ("bets", "keep"), ("seen", &seen)];
        pages.push(("a stale edit".to_owned(), server.post(&format!("{organiser}/edit"), &edit)));
        pages
            .into_iter()
            .map(|(name, page)| (name, steady(&page.html.replace(&server.url, ""))))
            .collect::<Vec<_>>()
    };
    let one = seen_by_others(&["Ibai", "Wroński", "Sem"], "Wim", "Stage 1");
    let other = seen_by_others(&["Joris", "Lars", "Unax"], "Wroński", "Stage 3");
    seen_by_others(&["Ibai", "Wroński", "Sem"], "Wim", "Stage 1");
    assert_ne!(editions[0], editions[2]);
    for ((name, one), (_, other)) in one.iter().zip(&other) {
        assert!(
            one == other,
            "{name}: {:?}",
            one.lines().zip(other.lines()).find(|(one, other)| one != other)
        );
    }
}

#[test]
fn a_link_picks_for_its_own_seats_and_no_others() {
    let desk = pool(LIST, "count = 1");
    desk.ok("join cup 'Iñaki & Co' --seats 2");
    let (server, own, jon) = (Server::start(&desk), link(&desk, "Iñaki & Co"), link(&desk, "Jon"));
    let second = "/pick?seat=I%C3%B1aki%20%26%20Co%20%282%29";
    assert!(server.get(&format!("{own}/pick")).html.contains(&format!("href=\"{own}{second}\"")));
    let sent = Form::of(&server.get(&format!("{own}{second}"))).tap(&["Wim"]);
    assert_eq!(sent.save(&server).says("Co (2) picks 23 Wim Akker").header("cache-control"), "no-store");
    assert_eq!(form(&server, &own).choices(), []);

    let (before, (organiser, players)) = (fs::read(desk.db()).unwrap(), paths(&desk, "cup"));
    let key = sent.boxes("Ibai").remove(0);
    let as_personal = |path: &str| format!("/m/{}", &path[3..]);
    for wrong in [jon.clone(), as_personal(&organiser), as_personal(&players)] {
        assert_eq!(server.get(&format!("{wrong}{second}")).status, 404);
        assert_eq!(server.post(&format!("{wrong}{second}"), &[("pick", &key)]).status, 404);
    }
    let foreign =
        server.post_with(&format!("{own}/pick"), &[("origin", "https://other.example")], &[("pick", &key)]);
    assert_eq!(foreign.status, 403);
    assert!(before == fs::read(desk.db()).unwrap());
    desk.ok("links cup --replace-personal Jon");
    for page in ["/pick", "/pick/state", "/proof", "/proof/ticket.txt"] {
        assert_eq!(server.get(&format!("{jon}{page}")).status, 404, "{page}");
    }
}
