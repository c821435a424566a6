//! One match: who plays, when, and how it ended. Its JSON is stored.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::CupRound;
use crate::name::Name;
use crate::pool::Winner;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub round: CupRound,
    /// None for a place that is still to be filled.
    pub teams: [Option<Winner>; 2],
    /// How many times these teams met before in this round.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub earlier: u8,
    /// It is the first of two legs, so it decides nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub first_leg: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kick_off: Option<KickOff>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Played>,
}

fn is_zero(count: &u8) -> bool {
    *count == 0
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
        (self.round, self.earlier) == (other.round, other.earlier) && self.has_teams_of(other)
    }

    /// Whether the two give one team different opponents in a round where it can have only one.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let shared = other.teams.iter().flatten().filter(|team| self.has(team)).count();
        let is_only_match = matches!(self.round, CupRound::Final | CupRound::ThirdPlace);
        self.round == other.round
            && self.round.is_knock_out()
            && self.round != CupRound::PlayOff
            && (shared == 1 || shared == 0 && is_only_match)
    }

    /// The same match, with its teams in the order that `other` has them.
    pub fn facing_as(mut self, other: &Self) -> Self {
        if self.teams != other.teams {
            self.teams.reverse();
            if let Some(played) = &mut self.played {
                played.score.reverse();
                played.goals.reverse();
                played.penalties.iter_mut().for_each(|penalties| penalties.reverse());
            }
        }
        self
    }

    /// `2-1`, or `3-3 (4-2)` after a shoot-out. Empty until it is played.
    pub fn score(&self) -> String {
        match self.result() {
            Some(([one, other], Some([kicks, others]))) => format!("{one}-{other} ({kicks}-{others})"),
            Some(([one, other], None)) => format!("{one}-{other}"),
            None => String::new(),
        }
    }

    /// The score and any shoot-out, which is all that a correction is about.
    pub fn result(&self) -> Option<([u8; 2], Option<[u8; 2]>)> {
        self.played.as_ref().map(|played| (played.score, played.penalties))
    }
}

/// As much as the source says. Only an instant can be put into a reader's zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum KickOff {
    Day(Date),
    /// By the clock at the ground, in a zone that is not given.
    Local(Date, Time),
    At(Timestamp),
}

impl KickOff {
    /// For putting matches in order. Where no zone is given, it may be hours out.
    pub fn roughly(self) -> Timestamp {
        let in_utc = |day: Date, time: Time| TimeZone::UTC.to_timestamp(day.to_datetime(time));
        match self {
            Self::At(instant) => instant,
            Self::Local(day, time) => in_utc(day, time).unwrap_or_default(),
            Self::Day(day) => in_utc(day, Time::constant(12, 0, 0, 0)).unwrap_or_default(),
        }
    }

    pub fn hours_from(self, other: Self) -> i64 {
        (self.roughly().as_second() - other.roughly().as_second()).abs() / 3600
    }

    /// The newer of two, unless it only says less about the same day.
    pub fn updated(self, newer: Self) -> Self {
        let is_vaguer = matches!(
            (self, newer),
            (Self::At(_), Self::Local(..)) | (Self::At(_) | Self::Local(..), Self::Day(_))
        );
        if is_vaguer && self.hours_from(newer) < 20 { self } else { newer }
    }
}

/// A finished match. Each pair is in the order of the teams.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    /// With extra time, and without any shoot-out.
    pub score: [u8; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub penalties: Option<[u8; 2]>,
    /// Under the team that gained them. There are fewer than the score where the source is silent.
    #[serde(default, skip_serializing_if = "no_goals")]
    pub goals: [Vec<Goal>; 2],
    /// The score was given at a desk, so nobody scored its goals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub awarded: bool,
}

impl Played {
    /// Whether every goal that was scored is listed.
    pub fn has_all_goals(&self) -> bool {
        self.awarded
            || self.goals.iter().zip(self.score).all(|(goals, count)| goals.len() == usize::from(count))
    }
}

fn no_goals(goals: &[Vec<Goal>; 2]) -> bool {
    goals.iter().all(Vec::is_empty)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub scorer: Option<Name>,
    pub minute: Option<Minute>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own: bool,
}

/// The minute and any added time, so that 45+3 comes before 46.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Minute(pub u8, pub u8);

impl fmt::Display for Minute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(minute, 0) => write!(f, "{minute}"),
            Self(minute, added) => write!(f, "{minute}+{added}"),
        }
    }
}
