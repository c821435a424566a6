//! The rounds of a cup, and what people call them.

use serde::{Deserialize, Serialize};

use crate::pool::names::rounds::{RoundName, Said};

/// In the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CupRound {
    /// Any matchday of the groups, or of a league.
    #[default]
    Group,
    /// A knock-out round that only some teams play, for a place in the next.
    PlayOff,
    #[serde(rename = "round-of-64")]
    RoundOf64,
    #[serde(rename = "round-of-32")]
    RoundOf32,
    #[serde(rename = "round-of-16")]
    RoundOf16,
    /// Groups again, for those who came through the first.
    SecondGroup,
    QuarterFinal,
    SemiFinal,
    ThirdPlace,
    Final,
}

impl CupRound {
    /// The likeliest first, for someone to choose from.
    pub const ALL: [Self; 10] = [
        Self::Group,
        Self::RoundOf32,
        Self::RoundOf16,
        Self::QuarterFinal,
        Self::SemiFinal,
        Self::ThirdPlace,
        Self::Final,
        Self::PlayOff,
        Self::RoundOf64,
        Self::SecondGroup,
    ];

    /// The round that a file or a person means.
    pub fn named(text: &str) -> Option<Self> {
        match RoundName::read(text)?.said {
            Said::Round(round) => Some(round),
            Said::Qualifying => Some(Self::PlayOff),
            Said::Nth(_) | Said::Vague => None,
        }
    }

    /// As a rules file and the JSON write it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::PlayOff => "play-off",
            Self::RoundOf64 => "round-of-64",
            Self::RoundOf32 => "round-of-32",
            Self::RoundOf16 => "round-of-16",
            Self::SecondGroup => "second-group",
            Self::QuarterFinal => "quarter-final",
            Self::SemiFinal => "semi-final",
            Self::ThirdPlace => "third-place",
            Self::Final => "final",
        }
    }

    pub fn is_knock_out(self) -> bool {
        !matches!(self, Self::Group | Self::SecondGroup)
    }
}
