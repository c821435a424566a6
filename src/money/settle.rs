//! The fewest transfers that bring every balance to zero.

use super::Amount;
use super::groups::{self, Account};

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
    /// Whether it is proven that no plan is shorter. Always so with up to 20 balances that are not zero.
    pub minimal: bool,
}

/// Settles balances in minor units, where a positive balance is owed money.
///
/// Returns `None` unless they add up to zero, with the total owed within an `i64`. Which of several
/// equally short plans comes back may change between releases.
///
/// ```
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
    (side(1)? == side(-1)?).then(|| settle(balances.iter().copied()))
}

/// Settles a pool's balances, which always add up to zero.
pub fn plan(balances: &[Amount]) -> Plan {
    settle(balances.iter().map(|balance| balance.0))
}

fn settle(balances: impl Iterator<Item = i64>) -> Plan {
    let mut accounts: Vec<Account> = balances.enumerate().filter(|(_, balance)| *balance != 0).collect();
    let mut groups = groups::take_pairs(&mut accounts);
    let proven = accounts.len() <= groups::EXACT;
    // With the pairs gone, each group has at least three accounts, a debtor and a creditor.
    let debtors = accounts.iter().filter(|(_, balance)| *balance < 0).count();
    let most_groups = (accounts.len() / 3).min(debtors).min(accounts.len() - debtors);
    let lower_bound = groups.len() + accounts.len() - most_groups;

    let mut transfers = Vec::new();
    groups.drain(..).for_each(|pair| settle_group(pair, &mut transfers));
    let mut in_one_group = transfers.clone();
    if !proven {
        settle_group(accounts.clone(), &mut in_one_group);
        groups = groups::take_triples(&mut accounts);
    }
    if accounts.len() <= groups::EXACT {
        groups.extend(groups::exact(&accounts));
    } else {
        groups.push(accounts);
    }
    groups.into_iter().for_each(|group| settle_group(group, &mut transfers));
    if !proven && in_one_group.len() < transfers.len() {
        transfers = in_one_group;
    }
    transfers.sort_unstable();
    Plan { minimal: proven || transfers.len() == lower_bound, transfers }
}

/// The largest debtor pays the largest creditor until one of them is done.
fn settle_group(mut group: Vec<Account>, transfers: &mut Vec<Transfer>) {
    group.sort_unstable_by_key(|&(id, balance)| (balance.abs(), std::cmp::Reverse(id)));
    let (mut debtors, mut creditors): (Vec<Account>, Vec<Account>) =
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Tries every way of moving the first open balance onto a later one.
    fn brute_force(balances: &mut [i64]) -> usize {
        let Some((first, rest)) = balances.split_first_mut() else { return 0 };
        if *first == 0 {
            return brute_force(rest);
        }
        let mut best = usize::MAX;
        for other in 0..rest.len() {
            if rest[other].signum() == -first.signum() {
                rest[other] += *first;
                best = best.min(1 + brute_force(rest));
                rest[other] -= *first;
            }
        }
        best
    }

    fn balanced(mut balances: Vec<i64>) -> Vec<i64> {
        balances.push(-balances.iter().sum::<i64>());
        balances
    }

    fn assert_settles(balances: &[i64], plan: &Plan) {
        let mut left = balances.to_vec();
        for transfer in &plan.transfers {
            assert!(transfer.amount > 0 && balances[transfer.from] < 0 && balances[transfer.to] > 0);
            left[transfer.from] += transfer.amount;
            left[transfer.to] -= transfer.amount;
        }
        assert!(left.iter().all(|balance| *balance == 0), "{left:?}");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_plan_is_as_short_as_brute_force_finds(some in prop::collection::vec(-12_i64..12, 0..9)) {
            let mut balances = balanced(some);
            let plan = fewest_transfers(&balances).unwrap();
            assert_settles(&balances, &plan);
            prop_assert!(plan.minimal);
            prop_assert_eq!(plan.transfers.len(), brute_force(&mut balances));
        }
    }

    #[test]
    fn twenty_balances_split_into_their_five_hidden_groups() {
        let groups = (0..5).map(|group| [3, 5, 9, -17].map(|n| n * 100_i64.pow(group)));
        let mut balances: Vec<i64> = groups.flatten().collect();
        balances.sort_by_key(|balance| balance % 7);
        let plan = fewest_transfers(&balances).unwrap();
        assert_settles(&balances, &plan);
        assert_eq!((plan.transfers.len(), plan.minimal), (15, true));
    }

    #[test]
    fn a_crowd_is_called_minimal_only_when_that_is_proven() {
        let one_winner = balanced((1..500).map(|n| -n).collect());
        let plan = fewest_transfers(&one_winner).unwrap();
        assert_eq!((plan.transfers.len(), plan.minimal), (499, true));

        let mixed = balanced((1..300_i64).map(|n| (n * n * 7919) % 100_003 - 50_000).collect());
        let plan = fewest_transfers(&mixed).unwrap();
        assert_settles(&mixed, &plan);
        assert!(!plan.minimal && plan.transfers.len() < 299);
    }

    #[test]
    fn balances_that_overflow_are_refused() {
        assert_eq!(fewest_transfers(&[i64::MAX, 1, i64::MIN]), None);
        assert_eq!(fewest_transfers(&[i64::MAX, -i64::MAX]).unwrap().transfers.len(), 1);
    }
}
