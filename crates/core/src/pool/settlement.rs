//! Who should pay whom.
//!
//! A plan has to survive being carried out. A payment that follows it is marked with the plan, and
//! the plan is worked out from the balances without those payments, which are then ticked off.
//! The mark names the planner too, so a plan that is under way outlives the program that made it.

use std::collections::BTreeMap;

use super::books::Books;
use super::{EntryNumber, Payment, Pool};
use crate::draw::PlayerId;
use crate::money::{self, Amount, Planner};

#[derive(Clone, Debug)]
pub struct Settlement {
    pub transfers: Vec<Payment>,
    /// Whether it is proven that no plan is shorter.
    pub minimal: bool,
    pub banker: Option<PlayerId>,
    /// The first payment made under this plan.
    pub(super) plan: Option<EntryNumber>,
    pub(super) planner: Planner,
}

/// Amounts by payer and payee.
type Lines = BTreeMap<(usize, usize), Amount>;

impl Pool {
    /// Through the banker if the rules name one, and otherwise in the fewest transfers.
    pub fn settlement(&self, books: &Books) -> Settlement {
        if let Some(banker) = self.banker() {
            return self.settlement_through(books, banker);
        }
        plan_under_way(self, books).unwrap_or_else(|| {
            let (lines, minimal) = self.plan(Planner::LATEST, &books.accounts);
            settlement_of(self, lines, minimal)
        })
    }

    /// A plan's lines, and whether they are proven to be the fewest.
    ///
    /// Where someone would pay both the pot and the charity, all of the charity's share goes through the pot.
    /// That adds one line and saves at least one. The first planner's plans stay as they were released.
    fn plan(&self, planner: Planner, accounts: &[Amount]) -> (Lines, bool) {
        let (plan, pot, charity) =
            (planner.plan(accounts), self.setup.players.len(), self.setup.players.len() + 1);
        let mut lines: Lines =
            plan.transfers.iter().map(|line| ((line.from, line.to), Amount(line.amount))).collect();
        let donors: Vec<usize> =
            lines.keys().filter(|(_, to)| *to == charity).map(|(from, _)| *from).collect();
        if !planner.is_first() && donors.iter().any(|donor| lines.contains_key(&(*donor, pot))) {
            for donor in donors {
                let amount = lines.remove(&(donor, charity)).unwrap_or_default();
                *lines.entry((donor, pot)).or_default() += amount;
                *lines.entry((pot, charity)).or_default() += amount;
            }
        }
        (lines, plan.minimal)
    }

    /// The banker keeps whatever the pot has yet to pay out, so that needs no transfer.
    pub fn settlement_through(&self, books: &Books, banker: PlayerId) -> Settlement {
        let mut accounts = books.accounts.clone();
        let pot = self.setup.players.len();
        let kept = books.pot().max(Amount::ZERO);
        accounts[pot] -= kept;
        accounts[banker.0] += kept;
        let lines: Lines = (accounts.iter().enumerate())
            .filter(|(account, balance)| *account != banker.0 && !balance.is_zero())
            .map(|(account, &balance)| {
                if balance.is_negative() {
                    ((account, banker.0), -balance)
                } else {
                    ((banker.0, account), balance)
                }
            })
            .collect();
        let fewest = money::plan(&accounts);
        let minimal = fewest.minimal && fewest.transfers.len() == lines.len();
        Settlement { banker: Some(banker), ..settlement_of(self, lines, minimal) }
    }
}

fn plan_under_way(pool: &Pool, books: &Books) -> Option<Settlement> {
    let last = pool.payments.last()?;
    let (id, planner) = (last.plan?, last.planner);
    let mut before = books.accounts.clone();
    let mut paid = Lines::new();
    for Payment { from, to, amount } in
        pool.payments.iter().filter(|p| p.plan == Some(id)).map(|p| &p.payment)
    {
        let (from, to) = (pool.account(from)?, pool.account(to)?);
        before[from] -= *amount;
        before[to] += *amount;
        *paid.entry((from, to)).or_default() += *amount;
    }
    let (mut left, was_minimal) = pool.plan(planner, &before);
    let mut part_paid = false;
    for (line, amount) in paid {
        let rest = left.remove(&line)? - amount;
        if rest.is_negative() {
            return None;
        } else if rest.is_positive() {
            left.insert(line, rest);
            part_paid = true;
        }
    }
    // The rest of a shortest plan is shortest. After a part-payment, a shorter one may exist.
    let minimal = was_minimal && !part_paid || {
        let (fresh, is_minimal) = pool.plan(planner, &books.accounts);
        if was_minimal && fresh.len() < left.len() {
            return Some(Settlement { planner, ..settlement_of(pool, fresh, is_minimal) });
        }
        is_minimal && fresh.len() == left.len()
    };
    Some(Settlement { plan: Some(id), planner, ..settlement_of(pool, left, minimal) })
}

fn settlement_of(pool: &Pool, lines: Lines, minimal: bool) -> Settlement {
    let payment = |((from, to), amount)| Payment { from: pool.party(from), to: pool.party(to), amount };
    Settlement {
        transfers: lines.into_iter().map(payment).collect(),
        minimal,
        banker: None,
        plan: None,
        planner: Planner::LATEST,
    }
}
