//! Takes out small groups, smallest first. A good guess, not a proof.

use super::tally::Filler;
use super::{BalanceCounts, EASY, Work, halves};

/// The most accounts, fillers apart, in a group that is looked for.
const LARGEST: usize = 64;
/// What one look for a group's last account costs, in steps.
const LOOK: usize = 12;

/// Takes the groups of one or two accounts and their fillers, and then larger ones until what is left
/// is easy to search.
pub fn small_groups(tally: &mut BalanceCounts, work: &mut Work) -> Vec<BalanceCounts> {
    let mut groups = Vec::new();
    for size in 1..=LARGEST {
        let Some(filler) = tally.filler().filter(|_| size <= 2 || halves::size(tally) > EASY) else { break };
        if work.spend(LOOK * tally.kinds()).is_none() {
            break;
        }
        let kind = |(balance, count)| {
            let amount = filler.facing(balance);
            Kind { remainder: amount.rem_euclid(filler.unit()), amount, count }
        };
        let mut kinds: Vec<Kind> = tally.iter().filter(|kind| kind.0 != filler.balance).map(kind).collect();
        kinds.sort_unstable();
        let mut peeler = Peeler { filler, kinds, chosen: Vec::new(), groups: &mut groups, work };
        peeler.extend(0, size, 0);
        let Peeler { filler, kinds, .. } = peeler;
        let left = kinds.iter().map(|kind| (filler.facing(kind.amount), kind.count));
        *tally = left.chain([(filler.balance, filler.count)]).collect();
    }
    groups
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    remainder: i64,
    amount: i64,
    count: usize,
}

struct Peeler<'a> {
    filler: Filler,
    kinds: Vec<Kind>,
    /// The start of a group. These accounts are already taken off their counts.
    chosen: Vec<usize>,
    groups: &'a mut Vec<BalanceCounts>,
    work: &'a mut Work,
}

impl Peeler<'_> {
    /// Adds `wanted` accounts, of kinds from `from` on, to a start that adds up to `sum`. Says whether
    /// that made a group, which uses the start up. With no start, it takes every group that it can.
    fn extend(&mut self, from: usize, wanted: usize, sum: i64) -> Option<bool> {
        let mut at = from;
        if wanted == 1 {
            let least = (sum.wrapping_neg().rem_euclid(self.filler.unit()), -sum);
            at = at.max(self.kinds.partition_point(|kind| (kind.remainder, kind.amount) < least));
            self.work.spend(LOOK)?;
        }
        while let Some(kind) = self.kinds.get_mut(at) {
            self.work.spend(1)?;
            if kind.count == 0 {
                at += 1;
                continue;
            }
            let sum = sum + kind.amount;
            if wanted == 1 && (sum % self.filler.unit() != 0 || sum > self.filler.total()) {
                break;
            }
            kind.count -= 1;
            self.chosen.push(at);
            let found = if wanted == 1 { Some(self.close(sum)) } else { self.extend(at, wanted - 1, sum) };
            self.chosen.pop();
            if found != Some(true) {
                self.kinds[at].count += 1;
                found?;
                at += 1;
            } else if !self.chosen.is_empty() {
                return found;
            }
        }
        Some(false)
    }

    fn close(&mut self, sum: i64) -> bool {
        let fillers = (sum / self.filler.unit()) as usize;
        self.filler.count -= fillers;
        let members = self.chosen.iter().map(|at| (self.filler.facing(self.kinds[*at].amount), 1));
        self.groups.push(members.chain([(self.filler.balance, fillers)]).collect());
        true
    }
}
