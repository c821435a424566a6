//! A cup in words: its matches, its tables, and the prizes that follow from them.

mod calendar;
mod digest;
mod groups;
mod history;
mod json;
mod matches;
mod prizes;
mod rules;

pub use matches::MatchReport;

use super::words::{Language, say};
use crate::pool::cup::CupRound;

impl Language {
    pub fn round(self, round: CupRound) -> String {
        match round {
            CupRound::Group => say!(self, "round-group"),
            CupRound::PlayOff => say!(self, "round-play-off"),
            CupRound::RoundOf64 => say!(self, "round-of-64"),
            CupRound::RoundOf32 => say!(self, "round-of-32"),
            CupRound::RoundOf16 => say!(self, "round-of-16"),
            CupRound::SecondGroup => say!(self, "round-second-group"),
            CupRound::QuarterFinal => say!(self, "round-quarter-final"),
            CupRound::SemiFinal => say!(self, "round-semi-final"),
            CupRound::ThirdPlace => say!(self, "round-third-place"),
            CupRound::Final => say!(self, "round-final"),
        }
    }
}
