//! Splits balances into as many groups as possible that each add up to zero.
//!
//! A group of k accounts settles in k - 1 transfers, so the most groups give the fewest transfers.
//! The problem is NP-hard, but a pool's balances repeat, and here only their counts matter.
//!
//! `peel` finds a good split quickly, and `bound` often proves it best. Otherwise `exact` solves the
//! linear relaxation (`simplex`) over every possible group (`halves` or `sums`), rounds it, and searches
//! what gap remains (`cover`). Effort is counted, never timed, so every machine finds the same split.
//!
//! Any change to which split is found, the budget included, needs a new [`super::Planner`].

mod bound;
mod cover;
mod exact;
mod halves;
mod peel;
mod simplex;
mod sums;
mod tally;
#[cfg(test)]
mod tests;

pub use tally::BalanceCounts;

/// The steps that one split may take. A step is a few nanoseconds in an optimised build.
const STEPS: usize = 3_000_000;
/// The most subsets in each half of a search that is cheap, and of any search.
const EASY: usize = 1 << 10;
const IN_REACH: usize = 1 << 15;

pub struct Split {
    pub groups: Vec<BalanceCounts>,
    /// No split has more groups than this.
    pub most: usize,
}

impl Split {
    pub fn is_proven(&self) -> bool {
        self.groups.len() >= self.most
    }
}

/// The steps that are left.
struct Work(usize);

impl Work {
    /// `None` once they have run out.
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (self.0 > 0).then_some(())
    }

    /// Lets one task use up to a part of the steps.
    fn share<T>(&mut self, parts: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self(self.0 / parts);
        self.0 -= share.0;
        let done = task(&mut share);
        self.0 += share.0;
        done
    }
}

/// For balances that add up to zero, none of them zero and no two of them opposite.
pub fn split(tally: &BalanceCounts) -> Split {
    let work = &mut Work(STEPS);
    let mut rest = tally.clone();
    let mut groups = work.share(2, |work| peel::small_groups(&mut rest, work));
    let mut most = bound::by_counting(tally);
    if groups.is_empty() {
        return exact::split(tally, Split { groups: tally.as_one_group(), most }, work);
    }
    let unsplit = Split { groups: rest.as_one_group(), most: bound::by_counting(&rest) };
    groups.extend(work.share(2, |work| exact::split(&rest, unsplit, work)).groups);
    if groups.len() < most {
        most = most.min(work.share(3, |work| bound::by_remainders(tally, work)));
    }
    let mut best = exact::split(tally, Split { groups, most }, work);
    regroup(&mut best, work);
    best
}

/// Spends what work is left on splitting the largest group afresh, with a few of the others at a time.
fn regroup(split: &mut Split, work: &mut Work) {
    let mut untried = split.groups.len();
    while !split.is_proven() && untried > 0 && work.spend(split.groups.len()).is_some() {
        let Some(largest) = (0..split.groups.len()).max_by_key(|at| split.groups[*at].accounts()) else {
            return;
        };
        let mut chosen = vec![split.groups.remove(largest)];
        let mut together = chosen[0].clone();
        while !split.groups.is_empty() {
            let more = together.with(&split.groups[0]);
            if work.spend(20 * more.kinds()).is_none() || halves::size(&more) > EASY {
                break;
            }
            together = more;
            chosen.push(split.groups.remove(0));
        }
        let before = chosen.len();
        let most = bound::by_counting(&together);
        let again = if before > 1 {
            exact::split(&together, Split { groups: chosen, most }, work).groups
        } else {
            chosen
        };
        untried = if again.len() > before { split.groups.len() } else { untried.saturating_sub(before) };
        split.groups.extend(again);
        if before == 1 {
            split.groups.rotate_left(1);
        }
    }
}
