//! A match's score and its goals. Their JSON is stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::name::Name;

/// A goal in one of these minutes may be in added time, written by a source that does not set that apart.
const PERHAPS_ADDED_TIME: std::ops::RangeInclusive<u8> = 91..=100;

/// A finished match. Each pair is in the order of the teams.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Only where the source gives it apart from the score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after_90: Option<[u8; 2]>,
    /// The source says that there was extra time, or is one that would not say so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub extra_time: bool,
}

impl Played {
    /// Whether every goal that was scored is listed.
    pub fn has_all_goals(&self) -> bool {
        self.awarded
            || self.goals.iter().zip(self.score).all(|(goals, count)| goals.len() == usize::from(count))
    }

    fn minutes(&self) -> impl Iterator<Item = Minute> {
        self.goals.iter().flatten().filter_map(|goal| goal.minute)
    }

    pub(super) fn has_goal_after_90(&self) -> bool {
        self.minutes().any(|minute| minute.0 > 90)
    }

    /// The score after 90 minutes by the goals' minutes. None unless every goal has one.
    pub(super) fn goals_in_90(&self) -> Option<[u8; 2]> {
        let count = |side: usize| {
            let minutes: Option<Vec<Minute>> = self.goals[side].iter().map(|goal| goal.minute).collect();
            let minutes = minutes.filter(|minutes| minutes.len() == usize::from(self.score[side]))?;
            u8::try_from(minutes.iter().filter(|minute| minute.0 <= 90).count()).ok()
        };
        Some([count(0)?, count(1)?])
    }

    /// Whether a goal's minute does not show on which side of the final whistle it came.
    pub(super) fn has_goal_in_doubt(&self) -> bool {
        self.minutes().all(|minute| minute.1 == 0)
            && self.minutes().any(|minute| PERHAPS_ADDED_TIME.contains(&minute.0))
    }

    pub(super) fn reverse(&mut self) {
        self.score.reverse();
        self.goals.reverse();
        self.penalties.iter_mut().chain(&mut self.after_90).for_each(|pair| pair.reverse());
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
