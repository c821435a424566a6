//! Who stands where in one contest. A placing knows nothing of money or of points.

use crate::draw::PlayerId;
use crate::games::GameState;
use crate::pool::rules::{Abandoned, Disqualified, EventId};
use crate::pool::{Outcome, Winner};

/// Something on the list, or a player's whole hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contender {
    Listed(Winner),
    Hand(PlayerId),
}

#[derive(Clone, Debug)]
pub enum Placing {
    Waiting,
    /// It was still to come when the race was called off.
    Cancelled,
    Void,
    Ranked {
        groups: Vec<Tied>,
        /// Nobody else will be placed.
        complete: bool,
    },
}

/// Contenders who share a place.
#[derive(Clone, Debug)]
pub struct Tied {
    /// From 1. After two who are tied for first comes third.
    pub place: usize,
    pub placed: Vec<Placed>,
    /// Those who finished here, and gave up the place when they were disqualified.
    pub struck: Vec<Winner>,
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub who: Contender,
    /// Keeps the place, and wins nothing with it.
    pub disqualified: bool,
}

impl Placing {
    pub fn groups(&self) -> &[Tied] {
        match self {
            Self::Ranked { groups, .. } => groups,
            Self::Waiting | Self::Cancelled | Self::Void => &[],
        }
    }

    /// How many places are taken.
    pub fn filled(&self) -> usize {
        self.groups().iter().map(|tied| tied.placed.len()).sum()
    }

    pub fn ranks_teams(&self) -> bool {
        let first = self.groups().iter().flat_map(|tied| &tied.placed).next();
        first.is_some_and(|placed| matches!(placed.who, Contender::Listed(Winner::Team(_))))
    }
}

impl GameState<'_> {
    /// An event's result as it stands after any disqualification.
    pub fn placing(self, id: EventId) -> Placing {
        let (when, called_off) = (self.rules().when, self.happened.abandoned.is_some());
        let is_void = |id: EventId| {
            self.happened.results.get(&id).is_some_and(|result| result.outcome == Outcome::Void)
        };
        let result = match self.happened.results.get(&id) {
            _ if self.is_refunded() => return Placing::Cancelled,
            Some(result) if result.outcome != Outcome::Void => result,
            Some(_) => return Placing::Void,
            // Nobody should have to void each jersey of a stage that was not raced.
            None if self.rules().stage_of(id).is_some_and(is_void) => return Placing::Void,
            None if called_off => return Placing::Cancelled,
            None => return Placing::Waiting,
        };
        let mut place = 1;
        let groups = result.outcome.groups().iter().map(|finishers| {
            let mut tied = Tied { place, placed: Vec::new(), struck: Vec::new() };
            for winner in finishers {
                let disqualified = self.is_struck(winner, id);
                if disqualified && when.disqualified == Disqualified::MoveUp {
                    tied.struck.push(winner.clone());
                } else {
                    tied.placed.push(Placed { who: Contender::Listed(winner.clone()), disqualified });
                }
            }
            place += tied.placed.len();
            tied
        });
        Placing::Ranked { groups: groups.collect(), complete: called_off || result.complete }
    }

    /// Whether the race was called off under rules that cancel every bet.
    pub(crate) fn is_refunded(self) -> bool {
        self.happened.abandoned.is_some() && self.rules().when.abandoned == Abandoned::Refund
    }

    /// Whether a disqualification costs someone what they won in an event.
    pub(crate) fn is_struck(self, who: &Winner, event: EventId) -> bool {
        self.rules().when.disqualified != Disqualified::Keep
            && self.happened.lineup.is_disqualified(who, event)
    }
}
