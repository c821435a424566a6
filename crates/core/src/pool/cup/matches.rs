//! One match: which it is, who plays, when, and how it ended. Its JSON is stored.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{CupRound, KickOff, Played};
use crate::name::Name;
use crate::pool::Winner;

/// A match's number: its source's where that has one, and otherwise the pool's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MatchNumber(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub round: CupRound,
    /// None for a place that is still to be filled.
    pub teams: [Option<Winner>; 2],
    /// How many times these teams met before in this round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: u8,
    /// It is the first of two legs, so it decides nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_leg: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kick_off: Option<KickOff>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub played: Option<Played>,
    /// It stays while the round, the kick-off and the teams' names change. Format 2 had none, and a match
    /// with an open place need not have one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<MatchNumber>,
    /// The source's own id, such as `football-data/537327`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub source_id: Option<Name>,
    /// The year in which its season starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub season: Option<i16>,
    /// What its source calls the round, such as `Matchday 7`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round_name: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: MatchState,
    /// The position among `teams` of the one that won or went through, where no score or shoot-out shows it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub winner: Option<usize>,
    /// For each open place, the match whose winner takes it, where the source says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows: [Option<MatchNumber>; 2],
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How far a match's kick-off can be relied on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchState {
    #[default]
    Firm,
    Provisional,
    /// It has no new date yet.
    Postponed,
    Cancelled,
}

/// How a match ended, which is all that a correction is about. Each pair is in the order of the teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// None if it was cancelled, or only its winner is known.
    pub score: Option<[u8; 2]>,
    pub penalties: Option<[u8; 2]>,
    pub winner: Option<usize>,
}

impl Match {
    /// None while a place is open.
    pub fn pair(&self) -> Option<[&Winner; 2]> {
        let [one, other] = &self.teams;
        Some([one.as_ref()?, other.as_ref()?])
    }

    pub fn side_of(&self, team: &Winner) -> Option<usize> {
        self.teams.iter().position(|side| side.as_ref() == Some(team))
    }

    pub fn has(&self, team: &Winner) -> bool {
        self.side_of(team).is_some()
    }

    pub fn has_teams_of(&self, other: &Self) -> bool {
        other.pair().is_some_and(|pair| pair.into_iter().all(|team| self.has(team)))
    }

    /// Whether the two are one match, perhaps as it was known at different times.
    pub fn is(&self, other: &Self) -> bool {
        match self.number.zip(other.number) {
            Some((one, another)) => one == another && self.has_teams_of(other),
            None => self.is_like(other),
        }
    }

    /// Whether the two are the same meeting of the same teams in one round, whatever their numbers.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.round, self.earlier) == (other.round, other.earlier) && self.has_teams_of(other)
    }

    /// Whether the two give one team different opponents in a round where it can have only one.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let shared = || other.teams.iter().flatten().filter(|team| self.has(team)).count();
        let is_only_match = matches!(self.round, CupRound::Final | CupRound::ThirdPlace);
        self.round == other.round
            && self.round.is_knock_out()
            && self.round != CupRound::PlayOff
            && !(self.is_cancelled() || other.is_cancelled())
            && (shared() == 1 || shared() == 0 && is_only_match)
    }

    /// The same match, with its teams in the order that `other` has them.
    pub fn facing_as(mut self, other: &Self) -> Self {
        if self.teams != other.teams {
            self.teams.reverse();
            self.played.iter_mut().for_each(Played::reverse);
            self.winner = self.winner.map(|side| usize::from(side == 0));
        }
        self
    }

    /// The number in `Matchday 7`, by which two sources' names for it compare.
    pub(crate) fn matchday(&self) -> Option<u32> {
        let name = self.round_name.as_ref().filter(|_| self.round == CupRound::Group)?;
        name.split(|c: char| !c.is_ascii_digit()).rfind(|digits| !digits.is_empty())?.parse().ok()
    }

    pub fn is_cancelled(&self) -> bool {
        self.state == MatchState::Cancelled
    }

    /// Whether it has a score or a winner, or will never be played.
    pub fn is_over(&self) -> bool {
        self.played.is_some() || self.winner.is_some() || self.is_cancelled()
    }

    /// None until it is over.
    pub fn result(&self) -> Option<Ending> {
        let played = self.played.as_ref();
        self.is_over().then(|| Ending {
            score: played.map(|played| played.score),
            penalties: played.and_then(|played| played.penalties),
            winner: self.winner,
        })
    }

    /// `2-1`, or `3-3 (4-2)` after a shoot-out. Empty until it is over.
    pub fn score(&self) -> String {
        self.result().map(|ending| ending.to_string()).unwrap_or_default()
    }

    /// None until it is played, and where that is in doubt.
    pub fn score_after_90(&self) -> Option<[u8; 2]> {
        let played = self.played.as_ref()?;
        let has_decider = played.penalties.is_some() || self.winner.is_some();
        let went_on = played.extra_time || has_decider && self.round.is_knock_out();
        if played.after_90.is_some() || played.awarded || played.score == [0, 0] {
            return played.after_90.or(Some(played.score));
        }
        if !(went_on || self.round.is_knock_out() && played.has_goal_after_90()) {
            return Some(played.score);
        }
        match played.goals_in_90()? {
            // A single match that is not level has no extra time, so its late goals were in added time.
            [one, other] if one != other && self.earlier == 0 && !went_on => Some(played.score),
            _ if played.has_goal_in_doubt() => None,
            score => Some(score),
        }
    }
}

impl Ending {
    /// How the first team did against the second. None if it was cancelled.
    pub fn outcome(self, counts_shoot_out: bool) -> Option<Ordering> {
        let named = self.winner.map(|side| if side == 0 { Ordering::Greater } else { Ordering::Less });
        let compared = |[one, other]: [u8; 2]| one.cmp(&other);
        match self.score.map(compared) {
            Some(Ordering::Equal) if counts_shoot_out => {
                self.penalties.map(compared).or(named).or(Some(Ordering::Equal))
            }
            by_score => by_score.or(named),
        }
    }
}

/// It reads the same in every language: a tick stands for a winner whose goals or kicks are not known.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |[one, other]: [u8; 2]| format!("{one}-{other}");
        let named = self.winner.map(|side| if side == 0 { "✓-✗" } else { "✗-✓" }.to_owned());
        match (self.score.map(pair), self.penalties.map(pair).or(named)) {
            (Some(score), Some(decider)) => write!(f, "{score} ({decider})"),
            (Some(only), None) | (None, Some(only)) => f.write_str(&only),
            (None, None) => f.write_str("✗-✗"),
        }
    }
}

impl fmt::Display for MatchNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
