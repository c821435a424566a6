//! A cup on two phones.

use serde_json::json;

use super::{Browser, LANGUAGES};
use crate::cup::dealt;
use crate::server::{Server, paths};

#[test]
#[ignore = "needs Chromium"]
fn a_score_reaches_a_players_open_page_with_their_next_matches_in_their_zone() {
    for language in LANGUAGES {
        let desk = dealt();
        desk.ok("match cup Spain Japan 2-0");
        let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "cup"));
        let phone = Browser::small(language);
        phone.command("Emulation.setTimezoneOverride", json!({ "timezoneId": "Asia/Tokyo" }));
        phone.open(&(server.url.clone() + &players));
        phone.sees("#next-matches", "4:00");
        phone.tap("#me [value=Ane]");
        phone.sees(".own.is-me .next", "Ane");
        phone.tap(".own.is-me .onward a");
        phone.tap("#player .next a[href*='calendar?q=Ane']");
        phone.shows("#calendar a[href*='matches.ics?q=Ane']");
        phone.tap(".tabs [data-key=matches]");
        phone.sees("#groups", "2-0");
        assert_eq!(phone.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);

        let desk_phone = Browser::small(language);
        desk_phone.open(&(server.url.clone() + &organiser));
        desk_phone.fill("#send-scores [name^=score-]", "1-1\n");
        desk_phone.sees(".reply", "Nor");
        phone.sees("#played", "1-1");
    }
}
