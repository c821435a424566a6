//! What holds under any rules, on every day of any season.

use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::money::Amount;
use crate::pool::rules::When;
use crate::pool::{Party, Payment};
use crate::record::{self, Record, Verified};

const EVENTS: [&str; 5] = ["1", "2", "3", "overall", "teams"];

/// What happens, and four numbers that say to whom.
type Day = (u8, [usize; 4]);

prop_compose! {
    /// Amounts are a few pesetas, so that odd units are everywhere.
    fn rules()(
        each in vec(0..9_u32, 5),
        buy_in in prop_oneof![Just(0_u32), 7..100_u32],
        fixed in 0..5_u32,
        percents in prop::option::weighted(0.7, (0..40_u32, 0..30_u32)),
        banker in prop::bool::weighted(0.25),
        picks in vec(0..6_usize, 8),
    ) -> String {
        let (mut top, mut stage_pot, mut overall_pot) = (String::new(), String::new(), String::new());
        if buy_in > 0 {
            (top, stage_pot) = (format!("buy_in = {buy_in}\n"), format!("pot = [{fixed}]"));
            if let Some((second, charity)) = percents {
                top += &format!("charity = '{charity}%'\n");
                overall_pot = format!("pot = ['{}%', '{second}%']", 100 - second - charity);
            }
        }
        if banker {
            top += "banker = 'P1'\n";
        }
        let when: Vec<String> = (When::default().all().iter().zip(picks))
            .map(|(choice, pick)| format!("{} = '{}'", choice.key, choice.words[pick % choice.words.len()]))
            .collect();
        format!(
            "currency = 'ESP'\n{top}[stages]\ncount = 3\neach_pays = {:?}\n{stage_pot}\n\
             [[event]]\nname = 'overall'\neach_pays = {:?}\n{overall_pot}\n\
             [[event]]\nname = 'teams'\nteams = true\neach_pays = {:?}\n[when]\n{}",
            &each[..2], &each[1..4], &each[4..], when.join("\n"),
        )
    }
}

fn seasons(players: Range<usize>) -> impl Strategy<Value = (Season, Vec<Day>)> {
    let days = vec((0..20_u8, prop::array::uniform4(0..1000_usize)), 5..25);
    (rules(), players, days).prop_map(|(rules, players, days)| {
        let players: Vec<String> = (0..players).map(|id| format!("P{id}")).collect();
        let mut season = Season::open(&rules, &players);
        season.deal(&rules);
        (season, days)
    })
}

impl Season {
    /// Returns whether an entry was made. Many days are refused, which must be harmless too.
    fn live(&mut self, (kind, [a, b, c, d]): Day) -> bool {
        let entries = self.0.entries().len();
        let bib = |pick: usize| RIDERS[pick % RIDERS.len()].0.to_string();
        let who = |pick: usize| match pick % 10 {
            8 => "team:Blue".to_owned(),
            9 => "outsider:Stranger".to_owned(),
            rider => bib(rider),
        };
        let (event, players) = (EVENTS[d % EVENTS.len()], self.0.setup.players.len());
        let _ = self.attempt(match kind {
            0..=4 => ask::result(event, &[who(a), who(b), who(c)]),
            5..=7 => ask::result(event, &[format!("{}={}", who(a), who(b)), who(c)]),
            8 => ask::result(event, &[format!("{}={}={}", who(a), who(b), who(c))]),
            9 | 10 => ask::void(event),
            11 | 12 => ask::disqualification(&bib(a), &[event.to_owned()][..b % 2]),
            13 => ask::substitute(&bib(a), &format!("Spare {entries}"), None),
            14 => ask::swap(&bib(a), &bib(b)),
            15 | 16 => {
                ask::payment(&format!("P{}", a % players), &format!("P{}", b % players), &c.to_string())
            }
            17 => ask::buy_ins(&[format!("P{}", a % players)]),
            18 => Request::Undo { entry: Some(crate::pool::EntryNumber(a % entries + 1)) },
            _ if a % 3 == 0 => ask::abandon("snow"),
            _ => ask::out(&[bib(a)], None),
        });
        self.0.entries().len() > entries
    }

    fn lived(mut self, days: Vec<Day>) -> Self {
        for day in days {
            self.live(day);
        }
        self
    }

    fn transfers(&self) -> Vec<Payment> {
        self.0.settlement(&self.0.books()).transfers
    }

    fn carry_out(&mut self, line: &Payment, amount: i64) {
        self.pay(&line.from.to_string(), &line.to.to_string(), &amount.to_string());
    }

    fn check_books(&self) {
        let (pool, books) = (&self.0, self.0.books());
        assert_eq!(self.balances().iter().sum::<i64>() + books.pot().0 + books.charity().0, 0);
        assert!(!books.unwon.is_negative() && (books.unwon.is_zero() || !books.is_finished()));
        for player in pool.players() {
            assert!(books.winnings[player.0] >= -crate::pool::BuyIns::new(pool.state()).worst_loss());
            let statement: Amount = books.ledger.statement(player).iter().map(|(_, amount)| *amount).sum();
            assert_eq!(statement, books.balance(player));
        }
    }

    fn check_plan(mut self, picks: &[usize]) {
        let mut plan = self.transfers();
        for pick in picks.iter().cycle().take(plan.len()) {
            let line = plan.remove(pick % plan.len());
            self.carry_out(&line, line.amount.0);
            assert_eq!(self.transfers(), plan);
        }
        self.check_square();
    }

    /// A banker still holds whatever is yet to be won.
    fn check_square(&self) {
        let books = self.0.books();
        let mut others = self.0.players().filter(|id| Some(*id) != self.0.banker() || books.is_finished());
        assert!(others.all(|id| books.balance(id).is_zero()) && books.charity().is_zero());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_books_hold_on_every_day_and_the_pot_ends_empty((mut season, days) in seasons(2..13)) {
        for day in days {
            season.live(day);
            season.check_books();
        }
        for event in EVENTS {
            if season.status(event).is_open() {
                season.void(event);
            }
        }
        prop_assert!(season.0.books().is_finished());
        season.check_books();
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_undo_restores_the_balances_and_the_hands((mut season, days) in seasons(2..13)) {
        for day in days {
            let before = (season.0.books().accounts, season.0.state().hands());
            if season.live(day) && day.0 != 18 {
                let undone = season.clone().undo().0.clone();
                prop_assert_eq!((undone.books().accounts, undone.state().hands()), before);
            }
        }
    }

    #[test]
    fn an_export_verifies_and_restores_the_same_pool((season, days) in seasons(2..13)) {
        let season = season.lived(days);
        let record = serde_json::to_vec(&Record::of(&season.0)).unwrap();
        let Ok(Verified::Pool(restored, _)) = record::verify(&record) else { panic!("not verified") };
        prop_assert_eq!(restored.books().accounts, season.0.books().accounts);
        prop_assert_eq!(Season(*restored).plan(), season.plan());
        prop_assert_eq!(season.view().history().len(), season.0.entries().len());
    }

    #[test]
    fn paying_any_line_removes_only_that_line((season, days) in seasons(2..12), picks in vec(0..99_usize, 9)) {
        season.lived(days).check_plan(&picks);
    }

    #[test]
    fn part_payments_settle_too_and_never_lengthen_the_plan((season, days) in seasons(2..10)) {
        let mut season = season.lived(days);
        while let plan @ [line, ..] = &season.transfers()[..] {
            season.carry_out(line, (line.amount.0 + 1) / 2);
            prop_assert!(season.transfers().len() <= plan.len());
        }
        season.check_square();
    }
}

#[test]
fn a_plan_too_large_to_prove_is_as_stable() {
    let players: Vec<String> = (0..30).map(|id| format!("P{id}")).collect();
    let mut season = Season::open("currency = 'ESP'\n[stages]\ncount = 1", &players);
    let payment = |id: usize| Payment {
        from: Party::Player(name(&players[id])),
        to: Party::Player(name(&players[id + 1])),
        amount: Amount(7919 * (id as i64 + 1).pow(5) % 1_000_003),
    };
    season.record(Fact::Paid {
        payments: (0..29).map(payment).collect(),
        plan: None,
        planner: Default::default(),
    });
    assert!(!season.0.settlement(&season.0.books()).minimal);
    season.check_plan(&[17, 3, 40, 8, 0, 29]);
}
