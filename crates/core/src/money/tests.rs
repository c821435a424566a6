use std::collections::{BTreeMap, HashMap};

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

/// The most groups, by taking the accounts away one at a time in every order.
fn most_groups(left: &mut BTreeMap<i64, i64>, known: &mut HashMap<Vec<i64>, usize>) -> usize {
    let counts: Vec<i64> = left.values().copied().collect();
    if let Some(most) = known.get(&counts) {
        return *most;
    }
    let closes = left.iter().map(|(balance, count)| balance * count).sum::<i64>() == 0;
    let mut most = 0;
    for (balance, count) in left.clone().into_iter().filter(|(_, count)| *count > 0) {
        left.insert(balance, count - 1);
        most = most.max(most_groups(left, known) + usize::from(closes));
        left.insert(balance, count);
    }
    known.insert(counts, most);
    most
}

fn assert_proven_fewest(balances: &[i64]) {
    let plan = fewest_transfers(balances).unwrap();
    assert_settles(balances, &plan);
    let mut counts = BTreeMap::new();
    balances.iter().filter(|balance| **balance != 0).for_each(|b| *counts.entry(*b).or_default() += 1);
    let fewest = counts.values().sum::<i64>() as usize - most_groups(&mut counts, &mut HashMap::new());
    assert_eq!((plan.transfers.len(), plan.minimal), (fewest, true), "{counts:?}");
}

/// Everyone pays each prize, and its winners split it to the cent.
fn pool(players: usize, prizes: &[(i64, Vec<usize>)]) -> Vec<i64> {
    let mut balances = vec![-prizes.iter().map(|(stake, _)| stake).sum::<i64>(); players];
    for (stake, winners) in prizes {
        let (prize, ways) = (stake * players as i64, winners.len() as i64);
        for (at, winner) in (0..).zip(winners) {
            balances[winner % players] += prize / ways + i64::from(at < prize % ways);
        }
    }
    balances
}

fn repeated(counts: &[(i64, usize)]) -> Vec<i64> {
    counts.iter().flat_map(|(balance, count)| vec![*balance; *count]).collect()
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

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn balances_that_repeat_are_settled_in_the_fewest(
        counts in prop::collection::vec((-25_i64..25, 1..7_usize), 1..6),
    ) {
        assert_proven_fewest(&balanced(repeated(&counts)));
    }

    #[test]
    fn a_large_pool_with_ties_is_settled_in_the_fewest(
        players in 23..=100_usize,
        prizes in prop::collection::vec(
            (prop::sample::select(vec![5_i64, 5, 10, 25]), prop::collection::vec(0..7_usize, 1..3)),
            1..12,
        ),
    ) {
        assert_proven_fewest(&pool(players, &prizes));
    }
}

#[test]
fn a_tour_with_a_different_winner_every_day_is_proven() {
    let stakes = [1; 21].into_iter().chain([10, 5, 2, 2, 5, 5]);
    let tied = |day: usize| if day % 6 == 5 { vec![day, 30 + day, 60 + day] } else { vec![day] };
    let prizes: Vec<_> = stakes.enumerate().map(|(day, stakes)| (7 * stakes, tied(day))).collect();
    for players in [40, 75, 100, 150] {
        let balances = pool(players, &prizes);
        let plan = fewest_transfers(&balances).unwrap();
        assert_settles(&balances, &plan);
        assert!(plan.minimal, "{players} players");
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

#[test]
fn huge_balances_beside_tiny_ones_are_settled() {
    assert_proven_fewest(&balanced(repeated(&[(-1, 9), (3, 2), (i64::MAX / 4, 3), (-i64::MAX / 8, 4)])));
    assert_proven_fewest(&balanced(repeated(&[(i64::MIN / 8, 7), (i64::MAX / 5, 3), (5, 2), (-10, 1)])));
}

/// People may be part-way through paying any of these plans, so a released planner's digest never changes.
#[test]
fn each_planner_keeps_its_plans() {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    // Players, entrants and the stake. With fewer entrants than players, hands are shared.
    let cases = [(12, 176, 50), (60, 176, 50), (100, 176, 33), (70, 32, 7), (90, 20, 100), (400, 176, 50)];
    let mut pools = Vec::new();
    for (players, entrants, stake) in cases {
        let mut holders = || (below(entrants)..players.max(entrants)).step_by(entrants).collect::<Vec<_>>();
        let stakes = [1; 21].into_iter().chain([10, 5, 2, 2, 5, 5]);
        let prizes: Vec<_> = stakes.map(|stakes| (stake * stakes, holders())).collect();
        pools.push(pool(players, &prizes));
    }
    pools.push(balanced((0..60).map(|_| below(20_000) as i64 - 10_000).collect()));
    let digest = |planner: Planner| {
        let plans =
            pools.iter().map(|pool| planner.plan(&pool.iter().copied().map(Amount).collect::<Vec<_>>()));
        let lines = plans
            .flat_map(|plan| plan.transfers)
            .map(|line| format!("{} {} {}\n", line.from, line.to, line.amount));
        crate::draw::sha256(lines.collect::<String>())[..16].to_owned()
    };
    assert_eq!([Planner::Subsets, Planner::Counts].map(digest), ["d4ef7b11fbca365b", "097a20fe12ee777f"]);
}
