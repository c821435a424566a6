//! Buy-ins, charities and bankers.

use super::*;
use crate::money::Amount;
use crate::pool::{BuyIns, Party, Payment};

/// A pot of 30.00: 3.00 for the red card, then 13.50, 8.10 and 2.70, and 2.70 for charity.
const POT: &str = "buy_in = 10
charity = '10%'
charity_name = 'Food Bank'
[[event]]
name = 'overall'
pot = ['50%', '30%', '10%']
[[event]]
name = 'first red card'
pot = [3]
";

impl Season {
    fn paid_in(&mut self, players: &str) -> &mut Self {
        self.act(ask::buy_ins(&words(players)))
    }

    fn finish(&mut self) -> &mut Self {
        self.result("overall", "1 11 21").result("first red card", "12")
    }
}

#[test]
fn money_not_yet_won_is_the_pots() {
    let mut season = Season::with_rules(POT);
    let books = season.0.books();
    assert_eq!((season.balances(), books.pot().0, books.charity().0), (vec![-1000; 3], 2730, 270));
    assert_eq!(season.finish().balances(), [650, -190, -730]);
    assert_eq!(season.0.books().pot(), Amount::ZERO);
}

#[test]
fn once_everyone_has_paid_in_the_pot_pays_out() {
    let mut season = Season::with_rules(POT);
    season.paid_in("Ane,Jon").paid_in("Jon Miren").finish();
    assert_eq!(season.plan(), ["@pot Ane 1650", "@pot Jon 810", "@pot Miren 270", "@pot @charity 270"]);
    season.pay("the pot", "food bank", "2.70");
    assert_eq!(season.plan(), ["@pot Ane 1650", "@pot Jon 810", "@pot Miren 270"]);
}

#[test]
fn everyone_settles_with_the_banker_who_keeps_the_pot() {
    let mut season = Season::with_rules(&format!("banker = 'jon'\n{POT}"));
    assert_eq!(season.paid_in("Ane").plan(), ["Jon @charity 270", "Miren Jon 1000"]);
    assert_eq!(season.0.buy_ins_due(), [0, 0, 1000].map(Amount));
    assert_eq!(season.finish().plan(), ["Jon Ane 1650", "Jon @charity 270", "Miren Jon 730"]);
}

#[test]
fn a_buy_in_paid_straight_to_a_winner_is_not_asked_for_again() {
    let mut season = Season::with_rules(POT);
    season.result("overall", "1 12 2").pay("Jon", "Ane", "10").paid_in("Jon");
    assert_eq!(season.balances()[1], 0);
}

#[test]
fn a_buy_in_that_is_a_line_of_the_plan_changes_no_other() {
    let players: Vec<String> = (0..8).map(|id| format!("P{id}")).collect();
    let mut season = Season::open(POT, &players);
    let mut plan = season.deal("a").result("first red card", "1").plan();
    while let Some(at) = plan.iter().position(|line| line.ends_with("@pot 1000")) {
        let line = plan.remove(at);
        assert_eq!(season.paid_in(&line[..2]).plan(), plan);
    }
    assert!(season.0.payments.len() > 4);
}

#[test]
fn pots_and_everyone_pays_bets_mix() {
    let mut season = Season::with_rules(&format!("{POT}[stages]\ncount = 1\neach_pays = 1"));
    assert_eq!(season.finish().result("1", "2").balances(), [550, -290, -530]);
    assert_eq!(BuyIns::new(season.0.state()).worst_loss(), Amount(1100));
}

#[test]
fn what_nobody_wins_goes_back_with_odd_cents_to_the_first_seats() {
    let mut season = Season::with_rules("buy_in = 1\n[[event]]\nname = 'overall'\npot = [1]");
    let mut expected = [100 - 100, -100, -100];
    for (seat, refund) in season.0.draw.as_ref().unwrap().deal.seats.iter().zip([67, 67, 66]) {
        expected[seat.0] += refund;
    }
    assert_eq!(season.result("overall", "1").balances(), expected);
}

#[test]
fn a_pot_called_off_keeps_the_charitys_share_unless_all_is_refunded() {
    let mut season = Season::with_rules(POT);
    assert_eq!(season.result("first red card", "1").abandon().balances(), [110, -190, -190]);
    let mut season = Season::with_rules(&format!("{POT}[when]\nabandoned = 'refund'"));
    assert_eq!(season.result("first red card", "1").paid_in("Jon").abandon().plan(), ["@pot Jon 1000"]);
}

#[test]
fn a_plan_of_the_first_planner_keeps_its_split_between_the_pot_and_the_charity() {
    let mut season = Season::with_rules(POT);
    assert_eq!(season.plan(), ["Ane @pot 1000", "Jon @pot 1000", "Miren @pot 1000", "@pot @charity 270"]);
    let payment = Payment { from: Party::Player(name("Ane")), to: Party::Pot, amount: Amount(1000) };
    season.record(Fact::Paid {
        payments: vec![payment],
        plan: Some(season.0.next_entry()),
        planner: Default::default(),
    });
    assert_eq!(season.plan(), ["Jon @pot 1000", "Miren @pot 730", "Miren @charity 270"]);
}
