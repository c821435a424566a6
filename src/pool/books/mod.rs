//! The money that follows from the rules, the results and the payments.

mod placing;
mod scoring;
mod statement;

pub use statement::Item;

use super::rules::{EventId, Purse};
use super::{Pool, Winner};
use crate::draw::PlayerId;
use crate::money::Amount;

/// A pool's accounts. Balances, with the pot's and the charity's, add up to zero.
#[derive(Clone, Debug)]
pub struct Books {
    /// In the rules' order.
    pub events: Vec<Scored>,
    /// What each player has won, less their stakes, before any payment.
    pub winnings: Vec<Amount>,
    /// Each player's first places.
    pub wins: Vec<usize>,
    /// Each player's part of the pot money that nobody won.
    pub refunds: Vec<Amount>,
    /// Pot money still to be won.
    pub unwon: Amount,
    pub charity_share: Amount,
    /// What the rules say, kept because they must read every prize to say it.
    pub has_money: bool,
    /// The players, then the pot, then the charity. A positive balance is owed money.
    pub(super) accounts: Vec<Amount>,
}

/// One event's part in the books.
#[derive(Clone, Debug)]
pub struct Scored {
    pub status: Status,
    /// What earlier stages passed on to this one.
    pub carried: Purse,
    pub awards: Vec<Award>,
    /// Finishers whose paid places went to those behind them.
    pub passed_over: Vec<Winner>,
    pub tiebreaks: Vec<Tiebreak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToCome,
    /// The paid places from this one on are still to be filled.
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
    pub winner: Winner,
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
    /// What it adds to one player's balance.
    pub fn net(&self, player: PlayerId) -> Amount {
        self.shares().filter(|(holder, _)| *holder == player).map(|(_, won)| won).sum::<Amount>()
            - self.purse.each_pays
    }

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

    pub fn pot(&self) -> Amount {
        self.accounts[self.winnings.len()]
    }

    pub fn charity(&self) -> Amount {
        self.accounts[self.winnings.len() + 1]
    }

    pub fn event(&self, id: EventId) -> &Scored {
        &self.events[id.0]
    }

    pub fn is_finished(&self) -> bool {
        !self.events.iter().any(|event| event.status.is_open())
    }
}

impl Pool {
    pub fn books(&self) -> Books {
        let players = self.setup.players.len();
        let scoring::Season { events, charity_share, refund } = scoring::score(self);

        let (mut winnings, mut wins) = (vec![Amount::ZERO; players], vec![0; players]);
        let (mut staked, mut won) = (self.rules().buy_in, Amount::ZERO);
        for award in events.iter().flat_map(|event| &event.awards) {
            staked += award.purse.each_pays;
            for (player, amount) in award.shares() {
                winnings[player.0] += amount;
                wins[player.0] += usize::from(award.place == 1);
                won += amount;
            }
        }
        let mut refunds = vec![Amount::ZERO; players];
        for (player, amount) in self.draw.iter().flat_map(|draw| &draw.deal.seats).zip(refund.split(players))
        {
            refunds[player.0] = amount;
        }
        for (winning, refund) in winnings.iter_mut().zip(&refunds) {
            *winning += *refund - staked;
        }

        let unwon = staked.times(players) - won - refund - charity_share;
        let mut accounts = winnings.clone();
        accounts.extend([unwon, charity_share]);
        for paid in self.payments.iter().map(|paid| &paid.payment) {
            if let (Some(from), Some(to)) = (self.account(&paid.from), self.account(&paid.to)) {
                accounts[from] += paid.amount;
                accounts[to] -= paid.amount;
            }
        }
        let has_money = self.rules().has_money();
        Books { events, winnings, wins, refunds, unwon, charity_share, has_money, accounts }
    }
}
