//! The first planner, which is frozen: people are part-way through paying its plans.
//!
//! It splits balances into as many groups as it can that each add up to zero.
//! A group of k accounts settles in k - 1 transfers, so the most groups give the fewest transfers.

use std::collections::BTreeMap;

use super::settle::{Plan, settle_group};

/// The most accounts searched exactly: twenty players, a pot and a charity.
pub const EXACT: usize = 22;
/// How many pairs of amounts the search for groups of three may try.
const TRIPLE_BUDGET: usize = 200_000;

/// An account's position, and its balance.
pub type OpenBalance = (usize, i64);

pub fn plan(mut accounts: Vec<OpenBalance>) -> Plan {
    let mut groups = take_pairs(&mut accounts);
    let proven = accounts.len() <= EXACT;
    // With the pairs gone, each group has at least three accounts, a debtor and a creditor.
    let debtors = accounts.iter().filter(|(_, balance)| *balance < 0).count();
    let most_groups = (accounts.len() / 3).min(debtors).min(accounts.len() - debtors);
    let lower_bound = groups.len() + accounts.len() - most_groups;

    let mut transfers = Vec::new();
    groups.drain(..).for_each(|pair| settle_group(pair, &mut transfers));
    let mut in_one_group = transfers.clone();
    if !proven {
        settle_group(accounts.clone(), &mut in_one_group);
        groups = take_triples(&mut accounts);
    }
    if accounts.len() <= EXACT {
        groups.extend(exact(&accounts));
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

/// Takes out accounts that cancel each other. Some best split always keeps such a pair together.
pub fn take_pairs(accounts: &mut Vec<OpenBalance>) -> Vec<Vec<OpenBalance>> {
    let mut waiting = Waiting::default();
    let mut pairs = Vec::new();
    for &(id, balance) in accounts.iter() {
        match waiting.take(-balance) {
            Some(other) => pairs.push(vec![other, (id, balance)]),
            None => waiting.put((id, balance)),
        }
    }
    *accounts = waiting.into_accounts();
    pairs
}

/// Takes out groups of three until an exact search can finish the job. A good guess, not a proof.
fn take_triples(accounts: &mut Vec<OpenBalance>) -> Vec<Vec<OpenBalance>> {
    let mut left = accounts.len();
    let mut waiting = Waiting::default();
    accounts.drain(..).for_each(|account| waiting.put(account));
    let amounts: Vec<i64> = waiting.0.keys().copied().collect();
    let same_side = amounts.iter().enumerate().flat_map(|(at, &a)| {
        amounts[at..].iter().take_while(move |b| b.signum() == a.signum()).map(move |&b| (a, b))
    });
    let mut triples = Vec::new();
    for (a, b) in same_side.take(TRIPLE_BUDGET) {
        let wanted = [-(a + b), a, b];
        while left > EXACT
            && waiting.count(wanted[0]) > 0
            && waiting.count(a) > usize::from(a == b)
            && waiting.count(b) > 0
        {
            triples.push(wanted.into_iter().filter_map(|balance| waiting.take(balance)).collect());
            left -= 3;
        }
    }
    *accounts = waiting.into_accounts();
    triples
}

/// The best split of at most [`EXACT`] accounts that add up to zero.
pub fn exact(accounts: &[OpenBalance]) -> Vec<Vec<OpenBalance>> {
    // The last account belongs to whichever group is left over, which halves the search.
    let Some((&last, others)) = accounts.split_last() else {
        return Vec::new();
    };
    let (low, high) = others.split_at(others.len() / 2);
    let (low_sums, high_sums) = (subset_sums(low), subset_sums(high));
    let cancels = |set: usize| low_sums[set & (low_sums.len() - 1)] + high_sums[set >> low.len()] == 0;

    // most[set] is the most disjoint groups within the set.
    let mut most: Vec<u8> = vec![0; 1 << others.len()];
    for set in 1..most.len() {
        let best = members(set).map(|bit| most[set ^ bit]).max().unwrap_or(0);
        most[set] = best + u8::from(cancels(set));
    }

    let mut groups = Vec::new();
    let mut group = vec![last];
    let mut set = most.len() - 1;
    while let Some(bit) = members(set).max_by_key(|bit| most[set ^ bit]) {
        if cancels(set) {
            groups.push(std::mem::take(&mut group));
        }
        group.push(others[bit.trailing_zeros() as usize]);
        set ^= bit;
    }
    groups.push(group);
    groups
}

fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = set & set.wrapping_neg();
        set ^= bit;
        (bit != 0).then_some(bit)
    })
}

fn subset_sums(accounts: &[OpenBalance]) -> Vec<i64> {
    let mut sums = vec![0];
    for (_, balance) in accounts {
        let with: Vec<i64> = sums.iter().map(|sum| sum + balance).collect();
        sums.extend(with);
    }
    sums
}

/// Accounts by their balance.
#[derive(Default)]
pub struct Waiting(BTreeMap<i64, Vec<usize>>);

impl Waiting {
    pub fn put(&mut self, (id, balance): OpenBalance) {
        self.0.entry(balance).or_default().push(id);
    }

    pub fn take(&mut self, balance: i64) -> Option<OpenBalance> {
        Some((self.0.get_mut(&balance)?.pop()?, balance))
    }

    fn count(&self, balance: i64) -> usize {
        self.0.get(&balance).map_or(0, Vec::len)
    }

    fn into_accounts(self) -> Vec<OpenBalance> {
        self.0.into_iter().flat_map(|(balance, ids)| ids.into_iter().map(move |id| (id, balance))).collect()
    }
}
