//! A match as a person types it.

use super::{CupError, CupRound, Played};
use crate::name::excerpt;
use crate::pool::rows::{MatchRow, TeamRow};

impl CupRound {
    pub fn typed(text: &str) -> Result<Self, CupError> {
        Self::named(text).ok_or_else(|| CupError::UnknownRound { text: excerpt(text) })
    }
}

impl MatchRow {
    /// With no score, it is a fixture, which needs its round.
    pub fn typed(
        teams: [&str; 2],
        played: Option<Played>,
        round: Option<&str>,
        leg: Option<u8>,
    ) -> Result<Self, CupError> {
        if played.is_none() && round.is_none() {
            return Err(CupError::NoMatches);
        }
        Ok(Self {
            line: 1,
            round: round.map(CupRound::typed).transpose()?,
            group: None,
            leg,
            kick_off: None,
            teams: teams.map(|team| TeamRow::Named(team.to_owned())),
            played,
        })
    }
}
