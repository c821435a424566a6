//! Each part of the search by itself, since the quick ones leave the others little to do in a small case.

use proptest::prelude::*;

use super::halves::{Counts, Halves};
use super::simplex::{Relaxation, Scales};
use super::sums::Sums;
use super::*;
use crate::testing::seeded;

fn tallies() -> impl Strategy<Value = BalanceCounts> {
    let balanced = |mut counts: Vec<(i64, usize)>| {
        counts.push((-counts.iter().map(|(balance, count)| balance * *count as i64).sum::<i64>(), 1));
        counts.into_iter().filter(|(balance, _)| *balance != 0).collect::<BalanceCounts>()
    };
    let tallies = prop::collection::vec((-20_i64..20, 1..5_usize), 2..5).prop_map(balanced);
    tallies.prop_filter("nobody has a balance", |tally| tally.kinds() > 0)
}

/// Every choice of counts that adds up to zero, but the empty one.
fn every_group(balances: &[i64], counts: &[usize]) -> Vec<Counts> {
    let mut choices = vec![Vec::new()];
    for count in counts {
        choices =
            choices.iter().flat_map(|start| (0..=*count).map(|n| [&start[..], &[n]].concat())).collect();
    }
    choices.into_iter().skip(1).filter(|group| total(group, balances) == 0).collect()
}

fn total(group: &[usize], each: &[i64]) -> i128 {
    group.iter().zip(each).map(|(count, each)| *count as i128 * i128::from(*each)).sum()
}

fn most_groups(groups: &[Counts], left: &[usize]) -> usize {
    let Some(first) = left.iter().position(|count| *count > 0) else { return 0 };
    let without = |group: &Counts| left.iter().zip(group).map(|(a, b)| a.checked_sub(*b)).collect();
    let rests = groups.iter().filter(|group| group[first] > 0).filter_map(without);
    rests.map(|rest: Counts| 1 + most_groups(groups, &rest)).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn both_scales_find_the_lightest_group(tally in tallies(), weights in [1..99_i64, 1..99, 1..99, 1..99, 1..99]) {
        let (work, (balances, counts)): (_, (Vec<i64>, Counts)) = (&mut Work(STEPS), tally.iter().unzip());
        let groups = every_group(&balances, &counts);
        let least = groups.iter().map(|group| total(group, &weights)).min().unwrap();
        let by_halves = Halves::new(&balances, &counts, work).unwrap().lightest(&weights, 4, work).unwrap();
        let by_sums = Sums::new(&balances, &counts).unwrap().lightest(&weights, 4, work).unwrap();
        prop_assert_eq!(by_halves[0].0, least);
        prop_assert!(by_sums[0].0 == least || by_sums[0].0 < least && !groups.contains(&by_sums[0].1));
        for (weight, group) in by_halves.iter().chain(&by_sums) {
            prop_assert_eq!((total(group, &balances), total(group, &weights)), (0, *weight));
        }
    }

    #[test]
    fn the_bounds_hold_and_the_full_search_finds_just_the_most(tally in tallies()) {
        let (work, (balances, counts)): (_, (Vec<i64>, Counts)) = (&mut Work(STEPS), tally.iter().unzip());
        let groups = every_group(&balances, &counts);
        let most = most_groups(&groups, &counts);
        prop_assert!(bound::by_remainders(&tally, work) >= most);

        let mut halves = Halves::new(&balances, &counts, work).unwrap();
        let mut relaxed = Relaxation::new(&counts, Vec::new());
        relaxed.solve(&mut halves, false, work).unwrap();
        let weights = relaxed.weights.unwrap();
        prop_assert!(weights.most_groups() >= most);
        let found = cover::find(&halves, &counts, &weights, most, work).unwrap().unwrap();
        prop_assert!(found.len() == most && found.iter().all(|group| groups.contains(group)));
        prop_assert_eq!(cover::find(&halves, &counts, &weights, most + 1, work), Some(None));
    }
}
