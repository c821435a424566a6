//! The rounds that a game of matches is played in, each under its source's name.

use std::collections::BTreeMap;

use super::{Cup, CupRound, KickOff, Match};
use crate::name::Name;

/// A round's position in the agenda.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoundId(pub usize);

/// A matchday, or a knock-out round with both its legs. The match for third place goes with the final.
#[derive(Clone, Debug)]
pub struct MatchRound {
    pub kind: CupRound,
    pub name: Option<Name>,
    /// The positions of its matches, in the order of play.
    pub fixtures: Vec<usize>,
    /// Its matches whose teams are not known yet.
    pub unfilled: Vec<Match>,
}

impl MatchRound {
    /// In order. Each match comes with its position, unless it has an open place.
    pub(crate) fn group<'a>(games: impl Iterator<Item = (Option<usize>, &'a Match)>) -> Vec<Self> {
        let mut games: Vec<(Option<usize>, &Match)> = games.collect();
        games.sort_by_key(|(_, game)| (game.kick_off.map(KickOff::roughly), game.number));
        let mut rounds = BTreeMap::new();
        for (order, (at, game)) in games.into_iter().enumerate() {
            let kind = if game.round == CupRound::ThirdPlace { CupRound::Final } else { game.round };
            let key = (kind, game.round_name.as_ref().filter(|_| kind.size().is_none()));
            let empty = || Self { kind, name: None, fixtures: Vec::new(), unfilled: Vec::new() };
            let (.., round) = rounds.entry(key).or_insert_with(|| (game.matchday(), order, empty()));
            round.name = round.name.take().or(game.round_name.clone().filter(|_| game.round == kind));
            match at {
                Some(at) => round.fixtures.push(at),
                None => round.unfilled.push(game.clone()),
            }
        }
        let mut rounds: Vec<(Option<u32>, usize, Self)> = rounds.into_values().collect();
        rounds.sort_by_key(|(matchday, order, round)| (round.kind, *matchday, *order));
        rounds.into_iter().map(|(.., round)| round).collect()
    }

    /// The same in every language.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(self.kind.word())
    }

    pub fn matches<'a>(&'a self, cup: &'a Cup) -> impl Iterator<Item = &'a Match> {
        self.fixtures.iter().map(|at| &cup.fixtures[*at].game).chain(&self.unfilled)
    }

    /// Whether no more of its matches are to be expected.
    pub(crate) fn is_whole(&self, cup: &Cup) -> bool {
        let is_held = |held: &CupRound| {
            *held == self.kind || *held == CupRound::ThirdPlace && self.kind == CupRound::Final
        };
        let is_full =
            self.kind.size().is_none() || cup.all_teams_in(self.kind).is_some() || !cup.awaits_final();
        self.unfilled.is_empty() && !cup.held.iter().any(is_held) && is_full
    }
}
