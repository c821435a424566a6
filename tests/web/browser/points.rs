//! A pool of picks from its set-up to its payout, and the check of its squads.

use super::{Browser, PASTED, serve};
use crate::common::Desk;
use crate::server::{Server, newest_pool, paths};
use crate::table::{crowded, raced};

#[test]
#[ignore = "needs Chromium"]
fn a_porra_runs_from_set_up_to_payout_with_and_without_javascript() {
    for javascript in [true, false] {
        let desk = Desk::new();
        let (server, browser) = (Server::start(&desk), Browser::phone(javascript));
        browser.start(&server, "bike-race", "porra");
        browser.unfold("#options, #options > details");
        let boxes = "title=Porra|stages=2|pick-count=2|stage-points=10 5|prize-table-1=100|prize-table-2=|prize-table-3=|\
            final-overall=20|final-points=|final-mountains=|final-youth=";
        for (name, text) in boxes.split('|').map(|field| field.split_once('=').unwrap()) {
            browser.fill(&format!("#setup-{name}"), text);
        }
        browser.fill("#setup-list", PASTED);
        browser.tap("#check");
        browser.sees("#review", "Each player picks 2");
        browser.tap("[value=save]");

        browser.tap("#form-picks summary");
        browser.fill("#picks-table", "Jon: 2, 12\nMiren: 21, 22");
        browser.tap("#form-picks button");
        browser.sees("#players", "Have picked 2");
        browser.tap("#form-pick summary");
        browser.fill("#pick-player", "Ane");
        browser.fill("#pick-pick-1", "1");
        browser.fill("#pick-pick-2", "carra");
        if javascript {
            browser.tap("#pick-pick-2-options li");
        } else {
            browser.fill("#pick-pick-2", "carrafa");
        }
        browser.tap("#form-pick button");
        browser.sees(".reply", "Ane picks 1 Ibai Zubeldi and 11 Enzo Carrafa");
        assert_eq!(browser.value("#pick-pick-2"), "");
        browser.tap("#form-close button");
        browser.tap("[name=sure]");
        browser.sees("#chat", "picks are closed");

        let days = [
            ("1", "1. Carrafa\n2. Østergård", "Stage 1"),
            ("2", "1. Østergård\n2. Joris Dekkerman", "Stage 2"),
            ("overall", "1. Zubeldi\n2. Østergård", "Final table"),
        ];
        for (event, table, reply) in days {
            browser.evaluate("document.querySelector('#form-table').open = true");
            browser.tap(&format!("#table-event [value='{event}']"));
            browser.fill("#table-table", table);
            browser.tap("#form-table button");
            browser.sees(".reply", reply);
        }
        let pool = newest_pool(&desk);
        assert_eq!(desk.balances(&pool), [-500, -500, 1000]);

        browser.open(&format!("{}{}", server.url, paths(&desk, &pool).1));
        browser.sees("#standings", "Ane ▲1");
        browser.tap("#standings [data-player=Ane] a");
        browser.sees("#player", "1st of 3 · 30 pts");
        browser.tap("#points summary");
        browser.sees("#points", "Overall, 1st: 1 Ibai Zubeldi 20");
        if javascript {
            browser.tap("[data-me]");
            browser.tap(".tabs a");
            browser.sees(".me", "Ane is owed €10.00");
            browser.sees(".me", "1st of 3");
        }
        browser.open(&format!("{}{}", server.url, paths(&desk, &pool).0));
        super::pay_every_line(&browser, &desk);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_check_passes_the_true_squads_and_fails_any_that_differ_from_the_ticket() {
    let unnumbered = Desk::new();
    unnumbered.write("list.csv", "name,team\nA|B,Sagardo\nC\\D,Veloce\nEnzo,Veloce\n");
    unnumbered.write("rules.toml", crate::picks::RULES);
    let steps = r"new tour list.csv --rules rules.toml;pick tour 'A|ne' 'A|B' Enzo --joker 1;pick tour Jon Enzo 'C\D';close tour";
    steps.split(';').for_each(|step| drop(unnumbered.ok(step)));
    let substituted = raced();
    substituted.ok("substitute tour 22 Eli");

    let browser = Browser::phone(true);
    for desk in [raced(), unnumbered, substituted] {
        let (_server, _, players) = serve(&desk);
        let forgeries = [
            "null",
            "hand.querySelector('.name').textContent = 'Someone'",
            "hand.querySelector('.joker').textContent = '3'",
            "hand.querySelector('ul').append(hand.querySelector('li'))",
            "hand.remove()",
        ];
        for forgery in forgeries {
            browser.open(&format!("{players}/hands"));
            browser.tap("#check summary");
            let hand = "document.querySelector('[data-checked] .joker').closest('.hand')";
            assert_eq!(browser.evaluate(&format!("(hand => ({forgery}, true))({hand})")), true, "{forgery}");
            browser.tap("[data-check]");
            browser.shows("[data-outcome=ticket].good");
            browser.shows(if forgery == "null" {
                "[data-outcome=hands].good"
            } else {
                "[data-outcome=hands].bad"
            });
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_large_pool_a_phone_remembers_its_reader_and_follows_their_place() {
    let desk = crowded(600);
    desk.ok("close tour");
    desk.ok("result tour 1 1 2 3");
    let ((_server, _, players), browser) = (serve(&desk), Browser::phone(true));
    browser.open(&players);
    browser.fill(".me [name=q]", "575\n");
    browser.tap("[data-me='Player 575']");
    browser.tap(".tabs a");
    browser.sees(".own.is-me", "of 600 · 0 pts");
    desk.ok("result tour 2 51");
    browser.sees(".own.is-me", "of 600 · 25 pts");
    browser.shows(".chart.fetched:has(.is-me)");
    assert_eq!(browser.count(".chart"), 1);
    browser.tap(".tabs [data-key=hands]");
    browser.fill("#hands [name=q]", "575\n");
    browser.shows(".hand.is-me");
    browser.tap("#check summary");
    browser.tap("[data-check]");
    browser.shows("[data-outcome=hands].good");
    browser.evaluate("document.querySelector('.hand .bib').textContent = '7'");
    browser.tap("[data-check]");
    browser.shows("[data-outcome=hands].bad");

    browser.open(&format!("{players}/table?page=3"));
    desk.ok("result tour 3 50");
    browser.sees("#list", "Stage 3");
    browser.sees("#list", "201 to 300 of 600");
}
