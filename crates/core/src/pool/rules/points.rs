//! Points, and the table in which they rank the players.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use super::{Prize, Rules, RulesError};

/// Whole, and perhaps negative. The limits on a scale and on a joker keep every total within range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(pub i64);

impl Points {
    pub const ZERO: Self = Self(0);
    /// For one place, above or below zero.
    pub const LIMIT: i64 = 1_000_000;

    pub fn is_in_range(self) -> bool {
        (-Self::LIMIT..=Self::LIMIT).contains(&self.0)
    }

    pub fn times(self, factor: u32) -> Self {
        Self(self.0 * i64::from(factor))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The `[table]` of a rules file. Every pool that scores points has one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableRules {
    pub order: Order,
    pub ties: Ties,
    /// By place in the final table.
    pub prizes: Vec<Prize>,
    /// By place among each stage's best players.
    pub stage_prizes: Vec<Prize>,
    /// By place from the bottom.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub last_prizes: Vec<Prize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Most,
    Fewest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    #[default]
    Split,
    /// More stage wins, then more second places, and so on. In predictions, more exact scores.
    Countback,
    /// More rounds or stages won. One that several won counts in part for each.
    #[serde(rename = "rounds-won")]
    RoundsWon,
}

impl Order {
    pub const ALL: [Self; 2] = [Self::Most, Self::Fewest];

    pub fn word(self) -> &'static str {
        match self {
            Self::Most => "most",
            Self::Fewest => "fewest",
        }
    }
}

impl Ties {
    pub const ALL: [Self; 3] = [Self::Split, Self::Countback, Self::RoundsWon];

    pub fn word(self) -> &'static str {
        match self {
            Self::Split => "split",
            Self::Countback => "countback",
            Self::RoundsWon => "rounds-won",
        }
    }
}

impl Rules {
    /// For a game that ranks its players in one way only.
    pub(crate) fn need_plain_table(&self) -> Result<(), RulesError> {
        let is_plain = |table: &TableRules| table.order == Order::Most && table.ties == Ties::Split;
        if self.table.iter().all(is_plain) { Ok(()) } else { Err(RulesError::TableIsFixed) }
    }

    /// Finishing nowhere scores 0. So where the fewest points win and a worse place costs more, no place
    /// may cost more than 0. This is for new rules only: a stored pool keeps those that its players agreed to.
    pub fn check_order(&self) -> Result<(), RulesError> {
        if self.table.as_ref().is_none_or(|table| table.order != Order::Fewest) {
            return Ok(());
        }
        let rises = |scale: &[Points]| scale.windows(2).any(|pair| pair[1] > pair[0].max(Points::ZERO));
        match self.events.iter().find(|event| rises(&event.points) || rises(&event.team_points)) {
            Some(event) => Err(RulesError::UnplacedWouldWin { label: event.label.to_string() }),
            None => Ok(()),
        }
    }
}
