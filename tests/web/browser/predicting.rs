//! Predicting on a phone: with one thumb, with a bad connection, over a kick-off, and without JavaScript.

use serde_json::json;

use super::fit::MISFITS;
use super::pwa::line::{Line, State};
use super::{Browser, LANGUAGES};
use crate::phone::{join_path, own_path};
use crate::predicting::{JOKERS, QUESTIONS, kick_off_soon, league, pool_of};
use crate::server::{Server, eventually};

fn row(number: usize) -> String {
    format!(".slot[data-field^='match {number}|']")
}

fn question(name: &str) -> String {
    format!(".slot[data-field='question {name}']")
}

/// Into whichever box has the keyboard.
fn press(browser: &Browser, keys: &str) {
    for key in keys.chars() {
        browser.command("Input.insertText", json!({ "text": key }));
    }
}

fn type_from(browser: &Browser, number: usize, keys: &str) {
    browser.tap(&format!("{} .goals input", row(number)));
    press(browser, keys);
}

fn boxes(browser: &Browser, number: usize) -> serde_json::Value {
    browser.evaluate(&format!(
        "[...document.querySelectorAll(\"{} .goals input\")].map(box => box.value).join('-')",
        row(number)
    ))
}

#[test]
#[ignore = "needs Chromium"]
fn a_round_is_typed_digit_by_digit_and_no_update_or_other_phone_wipes_it() {
    let desk = league(JOKERS);
    let (server, browser, ane) = (Server::start(&desk), Browser::small("en"), own_path(&desk, "cup", "Ane"));
    let holds = |saved: &[&str]| eventually(&format!("{saved:?}"), || server.predictions(&ane, 0) == saved);
    browser.command("Emulation.setTimezoneOverride", json!({ "timezoneId": "Asia/Tokyo" }));
    browser.open(&format!("{}{ane}", server.url));
    browser.sees(&row(1), "04:00");
    type_from(&browser, 1, "2100");
    browser.sees("#count", "Missing: 4");
    browser.sees(&row(2), "Saved");
    holds(&["1: 2-1", "2: 0-0"]);

    browser.tap(&format!("{} .joker", row(3)));
    browser.sees(&row(3), "The joker is not saved until");
    browser.tap("#long-scores");
    type_from(&browser, 3, "12-30");
    holds(&["1: 2-1", "2: 0-0", "3: 12-30*"]);
    browser.tap("#long-scores");

    type_from(&browser, 4, "5");
    server.predict(&ane, 1, "4-4");
    desk.ok("join cup Eli");
    eventually("the other phone's", || boxes(&browser, 1) == "4-4");
    press(&browser, "6");
    type_from(&browser, 5, "7");
    browser.tap("h1");
    browser.sees(&row(5), "Half a score is not saved");
    browser.go("refresh");
    browser.sees("#count", "Not saved: 1");
    assert_eq!(boxes(&browser, 5), "7-");
    holds(&["1: 4-4", "2: 0-0", "3: 12-30*", "4: 5-6"]);
}

#[test]
#[ignore = "needs Chromium"]
fn what_is_unsent_outlasts_a_reload_never_looks_saved_and_is_named_if_its_match_closes() {
    let desk = league(JOKERS);
    let (line, browser, ane) = (Line::to(&desk), Browser::small("en"), own_path(&desk, "cup", "Ane"));
    let fast_clock = "{ const now = Date.now; Date.now = () => now() + 3600e3; }";
    browser.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": fast_clock }));
    browser.open(&format!("{}{ane}", line.url));
    type_from(&browser, 1, "10");
    browser.sees(&row(1), "Saved");

    line.set(State::LosingForms);
    type_from(&browser, 1, "3322");
    browser.sees("#summary", "Not saved: 2");
    browser.sees("#summary", "It keeps trying");
    let pass_kick_off = kick_off_soon(&desk, 1, 8);
    browser.go("refresh");
    browser.sees(&row(1), "closes in");
    browser.sees(&row(2), "Not saved");
    assert_eq!([1, 2].map(|number| boxes(&browser, number)), ["3-3", "2-2"]);

    line.set(State::Cut);
    pass_kick_off();
    browser.sees(&row(1), "It closed before this was confirmed");
    assert_eq!(browser.count(&format!("{} input:enabled", row(1))), 0);
    line.set(State::Open);
    browser.sees("#lost", "the change did not count. What counts is 1-0.");
    browser.sees(&row(2), "Saved");
    assert_eq!(boxes(&browser, 1), "1-0");
    assert_eq!(Server::start(&desk).predictions(&ane, 0), ["1: 1-0", "2: 2-2"]);
    browser.tap("#lost button");
    browser.go("refresh");
    browser.sees("#count", "Missing: 4");
    assert_eq!(browser.count("#lost"), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn results_and_answers_save_at_a_tap_and_a_long_list_is_searched() {
    let desk = league(&format!("[predict]\nask = \"result\"\n{QUESTIONS}"));
    let (server, browser, ane) = (Server::start(&desk), Browser::small("en"), own_path(&desk, "cup", "Ane"));
    browser.open(&format!("{}{ane}", server.url));
    browser.tap_spot(&format!("{} [value=X]", row(1)), &[80]);
    browser.tap(&format!("{} [value=No]", question("Any red card?")));
    browser.fill(&format!("{} input[id]", question("Goals")), "lots");
    browser.sees(&question("Goals"), "not clearly one number");
    browser.evaluate("document.activeElement.select()");
    press(&browser, "3,5");
    browser.tap(&format!("{} option[value=Corvo]", question("Top two")));
    let saved = ["1: X", "Top two: [Corvo]", "Any red card?: [No]", "Goals: [3.5]"];
    eventually("the answers", || server.predictions(&ane, 0) == saved);

    let riders: String = (2..=70).map(|bib| format!("{bib},Rider {bib}\n")).collect();
    let desk =
        pool_of(&format!("number,name\n1,Lars Østergård\n{riders}"), "[[question]]\nname = \"Winner\"\n");
    let (server, ane) = (Server::start(&desk), own_path(&desk, "cup", "Ane"));
    browser.open(&format!("{}{ane}", server.url));
    browser.fill(".written input", "oste");
    browser.tap(".suggestions li");
    browser.sees("#count", "All saved");
    assert_eq!(server.predictions(&ane, 0), ["Winner: [Lars Østergård]"]);
}

#[test]
#[ignore = "needs Chromium"]
fn without_javascript_a_newcomer_saves_a_form_and_is_told_what_closed_meanwhile() {
    let desk = league(JOKERS);
    let (server, browser) = (Server::start(&desk), Browser::new(320, "en", false));
    browser.open(&format!("{}{}", server.url, join_path(&desk, "cup")));
    browser.fill("[name=name]", "Eli");
    browser.tap("#send-join-self button");
    for (number, side) in [(1, "first"), (1, "last"), (2, "first"), (2, "last")] {
        browser.fill(&format!("{} .goals label:{side}-child input", row(number)), "1");
    }
    browser.tap(&format!("{} .joker", row(2)));
    kick_off_soon(&desk, 1, 2)();
    browser.tap("#save button");
    browser.sees("#not-saved", "It closed before your change arrived");
    assert_eq!(server.predictions(&own_path(&desk, "cup", "Eli"), 0), ["2: 1-1*"]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_form_fits_320_pixels_with_large_labelled_targets_in_every_language() {
    const FAULTY: &str =
        "[...document.querySelectorAll('.slot :is(input, select):not([type=hidden])')].filter(box => {
        const { width, height } = box.getBoundingClientRect();
        return Math.min(width, height) < 44 || !(box.ariaLabel || box.labels[0]?.textContent.trim());
    }).map(box => box.outerHTML)";
    for (language, ask) in LANGUAGES.into_iter().zip(["result", "score", "score"]) {
        let desk = league(&format!("[predict]\nask = \"{ask}\"\njoker = 2\n{QUESTIONS}"));
        let (server, browser, ane) =
            (Server::start(&desk), Browser::small(language), own_path(&desk, "cup", "Ane"));
        for step in ["show cup", "match cup Aldwick Brisa 1-0"] {
            desk.ok(step);
            browser.open(&format!("{}{ane}", server.url));
            browser.shows(".slot");
            assert_eq!(
                [MISFITS, FAULTY].map(|check| browser.evaluate(check)),
                [json!([]), json!([])],
                "{language}"
            );
        }
    }
}
