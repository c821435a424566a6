//! How many accounts have each balance.

use std::collections::BTreeMap;

/// No count is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BalanceCounts(BTreeMap<i64, usize>);

impl BalanceCounts {
    /// Each balance with its count, from the lowest.
    pub fn iter(&self) -> impl Iterator<Item = (i64, usize)> {
        self.0.iter().map(|(balance, count)| (*balance, *count))
    }

    pub fn kinds(&self) -> usize {
        self.0.len()
    }

    pub fn accounts(&self) -> usize {
        self.0.values().sum()
    }

    pub fn with(&self, other: &Self) -> Self {
        self.iter().chain(other.iter()).collect()
    }

    pub fn as_one_group(&self) -> Vec<Self> {
        if self.0.is_empty() { Vec::new() } else { vec![self.clone()] }
    }

    /// The balance that most accounts have: in a pool, what those who won nothing owe.
    pub fn filler(&self) -> Option<Filler> {
        let (balance, count) = self.iter().max_by_key(|(balance, count)| (*count, balance.abs()))?;
        Some(Filler { balance, count })
    }
}

impl FromIterator<(i64, usize)> for BalanceCounts {
    fn from_iter<T: IntoIterator<Item = (i64, usize)>>(counts: T) -> Self {
        let mut tally = BTreeMap::new();
        for (balance, count) in counts.into_iter().filter(|(_, count)| *count > 0) {
            *tally.entry(balance).or_default() += count;
        }
        Self(tally)
    }
}

/// The commonest balance. A search leaves it out, since the rest of a group says how many it takes.
#[derive(Clone, Copy)]
pub struct Filler {
    pub balance: i64,
    pub count: usize,
}

impl Filler {
    pub fn unit(self) -> i64 {
        self.balance.abs()
    }

    /// A balance with the sign that makes the filler a debt.
    pub fn facing(self, balance: i64) -> i64 {
        -self.balance.signum() * balance
    }

    /// The most that all these accounts can cancel.
    pub fn total(self) -> i64 {
        self.unit() * self.count as i64
    }
}
