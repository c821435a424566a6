//! The grid on the narrowest phone.

use super::Browser;
use crate::rounds::crowded_league;
use crate::server::{Server, paths};

#[test]
#[ignore = "needs Chromium"]
fn the_grid_scrolls_under_its_names_and_pins_a_reader_who_is_on_another_page() {
    let desk = crowded_league(120);
    let (server, browser) = (Server::start(&desk), Browser::small("eu"));
    let players = format!("{}{}", server.url, paths(&desk, "league").1);
    browser.open(&players);
    browser.tap("#me [value='Player 116']");
    browser.sees(".own.is-me", "91");
    browser.tap(".tabs [data-key=rounds]");
    browser.tap("#round .button");
    browser.sees(".grid .pinned.is-me", "91 Player 116 0");
    browser.sees("#season-table .pinned", "Player 116");
    let left = "(document.querySelector('.grid').scrollLeft = 999, \
        ['th', 'td'].map(cell => document.querySelector(`.pinned ${cell}`).getBoundingClientRect().left >= 0))";
    assert_eq!(browser.evaluate(left), serde_json::json!([true, false]));

    desk.ok("match league 'Home 2a' 'Away 2b' 0-1");
    browser.sees(".grid thead", "0-1");
    browser.sees(".grid .pinned td:nth-of-type(2).miss", "0-0");
    assert_eq!(browser.count(".grid .pinned"), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn if_it_ends_needs_no_javascript() {
    let desk = crowded_league(4);
    let (server, browser) = (Server::start(&desk), Browser::new(320, "en", false));
    browser.open(&format!("{}{}/rounds", server.url, paths(&desk, "league").1));
    browser.fill("#if-2 [name=home]", "3");
    browser.fill("#if-2 [name=away]", "0");
    browser.tap("#if-2 button");
    browser.sees("#what-if [data-player='Player 3']", "1 Player 3 ▲1 3-0 +4 6");
}
