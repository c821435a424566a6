//! Points, each with its reason. Tables, statements and charts are folds over credits, whatever the game.

use super::GameState;
use super::hands::{Holders, Score, Scores};
use super::predictions::{Case, Prediction};
use super::questions::{Marks, QuestionId};
use crate::draw::{EntrantId, PlayerId};
use crate::pool::cup::RoundId;
use crate::pool::rules::{EventId, Points};

#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub seat: PlayerId,
    pub part: Part,
    /// The position of the match that it came with.
    pub fixture: Option<usize>,
    pub points: Points,
    pub earned: Earned,
}

/// What points are added up under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::From)]
pub enum Part {
    Event(EventId),
    Round(RoundId),
    Question(QuestionId),
}

#[derive(Clone, Copy, Debug)]
pub enum Earned {
    /// By an entrant in the seat's hand. The score is before any joker.
    Entrant(Score),
    Prediction(Prediction, Case),
    /// By so many right answers.
    Answers(u32),
    /// By naming a winner in a bracket.
    Winner(EntrantId),
    /// By still being in after a round.
    Survival,
}

/// A game's state, with what has been worked out of it for the entrants and the questions.
#[derive(Clone, Copy)]
pub(crate) struct Scorecard<'a> {
    pub state: GameState<'a>,
    pub scores: &'a Scores,
    pub holders: &'a Holders,
    pub marks: &'a Marks,
}

/// Credits are made as they are asked for, since a large pool has millions. None is of zero points.
pub(crate) trait Scoring {
    /// Everyone's from one part.
    fn credits_in(&self, _: Scorecard, _: Part, _each: &mut dyn FnMut(Credit)) {}

    /// One seat's from every part, in order.
    fn credits_of(&self, _: Scorecard, _: PlayerId) -> Vec<Credit> {
        Vec::new()
    }

    /// Each time that a seat took one of a part's first `places`, with the place. They count its wins,
    /// and part those who are level in a countback.
    fn finishes(&self, _: Scorecard, _: Part, _places: usize) -> Vec<(PlayerId, usize)> {
        Vec::new()
    }
}
