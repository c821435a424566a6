//! A page that is left open stays true.

use super::{Browser, LANGUAGES, said, serve};
use crate::common::Desk;
use crate::server::eventually;

#[test]
#[ignore = "needs Chromium"]
fn the_players_page_follows_the_pool_and_keeps_the_readers_place() {
    for language in LANGUAGES {
        let desk = Desk::new().dealt_tour();
        let ((_server, _, players), browser) = (serve(&desk), Browser::small(language));
        browser.open(&players);
        browser.tap("[data-skip]");
        let first = desk.json("show tour")["commitment"].as_str().unwrap().to_owned();
        desk.ok("unlock tour --reason 'Koldo was late'");
        desk.ok("deal tour --hat hat.txt");
        browser.sees("main", "Koldo was late");
        assert_eq!(browser.count(".held li"), 0, "the second draw shows before its reveal");
        browser.open(&format!("{players}/all"));
        for part in ["[data-skip]", "#me [value=Jon]", "#history summary", "#check summary"] {
            browser.tap(part);
        }
        // Safari keeps no place by itself.
        browser.evaluate("document.documentElement.style.overflowAnchor = 'none'");
        browser.fill("#seen", &first);
        let place =
            "[Math.round(document.activeElement.getBoundingClientRect().top / 4), document.activeElement.id]";
        let before = browser.evaluate(place);

        desk.ok("result tour 1 carrafa");
        browser.sees("#results", "11 Enzo Carrafa");
        browser.sees(".own.is-me .owed", "2");
        assert_eq!((browser.evaluate(place), browser.value("#seen")), (before, first.as_str().into()));
        assert_eq!(browser.count("#history li"), 5);
        browser.tap("[data-check]");
        browser.sees(".outcomes .warning", "Koldo was late");
        assert_eq!(browser.count(".outcomes .bad"), 0);

        desk.ok("links tour --replace players");
        browser.sees(".connection", &said(language, "web-ended"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_organisers_page_follows_too_but_never_changes_a_form_in_use() {
    for language in LANGUAGES {
        let desk = Desk::new().dealt_tour();
        let ((_server, organiser, _), browser) = (serve(&desk), Browser::small(language));
        desk.ok("result tour 1 carrafa");
        browser.open(&organiser);
        browser.fill("#result-place-1", "zubeldi");
        desk.ok("result tour 2 goiburu");
        browser.sees("#message", "Unax Goiburu");
        assert_eq!([browser.value("#result-event"), browser.value(":focus")], ["2", "zubeldi"]);

        browser.connect(false);
        browser.sees(".connection", &said(language, "web-offline"));
        browser.tap("#form-result button");
        browser.shows(".not-sent");
        browser.connect(true);
        eventually("the connection", || browser.count(".connection p") == 0);
        browser.tap("#form-result button");
        browser.sees(".question", "Unax Goiburu");
        browser.tap("[name=sure]");
        browser.sees(".reply", "Ibai Zubeldi");
        browser.go("refresh");
        assert_eq!(browser.count(".reply"), 0);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_relay_that_is_down_is_the_first_thing_on_every_open_page() {
    for language in LANGUAGES {
        let desk = Desk::new().open_tour();
        let ((_server, organiser, players), browser) = (serve(&desk), Browser::small(language));
        browser.open(&organiser);
        desk.ok("lock tour --round 1000");
        browser.sees(".narrow > :first-child", &said(language, "web-deal-late-text"));
        browser.sees("#late", "503");
        browser.tap("#late a[href$=beacon]");
        browser.shows("#deal-beacon-reply");
        browser.open(&players);
        browser.sees("main > :first-child", &said(language, "web-deal-late-players"));
    }
}
