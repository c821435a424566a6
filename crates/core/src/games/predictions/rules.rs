//! The `[predict]` of a rules file.

use jiff::{SignedDuration, Span, SpanRelativeTo};
use serde::{Deserialize, Serialize};

use super::Case;
use crate::draw::field;
use crate::limits;
use crate::name::{Name, excerpt};
use crate::pool::cup::{CupRound, MATCHES, Match, MatchNumber};
use crate::pool::names::fold;
use crate::pool::rules::{Points, RawValue, RulesError, RulesReader};

const LONGEST_LEAD: SignedDuration = SignedDuration::from_hours(24 * 30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Predict {
    pub ask: Ask,
    /// In the order of [`Case::SCORING`].
    pub points: [Points; 6],
    pub score_after: ScoreAfter,
    /// A round, by its word or its name, and how many times its points count.
    pub multiply: Vec<(Name, u32)>,
    /// How many times one match in each round counts, if a player names it.
    pub joker: Option<u32>,
    pub closes: Closes,
    pub lead_minutes: u32,
    pub only: Selection,
    /// How many rounds the list has. A round's share of the pot is reckoned by it.
    pub rounds: usize,
}

/// Which matches count. Where it is empty, all do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    pub teams: Vec<Name>,
    pub rounds: Vec<Name>,
    pub skip: Vec<MatchNumber>,
}

macro_rules! words {
    ($($name:ident { $($variant:ident = $word:literal),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            $(#[serde(rename = $word)] $variant,)*
        }

        impl $name {
            /// The default comes first.
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }
    )*};
}

words! {
    Ask { Score = "score", Result = "result" }
    ScoreAfter { Ninety = "90", ExtraTime = "extra-time", Penalties = "penalties" }
    Closes { KickOff = "kick-off", Round = "round", Start = "start" }
}

#[derive(Clone, Debug, Default)]
pub struct PredictDraft {
    pub ask: Option<RawValue>,
    /// In the order of [`Case::SCORING`].
    pub points: [Option<RawValue>; 6],
    pub score_after: Option<RawValue>,
    pub multiply: Vec<(String, RawValue)>,
    pub joker: Option<RawValue>,
    pub closes: Option<RawValue>,
    pub lead: Option<RawValue>,
    pub teams: Vec<RawValue>,
    pub rounds: Vec<RawValue>,
    pub skip: Vec<RawValue>,
}

impl PredictDraft {
    pub(crate) fn read(&self, reader: &mut RulesReader) -> Predict {
        let ask = reader.choice("ask", self.ask.as_ref(), Ask::ALL, Ask::word);
        let given = self.points.each_ref().map(|points| points.as_ref().map(|points| reader.points(points)));
        let [exact, difference, draw, result_and_goals, result, goals] = match (given, ask) {
            ([.., None, _], Ask::Result) => [None, None, None, None, Some(Points(1)), None],
            ([.., result, _], Ask::Result) => [None, None, None, None, result, None],
            ([None, None, None, None, None, None], _) => {
                [Some(4), Some(3), None, None, Some(2), None].map(|points| points.map(Points))
            }
            _ => given,
        };
        let right = |points: Option<Points>| points.or(result).unwrap_or_default();
        let factor = |reader: &mut RulesReader, key, written: &RawValue, least| {
            u32::try_from(reader.count(key, written, least, limits::JOKER)).unwrap_or(1)
        };
        let multiply = self.multiply.iter().filter_map(|(round, times)| {
            let round = reader.name(&RawValue { text: round.clone(), line: times.line })?;
            Some((round, factor(reader, "multiply", times, 1)))
        });
        let multiply = multiply.collect();
        let number = |written| u32::try_from(reader.count("skip", written, 0, u32::MAX as usize)).ok();
        let skip = self.skip.iter().filter_map(number).map(MatchNumber).collect();
        let [teams, rounds] =
            [&self.teams, &self.rounds].map(|all| all.iter().filter_map(|it| reader.name(it)).collect());
        let lead = self.lead.as_ref().and_then(|lead| reader.faults.keep(lead.line, minutes(&lead.text)));
        Predict {
            ask,
            points: [
                right(exact),
                right(difference),
                right(draw),
                right(result_and_goals),
                right(result),
                goals.unwrap_or_default(),
            ],
            score_after: reader.choice(
                "score_after",
                self.score_after.as_ref(),
                ScoreAfter::ALL,
                ScoreAfter::word,
            ),
            multiply,
            joker: self.joker.as_ref().map(|times| factor(reader, "joker", times, 2)),
            closes: reader.choice("closes", self.closes.as_ref(), Closes::ALL, Closes::word),
            lead_minutes: lead.unwrap_or_default(),
            only: Selection { teams, rounds, skip },
            rounds: 0,
        }
    }
}

fn minutes(text: &str) -> Result<u32, RulesError> {
    let span = if text.trim() == "0" { Some(Span::new()) } else { text.trim().parse().ok() };
    (span.and_then(|span: Span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()))
        .filter(|lead| *lead <= LONGEST_LEAD)
        .and_then(|lead| u32::try_from(lead.as_mins()).ok())
        .ok_or_else(|| RulesError::BadLead { text: excerpt(text) })
}

/// Whether a text is the name of a match's round, or the word for it.
pub(super) fn names_round(text: &str, game: &Match) -> bool {
    text == game.round.word()
        || game.round_name.as_ref().is_some_and(|name| fold(name) == fold(text))
        || game.round.is_knock_out() && CupRound::named(text) == Some(game.round)
}

impl Predict {
    pub fn points_for(&self, case: Case) -> Points {
        self.points.get(case as usize).copied().unwrap_or_default()
    }

    /// How many times a match counts for everyone. The one for third place goes with the final.
    pub fn factor(&self, game: &Match) -> u32 {
        let of = |game: &Match| self.multiply.iter().find(|(round, _)| names_round(round, game));
        let as_final = || of(&Match { round: CupRound::Final, ..Match::default() });
        let found = of(game).or_else(|| as_final().filter(|_| game.round == CupRound::ThirdPlace));
        found.map_or(1, |(_, factor)| *factor)
    }

    pub(super) fn is_in_range(&self) -> bool {
        let mut factors = self.multiply.iter().map(|(_, factor)| factor).chain(&self.joker);
        let Selection { teams, rounds, skip } = &self.only;
        self.points.iter().all(|points| points.is_in_range())
            && factors.all(|factor| (1..=limits::JOKER).contains(&(*factor as usize)))
            && [self.rounds, self.multiply.len(), teams.len(), rounds.len(), skip.len()]
                .iter()
                .all(|n| *n <= MATCHES)
    }

    pub(super) fn line(&self) -> String {
        let mut parts = vec![format!("predict {}", self.ask.word())];
        parts.extend(Case::SCORING.map(|case| format!("{} {}", case.word(), self.points_for(case))));
        parts.push(format!("after {}", self.score_after.word()));
        parts.push(format!("closes {} {}", self.closes.word(), self.lead_minutes));
        parts.extend(self.multiply.iter().map(|(round, factor)| format!("times {factor} {}", field(round))));
        parts.extend(self.joker.map(|factor| format!("joker {factor}")));
        parts.extend(self.only.teams.iter().map(|team| format!("team {}", field(team))));
        parts.extend(self.only.rounds.iter().map(|round| format!("round {}", field(round))));
        parts.extend(self.only.skip.iter().map(|number| format!("skip {number}")));
        parts.join("|")
    }
}
