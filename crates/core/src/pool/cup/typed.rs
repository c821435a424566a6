//! A match as a person types it.

use super::{CupError, CupRound, KickOff, MatchState, Played};
use crate::name::excerpt;
use crate::pool::rows::{MatchRow, TeamRow};

#[derive(Default)]
pub struct TypedMatch<'a> {
    pub teams: [&'a str; 2],
    pub played: Option<Played>,
    /// One of the two teams, as it is written there.
    pub winner: Option<&'a str>,
    pub is_void: bool,
    /// As [`KickOff::written`] reads it, or `none` for a match that is put off and has no new date.
    pub kick_off: Option<&'a str>,
    pub round: Option<&'a str>,
    pub leg: Option<u8>,
}

impl CupRound {
    pub fn typed(text: &str) -> Result<Self, CupError> {
        Self::named(text).ok_or_else(|| CupError::UnknownRound { text: excerpt(text) })
    }
}

impl TypedMatch<'_> {
    /// One that has not ended is a fixture, which needs its round or its kick-off.
    pub fn row(self) -> Result<MatchRow, CupError> {
        let Self { teams, played, winner, is_void, kick_off, round, leg } = self;
        if played.is_none() && winner.is_none() && !is_void && round.is_none() && kick_off.is_none() {
            return Err(CupError::NoMatches);
        }
        let side = |text: &str| {
            let is_it = |team: &&str| team.trim().to_lowercase() == text.trim().to_lowercase();
            teams.iter().position(is_it).ok_or_else(|| CupError::WinnerNotPlaying { text: excerpt(text) })
        };
        let (kick_off, state) = match kick_off.map(str::trim) {
            None => (None, None),
            Some(text) if text.eq_ignore_ascii_case("none") => (None, Some(MatchState::Postponed)),
            Some(text) => {
                let time =
                    KickOff::written(text).ok_or_else(|| CupError::BadKickOff { text: excerpt(text) })?;
                (Some(time), Some(MatchState::Firm))
            }
        };
        Ok(MatchRow {
            line: 1,
            kick_off,
            leg,
            teams: teams.map(|team| TeamRow::Named(team.to_owned())),
            played,
            winner: winner.map(side).transpose()?,
            state: is_void.then_some(MatchState::Cancelled).or(state),
            ..MatchRow::default()
        }
        .or_in_round(round))
    }
}

impl MatchRow {
    /// With a round that someone typed, unless it has its own. The pool knows what any other name means.
    pub fn or_in_round(self, text: Option<&str>) -> Self {
        let Some(text) = text.filter(|_| self.round.is_none() && self.round_name.is_none()) else {
            return self;
        };
        let round = CupRound::named(text);
        let is_own_name = round.is_none_or(|round| round.word() != text);
        Self { round, round_name: is_own_name.then(|| text.to_owned()), ..self }
    }
}
