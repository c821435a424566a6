//! Numbers of groups that no split can exceed.

use std::collections::BTreeMap;

use super::{BalanceCounts, Split, Work, exact};

/// Where no two balances are opposite, a group has a debtor, a creditor and a third account.
pub fn by_counting(tally: &BalanceCounts) -> usize {
    let accounts = tally.accounts();
    let debtors: usize = tally.iter().filter(|(balance, _)| *balance < 0).map(|(_, count)| count).sum();
    (accounts / 3).min(debtors).min(accounts - debtors)
}

/// Without its fillers, a group adds up to a multiple of the filler. Splitting the remainders in that
/// way allows at least as many groups, and is a far smaller problem: many balances share a remainder,
/// and some best split keeps each zero alone and each two that complete each other together.
pub fn by_remainders(tally: &BalanceCounts, work: &mut Work) -> usize {
    let Some(filler) = tally.filler() else { return 0 };
    let unit = filler.unit();
    let mut remainders: BTreeMap<i64, usize> = BTreeMap::new();
    let mut groups = 0;
    for (balance, mut count) in tally.iter().filter(|(balance, _)| *balance != filler.balance) {
        let remainder = filler.facing(balance).rem_euclid(unit);
        if remainder == 0 {
            groups += count;
            continue;
        }
        let partners = remainders.entry(unit - remainder).or_default();
        let pairs = if remainder == unit - remainder {
            count += std::mem::take(partners);
            let pairs = count / 2;
            count -= pairs;
            pairs
        } else {
            let pairs = count.min(*partners);
            *partners -= pairs;
            pairs
        };
        groups += pairs;
        *remainders.entry(remainder).or_default() += count - pairs;
    }
    let rest: BalanceCounts = remainders.into_iter().collect();
    let most = rest.accounts() / 3;
    let total: i128 = rest.iter().map(|(remainder, count)| i128::from(remainder) * count as i128).sum();
    let Ok(total) = i64::try_from(total) else { return groups + most };
    let rest: BalanceCounts = rest.iter().chain([(-unit, (total / unit) as usize)]).collect();
    groups + exact::split(&rest, Split { groups: rest.as_one_group(), most }, work).most
}
