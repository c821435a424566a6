//! What each place is worth once the number of players is known.

use std::collections::HashSet;
use std::iter::Sum;
use std::ops::Add;

use super::{BuyInPer, Percent, Points, Prize, Rules, RulesError, Share};
use crate::games::Game;
use crate::games::questions::Question;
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
    /// By place in the players' table.
    pub table: Vec<Purse>,
    /// By stage, then by place among its best players.
    pub stages: Vec<Vec<Purse>>,
    /// By place from the bottom of the table.
    pub last: Vec<Purse>,
    pub charity: Amount,
    /// What no prize claims. It goes back to the players at the end.
    pub spare: Amount,
}

impl Rules {
    /// Refuses rules that could not be played, or whose stakes are too large for this many players.
    pub fn check(&self, players: usize) -> Result<(), RulesError> {
        if self.events.is_empty() && !self.scores_points() {
            return Err(RulesError::NoEvents);
        }
        if self.events.len() > limits::EVENTS {
            return Err(RulesError::TooManyEvents { limit: limits::EVENTS });
        }
        let mut labels = HashSet::new();
        let named = self.questions.iter().map(|question| &question.name);
        if let Some(label) =
            self.events.iter().map(|it| &it.label).chain(named).find(|it| !labels.insert(*it))
        {
            return Err(RulesError::DuplicateEvent { label: label.to_string() });
        }
        if self.buy_in_per == BuyInPer::Entrant && !matches!(self.game(), Game::Sweepstake) {
            return Err(RulesError::BuyInPerNeedsDeal);
        }
        self.check_asking()?;
        if self.events.iter().any(|event| !(1..=limits::PLACES).contains(&event.prizes.len())) {
            return Err(RulesError::BadPlaces { limit: limits::PLACES });
        }
        self.check_points()?;
        self.strokes.iter().try_for_each(|strokes| strokes.check(self))?;
        self.check_matches()?;
        self.check_stakes(players)?;
        let total = self.percents().map(|percent| percent.0).reduce(u32::saturating_add).map(Percent);
        if let Some(total) = total.filter(|total| *total != Percent::WHOLE) {
            return Err(RulesError::PercentsNotWhole { total: total.to_string() });
        }
        let pays_rounds = self.table.iter().flat_map(|it| &it.stage_prizes).any(|prize| prize.pot.is_some());
        if self.buy_in.is_positive() && self.shares().next().is_none() && !pays_rounds {
            return Err(RulesError::BuyInWithoutPrizes);
        }
        Ok(())
    }

    pub fn check_stakes(&self, players: usize) -> Result<(), RulesError> {
        let amounts = self.prizes().map(|prize| prize.each_pays).chain(self.fixed_shares());
        match amounts
            .chain([self.buy_in, (self.buy_in + self.side_bets()).times(players)])
            .all(Amount::is_in_range)
        {
            true => Ok(()),
            false => Err(RulesError::StakesTooLarge { limit: self.currency.of(Amount::LIMIT) }),
        }
    }

    fn check_asking(&self) -> Result<(), RulesError> {
        if self.questions.len() > limits::QUESTIONS {
            return Err(RulesError::TooManyQuestions { limit: limits::QUESTIONS });
        }
        if self.named_games().count() > 1 || self.game().is_on_matches() && !self.events.is_empty() {
            return Err(RulesError::PredictWithBets);
        }
        self.game().play().asking().map_or(Ok(()), |game| game.check_rules(self))?;
        self.questions.iter().try_for_each(Question::check)
    }

    fn check_points(&self) -> Result<(), RulesError> {
        let has_stages = self.stages().next().is_some();
        for scale in self.events.iter().flat_map(|event| [&event.points, &event.team_points]) {
            if let Some(points) = scale.iter().find(|points| !points.is_in_range()) {
                return Err(RulesError::BadPoints { text: points.to_string(), limit: Points::LIMIT });
            }
        }
        let table =
            self.table.iter().flat_map(|it| [&it.prizes, &it.stage_prizes, &it.last_prizes].map(Vec::len));
        let scales = self.events.iter().flat_map(|event| [event.points.len(), event.team_points.len()]);
        if table.chain(scales).any(|places| places > limits::PLACES) {
            return Err(RulesError::BadPlaces { limit: limits::PLACES });
        }
        if self.table.is_some() != self.scores_points() {
            return Err(RulesError::TableWithoutPoints);
        }
        if !has_stages
            && self.predict.is_none()
            && self.table.as_ref().is_some_and(|table| !table.stage_prizes.is_empty())
        {
            return Err(RulesError::NeedsStages { key: "stage_pot" });
        }
        self.picks.iter().try_for_each(|picks| picks.check(has_stages))
    }

    /// Refuses a pot that this many buy-ins do not fill.
    pub fn check_pot(&self, buy_ins: usize) -> Result<(), RulesError> {
        let (prizes, pot) = (self.fixed_prizes(), self.buy_in.times(buy_ins));
        if prizes > pot {
            return Err(RulesError::PrizesExceedPot {
                prizes: self.currency.of(prizes),
                pot: self.currency.of(pot),
            });
        }
        Ok(())
    }

    /// Percentages round down, and the odd units go one each to the first that are listed.
    pub fn purses(&self, buy_ins: usize) -> Purses {
        // While players are still joining, the fixed prizes may be more than the pot.
        let rest = (self.buy_in.times(buy_ins) - self.fixed_prizes()).max(Amount::ZERO);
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
        let mut purses = |prizes: &[Prize]| -> Vec<Purse> {
            prizes.iter().map(|prize| Purse { each_pays: prize.each_pays, pot: take(prize.pot) }).collect()
        };
        let events = self.events.iter().map(|event| purses(&event.prizes)).collect();
        let (table, stages, last) = self.table.as_ref().map_or_else(Default::default, |table| {
            let first = purses(&table.prizes);
            let stages = (0..self.stage_count()).map(|_| purses(&table.stage_prizes)).collect();
            (first, stages, purses(&table.last_prizes))
        });
        let charity =
            take(self.charity.as_ref().map(|charity| charity.share)).min(self.buy_in.times(buy_ins));
        Purses { events, table, stages, last, charity, spare }
    }

    /// What comes out of the pot before any percentage.
    pub fn fixed_prizes(&self) -> Amount {
        self.fixed_shares().sum()
    }

    pub fn has_percentages(&self) -> bool {
        self.percents().next().is_some()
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
