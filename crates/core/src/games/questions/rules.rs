//! A `[[question]]` of a rules file.

use serde::{Deserialize, Serialize};

use crate::draw::field;
use crate::limits;
use crate::name::{Name, excerpt};
use crate::pool::cup::{CupRound, KickOff};
use crate::pool::rules::{MatchPoints, Points, RawValue, RulesError, RulesReader};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub name: Name,
    /// For each right answer.
    pub points: Points,
    /// The most that a player gives.
    pub answers: usize,
    /// Without it, the organiser answers.
    pub from: Option<AnswerSource>,
    pub choices: AnswerKind,
    /// Unless given: the first kick-off, else with the picks or the joining.
    pub closes: Option<KickOff>,
}

/// What in the matches answers a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerSource {
    Champion,
    RunnerUp,
    Third,
    TopScorer,
    /// The teams that play in it.
    #[serde(untagged)]
    Round(CupRound),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnswerKind {
    /// Someone on the pool's list. In a pool with no list, any text.
    List,
    Text,
    /// The nearest score.
    Number,
    Date,
    #[serde(untagged)]
    Options(Vec<Name>),
}

#[derive(Clone, Debug, Default)]
pub struct QuestionDraft {
    pub name: RawValue,
    pub points: Option<RawValue>,
    pub answers: Option<RawValue>,
    pub from: Option<RawValue>,
    /// One of the kinds' words, or several options.
    pub choices: Vec<RawValue>,
    pub closes: Option<RawValue>,
}

impl AnswerSource {
    pub fn all() -> [Self; 10] {
        let [a, b, c, d, e, f] = MatchPoints::ROUNDS.map(Self::Round);
        [Self::Champion, Self::RunnerUp, Self::Third, Self::TopScorer, f, e, d, c, b, a]
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Champion => "champion",
            Self::RunnerUp => "runner-up",
            Self::Third => "third",
            Self::TopScorer => "top-scorer",
            Self::Round(round) => round.word(),
        }
    }
}

impl AnswerKind {
    const WORDS: [&str; 4] = ["list", "text", "number", "date"];

    pub fn word(&self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Text => "text",
            Self::Number => "number",
            Self::Date => "date",
            Self::Options(_) => "options",
        }
    }

    pub fn goes_to_nearest(&self) -> bool {
        matches!(self, Self::Number | Self::Date)
    }
}

impl QuestionDraft {
    pub(crate) fn read(&self, reader: &mut RulesReader) -> Option<Question> {
        let choices = match self.choices.as_slice() {
            [] | [_] => {
                match reader.choice("choices", self.choices.first(), AnswerKind::WORDS, |word| word) {
                    "text" => AnswerKind::Text,
                    "number" => AnswerKind::Number,
                    "date" => AnswerKind::Date,
                    _ => AnswerKind::List,
                }
            }
            options => AnswerKind::Options(options.iter().filter_map(|option| reader.name(option)).collect()),
        };
        let from = self.from.as_ref();
        let from =
            from.map(|from| reader.choice("from", Some(from), AnswerSource::all(), AnswerSource::word));
        let closes = self.closes.as_ref().and_then(|RawValue { text, line }| {
            let fault = || RulesError::BadCloses { text: excerpt(text) };
            reader.faults.keep(*line, KickOff::written(text).ok_or_else(fault))
        });
        let question = Question {
            points: self.points.as_ref().map_or(Points(1), |points| reader.points(points)),
            answers: self.answers.as_ref().map_or(1, |most| reader.count("answers", most, 1, limits::PLACES)),
            name: reader.name(&self.name)?,
            from,
            choices,
            closes,
        };
        reader.faults.keep(self.name.line, question.check().map(|()| question))
    }
}

impl Question {
    pub(crate) fn check(&self) -> Result<(), RulesError> {
        let question = self.name.to_string();
        let most = match &self.choices {
            _ if self.from.is_some() && self.choices != AnswerKind::List => {
                return Err(RulesError::FromNeedsList { question });
            }
            // It would be taken for a match's number.
            _ if self.name.parse::<u32>().is_ok() => return Err(RulesError::QuestionIsNumber { question }),
            AnswerKind::Options(options) => options.len().saturating_sub(1).clamp(1, limits::PLACES),
            AnswerKind::Number | AnswerKind::Date => 1,
            AnswerKind::List | AnswerKind::Text => limits::PLACES,
        };
        if !self.points.is_in_range() {
            return Err(RulesError::BadPoints { text: self.points.to_string(), limit: Points::LIMIT });
        }
        let fault =
            || RulesError::BadCount { key: "answers", text: self.answers.to_string(), least: 1, most };
        (1..=most).contains(&self.answers).then_some(()).ok_or_else(fault)
    }

    pub(crate) fn ticket_line(&self) -> String {
        let mut line =
            format!("question {}|points {}|answers {}", field(&self.name), self.points, self.answers);
        line.extend(self.from.map(|from| format!("|from {}", from.word())));
        line.extend(self.closes.map(|closes| format!("|closes {closes}")));
        line += &format!("|{}", self.choices.word());
        if let AnswerKind::Options(options) = &self.choices {
            line.extend(options.iter().map(|option| format!("|{}", field(option))));
        }
        line
    }
}
