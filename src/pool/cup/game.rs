//! One match: when it is, and how it ended.

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};

use crate::name::Name;

/// As much as the source says. Only an instant can be put into a reader's zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum KickOff {
    Day(Date),
    /// By the clock at the ground, in a zone that is not given.
    Local(Date, Time),
    At(Timestamp),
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
