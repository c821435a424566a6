//! Two real browsers on one pool, one of them idle, and the Back button.

use super::{Browser, PASTED, serve};
use crate::common::Desk;
use crate::server::{Server, eventually};

fn save(browser: &Browser, winner: &str) {
    browser.fill("#result-place-1", winner);
    browser.tap("#send-result > .buttons button");
}

#[test]
#[ignore = "needs Chromium"]
fn an_idle_form_stays_on_its_stage_and_a_confirmation_outlasts_the_other_phones_entry() {
    let desk = Desk::new().dealt_tour();
    let ((_server, organiser, _), [one, idle]) = (serve(&desk), [(); 2].map(|()| Browser::phone(true)));
    [&one, &idle].iter().for_each(|browser| browser.open(&organiser));
    save(&one, "carrafa");
    one.sees(".reply", "11 Enzo Carrafa");
    idle.sees("#send-result .afresh", "The pool has changed");
    assert_eq!(idle.value("#result-event"), "1");
    save(&idle, "carrafa");
    idle.sees(".reply", "nothing changes");
    assert_eq!(desk.balances("tour"), [-100, 200, -100]);

    save(&idle, "zubeldi");
    one.sees("#message", "Ibai Zubeldi");
    one.sees(".reply", "11 Enzo Carrafa");
    assert_eq!(one.count(".reply button"), 1);
    one.tap("#send-result .afresh a");
    eventually("a fresh form", || one.value("#result-event") == "overall");
}

#[test]
#[ignore = "needs Chromium"]
fn one_swap_from_two_phones_stands() {
    let desk = Desk::new().dealt_tour();
    let ((_server, organiser, _), phones) = (serve(&desk), [(); 2].map(|()| Browser::phone(true)));
    phones.iter().for_each(|browser| browser.open(&format!("{organiser}/changes")));
    for (browser, answer) in phones.iter().zip([".reply", ".question"]) {
        eventually("the update", || answer == ".reply" || browser.value("#send-swap [name=seen]") == "3");
        browser.tap("#form-swap summary");
        browser.fill("#swap-one", "12");
        browser.fill("#swap-other", "22");
        browser
            .evaluate("document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}))");
        browser.tap("#send-swap > .buttons button");
        browser.shows(answer);
    }
    phones[1].sees(".question", "This swaps them back");
}

#[test]
#[ignore = "needs Chromium"]
fn a_result_left_open_over_a_disqualification_is_not_saved_again() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour overall 1 11 21 22");
    let ((_server, organiser, _), browser) = (serve(&desk), Browser::phone(true));
    browser.open(&organiser);
    browser.tap("#result-event [value=overall]");
    desk.ok("disqualify tour 1");
    let balances = desk.balances("tour");
    browser.sees("#send-result .afresh", "The pool has changed");
    browser.tap("#send-result > .buttons button");
    browser.sees(".reply", "nothing changes");
    assert_eq!(desk.balances("tour"), balances);
}

#[test]
#[ignore = "needs Chromium"]
fn after_back_the_next_winner_does_not_replace_the_last() {
    for javascript in [true, false] {
        let desk = Desk::new().dealt_tour();
        let ((_server, organiser, _), browser) = (serve(&desk), Browser::phone(javascript));
        browser.open(&organiser);
        save(&browser, "carrafa");
        browser.sees(".reply", "11 Enzo Carrafa");
        browser.go("back");
        save(&browser, "zubeldi");
        browser.sees(".reply, .question", "Ibai Zubeldi");
        assert_eq!(desk.winners("tour", "1"), ["Enzo Carrafa"]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_set_up_that_was_left_says_so_and_back_from_a_new_pool_is_a_page() {
    let desk = Desk::new();
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    browser.start(&server, "bike-race", "classic");
    browser.fill("#setup-players", "Abandoned");
    browser.start(&server, "bike-race", "classic");
    browser.sees(".afresh", "typed earlier and did not save");
    browser.tap(".afresh a");
    eventually("an empty form", || browser.value("#setup-players") == "");

    for (field, text) in [("#setup-players", "Ane, Jon"), ("#setup-list", PASTED)] {
        browser.fill(field, text);
    }
    browser.tap("#check");
    browser.tap("[value=save]");
    browser.shows("#form-deal");
    browser.go("back");
    browser.shows("#setup-players");
    assert_eq!((browser.value("#setup-players"), browser.count(".afresh")), ("".into(), 0));
}
