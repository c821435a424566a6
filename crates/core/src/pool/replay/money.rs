//! Applies payments, claims to have paid, and debts that move between pools.

use std::collections::BTreeMap;

use crate::money::Amount;
use crate::pool::{Carried, Claim, Former, Party, Payment, PersonKey, Pool, RecordedPayment, Refusal};

impl Pool {
    /// A claim to the very same payment is thereby confirmed, so that it cannot count twice.
    pub(super) fn pay(&mut self, paid: RecordedPayment) -> Result<(), Refusal> {
        self.count(&paid.payment)?;
        self.claims.retain(|claim| claim.payment != paid.payment);
        self.payments.push(paid);
        Ok(())
    }

    /// It replaces an earlier one between the same two.
    pub(super) fn claim(&mut self, claim: Claim) -> Result<(), Refusal> {
        self.check_payment(&claim.payment)?;
        let Payment { from, to, .. } = &claim.payment;
        self.claims.retain(|old| (&old.payment.from, &old.payment.to) != (from, to));
        self.claims.push(claim);
        Ok(())
    }

    /// A debt can come with someone who sat the last pool out too.
    pub(super) fn carry(&mut self, carried: Carried) -> Result<(), Refusal> {
        for party in carried.debts.iter().flat_map(|debt| [&debt.from, &debt.to]).filter(|_| carried.came_in)
        {
            if let Party::Player(name) = party
                && self.member_called(name).is_none()
            {
                let key = PersonKey(self.next_entry(), name.clone());
                self.add_former(Former { name: name.clone(), key, was_left_out: false, has_money: true });
            }
        }
        carried.debts.iter().try_for_each(|debt| self.count(debt))?;
        self.claims.clear();
        self.carried.push(carried);
        Ok(())
    }

    fn count(&mut self, payment: &Payment) -> Result<(), Refusal> {
        self.check_payment(payment)?;
        self.paid_in_all += payment.amount;
        Ok(())
    }

    fn check_payment(&self, payment: &Payment) -> Result<(), Refusal> {
        if let Some(party) =
            [&payment.from, &payment.to].into_iter().find(|party| self.account(party).is_none())
        {
            return Err(Refusal::NoSuchAccount { party: party.to_string() });
        }
        if payment.from == payment.to {
            return Err(Refusal::PaysSelf { party: payment.from.to_string() });
        }
        if !payment.amount.is_positive() {
            return Err(Refusal::ZeroPayment);
        }
        if !(self.paid_in_all + payment.amount).is_in_range() {
            return Err(Refusal::PaymentsTooLarge { limit: self.money(Amount::LIMIT) });
        }
        Ok(())
    }

    /// Those among some parties who have a carried debt, or whose money was not all paid back the way it came.
    pub(super) fn with_money(&self, among: impl Fn(&Party) -> bool) -> impl Iterator<Item = &Party> {
        let mut nets: BTreeMap<(String, String), (&Party, Amount)> = BTreeMap::new();
        for Payment { from, to, amount } in self.payments.iter().map(|paid| &paid.payment) {
            for (party, other, amount) in [(from, to, *amount), (to, from, -*amount)] {
                if among(party) {
                    let pair = (party.to_string().to_lowercase(), other.to_string().to_lowercase());
                    nets.entry(pair).or_insert((party, Amount::ZERO)).1 += amount;
                }
            }
        }
        let debts = self.carried.iter().flat_map(|carried| &carried.debts);
        let in_debt = debts.flat_map(|debt| [&debt.from, &debt.to]).filter(move |party| among(party));
        in_debt.chain(nets.into_values().filter(|(_, net)| !net.is_zero()).map(|(party, _)| party))
    }

    /// Whatever has moved money, or says that it has.
    pub(super) fn movements(&self) -> impl Iterator<Item = &Payment> {
        let paid = self.payments.iter().map(|paid| &paid.payment);
        paid.chain(self.carried.iter().flat_map(|carried| &carried.debts))
            .chain(self.claims.iter().map(|claim| &claim.payment))
    }
}
