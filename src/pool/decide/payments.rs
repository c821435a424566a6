//! Payments.

use crate::money::Amount;
use crate::pool::{Fact, Party, Payment, Pool, Refusal};

impl Pool {
    /// Any positive amount, owed or not.
    pub fn decide_payment(&self, from: &str, to: &str, amount: &str) -> Result<Fact, Refusal> {
        let (from, to) = (self.find_party(from)?, self.find_party(to)?);
        let amount = self.rules().currency.amount(amount)?;
        let settlement = self.settlement(&self.books());
        let mut lines = settlement.transfers.iter();
        let planned = lines.any(|line| line.from == from && line.to == to && line.amount >= amount);
        let plan = planned.then(|| settlement.plan.unwrap_or(self.next_entry()));
        Ok(Fact::Paid { payments: vec![Payment { from, to, amount }], plan })
    }

    /// Whatever is left of each player's buy-in, so saying it twice records it once.
    pub fn decide_buy_ins(&self, players: &[String]) -> Result<Fact, Refusal> {
        if self.rules().buy_in.is_zero() {
            return Err(Refusal::NoBuyIn);
        }
        let mut due = self.buy_ins_due();
        let mut payments = Vec::new();
        for text in players {
            let player = self.find_player(text)?;
            let amount = std::mem::take(&mut due[player.0]);
            if amount.is_positive() {
                payments.push(Payment {
                    from: Party::Player(self.player(player).clone()),
                    to: self.till(),
                    amount,
                });
            }
        }
        Ok(Fact::Paid { payments, plan: None })
    }

    /// What each player has yet to hand to the pot or its banker.
    pub fn buy_ins_due(&self) -> Vec<Amount> {
        let till = self.till();
        let mut due = vec![self.rules().buy_in; self.setup.players.len()];
        for Payment { from, to, amount } in self.payments.iter().map(|paid| &paid.payment) {
            let payer = self.account(from).filter(|_| *to == till || *to == Party::Pot);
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
