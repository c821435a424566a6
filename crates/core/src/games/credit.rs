//! Points, each with its reason. Tables, statements and charts are folds over credits, whatever the game.

use super::GameState;
use super::hands::{Holders, Score, Scores};
use crate::draw::PlayerId;
use crate::pool::rules::{EventId, Points};

#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub seat: PlayerId,
    pub event: EventId,
    /// The position of the match that it came with.
    pub fixture: Option<usize>,
    pub points: Points,
    pub earned: Earned,
}

#[derive(Clone, Copy, Debug)]
pub enum Earned {
    /// By an entrant in the seat's hand. The score is before any joker.
    Entrant(Score),
}

/// A game's state, with what has been worked out of it for the entrants.
#[derive(Clone, Copy)]
pub(crate) struct Scorecard<'a> {
    pub state: GameState<'a>,
    pub scores: &'a Scores,
    pub holders: &'a Holders,
}

/// Credits are made as they are asked for, since a large pool has millions. None is of zero points.
pub(crate) trait Scoring {
    /// Everyone's from one event.
    fn credits_in(&self, card: Scorecard, event: EventId, each: &mut dyn FnMut(Credit));

    /// One seat's from every event, in order.
    fn credits_of(&self, card: Scorecard, seat: PlayerId) -> Vec<Credit>;

    /// Each time that a seat took one of an event's first `places`, with the place. They count its wins,
    /// and part those who are level in a countback.
    fn finishes(&self, card: Scorecard, event: EventId, places: usize) -> Vec<(PlayerId, usize)>;
}
