//! The rules that read a cup's matches: points for them, and prizes that are worked out from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reader::RulesReader;
use super::{Event, EventId, Points, Prize, RawValue, Rules, RulesError};
use crate::name::Name;
use crate::pool::cup::CupRound;

/// The `[matches]` of a rules file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchPoints {
    pub win: Points,
    pub draw: Points,
    pub goal: Points,
    pub clean_sheet: Points,
    pub shoot_out: ShootOut,
    /// For being in a round. None is zero.
    pub reach: BTreeMap<CupRound, Points>,
    pub champion: Points,
}

/// How a match that is decided on penalties counts for points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShootOut {
    #[default]
    Draw,
    Win,
}

/// What an event that follows from the matches ranks the teams by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Finish,
    WorstGroupRecord,
    MostScored,
    MostConceded,
    BiggestDefeat,
    TopScorer,
    FastestGoal,
    /// The points of `[matches]`. Rules that have them get one such event, which carries those points.
    Matches,
}

#[derive(Clone, Debug, Default)]
pub struct MatchesDraft {
    pub win: Option<RawValue>,
    pub draw: Option<RawValue>,
    pub goal: Option<RawValue>,
    pub clean_sheet: Option<RawValue>,
    pub shoot_out: Option<RawValue>,
    pub reach: Vec<(CupRound, RawValue)>,
    pub champion: Option<RawValue>,
}

impl MatchPoints {
    /// The rounds that `reach` can name.
    pub const ROUNDS: [CupRound; 6] = [
        CupRound::RoundOf64,
        CupRound::RoundOf32,
        CupRound::RoundOf16,
        CupRound::QuarterFinal,
        CupRound::SemiFinal,
        CupRound::Final,
    ];

    pub(super) fn all(&self) -> impl Iterator<Item = Points> {
        let for_matches = [self.win, self.draw, self.goal, self.clean_sheet, self.champion];
        for_matches.into_iter().chain(self.reach.values().copied())
    }
}

impl ShootOut {
    pub const ALL: [Self; 2] = [Self::Draw, Self::Win];

    pub fn word(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

impl Measure {
    /// Those that `from` can name.
    pub const PRIZES: [Self; 7] = [
        Self::Finish,
        Self::WorstGroupRecord,
        Self::MostScored,
        Self::MostConceded,
        Self::BiggestDefeat,
        Self::TopScorer,
        Self::FastestGoal,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Finish => "finish",
            Self::WorstGroupRecord => "worst-group-record",
            Self::MostScored => "most-scored",
            Self::MostConceded => "most-conceded",
            Self::BiggestDefeat => "biggest-defeat",
            Self::TopScorer => "top-scorer",
            Self::FastestGoal => "fastest-goal",
            Self::Matches => "matches",
        }
    }
}

impl Rules {
    /// Whether anything here follows from matches.
    pub fn is_cup(&self) -> bool {
        let mut after_stages = self.events.iter().rev().take_while(|event| !event.stage && !event.daily);
        after_stages.any(|event| event.from.is_some())
            || self.game().is_on_matches()
            || self.questions.iter().any(|question| question.from.is_some())
    }

    /// The event that carries the points of `[matches]`.
    pub fn matches_event(&self) -> Option<EventId> {
        self.matches.as_ref()?;
        self.event_ids().find(|id| self.event(*id).from == Some(Measure::Matches))
    }

    pub(super) fn check_matches(&self) -> Result<(), RulesError> {
        let carriers = self.events.iter().filter(|event| event.from == Some(Measure::Matches)).count();
        if carriers != usize::from(self.matches.is_some()) {
            return Err(RulesError::TableWithoutPoints);
        }
        match self.matches.iter().flat_map(MatchPoints::all).find(|points| !points.is_in_range()) {
            Some(points) => Err(RulesError::BadPoints { text: points.to_string(), limit: Points::LIMIT }),
            None => Ok(()),
        }
    }
}

impl RulesReader {
    pub(super) fn match_points(&mut self, draft: &MatchesDraft) -> MatchPoints {
        let shoot_out = self.choice("shoot_out", draft.shoot_out.as_ref(), ShootOut::ALL, ShootOut::word);
        let reach = draft.reach.iter().map(|(round, written)| (*round, self.points(written)));
        let reach = reach.filter(|(_, points)| *points != Points::ZERO).collect();
        let [win, draw, goal, clean_sheet, champion] =
            [&draft.win, &draft.draw, &draft.goal, &draft.clean_sheet, &draft.champion]
                .map(|written| written.as_ref().map_or(Points::ZERO, |written| self.points(written)));
        MatchPoints { win, draw, goal, clean_sheet, shoot_out, reach, champion }
    }
}

impl Event {
    /// One that follows from the matches, has so many places, and pays nothing.
    pub(crate) fn following(from: Measure, places: usize) -> Option<Self> {
        Some(Self {
            label: Name::parse(from.word()).ok()?,
            stage: false,
            daily: false,
            teams: false,
            last_place: false,
            prizes: vec![Prize::default(); places],
            points: Vec::new(),
            team_points: Vec::new(),
            from: Some(from),
        })
    }
}
