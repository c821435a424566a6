//! A match as any file writes it.

use super::goals;
use super::when::When;
use crate::error::RowFault;
use crate::text::vocabulary::{fold, listed};

use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::{MatchState, Played};

/// What a file says of a match's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchStatus {
    /// If it has a score.
    Over,
    Awarded,
    Pending,
    /// Not over, in a file that cannot say more. Any score is only the score so far.
    InPlay,
    Provisional,
    /// Postponed or abandoned. Another row may take its place.
    PutOff,
    Cancelled,
}

const STATUSES: [(MatchStatus, &str); 6] = [
    (
        MatchStatus::Over,
        "true yes finished final ft fulltime played complete completed ended over matchfinished aet pen ap \
         afterextratime afterpenalties result finalizado terminado jugado fin amaituta amaitua bukatuta jokatuta",
    ),
    (MatchStatus::Awarded, "awarded awd wo walkover forfeit adjudicado"),
    (
        MatchStatus::Pending,
        "false no scheduled timed inplay inprogress live paused extratime penaltyshootout ns notstarted tbd tbc tba \
         upcoming pending fixture future ht halftime 1h 2h et firsthalf secondhalf v vs na pendiente programado \
         porjugar enjuego envivo endirecto descanso jokatzeke jokoan zuzenean",
    ),
    (MatchStatus::Provisional, "provisional behinbehinekoa"),
    (
        MatchStatus::PutOff,
        "postponed ppd pp pst suspended susp abandoned abd interrupted aplazado suspendido atzeratuta etenda",
    ),
    (
        MatchStatus::Cancelled,
        "cancelled canceled canc annulled void cancelado anulado bertanbehera baliogabetua",
    ),
];

impl MatchStatus {
    pub fn named(text: &str) -> Option<Self> {
        // The minute of a match in play.
        if text.strip_suffix(['\'', '’']).is_some_and(|minute| goals::minute(minute, "").is_some()) {
            return Some(Self::Pending);
        }
        let word = fold(text);
        let known = || STATUSES.iter().find_map(|(status, words)| listed(words, &word).then_some(*status));
        if word.is_empty() { Some(Self::Over) } else { known() }
    }

    /// Beside a score, a word that is not known may mean that the match is still in play.
    pub fn read(text: &str, played: Option<&Played>) -> Result<Self, RowFault> {
        let flags = [("1 y si bai", Self::Over), ("0 n ez", Self::InPlay)];
        Self::named(text)
            .or(flags.into_iter().find_map(|(words, status)| listed(words, &fold(text)).then_some(status)))
            .or(played.is_none().then_some(Self::Pending))
            .ok_or_else(|| RowFault::RowUnknownStatus { text: excerpt(text) })
    }
}

#[derive(Clone, Default)]
pub struct Draft {
    pub line: usize,
    pub source_id: Option<String>,
    pub number: Option<u32>,
    pub season: Option<i16>,
    /// The part of the cup that the round is in, where a file has both.
    pub stage: String,
    pub round: String,
    pub group: String,
    pub leg: Option<u8>,
    pub when: When,
    pub teams: [String; 2],
    /// None where the file has no way to say.
    pub status: Option<MatchStatus>,
    pub played: Option<Played>,
    pub winner: Option<usize>,
}

/// The first year in a text such as `Premier League 2026/27`.
pub fn season(text: &str) -> Option<i16> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    numbers.find(|year| (1900..2200).contains(year))
}

impl Draft {
    pub fn may_be_over(&self) -> bool {
        matches!(self.status, None | Some(MatchStatus::Over | MatchStatus::Awarded))
    }

    pub fn state(&self) -> Option<MatchState> {
        Some(match self.status? {
            MatchStatus::InPlay => return None,
            MatchStatus::Over | MatchStatus::Awarded | MatchStatus::Pending => MatchState::Firm,
            MatchStatus::Provisional => MatchState::Provisional,
            MatchStatus::PutOff => MatchState::Postponed,
            MatchStatus::Cancelled => MatchState::Cancelled,
        })
    }

    pub fn label(&self) -> String {
        excerpt(&self.teams.join(" – "))
    }
}
