//! Why rules are refused.

use serde::Serialize;

use crate::money::{AmountError, CurrencyError, Money};
use crate::name::NameError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum RulesError {
    RulesFaults {
        faults: Vec<RulesError>,
    },
    RulesLine {
        line: usize,
        cause: Box<RulesError>,
    },
    RulesSyntax {
        text: String,
    },
    RulesTooLong,
    TooManyPlaces {
        limit: usize,
    },
    NewerRules {
        format: String,
    },
    UnknownRule {
        key: String,
        candidates: Vec<&'static str>,
    },
    UnknownChoice {
        key: String,
        text: String,
        candidates: Vec<&'static str>,
    },
    RuleNeedsValue {
        key: String,
    },
    RuleNeedsFlag {
        key: String,
    },
    RuleNeedsTable {
        key: String,
    },
    NeedsDoubleBrackets {
        key: &'static str,
    },
    StagesCountAndLabels,
    EventWithoutName,
    NoEvents,
    TooManyEvents {
        limit: usize,
    },
    BadPlaces {
        limit: usize,
    },
    BadStages {
        text: String,
    },
    DuplicateEvent {
        label: String,
    },
    UnknownTeamStage {
        label: String,
    },
    BadPercent {
        text: String,
    },
    BadStakes {
        text: String,
    },
    BadPoints {
        text: String,
        limit: i64,
    },
    BadCount {
        key: &'static str,
        text: String,
        least: usize,
        most: usize,
    },
    BadBudget {
        text: String,
    },
    PicksWithoutCount,
    TiersNotCount {
        total: usize,
        count: usize,
    },
    NeedsStages {
        key: &'static str,
    },
    TableWithoutPoints,
    PredictWithBets,
    PredictOutOfRange,
    TableIsFixed,
    SurvivorWithQuestions,
    StrokesWithOtherScoring,
    StrokesBonusAboveZero,
    RoundPrizesNeedBestOfRound,
    BadLead {
        text: String,
    },
    BadCloses {
        text: String,
    },
    QuestionWithoutName,
    QuestionIsNumber {
        question: String,
    },
    FromNeedsList {
        question: String,
    },
    TooManyQuestions {
        limit: usize,
    },
    UnplacedWouldWin {
        label: String,
    },
    StakeMissing,
    StakeUnused,
    CharityWithoutShare,
    PotWithoutBuyIn,
    BuyInWithoutPrizes,
    BuyInPerNeedsDeal,
    PercentsNotWhole {
        total: String,
    },
    PrizesExceedPot {
        prizes: Money,
        pot: Money,
    },
    StakesTooLarge {
        limit: Money,
    },
    #[serde(untagged)]
    Amount(AmountError),
    #[serde(untagged)]
    Currency(CurrencyError),
    #[serde(untagged)]
    Name(NameError),
}

/// Gathers faults, so that one run reports them all.
#[derive(Default)]
pub(crate) struct RulesFaults(Vec<(Option<usize>, RulesError)>);

impl RulesFaults {
    const LISTED: usize = 30;

    pub fn add(&mut self, line: Option<usize>, fault: RulesError) {
        let fault = (line, fault);
        if self.0.len() < Self::LISTED && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    pub fn keep<T>(&mut self, line: Option<usize>, result: Result<T, RulesError>) -> Option<T> {
        result.map_err(|fault| self.add(line, fault)).ok()
    }

    pub fn finish(mut self) -> Result<(), RulesError> {
        self.0.sort_by_key(|(line, _)| *line);
        let placed = self.0.into_iter().map(|(line, cause)| match line {
            Some(line) => RulesError::RulesLine { line, cause: Box::new(cause) },
            None => cause,
        });
        let faults: Vec<RulesError> = placed.collect();
        if faults.is_empty() { Ok(()) } else { Err(RulesError::RulesFaults { faults }) }
    }
}
