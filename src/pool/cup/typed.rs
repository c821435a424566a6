//! A match as a person types it.

use super::{CupError, CupRound, Played};
use crate::name::excerpt;
use crate::pool::rows::{MatchRow, TeamRow};

impl MatchRow {
    /// With no score, it is a fixture.
    pub fn typed(
        teams: [&str; 2],
        played: Option<Played>,
        round: Option<&str>,
        leg: Option<u8>,
    ) -> Result<Self, CupError> {
        let named =
            |text: &str| CupRound::named(text).ok_or_else(|| CupError::UnknownRound { text: excerpt(text) });
        Ok(Self {
            line: 1,
            round: round.map(named).transpose()?,
            group: None,
            leg,
            kick_off: None,
            teams: teams.map(|team| TeamRow::Named(team.to_owned())),
            played,
        })
    }
}

/// A score and a shoot-out that were typed apart, as one text.
pub fn with_shoot_out(score: &str, penalties: Option<&str>) -> String {
    penalties.map_or_else(|| score.to_owned(), |kicks| format!("{score} ({kicks} pen)"))
}
