//! The fewest transfers that bring every balance to zero.

use serde::{Deserialize, Serialize};

use super::subsets::{self, OpenBalance, Waiting};
use super::{Amount, groups};

/// A way of making plans. A plan is worked out again whenever it is shown, so a planner that has been
/// released must give the same lines for ever, and a better one is a new variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Planner {
    /// Searches the subsets of up to 22 accounts. It made every plan whose payments name no planner.
    #[default]
    Subsets,
    /// Searches how many accounts of each balance a group takes.
    Counts,
}

/// One payment of a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Transfer {
    /// The position of the balance that pays.
    pub from: usize,
    /// The position of the balance that is paid.
    pub to: usize,
    /// Minor units, always positive.
    pub amount: i64,
}

/// Transfers that settle everyone. Nobody both pays and is paid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// Sorted by payer, then by payee.
    pub transfers: Vec<Transfer>,
    /// Whether it is proven that no plan is shorter. Always so with up to 20 balances that are not zero,
    /// and nearly always with a hundred that repeat as a pool's do.
    pub minimal: bool,
}

/// Settles balances in minor units, where a positive balance is owed money.
///
/// Returns `None` unless they add up to zero, with the total owed within an `i64`. Which of several
/// equally short plans comes back may change between releases.
///
/// ```
/// # use zozketa_core::money as zozketa;
/// let plan = zozketa::fewest_transfers(&[-700, 500, -300, 700, -200]).unwrap();
/// assert_eq!(plan.transfers.len(), 3);
/// assert!(plan.minimal);
/// assert_eq!(zozketa::fewest_transfers(&[1, 2]), None);
/// ```
pub fn fewest_transfers(balances: &[i64]) -> Option<Plan> {
    let side = |sign: i64| {
        let mut side = balances.iter().filter(|balance| balance.signum() == sign);
        side.try_fold(0_i64, |total, balance| total.checked_add(balance.checked_abs()?))
    };
    (side(1)? == side(-1)?).then(|| Planner::LATEST.settle(balances.iter().copied()))
}

/// A pool's plan when none is under way.
pub fn plan(balances: &[Amount]) -> Plan {
    Planner::LATEST.plan(balances)
}

impl Planner {
    pub const LATEST: Self = Self::Counts;

    /// Settles a pool's balances, which always add up to zero.
    pub fn plan(self, balances: &[Amount]) -> Plan {
        self.settle(balances.iter().map(|balance| balance.0))
    }

    pub fn is_first(&self) -> bool {
        *self == Self::Subsets
    }

    fn settle(self, balances: impl Iterator<Item = i64>) -> Plan {
        let accounts = balances.enumerate().filter(|(_, balance)| *balance != 0).collect();
        match self {
            Self::Subsets => subsets::plan(accounts),
            Self::Counts => plan_by_counts(accounts),
        }
    }
}

fn plan_by_counts(mut accounts: Vec<OpenBalance>) -> Plan {
    let mut groups = subsets::take_pairs(&mut accounts);
    let split = groups::split(&accounts.iter().map(|(_, balance)| (*balance, 1)).collect());
    let mut fewest = groups.len() + accounts.len() - split.most;
    if !split.is_proven() && accounts.len() <= subsets::EXACT {
        let best = subsets::exact(&accounts);
        fewest = groups.len() + accounts.len() - best.len();
        groups.extend(best);
    } else {
        let mut waiting = Waiting::default();
        accounts.into_iter().rev().for_each(|account| waiting.put(account));
        for group in split.groups {
            let balances = group.iter().flat_map(|(balance, count)| std::iter::repeat_n(balance, count));
            groups.push(balances.filter_map(|balance| waiting.take(balance)).collect());
        }
    }
    let mut transfers = Vec::new();
    groups.into_iter().for_each(|group| settle_group(group, &mut transfers));
    transfers.sort_unstable();
    Plan { minimal: transfers.len() == fewest, transfers }
}

/// The largest debtor pays the largest creditor until one of them is done.
pub(super) fn settle_group(mut group: Vec<OpenBalance>, transfers: &mut Vec<Transfer>) {
    group.sort_unstable_by_key(|&(id, balance)| (balance.abs(), std::cmp::Reverse(id)));
    let (mut debtors, mut creditors): (Vec<OpenBalance>, Vec<OpenBalance>) =
        group.into_iter().partition(|(_, balance)| *balance < 0);
    while let (Some((from, debt)), Some((to, credit))) = (debtors.last_mut(), creditors.last_mut()) {
        let amount = (-*debt).min(*credit);
        transfers.push(Transfer { from: *from, to: *to, amount });
        *debt += amount;
        *credit -= amount;
        debtors.pop_if(|(_, debt)| *debt == 0);
        creditors.pop_if(|(_, credit)| *credit == 0);
    }
}
