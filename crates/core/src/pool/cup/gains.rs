//! The points that matches and rounds bring each team.

use std::cmp::Ordering;

use super::{Cup, CupRound, Ending};
use crate::pool::rules::{MatchPoints, Points, ShootOut};
use crate::pool::{EntryNumber, Winner};

/// Why a team has some points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub earned: GainKind,
    /// The position of the match, or for a round of the team's last one before it.
    pub fixture: Option<usize>,
    /// The points go to whoever held the team at this entry.
    pub since: EntryNumber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GainKind {
    Match,
    Round(CupRound),
    Champion,
}

fn for_match(rules: &MatchPoints, ending: Ending, side: usize) -> Points {
    let outcome = ending.outcome(rules.shoot_out == ShootOut::Win);
    let result = match outcome.map(|outcome| if side == 0 { outcome } else { outcome.reverse() }) {
        Some(Ordering::Greater) => rules.win,
        Some(Ordering::Equal) => rules.draw,
        Some(Ordering::Less) | None => Points::ZERO,
    };
    let for_goals = |score: [u8; 2]| {
        rules.goal.times(score[side].into()) + rules.clean_sheet.times((score[1 - side] == 0).into())
    };
    result + ending.score.map(for_goals).unwrap_or_default()
}

impl Cup {
    /// In the order of play, and without those that bring nothing.
    pub fn gains(&self, rules: &MatchPoints) -> Vec<(&Winner, Gain, Points)> {
        let mut gains = Vec::new();
        for (at, fixture) in self.fixtures.iter().enumerate() {
            let Some((ending, entered)) = fixture.game.result().zip(fixture.entered) else { continue };
            let gain = Gain { earned: GainKind::Match, fixture: Some(at), since: entered.since };
            let teams = fixture.game.pair().into_iter().flatten().enumerate();
            gains.extend(teams.map(|(side, team)| (team, gain, for_match(rules, ending, side))));
        }
        let last_match = |team: &Winner, wanted: &dyn Fn(CupRound) -> bool| {
            (self.fixtures.iter())
                .rposition(|it| it.entered.is_some() && wanted(it.game.round) && it.game.has(team))
        };
        for (round, teams) in self.rounds() {
            let Some(points) = rules.reach.get(&round) else { continue };
            for team in teams {
                let since = self.reached.get(&(team.clone(), round)).copied().unwrap_or(EntryNumber(1));
                let fixture =
                    last_match(team, &|earlier| earlier < round).or(last_match(team, &|same| same == round));
                gains.push((team, Gain { earned: GainKind::Round(round), fixture, since }, *points));
            }
        }
        let champion = match self.league() {
            Some(league) => match league.places.first().map(Vec::as_slice) {
                Some([leader]) if league.is_plain => Some((*leader, league.since)),
                _ => None,
            },
            None => self.the_final().map(|last| (last.winner, last.since)),
        };
        if let Some((team, since)) = champion {
            let gain = Gain { earned: GainKind::Champion, fixture: last_match(team, &|_| true), since };
            gains.push((team, gain, rules.champion));
        }
        gains.retain(|(.., points)| *points != Points::ZERO);
        gains.sort_by_key(|(team, gain, _)| (gain.fixture, *team));
        gains
    }
}
