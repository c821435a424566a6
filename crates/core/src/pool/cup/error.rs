//! Why a match is not taken.

use serde::Serialize;

use crate::name::Name;
use crate::pool::names::LookupError;

/// `teams` is a match's two names, and a round is its word.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum CupError {
    NoMatches,
    NoFixtures,
    TooManyMatches { limit: usize },
    UnknownRound { text: String },
    UncertainRound { text: String },
    BadKickOff { text: String },
    KickOffNeeded { teams: Vec<String> },
    RoundNeeded { teams: Vec<String> },
    PlaysItself { team: String },
    MatchTwice { teams: Vec<String> },
    RoundHasMatch { teams: Vec<String>, other: Vec<String> },
    KnockOutLevel { teams: Vec<String> },
    ShootOutLevel,
    ShootOutNotNeeded,
    WinnerNotPlaying { text: String },
    WinnerDiffers { teams: Vec<String> },
    After90Higher { teams: Vec<String> },
    OtherSeason,
    UncertainTeam { text: String, cause: LookupError },
    NameIsListed { text: Name },
    AnswerInUse { team: String, entry: usize },
    NoSuchMatch { teams: Vec<String> },
    MatchLeftFeed { teams: Vec<String>, other: Vec<String> },
    ScoreKept { teams: Vec<String>, kept: String, offered: String },
    ScoreUndone { teams: Vec<String>, offered: String },
    ResultKept { event: Name },
    ResultUndone { event: Name },
    NothingToRank { event: Name },
    MatchesHaveNoPlaces,
}
