//! Nothing typed is lost.

use super::{Browser, LANGUAGES, PASTED, said, serve};
use crate::common::Desk;
use crate::server::{Server, eventually, paths};

fn switch(browser: &Browser, language: &str) {
    browser.tap(&format!(".languages [lang={language}]"));
    browser.shows(&format!("html[lang={language}] main"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_set_up_outlasts_another_language_and_going_back() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    for javascript in [true, false] {
        let browser = Browser::phone(javascript);
        browser.start(&server, "bike-race", "classic");
        let typed = [("#setup-players", "Ane, Jon"), ("#setup-list", PASTED)];
        typed.iter().for_each(|(field, text)| browser.fill(field, text));
        let is_whole = || typed.iter().for_each(|(field, text)| assert_eq!(browser.value(field), *text));
        if javascript {
            browser.tap("#check");
            browser.shows("#review");
            browser.go("back");
            is_whole();
        }
        switch(&browser, "eu");
        is_whole();
        browser.fill("#setup-stake", "0,50\n");
        for language in LANGUAGES {
            browser.shows("#review");
            switch(&browser, language);
            assert_eq!(browser.count("#review .chips li"), 2);
        }
        browser.tap("#correct > summary");
        browser.fill("#setup-stake", "50");
        browser.tap("[value=save]");
        browser.sees("#review", &said("eu", "web-review-again"));
        browser.tap("[value=save]");
        browser.shows("#form-lock");
        browser.start(&server, "bike-race", "classic");
        assert_eq!(browser.value("#setup-players"), "");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_form_and_a_game_outlast_another_language() {
    let desk = Desk::new().dealt_tour();
    let ((server, organiser, _), browser) = (serve(&desk), Browser::small("en"));
    browser.open(&format!("{organiser}/changes"));
    browser.tap("#form-rename summary");
    browser.fill("#rename-new", "Oier Berri");
    for language in ["es", "eu", "en"] {
        switch(&browser, language);
        assert_eq!((browser.count("#rename-new"), browser.value("#rename-new")), (1, "Oier Berri".into()));
    }
    browser.open(&format!("{}/dropout?players=Ane,Jon,Miren&seed=txapela", server.url));
    switch(&browser, "eu");
    assert_eq!(browser.evaluate("location.search"), "?players=Ane,Jon,Miren&seed=txapela");
    browser.sees(".game", "Miren");

    browser.open(&format!("{}/?lang=es", server.url));
    browser.open(&server.url);
    browser.shows("html[lang=eu] main");
}

#[test]
#[ignore = "needs Chromium"]
fn a_lost_reply_to_replacing_the_link_locks_nobody_out() {
    let desk = Desk::new().dealt_tour();
    let ((_server, organiser, _), browser) = (serve(&desk), Browser::small("eu"));
    browser.open(&format!("{organiser}/share"));
    browser.tap("#form-relink-organiser summary");
    browser.tap("#form-relink-organiser button");
    browser.shows("#next-link");
    let shown = browser.text("#next-link");
    // The form arrives, and its answer is thrown away.
    browser.evaluate(
        "fetch(location.href, { method: 'POST', redirect: 'manual',
            body: new FormData(question, document.querySelector('[name=sure]')) }).then(() => true)",
    );
    assert!(shown.ends_with(&paths(&desk, "tour").0));
    browser.open(&organiser);
    eventually("the new link", || browser.text("#own-link") == shown);
}
