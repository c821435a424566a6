//! All that follows from the rules, the results and the payments, down one pipe:
//! placings, then awards, then postings. Points only make more placings, whose contenders are hands.

mod awards;
mod contests;
mod finishers;
mod placing;
mod postings;
mod rounds;
mod tally;

pub use placing::{Contender, Placed, Placing, Tied};
pub use postings::{Cash, Ledger, Reason};
pub use tally::{Tally, ranked};

use super::cup::RoundId;
use super::rules::{EventId, Purse};
use super::{Party, Pool, Winner};
use crate::draw::PlayerId;
use crate::money::Amount;

/// A pool's accounts. Balances, with the pot's and the charity's, add up to zero.
#[derive(Clone, Debug)]
pub struct Books {
    /// By event.
    pub placings: Vec<Placing>,
    /// By event.
    pub events: Vec<Scored>,
    /// Each stage's or round's best players, where they are paid.
    pub stages: Vec<Scored>,
    /// The players' table, where it is paid.
    pub table: Option<Scored>,
    /// The bottom of the table, where it is paid.
    pub last: Option<Scored>,
    /// What the table would pay if the race ended now. None of it is posted.
    pub as_it_stands: Vec<Award>,
    /// None unless the rules give points.
    pub tally: Option<Tally>,
    pub ledger: Ledger,
    /// What each player has won, less their stakes, before any payment.
    pub winnings: Vec<Amount>,
    /// Each player's first places.
    pub wins: Vec<usize>,
    /// Pot money still to be won.
    pub unwon: Amount,
    pub charity_share: Amount,
    /// What the rules say, kept because they must read every prize to say it.
    pub has_money: bool,
    /// The players, the pot, the charity, and former players. A positive balance is owed money. A person's is
    /// all on their first seat.
    pub accounts: Vec<Amount>,
    is_finished: bool,
}

/// Something that has places, and prizes for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Event(EventId),
    /// The players, by their points on a stage and its dailies.
    Stage(EventId),
    Round(RoundId),
    /// The players, by all their points.
    Table,
    /// The same, from the bottom.
    Last,
}

impl Contest {
    pub fn event(self) -> Option<EventId> {
        match self {
            Self::Event(id) | Self::Stage(id) => Some(id),
            Self::Round(_) | Self::Table | Self::Last => None,
        }
    }
}

/// One contest's part in the books.
#[derive(Clone, Debug)]
pub struct Scored {
    pub contest: Contest,
    pub status: Status,
    /// What earlier stages passed on to this one.
    pub carried: Purse,
    pub awards: Vec<Award>,
    /// Finishers whose paid places went to those behind them.
    pub passed_over: Vec<Winner>,
    pub tiebreaks: Vec<Tiebreak>,
    /// Those who joined after it, and pay nothing for it.
    pub absent: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToCome,
    /// The places that pay or score, from this one on, are still to be filled.
    OpenFrom(usize),
    Decided,
    Void,
    RolledOver(EventId),
    /// The race was called off.
    Cancelled,
}

/// One place, or several that are tied.
#[derive(Clone, Debug)]
pub struct Award {
    /// From 1.
    pub place: usize,
    /// What is charged and paid. Nothing, where nobody holds any of the winners.
    pub purse: Purse,
    pub takers: Vec<Taker>,
    /// The stage that gets what nobody took.
    pub rolled_to: Option<EventId>,
}

#[derive(Clone, Debug)]
pub struct Taker {
    pub who: Contender,
    pub disqualified: bool,
    /// Each holder's part of the purse, before their own stake.
    pub shares: Vec<(PlayerId, Amount)>,
}

/// A game of Drop Out that settled a tie.
#[derive(Clone, Debug)]
pub struct Tiebreak {
    pub place: usize,
    /// With the seats, all that is needed to play it again.
    pub seed: String,
    pub seats: Vec<Winner>,
    pub winner: Winner,
}

impl Award {
    pub fn shares(&self) -> impl Iterator<Item = (PlayerId, Amount)> {
        self.takers.iter().flat_map(|taker| taker.shares.iter().copied())
    }
}

impl Status {
    pub fn is_open(self) -> bool {
        matches!(self, Self::ToCome | Self::OpenFrom(_))
    }
}

impl Books {
    pub fn balance(&self, player: PlayerId) -> Amount {
        self.accounts[player.0]
    }

    pub fn balance_of(&self, pool: &Pool, party: &Party) -> Amount {
        pool.account(party).map_or(Amount::ZERO, |account| self.accounts[account])
    }

    pub fn pot(&self) -> Amount {
        self.accounts[self.winnings.len()]
    }

    pub fn charity(&self) -> Amount {
        self.accounts[self.winnings.len() + 1]
    }

    pub fn event(&self, id: EventId) -> &Scored {
        &self.events[id.0]
    }

    /// None where the players' table, or a stage's, has no prizes.
    pub fn contest(&self, contest: Contest) -> Option<&Scored> {
        match contest {
            Contest::Event(id) => Some(self.event(id)),
            Contest::Stage(id) => self
                .stages
                .get(self.stages.binary_search_by_key(&Some(id), |stage| stage.contest.event()).ok()?),
            Contest::Round(id) => self.stages.get(id.0),
            Contest::Table => self.table.as_ref(),
            Contest::Last => self.last.as_ref(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl Pool {
    pub fn books(&self) -> Books {
        contests::run(self)
    }
}
