//! Rules as a file, a flag or a form writes them, before any amount is worked out.

use std::collections::HashSet;

use super::error::RulesFaults;
use super::labels::{label_key, stage_labels};
use super::reader::RulesReader;
use super::{
    BuyInPer, Charity, Event, MatchesDraft, Measure, Order, Picks, Rules, RulesError, TableRules, Ties, When,
};
use crate::draw::Price;
use crate::games::bracket::BracketDraft;
use crate::games::predictions::PredictDraft;
use crate::games::questions::QuestionDraft;
use crate::games::strokes::StrokesDraft;
use crate::games::survivor::SurvivorDraft;
use crate::limits;
use crate::money::Currency;
use crate::name::excerpt;

/// A value, with its line if it came from a file.
#[derive(Clone, Debug, Default)]
pub struct RawValue {
    pub text: String,
    pub line: Option<usize>,
}

impl RawValue {
    pub fn typed(text: &str) -> Self {
        Self { text: text.to_owned(), line: None }
    }

    /// The `10` of `10 stakes`.
    pub(super) fn stakes(&self) -> Option<&str> {
        let text = self.text.trim();
        text.strip_suffix("stakes").or_else(|| text.strip_suffix("stake")).map(str::trim)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Prizes {
    pub each_pays: Vec<RawValue>,
    pub pot: Vec<RawValue>,
    pub points: Vec<RawValue>,
    /// How many places are recorded, where that is more than are paid.
    pub places: Option<RawValue>,
}

#[derive(Clone, Debug, Default)]
pub struct EventDraft {
    pub name: RawValue,
    pub teams: bool,
    pub last_place: bool,
    pub from: Option<RawValue>,
    pub prizes: Prizes,
}

#[derive(Clone, Debug, Default)]
pub struct PicksDraft {
    pub line: Option<usize>,
    pub count: Option<RawValue>,
    pub reserves: Option<RawValue>,
    pub per_team: Option<RawValue>,
    pub per_tier: Vec<RawValue>,
    pub budget: Option<RawValue>,
    pub joker: Option<RawValue>,
}

#[derive(Clone, Debug, Default)]
pub struct TableDraft {
    pub order: Option<RawValue>,
    pub ties: Option<RawValue>,
    pub prizes: Prizes,
    pub stage_prizes: Prizes,
    pub last_prizes: Prizes,
}

#[derive(Clone, Debug, Default)]
pub struct RulesDraft {
    pub currency: Option<RawValue>,
    pub stake: Option<RawValue>,
    pub buy_in: Option<RawValue>,
    pub buy_in_per: Option<RawValue>,
    pub charity: Option<RawValue>,
    pub charity_name: Option<RawValue>,
    pub banker: Option<RawValue>,
    /// A count, or labels such as `prologue, 1a, 1b, 2-20`.
    pub stages: Option<RawValue>,
    pub team_stages: Vec<RawValue>,
    pub stage_prizes: Prizes,
    pub team_points: Vec<RawValue>,
    pub dailies: Vec<EventDraft>,
    pub events: Vec<EventDraft>,
    pub picks: Option<PicksDraft>,
    pub table: Option<TableDraft>,
    pub matches: Option<MatchesDraft>,
    pub predict: Option<PredictDraft>,
    pub bracket: Option<BracketDraft>,
    pub survivor: Option<SurvivorDraft>,
    pub strokes: Option<StrokesDraft>,
    pub questions: Vec<QuestionDraft>,
    pub when: When,
}

impl RulesDraft {
    /// Sets the stake. Rules that never mention one would ignore it, so they refuse it.
    pub fn set_stake(&mut self, text: &str) -> Result<(), RulesError> {
        let events = self.events.iter().chain(&self.dailies).map(|event| &event.prizes);
        let table =
            self.table.iter().flat_map(|table| [&table.prizes, &table.stage_prizes, &table.last_prizes]);
        let prizes = events.chain(table).chain([&self.stage_prizes]);
        let amounts = prizes.flat_map(|prizes| prizes.each_pays.iter().chain(&prizes.pot));
        if !amounts.chain(&self.buy_in).chain(&self.charity).any(|amount| amount.stakes().is_some()) {
            return Err(RulesError::StakeUnused);
        }
        self.stake = Some(RawValue::typed(text));
        Ok(())
    }

    /// Works out every amount, and reports every fault at once.
    pub fn resolve(&self) -> Result<Rules, RulesError> {
        let mut reader =
            RulesReader { currency: Currency::EURO, stake: None, faults: RulesFaults::default() };
        if let Some(code) = &self.currency {
            let currency = Currency::parse(&code.text).map_err(RulesError::Currency);
            reader.currency = reader.faults.keep(code.line, currency).unwrap_or(Currency::EURO);
        }
        reader.stake = self.stake.as_ref().map(|stake| reader.amount(stake));

        let strokes = self.strokes.as_ref().map(|strokes| strokes.read(&mut reader));
        let rounds = strokes.as_ref().map(|strokes| RawValue::typed(&strokes.rounds.to_string()));
        let mut rules = Rules {
            currency: reader.currency,
            buy_in: self.buy_in.as_ref().map(|buy_in| reader.amount(buy_in)).unwrap_or_default(),
            buy_in_per: reader.choice("buy_in_per", self.buy_in_per.as_ref(), BuyInPer::ALL, BuyInPer::word),
            charity: self.charity.as_ref().map(|share| Charity {
                name: self.charity_name.as_ref().and_then(|name| reader.name(name)),
                share: reader.share(share),
            }),
            banker: self.banker.as_ref().and_then(|name| reader.name(name)),
            events: reader.events(&Self { stages: self.stages.clone().or(rounds), ..self.clone() }),
            when: self.when,
            picks: self.picks.as_ref().map(|picks| reader.picks(picks)),
            table: self.table.as_ref().map(|table| reader.table(table)),
            matches: self.matches.as_ref().map(|matches| reader.match_points(matches)),
            predict: self.predict.as_ref().map(|predict| predict.read(&mut reader)),
            bracket: self.bracket.as_ref().map(|bracket| bracket.read(&mut reader)),
            survivor: self.survivor.as_ref().map(|survivor| survivor.read(&mut reader)),
            strokes,
            questions: self.questions.iter().filter_map(|question| question.read(&mut reader)).collect(),
        };
        if rules.scores_points() {
            let table = rules.table.get_or_insert_default();
            if rules.strokes.is_some() && self.table.iter().all(|table| table.order.is_none()) {
                table.order = Order::Fewest;
            }
        }
        if let (Some(name), None) = (&self.charity_name, &self.charity) {
            reader.faults.add(name.line, RulesError::CharityWithoutShare);
        }
        reader.faults.finish()?;
        if self.buy_in.is_none() && (rules.shares().next().is_some() || rules.buy_in_per == BuyInPer::Entrant)
        {
            return Err(RulesError::PotWithoutBuyIn);
        }
        rules.check_order().map(|()| rules)
    }
}

impl RulesReader {
    fn events(&mut self, draft: &RulesDraft) -> Vec<Event> {
        let dailies: Vec<(Option<usize>, Event)> = self.named(&draft.dailies);
        let mut stages = self.stages(draft, &dailies);
        if let (Some((line, _)), None) = (dailies.first(), &draft.stages) {
            self.faults.add(*line, RulesError::NeedsStages { key: "daily" });
        }
        if stages.len().saturating_mul(1 + dailies.len()) > limits::EVENTS {
            self.faults.add(None, RulesError::TooManyEvents { limit: limits::EVENTS });
            stages.clear();
        }
        let mut events: Vec<(Option<usize>, Event)> = Vec::new();
        for stage in stages {
            let label = stage.label.clone();
            events.push((draft.stages.as_ref().and_then(|stages| stages.line), stage));
            for (line, daily) in &dailies {
                let label = self.name(&RawValue { text: format!("{label}/{}", daily.label), line: *line });
                events.extend(label.map(|label| (*line, Event { label, daily: true, ..daily.clone() })));
            }
        }
        events.extend(
            draft
                .matches
                .as_ref()
                .and_then(|_| Event::following(Measure::Matches, 1))
                .map(|event| (None, event)),
        );
        events.extend(self.named(&draft.events));
        let mut seen = HashSet::new();
        for (line, event) in &events {
            if !seen.insert(label_key(&event.label)) {
                self.faults.add(*line, RulesError::DuplicateEvent { label: event.label.to_string() });
            }
        }
        events.into_iter().map(|(_, event)| event).collect()
    }

    fn stages(&mut self, draft: &RulesDraft, dailies: &[(Option<usize>, Event)]) -> Vec<Event> {
        let mut stages = Vec::new();
        if let Some(written) = &draft.stages {
            let (prizes, points) = (self.prizes(&draft.stage_prizes), self.scale(&draft.stage_prizes.points));
            let team_points = self.scale(&draft.team_points);
            let labels = self.faults.keep(written.line, stage_labels(&written.text)).unwrap_or_default();
            let table = draft
                .table
                .iter()
                .map(|table| table.stage_prizes.pot.len().max(table.stage_prizes.each_pays.len()));
            let others =
                dailies.iter().map(|(_, daily)| daily.prizes.len() + daily.points.len()).chain(table);
            let places_a_day = prizes.len() + points.len() + team_points.len() + others.sum::<usize>();
            if labels.len().saturating_mul(places_a_day) > limits::ALL_PLACES {
                self.faults.add(written.line, RulesError::TooManyPlaces { limit: limits::ALL_PLACES });
                return stages;
            }
            stages.extend(labels.into_iter().map(|label| Event {
                label,
                stage: true,
                daily: false,
                teams: false,
                last_place: false,
                prizes: prizes.clone(),
                points: points.clone(),
                team_points: team_points.clone(),
                from: None,
            }));
        }
        for label in &draft.team_stages {
            let key = label_key(&label.text);
            match stages.iter_mut().find(|stage| label_key(&stage.label) == key) {
                Some(stage) => stage.teams = true,
                None => {
                    self.faults.add(label.line, RulesError::UnknownTeamStage { label: excerpt(&label.text) })
                }
            }
        }
        stages
    }

    fn named(&mut self, drafts: &[EventDraft]) -> Vec<(Option<usize>, Event)> {
        let read = |EventDraft { name, teams, last_place, from, prizes }: &EventDraft| {
            let (points, prizes) = (self.scale(&prizes.points), self.prizes(prizes));
            let event = Event {
                label: self.name(name)?,
                stage: false,
                daily: false,
                teams: *teams,
                last_place: *last_place,
                prizes,
                points,
                team_points: Vec::new(),
                from: from
                    .as_ref()
                    .map(|from| self.choice("from", Some(from), Measure::PRIZES, Measure::word)),
            };
            Some((name.line, event))
        };
        drafts.iter().filter_map(read).collect()
    }

    fn picks(&mut self, draft: &PicksDraft) -> Picks {
        let most = limits::PICKS;
        if draft.count.is_none() {
            self.faults.add(draft.line, RulesError::PicksWithoutCount);
        }
        let budget = |RawValue { text, line }: &RawValue| {
            self.faults
                .keep(*line, Price::parse(text).ok_or_else(|| RulesError::BadBudget { text: excerpt(text) }))
        };
        Picks {
            budget: draft.budget.as_ref().and_then(budget),
            count: draft.count.as_ref().map_or(1, |count| self.count("count", count, 1, most)),
            reserves: draft.reserves.as_ref().map_or(0, |count| self.count("reserves", count, 0, most)),
            per_team: draft.per_team.as_ref().map(|count| self.count("per_team", count, 1, most)),
            per_tier: draft.per_tier.iter().map(|count| self.count("per_tier", count, 0, most)).collect(),
            joker: (draft.joker.as_ref())
                .and_then(|factor| self.count("joker", factor, 2, limits::JOKER).try_into().ok()),
        }
    }

    fn table(&mut self, draft: &TableDraft) -> TableRules {
        TableRules {
            order: self.choice("order", draft.order.as_ref(), Order::ALL, Order::word),
            ties: self.choice("ties", draft.ties.as_ref(), Ties::ALL, Ties::word),
            prizes: self.optional_prizes(&draft.prizes),
            stage_prizes: self.optional_prizes(&draft.stage_prizes),
            last_prizes: self.optional_prizes(&draft.last_prizes),
        }
    }
}
