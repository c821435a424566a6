//! How an event ended.

use serde::{Deserialize, Serialize};

use super::names::Found;

use crate::draw::EntrantId;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It is over, and nobody won.
    Void,
    /// From first place on. Those in one group are tied. Finishers beyond the paid places move up
    /// after a disqualification.
    Ranking(Vec<Vec<Winner>>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    Entrant(EntrantId),
    Team(Name),
    /// Someone who is not on the list.
    Outsider(Name),
}

impl From<Found> for Winner {
    fn from(found: Found) -> Self {
        match found {
            Found::Entrant(id) => Self::Entrant(id),
            Found::Team(name) => Self::Team(name),
        }
    }
}

impl Outcome {
    pub fn groups(&self) -> &[Vec<Winner>] {
        match self {
            Self::Void => &[],
            Self::Ranking(groups) => groups,
        }
    }

    pub fn finishers(&self) -> impl Iterator<Item = &Winner> {
        self.groups().iter().flatten()
    }

    /// Whether `other` adds nothing: it is the same, or the same as far as it goes and fills
    /// every paid place.
    pub fn covers(&self, other: &Self, places: usize) -> bool {
        self == other || other.finishers().count() >= places && self.groups().starts_with(other.groups())
    }

    /// Whether this only adds finishers to `earlier`, and so corrects nothing.
    pub fn extends(&self, earlier: &Self) -> bool {
        *earlier != Self::Void && self.groups().starts_with(earlier.groups())
    }
}
