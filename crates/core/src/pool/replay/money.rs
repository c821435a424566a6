//! Applies payments, claims to have paid, and debts that move between pools.

use std::collections::BTreeMap;

use crate::money::Amount;
use crate::pool::{Carried, Claim, Former, Party, Payment, PersonKey, Pool, RecordedPayment, Refusal};

/// A claim to the very same payment is thereby confirmed, so that it cannot count twice.
pub(super) fn pay(pool: &mut Pool, paid: RecordedPayment) -> Result<(), Refusal> {
    count(pool, &paid.payment)?;
    pool.claims.retain(|claim| claim.payment != paid.payment);
    pool.payments.push(paid);
    Ok(())
}

/// It replaces an earlier one between the same two.
pub(super) fn claim(pool: &mut Pool, claim: Claim) -> Result<(), Refusal> {
    check_payment(pool, &claim.payment)?;
    let Payment { from, to, .. } = &claim.payment;
    pool.claims.retain(|old| (&old.payment.from, &old.payment.to) != (from, to));
    pool.claims.push(claim);
    Ok(())
}

/// A debt can come with someone who sat the last pool out too.
pub(super) fn carry(pool: &mut Pool, carried: Carried) -> Result<(), Refusal> {
    for party in carried.debts.iter().flat_map(|debt| [&debt.from, &debt.to]).filter(|_| carried.came_in) {
        if let Party::Player(name) = party
            && pool.member_called(name).is_none()
        {
            let key = PersonKey(pool.next_entry(), name.clone());
            pool.add_former(Former { name: name.clone(), key, was_left_out: false, has_money: true });
        }
    }
    carried.debts.iter().try_for_each(|debt| count(pool, debt))?;
    pool.claims.clear();
    pool.carried.push(carried);
    Ok(())
}

fn count(pool: &mut Pool, payment: &Payment) -> Result<(), Refusal> {
    check_payment(pool, payment)?;
    pool.paid_in_all += payment.amount;
    Ok(())
}

fn check_payment(pool: &Pool, payment: &Payment) -> Result<(), Refusal> {
    if let Some(party) = [&payment.from, &payment.to].into_iter().find(|party| pool.account(party).is_none())
    {
        return Err(Refusal::NoSuchAccount { party: party.to_string() });
    }
    if payment.from == payment.to {
        return Err(Refusal::PaysSelf { party: payment.from.to_string() });
    }
    if !payment.amount.is_positive() {
        return Err(Refusal::ZeroPayment);
    }
    if !(pool.paid_in_all + payment.amount).is_in_range() {
        return Err(Refusal::PaymentsTooLarge { limit: pool.money(Amount::LIMIT) });
    }
    Ok(())
}

/// Those among some parties who have a carried debt, or whose money was not all paid back the way it came.
pub(super) fn with_money(pool: &Pool, among: impl Fn(&Party) -> bool) -> impl Iterator<Item = &Party> {
    let mut nets: BTreeMap<(String, String), (&Party, Amount)> = BTreeMap::new();
    for Payment { from, to, amount } in pool.payments.iter().map(|paid| &paid.payment) {
        for (party, other, amount) in [(from, to, *amount), (to, from, -*amount)] {
            if among(party) {
                let pair = (party.to_string().to_lowercase(), other.to_string().to_lowercase());
                nets.entry(pair).or_insert((party, Amount::ZERO)).1 += amount;
            }
        }
    }
    let debts = pool.carried.iter().flat_map(|carried| &carried.debts);
    let in_debt = debts.flat_map(|debt| [&debt.from, &debt.to]).filter(move |party| among(party));
    in_debt.chain(nets.into_values().filter(|(_, net)| !net.is_zero()).map(|(party, _)| party))
}

/// Whatever has moved money, or says that it has.
pub(super) fn movements(pool: &Pool) -> impl Iterator<Item = &Payment> {
    let paid = pool.payments.iter().map(|paid| &paid.payment);
    paid.chain(pool.carried.iter().flat_map(|carried| &carried.debts))
        .chain(pool.claims.iter().map(|claim| &claim.payment))
}
