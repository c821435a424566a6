//! The brackets that are worth adding up: one of each, and none that another is sure to beat.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::{Knockout, PlayerBracket};

/// Each of 64 teams can win six matches.
const WORDS: usize = 6;
/// How many of the leaders each bracket is held against.
const RIVALS: usize = 16;

/// A set of results, each of which is one team winning one match.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ResultSet([u64; WORDS]);

impl ResultSet {
    fn insert(&mut self, result: usize) {
        self.0[result / 64] |= 1 << (result % 64);
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(word, mut bits)| {
            std::iter::from_fn(move || {
                let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(word * 64 + bit)
            })
        })
    }
}

pub struct DistinctBracket {
    /// Above those of the contender who has fewest.
    pub points: i64,
    pub backs: ResultSet,
    /// How many players have this bracket and these points.
    pub players: u32,
}

pub struct Contenders {
    pub all: Vec<DistinctBracket>,
    /// By player. None for one who cannot come first.
    pub lanes: Vec<Option<usize>>,
    /// By result.
    pub worths: Vec<i64>,
    /// The result in which a team wins a match, by match and then by team.
    pub results: Vec<Vec<Option<usize>>>,
}

impl Contenders {
    pub fn new(knockout: &Knockout, players: &[PlayerBracket]) -> Self {
        let (mut worths, mut results) = (Vec::new(), Vec::new());
        for (game, winners) in knockout.matches.iter().zip(knockout.winners()) {
            let mut by_team = vec![None; knockout.strengths.len()];
            for (team, _) in winners {
                by_team[team] = Some(worths.len());
                worths.push(i64::from(game.worth));
            }
            results.push(by_team);
        }
        let backed = |picks: &PlayerBracket| {
            let mut backs = ResultSet::default();
            let named = picks.winners.iter().zip(&results);
            named.filter_map(|(team, by_team)| by_team[(*team)?]).for_each(|result| backs.insert(result));
            (picks.points, backs)
        };
        let brackets: Vec<(i64, ResultSet)> = players.iter().map(backed).collect();
        let mut leaders = brackets.clone();
        leaders.sort_by_key(|(points, _)| Reverse(*points));
        leaders.truncate(RIVALS);
        let is_beaten = |&(points, backs): &(i64, ResultSet)| {
            leaders.iter().take_while(|(ahead, _)| *ahead > points).any(|(ahead, rival)| {
                points + backs.without(*rival).iter().map(|result| worths[result]).sum::<i64>() < *ahead
            })
        };
        let (mut all, mut known) = (Vec::<DistinctBracket>::new(), HashMap::new());
        let lane = |bracket @ &(points, backs): &(i64, ResultSet)| {
            let lane = (*known.entry(*bracket).or_insert_with(|| {
                let lane = (!is_beaten(bracket)).then_some(all.len())?;
                all.push(DistinctBracket { points, backs, players: 0 });
                Some(lane)
            }))?;
            all[lane].players += 1;
            Some(lane)
        };
        let lanes = brackets.iter().map(lane).collect();
        let fewest = all.iter().map(|contender| contender.points).min().unwrap_or_default();
        all.iter_mut().for_each(|contender| contender.points -= fewest);
        Self { all, lanes, worths, results }
    }

    /// The most that any can end with.
    pub fn ceiling(&self) -> i64 {
        let most =
            |it: &DistinctBracket| it.points + it.backs.iter().map(|result| self.worths[result]).sum::<i64>();
        self.all.iter().map(most).max().unwrap_or_default()
    }
}
