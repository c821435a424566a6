//! Before the close, picks are their owner's alone.

use std::fs;

use super::form::Form;
use super::{LIST, form, link, pool};

use crate::server::{Server, paths};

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
