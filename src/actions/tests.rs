//! Each viewer at the door, with actions that no page or call would offer them.

use std::sync::Arc;

use super::*;
use crate::games::sweepstake::Opening;
use crate::money::PayTo;
use crate::pool::rules::RulesDraft;
use crate::pool::{Again, EntryNumber, JoiningEdit, Pool, Request, Setup};
use crate::report::commands::typed_picks;
use crate::tests::name;
use crate::{draw, system};

const PICKS: &str = "[picks]\ncount = 1\n[stages]\ncount = 1\npoints = [1]";
const BETS: &str = "[stages]\ncount = 2\neach_pays = [1]";

struct Table(Store, PoolKey);

impl Table {
    fn new(rules: &str) -> Self {
        let setup = Setup {
            appearance: Default::default(),
            zone: None,
            title: name("Giro"),
            players: ["Ane", "Jon", "Miren"].map(name).into(),
            entrants: Arc::new(draw::numbered(6, 1).unwrap()),
            last_tier: None,
            fixtures: Arc::default(),
            rules: RulesDraft::parse(rules).unwrap().resolve().unwrap(),
            people: Default::default(),
        };
        let (pool, mut store) = (
            Pool::create(name("giro"), setup.finished().unwrap(), system::now()),
            Store::in_memory().unwrap(),
        );
        let key = store.create(&pool.unwrap(), None).unwrap();
        Self(store, key)
    }

    /// With one stage run, for which the other two each owe its winner €1.
    fn raced() -> (Self, [String; 3]) {
        let mut table = Self::new(BETS);
        table.run(&Viewer::Owner, &Request::Deal(Opening::Local("0".repeat(64)))).unwrap();
        let pool = table
            .run(&Viewer::Owner, &Request::Result { event: "1".into(), places: vec!["1".into()] })
            .unwrap()
            .after;
        let mut players: Vec<_> = pool.players().collect();
        players.sort_by_key(|id| -pool.books().balance(*id).0);
        (table, [0, 1, 2].map(|at| pool.player(players[at]).to_string()))
    }

    fn pool(&self) -> Pool {
        self.0.load(self.1).unwrap()
    }

    fn person(&mut self, who: &str) -> Viewer {
        let pool = self.pool();
        let token = personal_tokens(&mut self.0, self.1, &Viewer::Owner, &[pool.find_member(who).unwrap()])
            .unwrap()
            .remove(0);
        Viewer::Person { link: self.0.person(&token.unwrap()).unwrap().unwrap().1, browser: None }
    }

    fn run<A: Action>(&mut self, viewer: &Viewer, action: &A) -> Result<A::Reply, Refusal> {
        viewer.clone().run(&mut self.0, self.1, action).map_err(|fault| match fault {
            StoreError::Refused(refusal) => refusal,
            other => panic!("{other:?}"),
        })
    }

    fn refusal<A: Action>(&mut self, viewer: &Viewer, action: &A) -> Option<Refusal> {
        self.run(viewer, action).err()
    }

    fn again(&self, title: &str) -> Again {
        let (entrants, joining) = (self.pool().setup.entrants.clone(), JoiningEdit::default());
        Again {
            name: name(title),
            title: name(title),
            entrants,
            fixtures: Vec::new(),
            last_tier: None,
            joining,
            carry: true,
        }
    }

    fn balances(&self) -> Vec<i64> {
        self.pool().players().map(|id| self.pool().books().balance(id).0).collect()
    }
}

fn pay(from: &str, to: &str, amount: &str) -> Request {
    Request::Pay { from: from.into(), to: to.into(), amount: amount.into() }
}

fn pick(player: &str, bib: &str) -> Request {
    typed_picks(player.into(), &[bib.into()], None)
}

#[test]
fn nobody_but_the_organiser_runs_the_pool() {
    let (mut table, [winner, one, other]) = Table::raced();
    let details = Some(PayTo::parse("paypal.me/thief").unwrap());
    for viewer in [table.person(&one), Viewer::Newcomer, Viewer::Spectator, Viewer::Server] {
        let refusals = [
            table.refusal(&viewer, &pay(&other, &winner, "1")),
            table.refusal(
                &viewer,
                &Request::Claim { from: other.clone(), to: winner.clone(), amount: "1".into() },
            ),
            table.refusal(&viewer, &Request::Undo { entry: None }),
            table.refusal(&viewer, &Request::Abandon { reason: "no".into() }),
            table.refusal(&viewer, &SetPayTo { person: winner.clone(), details: details.clone() }),
            table.refusal(&viewer, &SetPayTo { person: winner.clone(), details: None }),
            table.refusal(&viewer, &ReplaceLinks { people: vec![one.clone()], ..ReplaceLinks::default() }),
            table.refusal(&viewer, &table.again("tour")),
            table.refusal(&viewer, &SetFeed(None)),
            table.refusal(&viewer, &SetChat(None)),
            table.refusal(&viewer, &Delete { title: None }),
        ];
        assert_eq!(refusals, [const { Some(Refusal::NotYours) }; 11], "{viewer:?}");
    }
    assert_eq!(table.pool().entries().len(), 3);
}

#[test]
fn a_payment_counts_only_on_the_word_of_whoever_got_it_and_only_as_far_as_it_was_owed() {
    let (mut table, names) = Table::raced();
    let ([winner, payer, other], claim) = (names.each_ref().map(|who| table.person(who)), EntryNumber(4));
    assert_eq!(table.refusal(&payer, &pay(&names[1], &names[0], "1")), Some(Refusal::NotYours));
    assert_eq!(table.refusal(&winner, &pay(&names[1], &names[0], "1.01")), Some(Refusal::NotOwedToYou));
    table
        .run(&payer, &Request::Claim { from: names[1].clone(), to: names[0].clone(), amount: "3".into() })
        .unwrap();
    assert_eq!(table.refusal(&payer, &Request::Confirm { claim }), Some(Refusal::NotYours));
    assert_eq!(table.refusal(&other, &Request::Decline { claim }), Some(Refusal::NotYours));
    assert_eq!(table.run(&winner, &Request::Confirm { claim }).unwrap().after.payments.len(), 1);
}

#[test]
fn a_right_guess_at_someones_picks_is_answered_as_a_wrong_one_is() {
    let mut table = Table::new(PICKS);
    let jon = table.person("Jon");
    assert_eq!(table.refusal(&jon, &pick("Ane", "1")), Some(Refusal::NotYours));
    assert_eq!(table.refusal(&jon, &pick("Newcomer", "1")), Some(Refusal::NotYours));
    let mut is_news = |viewer: &Viewer| table.run(viewer, &pick("Jon", "1")).unwrap().entry().is_some();
    assert_eq!([&jon, &jon, &Viewer::Organiser, &Viewer::Owner].map(&mut is_news), [true, false, true, true]);
    assert!(
        table.pool().players().all(|seat| crate::games::squads::squad(table.pool().state(), seat).is_none())
    );
}

#[test]
fn a_newcomer_takes_no_more_seats_than_are_offered_and_nobodys_money() {
    let mut table = Table::new(BETS);
    let join = |who: &str, seats| Request::Join { name: who.into(), seats };
    assert_eq!(table.refusal(&Viewer::Newcomer, &join("Eli", 2)), Some(Refusal::BadSeats { most: 1 }));
    for request in [pay("Jon", "Ane", "5"), Request::Leave { name: "Jon".into() }] {
        table.run(&Viewer::Organiser, &request).unwrap();
    }
    assert_eq!(
        table.refusal(&Viewer::Newcomer, &join("JON", 1)),
        Some(Refusal::SitsOut { name: name("Jon") })
    );
    assert_eq!(table.refusal(&Viewer::Organiser, &join("Jon", 2)), None);
}

#[test]
fn deleting_the_next_pool_gives_the_debts_back_or_is_refused() {
    let (mut table, [winner, payer, _]) = Table::raced();
    let (owed, giro) = (table.balances(), table.1);
    for is_part_paid in [false, true] {
        let tour = table.run(&Viewer::Owner, &table.again("tour")).unwrap();
        assert_eq!(table.balances(), [0; 3]);
        table.1 = tour;
        if is_part_paid {
            table.run(&Viewer::Owner, &pay(&payer, &winner, "1")).unwrap();
            let refusal = table.refusal(&Viewer::Owner, &Delete { title: None });
            assert_eq!(refusal, Some(Refusal::HoldsCarriedDebts { title: name("Giro") }));
            table.run(&Viewer::Owner, &Request::Undo { entry: None }).unwrap();
        }
        table.run(&Viewer::Owner, &Delete { title: None }).unwrap();
        table.1 = giro;
        assert_eq!(table.balances(), owed);
    }
}

#[test]
fn a_debt_follows_someone_who_sits_out_two_pools_running() {
    let (mut table, [_, payer, _]) = Table::raced();
    table.1 = table.run(&Viewer::Owner, &table.again("tour")).unwrap();
    table.run(&Viewer::Owner, &Request::Leave { name: payer.clone() }).unwrap();
    table.1 = table.run(&Viewer::Owner, &table.again("vuelta")).unwrap();
    let pool = table.pool();
    let owing: Vec<_> =
        pool.former_balances(&pool.books()).map(|(who, amount)| (who.to_string(), amount.0)).collect();
    assert_eq!(owing, [(payer, -100)]);
}

#[test]
fn debts_that_went_back_are_not_owed_twice_when_the_deleted_pool_is_imported() {
    let (mut table, _) = Table::raced();
    let (owed, giro) = (table.balances(), table.1);
    table.1 = table.run(&Viewer::Owner, &table.again("tour")).unwrap();
    let exported = table.pool();
    table.run(&Viewer::Owner, &Delete { title: None }).unwrap();
    table.1 = table.0.create(&exported, None).unwrap();
    assert_eq!(table.balances(), [0; 3]);
    table.1 = giro;
    assert_eq!(table.balances(), owed);
}
