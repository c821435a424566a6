//! The feed's page on a small phone.

use serde_json::json;

use super::{Browser, LANGUAGES};
use crate::common::Desk;
use crate::common::feeds::{self, Answer, DISCORD, DOUBTFUL, Mock};
use crate::feeds::allowing;

#[test]
#[ignore = "needs Chromium"]
fn a_feed_is_set_a_name_is_answered_with_a_tap_and_a_failure_shows_by_itself() {
    for language in LANGUAGES {
        let (mock, desk) = (Mock::file(DOUBTFUL), Desk::new().dealt_tour());
        let ((server, path), browser) = (allowing(&desk, &mock), Browser::small(language));
        browser.open(&format!("{}{path}", server.url));
        browser.fill("#feed-feed-address", &mock.url(&format!("/{}.csv", "long".repeat(30))));
        browser.tap("#form-feed button");
        browser.sees(".waiting legend", "Dekkerman");
        assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
        assert!(browser.count("#feed time[datetime]") > 0);
        browser.tap(".waiting [value='is:22 Sem Dekkerman']");
        browser.tap(".waiting button");
        browser.sees(".reply", "Sem Dekkerman");
        assert_eq!(
            (browser.count(".waiting"), desk.winners("tour", "2")),
            (0, vec!["Sem Dekkerman".to_owned()])
        );

        mock.answer(Answer::new(502, ""));
        desk.let_pass(3600);
        browser.sees("#feed .error", "502");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_chats_hour_is_in_the_phones_own_zone() {
    let (mock, desk) = (Mock::new(feeds::chats), Desk::new().dealt_tour());
    let ((server, path), browser) = (allowing(&desk, &mock), Browser::small("eu"));
    browser.command("Emulation.setTimezoneOverride", json!({ "timezoneId": "America/Bogota" }));
    browser.open(&format!("{}{path}", server.url));
    browser.tap("#form-post-to summary");
    browser.fill("#post-to-chat-address", &mock.url(DISCORD));
    browser.tap("#form-post-to button");
    browser.sees("#posting", "09:00 (America/Bogota)");
    assert!(mock.posts().len() == 1 && mock.posts()[0].contains("berriak"));
}
