//! From a history to a pool. Every fact is checked as it is applied, new or old.

mod choices;
mod cup;
mod money;
mod people;

mod race;
mod ticket;
mod undone;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;

use super::rules::EventId;
use super::{
    Author, By, Carried, Carry, Choices, Claim, Entry, EntryNumber, Fact, Happened, Lineup, PersonKey, Pool,
    RecordedPayment, Refusal, Setup,
};
use crate::draw::{EntrantId, PlayerId};
use crate::games::sweepstake;
use crate::money::Amount;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum BrokenHistory {
    BrokenEntry { entry: usize, cause: Box<Refusal> },
}

/// A pool on both sides of one request.
#[derive(Debug)]
pub struct Change {
    pub before: Pool,
    pub after: Pool,
    /// All that was asked, including what was already so.
    pub asked: Fact,
}

impl Change {
    /// None when the request changed nothing.
    pub fn entry(&self) -> Option<&Entry> {
        self.after.entries.get(self.before.entries.len()).map(Arc::as_ref)
    }
}

impl Pool {
    pub fn create(name: Name, setup: Arc<Setup>, at: Timestamp) -> Result<Self, Refusal> {
        let entry = Entry { number: EntryNumber(1), at, fact: Fact::Created(setup), by: None };
        Self::replay(name, &[Arc::new(entry)]).map_err(|BrokenHistory::BrokenEntry { cause, .. }| *cause)
    }

    pub fn replay(name: Name, entries: &[Arc<Entry>]) -> Result<Self, BrokenHistory> {
        Self::replay_watching(name, entries, |_, _| {})
    }

    /// Shows `watch` each entry after the first, with the pool as it stood just before.
    pub fn replay_watching(
        name: Name,
        entries: &[Arc<Entry>],
        watch: impl FnMut(&Self, &Entry),
    ) -> Result<Self, BrokenHistory> {
        Self::replay_as(false, name, entries, watch)
    }

    /// The same history as the first release read it. docs/formats.md lists the differences.
    pub fn as_first_released(&self) -> Option<Self> {
        Self::replay_as(true, self.name.clone(), &self.entries, |_, _| {}).ok()
    }

    fn replay_as(
        as_first_released: bool,
        name: Name,
        entries: &[Arc<Entry>],
        mut watch: impl FnMut(&Self, &Entry),
    ) -> Result<Self, BrokenHistory> {
        let broken =
            |entry: usize, cause: Refusal| BrokenHistory::BrokenEntry { entry, cause: Box::new(cause) };
        let Some(Entry { number: EntryNumber(1), fact: Fact::Created(setup), .. }) =
            entries.first().map(Arc::as_ref)
        else {
            return Err(broken(1, Refusal::ImpossibleFact));
        };
        let skipped: HashSet<EntryNumber> = (entries.iter())
            .filter_map(|entry| if let Fact::Undone(target) = entry.fact { Some(target) } else { None })
            .collect();
        let superseded =
            if as_first_released { HashMap::new() } else { undone::superseded(entries, &skipped) };
        let mut pool = Self {
            name,
            setup: setup.clone(),
            earlier: Vec::new(),
            lock: None,
            draw: None,
            happened: Happened::default(),
            payments: Vec::new(),
            claims: Vec::new(),
            carried: Vec::new(),

            entries: entries[..1].to_vec(),
            undone: HashSet::new(),
            choices: Choices::default(),
            moves: HashMap::new(),
            person_keys: Arc::new(
                setup.players.iter().map(|name| PersonKey(EntryNumber(1), name.clone())).collect(),
            ),
            former: Arc::default(),
            player_ids: Arc::default(),
            event_ids: Arc::default(),
            paid_in_all: Amount::ZERO,
            as_first_released,
        };
        pool.set_up(setup.clone()).map_err(|cause| broken(1, cause))?;
        for entry in &entries[1..] {
            if entry.number != pool.next_entry() {
                return Err(broken(pool.next_entry().0, Refusal::ImpossibleFact));
            }
            watch(&pool, entry);
            if !skipped.contains(&entry.number) {
                pool.apply(entry).map_err(|cause| broken(entry.number.0, cause))?;
            } else if let Some(results) = superseded.get(&entry.number) {
                pool.apply_results(results, entry.number).map_err(|cause| broken(entry.number.0, cause))?;
            }
            pool.entries.push(entry.clone());
        }
        pool.retier();
        pool.conclude();
        // An undo that was itself skipped would leave its target skipped without a trace.
        match skipped.difference(&pool.undone).min() {
            Some(entry) => Err(broken(entry.0, Refusal::ImpossibleFact)),
            None => Ok(pool),
        }
    }

    /// Appends whatever is new in a fact, or refuses it whole.
    pub fn record(self, asked: Fact, at: Timestamp) -> Result<Change, Refusal> {
        self.record_by(None, asked, at)
    }

    pub fn record_by(self, by: Option<Author>, asked: Fact, at: Timestamp) -> Result<Change, Refusal> {
        match self.news(&asked) {
            Some(fact) => {
                let entry = Arc::new(Entry { number: self.next_entry(), at, fact, by });
                Ok(Change { asked, ..self.append(entry)? })
            }
            None => Ok(self.unchanged_by(asked)),
        }
    }

    pub fn unchanged_by(self, asked: Fact) -> Change {
        Change { after: self.clone(), before: self, asked }
    }

    pub fn append(self, entry: Arc<Entry>) -> Result<Change, Refusal> {
        let (mut after, asked) = (self.clone(), entry.fact.clone());
        after.happened.results.retain(|_, result| result.by != By::Matches);
        after.apply(&entry)?;
        after.entries.push(entry);
        after.retier();
        after.conclude();
        if let Fact::Undone(target) = asked {
            after = Self::replay(after.name, &after.entries).map_err(
                |BrokenHistory::BrokenEntry { entry, .. }| Refusal::UndoBreaks {
                    entry: target.0,
                    later: entry,
                },
            )?;
        }
        Ok(Change { before: self, after, asked })
    }

    /// What an earlier entry did when it was made.
    pub fn change_of(&self, entry: EntryNumber) -> Option<Change> {
        let (made, earlier) = self.entries.get(..entry.0)?.split_last()?;
        Self::replay(self.name.clone(), earlier).ok()?.append(made.clone()).ok()
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        match &entry.fact {
            Fact::Created(_) => Err(Refusal::ImpossibleFact),
            Fact::Edited(setup) => self.edit(setup, None),
            Fact::Relisted { setup, places, renamed } => {
                renamed.iter().try_for_each(|(old, new)| self.apply_new_name(old, new))?;
                self.edit(setup, Some(places))
            }
            Fact::Picked(picks) => self.apply_picks(picks),
            Fact::Closed { commitment, without } => self.apply_close(commitment, without, entry.at),
            Fact::Joined { person, seats } => self.apply_join(person, *seats),
            Fact::Left(seats) => self.apply_leave(seats, false),
            Fact::PersonRenamed { old, new } => self.apply_new_name(old, new),
            Fact::Joining(joining) => self.apply_joining(*joining),
            Fact::Relinked(_) | Fact::PayDetails(_) => Ok(()),
            Fact::Claimed(payment) => self.claim(Claim { entry: entry.number, payment: payment.clone() }),
            Fact::Declined(payment) => {
                self.claims.retain(|claim| claim.payment != *payment);
                Ok(())
            }
            Fact::CarriedIn(carry) | Fact::CarriedOut(carry) => {
                let (Carry { pool, title, debts }, came_in) =
                    (carry.clone(), matches!(entry.fact, Fact::CarriedIn(_)));
                self.carry(Carried { pool, title, debts, came_in })
            }
            Fact::Locked { source, commitment } => sweepstake::apply_lock(self, source, commitment, entry.at),
            Fact::Dealt { commitment, randomness } => {
                sweepstake::apply_deal(self, commitment, randomness, entry.at)
            }
            Fact::Unlocked { reason } => self.apply_unlock(reason),
            Fact::Results(results) => self.apply_results(results, entry.number),
            Fact::Matches(batch) => self.apply_matches(batch, entry),
            Fact::Named { text, who, withdrawn } => {
                Arc::make_mut(&mut self.happened.cup).remove(withdrawn);
                self.apply_meaning(text, who)
            }
            Fact::Paid { payments, plan, planner } => {
                let (at, plan, planner) = (entry.at, *plan, *planner);
                payments.iter().try_for_each(|paid| {
                    self.pay(RecordedPayment { payment: paid.clone(), at, plan, planner })
                })
            }
            Fact::Out(entrants) => self.mark_out(entrants, None),
            Fact::OutFrom { entrants, from } => self.mark_out(entrants, from.as_ref()),
            Fact::BackIn(entrants) => self.mark_back_in(entrants),
            Fact::Disqualified { who, events } => self.disqualify(who, events),
            Fact::Substituted { entrant, number, name } => {
                self.substitute(*entrant, *number, name, entry.number)
            }
            Fact::Renamed { entrant, name } => self.rename(*entrant, name),
            Fact::Swapped(sides) => sweepstake::apply_swap(self, sides, entry.number),
            Fact::Abandoned { reason } => self.abandon(reason),
            Fact::Undone(target) => {
                self.check_undone(*target)?;
                self.undone.insert(*target);
                Ok(())
            }
        }
    }

    fn set_up(&mut self, setup: Arc<Setup>) -> Result<(), Refusal> {
        setup.check()?;
        if !Arc::ptr_eq(&setup, &self.setup) {
            self.person_keys = Arc::new(self.keys_under(&setup));
        }
        self.player_ids =
            Arc::new(setup.players.iter().map(Name::caseless).zip((0..).map(PlayerId)).collect());
        self.choices.open(setup.rules.game().play().choosing().map_or(0, |game| game.slots(&setup)));
        self.moves.clear();
        let labels = setup.rules.events.iter().map(|event| event.label.clone());
        self.event_ids = Arc::new(labels.zip((0..).map(EventId)).collect());
        self.happened.lineup = Lineup { entrants: setup.entrants.clone(), ..Lineup::default() };
        self.setup = setup;
        self.schedule()
    }

    fn edit(&mut self, setup: &Arc<Setup>, places: Option<&[Option<EntrantId>]>) -> Result<(), Refusal> {
        self.need_open()?;
        if self.movements().next().is_some() && setup.rules.currency != self.rules().currency {
            return Err(Refusal::CurrencyHasPayments);
        }
        self.choices = self.choices_under(setup, places)?;
        self.set_up(setup.clone())?;
        // A claim is only a word, so it goes with whoever has gone.
        let stays = |claim: &Claim| {
            [&claim.payment.from, &claim.payment.to].iter().all(|party| self.account(party).is_some())
        };
        self.claims = self.claims.iter().filter(|claim| stays(claim)).cloned().collect();
        match self.with_money(|party| self.account(party).is_none()).next() {
            Some(party) => Err(Refusal::HasPayments { party: party.to_string() }),
            None => Ok(()),
        }
    }
}
