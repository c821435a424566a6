//! Every group that adds up to zero, without listing them: the balances are parted into two halves, and
//! a group is a subset of each, with the fillers that cancel them.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use super::simplex::Scales;
use super::tally::Filler;
use super::{BalanceCounts, Work};

/// How many accounts of each kind, in the order of some list of balances.
pub type Counts = Vec<usize>;

/// The number of subsets in the larger half.
pub fn size(tally: &BalanceCounts) -> usize {
    size_of(&tally.iter().map(|(_, count)| count).collect::<Counts>())
}

pub fn size_of(counts: &[usize]) -> usize {
    part(counts).1.iter().map(|(subsets, _)| *subsets).max().unwrap_or(1)
}

/// The commonest kind, and the others in two halves with about as many subsets.
fn part(counts: &[usize]) -> (usize, [(usize, Vec<usize>); 2]) {
    let mut kinds: Vec<usize> = (0..counts.len()).filter(|kind| counts[*kind] > 0).collect();
    kinds.sort_by_key(|kind| Reverse(counts[*kind]));
    let mut halves = [(1_usize, Vec::new()), (1, Vec::new())];
    for &kind in kinds.iter().skip(1) {
        let half = &mut halves[usize::from(halves[1].0 < halves[0].0)];
        half.0 = half.0.saturating_mul(counts[kind] + 1);
        half.1.push(kind);
    }
    (kinds.first().copied().unwrap_or(0), halves)
}

/// A subset of one half.
#[derive(Clone, Copy)]
struct Subset {
    /// Its counts, as the digits of one number. The empty subset is 0.
    code: usize,
    /// Its part of the fillers that a group takes, which may be negative.
    fillers: i64,
}

pub struct Halves {
    counts: Counts,
    filler: usize,
    kinds: [Vec<usize>; 2],
    /// Each subset with the range of `right` that completes it. Neither end of the ranges goes back.
    left: Vec<(Subset, Range<usize>)>,
    right: Vec<Subset>,
}

impl Halves {
    /// Some count must be above zero.
    pub fn new(balances: &[i64], counts: &[usize], work: &mut Work) -> Option<Self> {
        let (at, [(one, left_kinds), (other, right_kinds)]) = part(counts);
        work.spend(20 * (one + other))?;
        let filler = Filler { balance: balances[at], count: counts[at] };
        // With the right half's sums negated, two subsets fit when their remainders are equal.
        let sorted = |kinds: &[usize], sign: i64| {
            let sums = totals(kinds, counts, |kind| sign * filler.facing(balances[kind]));
            let key = |(code, sum): (usize, i64)| {
                (sum.rem_euclid(filler.unit()), sum.div_euclid(filler.unit()), code)
            };
            let mut keys: Vec<(i64, i64, usize)> = sums.into_iter().enumerate().map(key).collect();
            keys.sort_unstable();
            keys
        };
        let (lefts, rights) = (sorted(&left_kinds, 1), sorted(&right_kinds, -1));
        let (mut left, mut right) = (Vec::new(), Vec::new());
        // `rights[start..end]` fits, and `right` keeps only what has fitted.
        let (mut start, mut end, mut kept) = (0, 0, 0);
        for (remainder, fillers, code) in lefts {
            let least = (remainder, fillers.saturating_sub(filler.count as i64));
            start += rights[start..].iter().take_while(|key| (key.0, key.1) < least).count();
            end += rights[end..].iter().take_while(|key| (key.0, key.1) <= (remainder, fillers)).count();
            if start < end {
                let new = rights[start.max(kept)..end].iter();
                right.extend(new.map(|key| Subset { code: key.2, fillers: -key.1 }));
                kept = end;
                left.push((Subset { code, fillers }, right.len() - (end - start)..right.len()));
            }
        }
        Some(Self { counts: counts.to_vec(), filler: at, kinds: [left_kinds, right_kinds], left, right })
    }

    /// Every group that weighs no more than `limit`.
    pub fn within(&self, weights: &[i64], limit: i128, work: &mut Work) -> Option<Vec<(i128, Counts)>> {
        let [left, right] = self.weigh(weights, work)?;
        let mut found = Vec::new();
        for (at, (subset, range)) in self.left.iter().enumerate() {
            work.spend(range.len() / 2)?;
            for other in range.clone().filter(|other| left[at] + right[*other] <= limit) {
                work.spend(8 * self.counts.len())?;
                if subset.code + self.right[other].code != 0 {
                    found.push((left[at] + right[other], self.group(at, other)));
                }
            }
        }
        Some(found)
    }

    /// The weight of each subset in `left` and in `right`.
    fn weigh(&self, weights: &[i64], work: &mut Work) -> Option<[Vec<i128>; 2]> {
        let [one, other] = self.kinds.each_ref().map(|kinds| totals(kinds, &self.counts, |at| weights[at]));
        work.spend((one.len() + other.len()) / 4 + 3 * (self.left.len() + self.right.len()))?;
        let weigh = |subset: &Subset, totals: &[i64]| {
            i128::from(totals[subset.code]) + i128::from(subset.fillers) * i128::from(weights[self.filler])
        };
        Some([
            self.left.iter().map(|(subset, _)| weigh(subset, &one)).collect(),
            self.right.iter().map(|subset| weigh(subset, &other)).collect(),
        ])
    }

    fn group(&self, left: usize, right: usize) -> Counts {
        let subsets = [self.left[left].0, self.right[right]];
        let mut group = vec![0; self.counts.len()];
        group[self.filler] = (subsets[0].fillers + subsets[1].fillers) as usize;
        for (Subset { mut code, .. }, kinds) in subsets.into_iter().zip(&self.kinds) {
            for &kind in kinds {
                group[kind] = code % (self.counts[kind] + 1);
                code /= self.counts[kind] + 1;
            }
        }
        group
    }
}

impl Scales for Halves {
    fn lightest(&mut self, weights: &[i64], wanted: usize, work: &mut Work) -> Option<Vec<(i128, Counts)>> {
        let [left, right] = self.weigh(weights, work)?;
        let mut best: Vec<(i128, usize, usize)> = Vec::new();
        // The positions in the range that nothing later in it undercuts.
        let mut window: VecDeque<usize> = VecDeque::new();
        let mut end = 0;
        for (at, (subset, range)) in self.left.iter().enumerate() {
            for next in end..range.end {
                while window.back().is_some_and(|last| right[*last] >= right[next]) {
                    window.pop_back();
                }
                window.push_back(next);
            }
            end = range.end;
            while window.front().is_some_and(|first| *first < range.start) {
                window.pop_front();
            }
            let partner = match subset.code {
                0 => range.clone().filter(|other| self.right[*other].code != 0).min_by_key(|at| right[*at]),
                _ => window.front().copied(),
            };
            let Some(partner) = partner else { continue };
            let found = (left[at] + right[partner], at, partner);
            if best.get(wanted - 1).is_none_or(|worst| found < *worst) {
                best.insert(best.partition_point(|other| *other < found), found);
                best.truncate(wanted);
            }
        }
        Some(best.into_iter().map(|(weight, one, other)| (weight, self.group(one, other))).collect())
    }
}

/// What each subset of some kinds adds up to, by its code.
fn totals(kinds: &[usize], counts: &[usize], each: impl Fn(usize) -> i64) -> Vec<i64> {
    let mut totals = vec![0];
    for &kind in kinds {
        let (without, each) = (totals.len(), each(kind));
        for copy in 0..counts[kind] {
            let start = totals.len();
            totals.extend_from_within(copy * without..);
            totals[start..].iter_mut().for_each(|total| *total += each);
        }
    }
    totals
}
