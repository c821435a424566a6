//! Rules as a file, a flag or a form writes them, before any amount is worked out.

use std::collections::HashSet;

use super::error::Faults;
use super::labels::{label_key, stage_labels};
use super::{Charity, Choices, Event, Percent, Prize, Rules, RulesError, Share};
use crate::limits;
use crate::money::{Amount, Currency};
use crate::name::{Name, excerpt};

/// A value, with its line if it came from a file.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub text: String,
    pub line: Option<usize>,
}

impl Written {
    pub fn typed(text: &str) -> Self {
        Self { text: text.to_owned(), line: None }
    }

    /// The `10` of `10 stakes`.
    fn stakes(&self) -> Option<&str> {
        let text = self.text.trim();
        text.strip_suffix("stakes").or_else(|| text.strip_suffix("stake")).map(str::trim)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Prizes {
    pub each_pays: Vec<Written>,
    pub pot: Vec<Written>,
    /// How many places are recorded, where that is more than are paid.
    pub places: Option<Written>,
}

#[derive(Clone, Debug, Default)]
pub struct EventDraft {
    pub name: Written,
    pub teams: bool,
    pub last_place: bool,
    pub prizes: Prizes,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub currency: Option<Written>,
    pub stake: Option<Written>,
    pub buy_in: Option<Written>,
    pub charity: Option<Written>,
    pub charity_name: Option<Written>,
    pub banker: Option<Written>,
    /// A count, or labels such as `prologue, 1a, 1b, 2-20`.
    pub stages: Option<Written>,
    pub team_stages: Vec<Written>,
    pub stage_prizes: Prizes,
    pub events: Vec<EventDraft>,
    pub when: Choices,
}

impl Draft {
    /// Sets the stake. Rules that never mention one would ignore it, so they refuse it.
    pub fn set_stake(&mut self, text: &str) -> Result<(), RulesError> {
        let prizes = self.events.iter().map(|event| &event.prizes).chain([&self.stage_prizes]);
        let amounts = prizes.flat_map(|prizes| prizes.each_pays.iter().chain(&prizes.pot));
        if !amounts.chain(&self.buy_in).chain(&self.charity).any(|amount| amount.stakes().is_some()) {
            return Err(RulesError::StakeUnused);
        }
        self.stake = Some(Written::typed(text));
        Ok(())
    }

    /// Works out every amount, and reports every fault at once.
    pub fn resolve(&self) -> Result<Rules, RulesError> {
        let mut reader = Reader { currency: Currency::EURO, stake: None, faults: Faults::default() };
        if let Some(code) = &self.currency {
            let currency = Currency::parse(&code.text).map_err(RulesError::Currency);
            reader.currency = reader.faults.keep(code.line, currency).unwrap_or(Currency::EURO);
        }
        reader.stake = self.stake.as_ref().map(|stake| reader.amount(stake));

        let rules = Rules {
            currency: reader.currency,
            buy_in: self.buy_in.as_ref().map(|buy_in| reader.amount(buy_in)).unwrap_or_default(),
            charity: self.charity.as_ref().map(|share| Charity {
                name: self.charity_name.as_ref().and_then(|name| reader.name(name)),
                share: reader.share(share),
            }),
            banker: self.banker.as_ref().and_then(|name| reader.name(name)),
            events: reader.events(self),
            when: self.when,
        };
        if let (Some(name), None) = (&self.charity_name, &self.charity) {
            reader.faults.add(name.line, RulesError::CharityWithoutShare);
        }
        reader.faults.finish()?;
        if self.buy_in.is_none() && rules.shares().next().is_some() {
            return Err(RulesError::PotWithoutBuyIn);
        }
        Ok(rules)
    }
}

/// Reads on past a fault with a stand-in value, which is never used because the fault is kept.
struct Reader {
    currency: Currency,
    stake: Option<Amount>,
    faults: Faults,
}

impl Reader {
    fn events(&mut self, draft: &Draft) -> Vec<Event> {
        let mut events: Vec<(Option<usize>, Event)> = Vec::new();
        if let Some(stages) = &draft.stages {
            let prizes = self.prizes(&draft.stage_prizes);
            for label in self.faults.keep(stages.line, stage_labels(&stages.text)).unwrap_or_default() {
                let prizes = prizes.clone();
                events.push((
                    stages.line,
                    Event { label, stage: true, teams: false, last_place: false, prizes },
                ));
            }
        }
        for label in &draft.team_stages {
            let key = label_key(&label.text);
            match events.iter_mut().find(|(_, stage)| label_key(&stage.label) == key) {
                Some((_, stage)) => stage.teams = true,
                None => {
                    self.faults.add(label.line, RulesError::UnknownTeamStage { label: excerpt(&label.text) })
                }
            }
        }
        for EventDraft { name, teams, last_place, prizes } in &draft.events {
            let prizes = self.prizes(prizes);
            if let Some(label) = self.name(name) {
                events.push((
                    name.line,
                    Event { label, stage: false, teams: *teams, last_place: *last_place, prizes },
                ));
            }
        }
        let mut seen = HashSet::new();
        for (line, event) in &events {
            if !seen.insert(label_key(&event.label)) {
                self.faults.add(*line, RulesError::DuplicateEvent { label: event.label.to_string() });
            }
        }
        events.into_iter().map(|(_, event)| event).collect()
    }

    fn prizes(&mut self, written: &Prizes) -> Vec<Prize> {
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

    fn amount(&mut self, written: &Written) -> Amount {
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

    fn share(&mut self, written: &Written) -> Share {
        let Some(number) = written.text.trim().strip_suffix('%') else {
            return Share::Fixed(self.amount(written));
        };
        // A percentage is typed like an amount with two decimals.
        let percent = (Currency::EURO.amount(number).ok())
            .and_then(|hundredths| u32::try_from(hundredths.0).ok())
            .filter(|hundredths| *hundredths <= Percent::WHOLE.0)
            .ok_or_else(|| RulesError::BadPercent { text: excerpt(&written.text) });
        Share::BasisPoints(Percent(self.faults.keep(written.line, percent).unwrap_or_default()))
    }

    fn name(&mut self, written: &Written) -> Option<Name> {
        self.faults.keep(written.line, Name::parse(&written.text).map_err(RulesError::Name))
    }
}
