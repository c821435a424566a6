//! The best split of balances that have few enough subsets, or small enough sums.

use super::halves::{self, Counts, Halves};
use super::simplex::{Relaxation, Scales};
use super::sums::Sums;
use super::{BalanceCounts, IN_REACH, Split, Work, cover};

/// With more, the relaxation alone would use up the work.
const MOST_KINDS: usize = 64;

/// Improves a split and its bound until they meet, or the work runs out.
pub fn split(tally: &BalanceCounts, mut best: Split, work: &mut Work) -> Split {
    if !best.is_proven() && tally.kinds() <= MOST_KINDS {
        improve(tally, &mut best, work);
    }
    best
}

fn improve(tally: &BalanceCounts, best: &mut Split, work: &mut Work) -> Option<()> {
    let (balances, counts): (Vec<i64>, Counts) = tally.iter().unzip();
    let as_counts = |group: &BalanceCounts| {
        let mut counts = vec![0; balances.len()];
        group.iter().for_each(|(balance, n)| counts[balances.partition_point(|b| *b < balance)] = n);
        counts
    };
    let as_tallies = |groups: Vec<Counts>| -> Vec<BalanceCounts> {
        groups.into_iter().map(|group| balances.iter().copied().zip(group).collect()).collect()
    };
    let mut known: Vec<Counts> = best.groups.iter().map(as_counts).collect();
    known.dedup();
    let mut scales = scales(&balances, &counts, work)?;
    let mut relaxed = Relaxation::new(&counts, known);
    let solved = relaxed.solve(&mut *scales, false, work);
    best.most = best.most.min(relaxed.weights.as_ref()?.most_groups());
    if !best.is_proven() {
        let rounded = round(&balances, counts.clone(), &relaxed, work);
        if rounded.len() > best.groups.len() {
            best.groups = as_tallies(rounded);
        }
    }
    solved?;
    if best.is_proven() || halves::size_of(&counts) > IN_REACH {
        return Some(());
    }
    let mut halves = Halves::new(&balances, &counts, work)?;
    relaxed.solve(&mut halves, true, work)?;
    while !best.is_proven() {
        match cover::find(&halves, &counts, relaxed.weights.as_ref()?, best.groups.len() + 1, work)? {
            Some(groups) => best.groups = as_tallies(groups),
            None => best.most = best.groups.len(),
        }
    }
    Some(())
}

/// The cheaper way to weigh these accounts' groups, if either is within reach.
fn scales(balances: &[i64], counts: &[usize], work: &mut Work) -> Option<Box<dyn Scales>> {
    let subsets = halves::size_of(counts);
    match Sums::new(balances, counts) {
        Some(sums) if subsets > IN_REACH || sums.steps() < subsets => Some(Box::new(sums)),
        _ if subsets <= IN_REACH => Some(Box::new(Halves::new(balances, counts, work)?)),
        _ => None,
    }
}

/// Keeps the groups that the relaxation takes whole, or else the one that it takes most, and relaxes
/// what is left. When the work runs out, that is the last group.
fn round(balances: &[i64], mut left: Counts, relaxed: &Relaxation, work: &mut Work) -> Vec<Counts> {
    let mut groups = Vec::new();
    let mut latest = None;
    loop {
        let relaxed = latest.as_ref().unwrap_or(relaxed);
        let mut taken: Vec<(&Counts, f64)> = relaxed.taken().collect();
        taken.sort_by(|a, b| b.1.total_cmp(&a.1));
        let before = groups.len();
        for (group, times) in taken {
            for _ in 0..((times + 1e-3) as usize).max(usize::from(groups.len() == before)) {
                if group.iter().zip(&left).all(|(taken, left)| taken <= left) {
                    left.iter_mut().zip(group).for_each(|(left, taken)| *left -= taken);
                    groups.push(group.clone());
                }
            }
        }
        if left.iter().all(|count| *count == 0) {
            return groups;
        }
        let Some(mut scales) = scales(balances, &left, work).filter(|_| groups.len() > before) else {
            groups.push(left);
            return groups;
        };
        let mut next = Relaxation::new(&left, relaxed.known.clone());
        next.solve(&mut *scales, false, work);
        latest = Some(next);
    }
}
