//! Payments.

use std::collections::HashMap;

use crate::money::{Amount, Planner};
use crate::pool::{BuyIns, Change, EntryNumber, Fact, Party, Payment, Pool, Refusal};

impl Pool {
    /// What each person has yet to hand to the pot or its banker. Where the buy-in is the only bet,
    /// paying a winner directly counts too.
    pub fn buy_ins_due(&self) -> Vec<Amount> {
        let (till, only_bet) = (self.till(), self.rules().side_bets().is_zero() && self.carried.is_empty());
        let mut due = vec![Amount::ZERO; self.setup.players.len()];
        let (buy_in, buy_ins) = (self.rules().buy_in, BuyIns::new(self.state()));
        self.players().for_each(|seat| due[self.person(seat).0] += buy_in.times(buy_ins.of(seat)));
        for Payment { from, to, amount } in self.payments.iter().map(|paid| &paid.payment) {
            let payer = self.account(from).filter(|_| only_bet || *to == till || *to == Party::Pot);
            if let Some(due) = payer.and_then(|payer| due.get_mut(payer)) {
                *due = (*due - *amount).max(Amount::ZERO);
            }
        }
        if let Some(banker) = self.banker() {
            due[banker.0] = Amount::ZERO;
        }
        due
    }
}

/// Any positive amount, owed or not.
pub(crate) fn decide_payment(pool: &Pool, from: &str, to: &str, amount: &str) -> Result<Fact, Refusal> {
    Ok(paid(pool, vec![payment(pool, from, to, amount)?]))
}

pub(crate) fn payment(pool: &Pool, from: &str, to: &str, amount: &str) -> Result<Payment, Refusal> {
    let (from, to) = (pool.find_party(from)?, pool.find_party(to)?);
    Ok(Payment { from, to, amount: pool.rules().currency.amount(amount)? })
}

pub(crate) fn decide_confirm(pool: &Pool, claim: EntryNumber) -> Result<Fact, Refusal> {
    Ok(paid(pool, vec![claimed(pool, claim)?]))
}

pub(crate) fn decide_decline(pool: &Pool, claim: EntryNumber) -> Result<Fact, Refusal> {
    claimed(pool, claim).map(Fact::Declined)
}

fn claimed(pool: &Pool, entry: EntryNumber) -> Result<Payment, Refusal> {
    let claim = pool.claims.iter().find(|claim| claim.entry == entry);
    claim.map(|claim| claim.payment.clone()).ok_or(Refusal::NoSuchClaim { entry: entry.0 })
}

/// Marks payments that follow the present plan, so that its other lines stay as they are.
pub(super) fn paid(pool: &Pool, payments: Vec<Payment>) -> Fact {
    let settlement = pool.settlement(&pool.books());
    let lines: HashMap<_, Amount> =
        settlement.transfers.iter().map(|line| ((&line.from, &line.to), line.amount)).collect();
    let planned = (payments.iter())
        .all(|paid| lines.get(&(&paid.from, &paid.to)).is_some_and(|line| *line >= paid.amount));
    let plan = planned.then(|| settlement.plan.unwrap_or(pool.next_entry()));
    Fact::Paid { payments, plan, planner: if planned { settlement.planner } else { Planner::default() } }
}

/// Whatever is left of each player's buy-in, so saying it twice records it once.
pub(crate) fn decide_buy_ins(pool: &Pool, players: &[String]) -> Result<Fact, Refusal> {
    if pool.rules().buy_in.is_zero() {
        return Err(Refusal::NoBuyIn);
    }
    if !BuyIns::new(pool.state()).are_charged() {
        return Err(Refusal::NotDealt);
    }
    let mut due = pool.buy_ins_due();
    let mut payments = Vec::new();
    let listed = players.iter().flat_map(|text| match pool.find_player(text) {
        Err(_) if text.contains(',') => text.split(',').filter(|name| !name.trim().is_empty()).collect(),
        _ => vec![text.as_str()],
    });
    for text in listed {
        let player = pool.find_person(text)?;
        let amount = std::mem::take(&mut due[player.0]);
        if amount.is_positive() {
            payments.push(Payment {
                from: Party::Player(pool.player(player).clone()),
                to: pool.till(),
                amount,
            });
        }
    }
    Ok(paid(pool, payments))
}

impl Change {
    /// Whether it records the very payment that was the last to be recorded, which may be a slip.
    pub fn repeats_payment(&self) -> bool {
        let Fact::Paid { payments, .. } = &self.asked else { return false };
        matches!((&payments[..], self.before.payments.last()), ([paid], Some(last)) if *paid == last.payment)
    }
}
