//! The points that matches and rounds bring each team.

use std::cmp::Ordering;

use super::{Cup, CupRound, Played};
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

fn for_match(rules: &MatchPoints, played: &Played, side: usize) -> Points {
    let (ours, theirs) = (played.score[side], played.score[1 - side]);
    let kicks = played.penalties.filter(|_| rules.shoot_out == ShootOut::Win && ours == theirs);
    let decider = kicks.unwrap_or(played.score);
    let result = match decider[side].cmp(&decider[1 - side]) {
        Ordering::Greater => rules.win,
        Ordering::Equal => rules.draw,
        Ordering::Less => Points::ZERO,
    };
    result + rules.goal.times(ours.into()) + rules.clean_sheet.times((theirs == 0).into())
}

impl Cup {
    /// In the order of play, and without those that bring nothing.
    pub fn gains(&self, rules: &MatchPoints) -> Vec<(&Winner, Gain, Points)> {
        let mut gains = Vec::new();
        for (at, fixture) in self.fixtures.iter().enumerate() {
            let Some((played, entered)) = fixture.game.played.as_ref().zip(fixture.entered) else { continue };
            let gain = Gain { earned: GainKind::Match, fixture: Some(at), since: entered.since };
            let teams = fixture.game.pair().into_iter().flatten().enumerate();
            gains.extend(teams.map(|(side, team)| (team, gain, for_match(rules, played, side))));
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
        if let Some(last) = self.the_final() {
            let fixture = last_match(last.winner, &|_| true);
            gains.push((
                last.winner,
                Gain { earned: GainKind::Champion, fixture, since: last.since },
                rules.champion,
            ));
        }
        gains.retain(|(.., points)| *points != Points::ZERO);
        gains.sort_by_key(|(team, gain, _)| (gain.fixture, *team));
        gains
    }
}
