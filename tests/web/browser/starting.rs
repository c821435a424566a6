//! The steps that start a pool, on a phone.

use serde_json::json;

use super::fit::MISFITS;
use super::{Browser, LANGUAGES};
use crate::common::Desk;
use crate::server::Server;

#[test]
#[ignore = "needs Chromium"]
fn winner_takes_all_is_one_screen_and_every_form_fits_320_pixels_in_every_language() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    for language in LANGUAGES {
        let phone = Browser::new(360, language, true);
        phone.start(&server, "horse-race", "winner");
        let bottom =
            phone.evaluate("document.getElementById('check').getBoundingClientRect().bottom + scrollY");
        assert!(bottom.as_f64().unwrap() <= 740.0, "{language}: {bottom}");
        drop(phone);

        let phone = Browser::small(language);
        phone.open(server.start_link());
        for query in [
            "show",
            "horse-race&game=each",
            "bike-race&game=classic",
            "bike-race&game=porra",
            "football-cup&game=cup",
            "league&game=predict",
            "guess&game=date",
        ] {
            phone.open(&format!("{}/new?occasion={query}", server.url));
            phone.unfold("main details:not(.spare)");
            assert_eq!(phone.evaluate(MISFITS), json!([]), "{language} {query}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_sum_follows_the_prizes_and_another_game_finds_the_list_again() {
    let desk = Desk::new();
    let (server, phone) = (Server::start(&desk), Browser::phone(true));
    phone.start(&server, "horse-race", "winner");
    phone.fill("#setup-list", "Ash\nBirch\nCedar");
    phone.fill("#setup-players", "Ane, Jon, Miren");
    phone.go("back");
    phone.tap("a[href$='game=pot']");
    phone.fill("#setup-prize-place-1", "60");
    phone.sees("[data-sum=left]", "−10%");
    phone.fill("#setup-prize-place-3", "");
    phone.tap(".spare-prizes > summary");
    phone.fill("#setup-prize-charity", "10");
    phone.tap(".spare-prizes > summary");
    phone.shows("#prizes > .prizes #setup-prize-charity");
    phone.go("refresh");
    phone.sees("[data-balance=even] [data-sum=left]", "0%");
    phone.tap("#check");
    phone.sees("#review", "Cedar");
    phone.sees("#review", "€1.50");
}
