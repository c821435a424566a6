//! The list of doubtful names on a phone.

use super::{Browser, serve};
use crate::common::bibs;
use crate::doubts::PICKS;
use crate::picks::picking;

#[test]
#[ignore = "needs Chromium"]
fn misspelt_picks_are_settled_with_taps_and_one_button() {
    for javascript in [true, false] {
        let desk = picking();
        let ((_server, organiser, _), browser) = (serve(&desk), Browser::phone(javascript));
        browser.open(&organiser);
        browser.tap("#form-picks summary");
        browser.fill("#picks-table", PICKS);
        browser.tap("#send-picks button");
        browser.tap(".doubt [value='is:22 Sem Dekkerman']");
        browser.tap(".doubt:nth-of-type(4) [value=none]");
        browser.tap(".doubt:nth-of-type(5) [value=other]");
        browser.fill(".doubt:nth-of-type(5) .field input", "Pau Ferrerols");
        assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
        browser.tap("[name=doubts][value=singles]");
        browser.sees(".reply", "Ghost");
        desk.ok("close tour");
        assert_eq!(bibs(&desk.json("show tour")), [[1, 11], [11, 22], [2, 12]]);
    }
}
