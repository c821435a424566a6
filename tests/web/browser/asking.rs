//! Setting up predictions and questions on a phone.

use serde_json::json;

use super::fit::MISFITS;
use super::{Browser, LANGUAGES};
use crate::asking::{FIXTURES, pool_with};
use crate::common::Desk;
use crate::server::{Server, paths};

#[test]
#[ignore = "needs Chromium"]
fn a_ballot_takes_the_phones_zone_and_grows_without_losing_a_question_to_a_reload() {
    let desk = Desk::new();
    let (server, phone) = (Server::start(&desk), Browser::phone(true));
    phone.command("Emulation.setTimezoneOverride", json!({ "timezoneId": "Asia/Tokyo" }));
    phone.start(&server, "other", "questions");
    for number in 1..=5 {
        phone.fill(&format!("#setup-question-{number}-name"), &format!("Award {number}"));
        phone.tap(&format!("details:has(> * > #setup-question-{}-name) > summary", number + 1));
    }
    phone.go("refresh");
    phone.tap("#check");
    phone.sees("#review", "Award 5");
    phone.sees("#review", "Asia/Tokyo");
}

#[test]
#[ignore = "needs Chromium"]
fn the_organisers_pages_for_predictions_fit_320_pixels_in_every_language() {
    let desk = pool_with("[predict]\njoker = 2\n[[question]]\nname = \"Txapelduna\"\n", FIXTURES);
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
    for language in LANGUAGES {
        let phone = Browser::small(language);
        for page in ["", "/people", "/changes", "/edit"] {
            phone.open(&format!("{}{organiser}{page}", server.url));
            assert_eq!(phone.evaluate(MISFITS), json!([]), "{language} {page}");
        }
    }
}
