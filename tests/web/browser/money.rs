//! Money is explained.

use super::{Browser, serve};
use crate::common::Desk;

#[test]
#[ignore = "needs Chromium"]
fn those_who_share_an_entrant_are_told_in_the_reveal_and_on_their_tickets() {
    for (language, words) in [("en", "Shared with"), ("es", "Compartido con"), ("eu", "Partekatua")] {
        let desk = Desk::new();
        desk.ok("new tour list.csv --players A,B,C,D,E,F,G,H,I,J,K,L --rules pot");
        desk.ok("deal tour --seed a");
        let ((_server, organiser, players), browser) = (serve(&desk), Browser::small(language));
        browser.open(&players);
        browser.tap(".invitation [data-reveal]");
        browser.sees(".stage", words);
        browser.open(&format!("{players}/tickets"));
        browser.sees(".ticket", words);
        assert_eq!(browser.count(".ticket .shared"), 12);
        browser.open(&organiser);
        browser.sees("#message", words);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_money_page_has_the_balances_the_payments_and_the_cash() {
    for (language, cash) in
        [("en", "Cash in hand (Ane)"), ("es", "Dinero en mano (Ane)"), ("eu", "dirua (Ane)")]
    {
        let desk = Desk::new();
        desk.ok("new tour list.csv --players Ane,Jon,Miren --rules pot --stake 7 --banker Ane");
        desk.ok("deal tour --hat hat.txt");
        let ((_server, organiser, players), browser) = (serve(&desk), Browser::small(language));
        browser.open(&format!("{organiser}/money"));
        browser.tap(".transfers button");
        browser.sees("#paid", "Jon → Ane");
        browser.sees(".cash", cash);
        browser.sees(".cash", "14");
        browser.tap("#balances summary");
        assert_eq!(browser.count("#balances li"), 3);

        browser.open(&players);
        browser.tap("#me [value=Ane]");
        // She owes 14: the pot of 21, less the 7 that Miren has yet to hand over.
        browser.sees(".own.is-me .owed", "14");
        browser.sees(".own.is-me .dues", "Miren → Ane");
        browser.sees(".own.is-me .dues", "21");
        browser.tap(".tabs [data-key=money]");
        browser.sees(".statement.is-me", "14");
        browser.sees("#money .cash", cash);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_search_of_a_large_pool_lasts_through_an_update() {
    let desk = Desk::new();
    desk.write("players.txt", (1..=300).map(|number| format!("P{number}x\n")).collect::<String>());
    desk.ok("new tour list.csv --players-file players.txt --rules pot --stake 5");
    let ((_server, organiser, _), browser) = (serve(&desk), Browser::small("eu"));
    browser.open(&format!("{organiser}/money"));
    browser.fill("#who", "p277x\n");
    browser.sees(".transfers", "P277x");
    desk.ok("pay tour P277x @pot 2");
    browser.sees("#paid", "P277x");
    assert_eq!(browser.count(".transfers li"), 1);
}
