//! What each place is worth once the number of players is known.

use std::collections::HashSet;
use std::iter::Sum;
use std::ops::Add;

use super::{Percent, Rules, RulesError, Share};
use crate::limits;
use crate::money::Amount;

/// The money on one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    /// Charged to every player, the holder too, once the place is won.
    pub each_pays: Amount,
    /// Already in the pot.
    pub pot: Amount,
}

impl Purse {
    pub fn total(self, players: usize) -> Amount {
        self.each_pays.times(players) + self.pot
    }
}

impl Add for Purse {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { each_pays: self.each_pays + other.each_pays, pot: self.pot + other.pot }
    }
}

impl Sum for Purse {
    fn sum<I: Iterator<Item = Self>>(purses: I) -> Self {
        purses.fold(Self::default(), Add::add)
    }
}

/// The whole pot, divided exactly.
#[derive(Clone, Debug)]
pub struct Purses {
    /// By event, then by place.
    pub events: Vec<Vec<Purse>>,
    pub charity: Amount,
    /// What no prize claims. It goes back to the players at the end.
    pub spare: Amount,
}

impl Rules {
    /// Refuses rules that cannot be paid exactly by this many players.
    pub fn check(&self, players: usize) -> Result<(), RulesError> {
        if self.events.is_empty() {
            return Err(RulesError::NoEvents);
        }
        if self.events.len() > limits::EVENTS {
            return Err(RulesError::TooManyEvents { limit: limits::EVENTS });
        }
        let mut labels = HashSet::new();
        if let Some(event) = self.events.iter().find(|event| !labels.insert(&event.label)) {
            return Err(RulesError::DuplicateEvent { label: event.label.to_string() });
        }
        if self.events.iter().any(|event| !(1..=limits::PLACES).contains(&event.prizes.len())) {
            return Err(RulesError::BadPlaces { limit: limits::PLACES });
        }
        let amounts = self.prizes().map(|prize| prize.each_pays).chain(self.fixed_shares());
        if !amounts.chain([self.buy_in, self.worst_loss().times(players)]).all(Amount::is_in_range) {
            return Err(RulesError::StakesTooLarge { limit: self.currency.of(Amount::LIMIT) });
        }
        let total = self.percents().map(|percent| percent.0).reduce(u32::saturating_add).map(Percent);
        if let Some(total) = total.filter(|total| *total != Percent::WHOLE) {
            return Err(RulesError::PercentsNotWhole { total: total.to_string() });
        }
        let (prizes, pot) = (self.fixed_shares().sum(), self.buy_in.times(players));
        if prizes > pot {
            return Err(RulesError::PrizesExceedPot {
                prizes: self.currency.of(prizes),
                pot: self.currency.of(pot),
            });
        }
        if pot.is_positive() && self.shares().next().is_none() {
            return Err(RulesError::BuyInWithoutPrizes);
        }
        Ok(())
    }

    /// Percentages round down, and the odd units go one each to the first that are listed.
    pub fn purses(&self, players: usize) -> Purses {
        let rest = self.buy_in.times(players) - self.fixed_shares().sum();
        let rounded = |percent: Percent| {
            let exact = i128::from(rest.0) * i128::from(percent.0) / i128::from(Percent::WHOLE.0);
            Amount(i64::try_from(exact).unwrap_or_default())
        };
        let mut spare = rest - self.percents().map(rounded).sum();
        let mut take = |share: Option<Share>| match share {
            None | Some(Share::BasisPoints(Percent(0))) => Amount::ZERO,
            Some(Share::Fixed(amount)) => amount,
            Some(Share::BasisPoints(percent)) => {
                let odd = spare.min(Amount(1));
                spare -= odd;
                rounded(percent) + odd
            }
        };
        let events = (self.events.iter())
            .map(|event| {
                event
                    .prizes
                    .iter()
                    .map(|prize| Purse { each_pays: prize.each_pays, pot: take(prize.pot) })
                    .collect()
            })
            .collect();
        let charity = take(self.charity.as_ref().map(|charity| charity.share));
        Purses { events, charity, spare }
    }

    pub(super) fn shares(&self) -> impl Iterator<Item = Share> {
        self.prizes().filter_map(|prize| prize.pot).chain(self.charity.iter().map(|charity| charity.share))
    }

    fn fixed_shares(&self) -> impl Iterator<Item = Amount> {
        self.shares().filter_map(|share| match share {
            Share::Fixed(amount) => Some(amount),
            Share::BasisPoints(_) => None,
        })
    }

    fn percents(&self) -> impl Iterator<Item = Percent> {
        self.shares().filter_map(|share| match share {
            Share::Fixed(_) => None,
            Share::BasisPoints(percent) => Some(percent),
        })
    }
}
