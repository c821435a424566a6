//! Decides whether so many groups are possible, by trying all that the weights leave room for.
//!
//! The groups' weights add up to the total, so what each weighs above the lightest comes out of one
//! small allowance.

use std::collections::HashMap;

use super::Work;
use super::halves::{Counts, Halves};
use super::simplex::Weights;

/// A deeper search could overflow a thread's stack, and would not finish.
const MOST_GROUPS: usize = 400;

/// A split into `wanted` groups, or `Some(None)` if there is none. `None` if the work ran out first.
pub fn find(
    halves: &Halves,
    counts: &[usize],
    weights: &Weights,
    wanted: usize,
    work: &mut Work,
) -> Option<Option<Vec<Counts>>> {
    let allowance = weights.total - weights.lightest * wanted as i128;
    if allowance < 0 {
        return Some(None);
    }
    (wanted <= MOST_GROUPS).then_some(())?;
    let mut groups = halves.within(&weights.each, weights.lightest + allowance, work)?;
    groups.sort_unstable();
    let candidate = |(weight, group): (i128, Counts)| Candidate {
        excess: weight - weights.lightest,
        members: group.into_iter().enumerate().filter(|(_, count)| *count > 0).collect(),
    };
    let candidates: Vec<Candidate> = groups.into_iter().map(candidate).collect();
    let mut search = Search { left: counts.to_vec(), too_many: HashMap::new(), work };
    search.cover(&candidates.iter().collect::<Vec<_>>(), wanted, allowance)
}

struct Candidate {
    excess: i128,
    /// Each kind in the group, with its count.
    members: Vec<(usize, usize)>,
}

struct Search<'a> {
    left: Counts,
    /// For accounts that were left before, a number of groups that they cannot make.
    too_many: HashMap<Counts, usize>,
    work: &'a mut Work,
}

impl Search<'_> {
    fn cover(
        &mut self,
        candidates: &[&Candidate],
        wanted: usize,
        allowance: i128,
    ) -> Option<Option<Vec<Counts>>> {
        if wanted == 1 {
            return Some(Some(vec![self.left.clone()]));
        }
        self.work.spend(2 * self.left.len())?;
        if self.too_many.get(&self.left).is_some_and(|too_many| *too_many <= wanted) {
            return Some(None);
        }
        let light = &candidates[..candidates.partition_point(|group| group.excess <= allowance)];
        self.work.spend(10 * light.len() + 50)?;
        let fits = |group: &&Candidate| group.members.iter().all(|(kind, count)| *count <= self.left[*kind]);
        let candidates: Vec<&Candidate> = light.iter().copied().filter(fits).collect();
        let mut choices = vec![0_usize; self.left.len()];
        candidates.iter().flat_map(|group| &group.members).for_each(|(kind, _)| choices[*kind] += 1);
        // Every account is in some group, so it is enough to try the groups of the hardest to place.
        let hardest =
            (0..choices.len()).filter(|kind| self.left[*kind] > 0).min_by_key(|kind| choices[*kind]);
        for group in candidates.iter().filter(|group| group.members.iter().any(|m| Some(m.0) == hardest)) {
            let mut taken = vec![0; self.left.len()];
            for &(kind, count) in &group.members {
                taken[kind] = count;
                self.left[kind] -= count;
            }
            let rest = self.cover(&candidates, wanted - 1, allowance - group.excess)?;
            group.members.iter().for_each(|(kind, count)| self.left[*kind] += count);
            if let Some(mut groups) = rest {
                groups.push(taken);
                return Some(Some(groups));
            }
        }
        self.too_many.insert(self.left.clone(), wanted);
        Some(None)
    }
}
