//! Works out a draft's values, and gathers the faults in them.

use super::error::RulesFaults;
use super::{Percent, Points, Prize, Prizes, RawValue, RulesError, Share};
use crate::limits;
use crate::money::{Amount, Currency};
use crate::name::{Name, excerpt};

impl Percent {
    /// With or without its sign. It is typed like an amount with two decimals.
    pub fn parse(text: &str) -> Result<Self, RulesError> {
        (Currency::EURO.amount(text.trim().strip_suffix('%').unwrap_or(text)).ok())
            .and_then(|hundredths| u32::try_from(hundredths.0).ok())
            .filter(|hundredths| *hundredths <= Self::WHOLE.0)
            .map(Self)
            .ok_or_else(|| RulesError::BadPercent { text: excerpt(text) })
    }
}

/// Reads on past a fault with a stand-in value, which is never used because the fault is kept.
pub(crate) struct RulesReader {
    pub currency: Currency,
    pub stake: Option<Amount>,
    pub faults: RulesFaults,
}

impl RulesReader {
    pub fn prizes(&mut self, written: &Prizes) -> Vec<Prize> {
        let paid = written.each_pays.len().max(written.pot.len());
        let asked = written.places.as_ref().map_or(Some(1), |places| places.text.trim().parse().ok());
        let Some(places) = asked.map(|asked| paid.max(asked)).filter(|n| (1..=limits::PLACES).contains(n))
        else {
            let first = written.places.iter().chain(&written.each_pays).chain(&written.pot).next();
            self.faults
                .add(first.and_then(|first| first.line), RulesError::BadPlaces { limit: limits::PLACES });
            return Vec::new();
        };
        (0..places)
            .map(|place| Prize {
                each_pays: written.each_pays.get(place).map(|amount| self.amount(amount)).unwrap_or_default(),
                pot: written.pot.get(place).map(|share| self.share(share)),
            })
            .collect()
    }

    pub fn amount(&mut self, written: &RawValue) -> Amount {
        let amount = match written.stakes() {
            None => self.currency.amount(&written.text).map_err(RulesError::Amount),
            Some(count) => match (count.parse(), self.stake) {
                (Ok(count), Some(stake)) => Ok(stake.times(count)),
                (Ok(_), None) => Err(RulesError::StakeMissing),
                (Err(_), _) => Err(RulesError::BadStakes { text: excerpt(&written.text) }),
            },
        };
        self.faults.keep(written.line, amount).unwrap_or_default()
    }

    pub fn share(&mut self, written: &RawValue) -> Share {
        if !written.text.trim().ends_with('%') {
            return Share::Fixed(self.amount(written));
        }
        Share::BasisPoints(
            self.faults.keep(written.line, Percent::parse(&written.text)).unwrap_or(Percent(0)),
        )
    }

    pub fn name(&mut self, written: &RawValue) -> Option<Name> {
        self.faults.keep(written.line, Name::parse(&written.text).map_err(RulesError::Name))
    }

    /// The same, but with no places at all where nothing is paid.
    pub fn optional_prizes(&mut self, written: &Prizes) -> Vec<Prize> {
        if written.each_pays.is_empty() && written.pot.is_empty() { Vec::new() } else { self.prizes(written) }
    }

    pub fn scale(&mut self, written: &[RawValue]) -> Vec<Points> {
        if let Some(beyond) = written.get(limits::PLACES) {
            self.faults.add(beyond.line, RulesError::BadPlaces { limit: limits::PLACES });
            return Vec::new();
        }
        written.iter().map(|written| self.points(written)).collect()
    }

    pub fn points(&mut self, RawValue { text, line }: &RawValue) -> Points {
        let points = text.trim().replace('−', "-").parse().ok().map(Points).filter(|p| p.is_in_range());
        let fault = || RulesError::BadPoints { text: excerpt(text), limit: Points::LIMIT };
        self.faults.keep(*line, points.ok_or_else(fault)).unwrap_or_default()
    }

    pub fn count(&mut self, key: &'static str, written: &RawValue, least: usize, most: usize) -> usize {
        let count = written.text.trim().parse().ok().filter(|count| (least..=most).contains(count));
        let fault = || RulesError::BadCount { key, text: excerpt(&written.text), least, most };
        self.faults.keep(written.line, count.ok_or_else(fault)).unwrap_or(least)
    }

    /// The first of `all`, unless another's word is written.
    pub fn choice<T: Copy, const N: usize>(
        &mut self,
        key: &str,
        written: Option<&RawValue>,
        all: [T; N],
        word: fn(T) -> &'static str,
    ) -> T {
        let Some(RawValue { text, line }) = written else { return all[0] };
        let fault = || RulesError::UnknownChoice {
            key: key.to_owned(),
            text: excerpt(text),
            candidates: all.map(word).to_vec(),
        };
        let chosen = all.into_iter().find(|choice| word(*choice) == text.trim());
        self.faults.keep(*line, chosen.ok_or_else(fault)).unwrap_or(all[0])
    }
}
