//! A pool: an append-only list of facts, and everything that follows from them.

mod again;
pub mod books;
pub mod cup;
mod decide;
mod entry;
mod field;
mod joining;
mod kinds;
mod list_edits;
pub mod names;
mod outcome;
mod party;
mod people;
mod phase;
mod refusal;
mod replay;
mod request;
pub mod rows;
pub mod rules;
mod settlement;
mod setup;
mod squads;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;

pub use again::Again;
pub use decide::{Edit, LockTo, Opening, Own, Setting, Unsettled, Waiting};
pub use entry::{Carry, Entry, EntryNumber, EventResult, Fact, Matches, Payment, Picked, Randomness, Side};
pub use field::{Draw, Field};
pub use joining::{AtDeadline, Joining, JoiningEdit, deadline};
pub use list_edits::ListEdits;
pub use outcome::{Outcome, Winner};
pub use party::Party;
pub use people::{People, PersonKey};
pub use phase::Phase;
pub use refusal::Refusal;
pub use replay::{BrokenHistory, Change};
pub use request::{Giving, Request};
pub use settlement::Settlement;
pub use setup::{EarlierDraw, Setup, check_entrants, check_names, check_players};
pub use squads::{Squad, SquadError};

use crate::draw::{Doubt, Entrant, EntrantId, PlayerId, Source, Ticket, Times, Trust};
use crate::money::{Amount, Money, Planner};
use crate::name::Name;
use cup::Cup;
use rules::{EventId, Rules};

/// A pool as its history leaves it. Only [`Pool::replay`] and [`Pool::record`] make one.
#[derive(Clone, Debug)]
pub struct Pool {
    pub name: Name,
    pub setup: Arc<Setup>,
    /// The draws that were given up, oldest first.
    pub earlier: Vec<EarlierDraw>,
    pub lock: Option<Lock>,
    /// Present only with a lock.
    pub draw: Option<Arc<Draw>>,
    pub field: Field,
    pub results: BTreeMap<EventId, Recorded>,
    pub cup: Arc<Cup>,
    pub payments: Vec<RecordedPayment>,
    /// Payments that their payers have announced, and nobody has answered.
    pub claims: Vec<Claim>,
    pub carried: Vec<Carried>,
    /// Why the race was called off.
    pub abandoned: Option<Name>,
    entries: Vec<Arc<Entry>>,
    undone: HashSet<EntryNumber>,
    /// By player, where hands are picked.
    squads: Arc<Vec<Squad>>,
    /// By player. Only a person's first seat has one that is used.
    person_keys: Arc<Vec<PersonKey>>,
    /// By caseless name.
    player_ids: Arc<HashMap<String, PlayerId>>,
    event_ids: Arc<HashMap<Name, EventId>>,
    paid_in_all: Amount,
    /// Without the corrections made since, to check the balances in a record of format 1.
    as_first_released: bool,
}

/// A ticket that can no longer change.
#[derive(Clone, Debug)]
pub struct Lock {
    pub ticket: Arc<Ticket>,
    pub source: Source,
    pub times: Times,
}

impl Lock {
    pub fn trust(&self) -> Trust {
        self.times.trust(&self.source)
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.times.doubt(&self.source)
    }
}

/// The result that stands for an event.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub outcome: Outcome,
    /// The event's first result. Its prizes go to whoever held the winners then.
    pub since: EntryNumber,
    pub latest: EntryNumber,
    /// The result that this one overturned.
    pub overturned: Option<Outcome>,
    /// Nobody else finished.
    pub complete: bool,
    pub by: By,
}

/// Who gave a result or a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Organiser,
    Feed,
    /// It follows from them, and is in no entry.
    Matches,
}

impl By {
    fn sender(is_feed: bool) -> Self {
        if is_feed { Self::Feed } else { Self::Organiser }
    }
}

#[derive(Clone, Debug)]
pub struct RecordedPayment {
    pub payment: Payment,
    pub at: Timestamp,
    pub plan: Option<EntryNumber>,
    pub planner: Planner,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub entry: EntryNumber,
    pub payment: Payment,
}

/// Debts that came from another pool, or went to one.
#[derive(Clone, Debug)]
pub struct Carried {
    pub title: Name,
    pub debts: Vec<Payment>,
    pub came_in: bool,
}

impl Pool {
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn money(&self, amount: Amount) -> Money {
        self.rules().currency.of(amount)
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = PlayerId> + use<> {
        (0..self.setup.players.len()).map(PlayerId)
    }

    pub fn player(&self, id: PlayerId) -> &Name {
        &self.setup.players[id.0]
    }

    pub fn banker(&self) -> Option<PlayerId> {
        self.player_called(self.rules().banker.as_ref()?).map(|seat| self.person(seat))
    }

    /// The player with exactly this name.
    pub fn player_id(&self, name: &Name) -> Option<PlayerId> {
        self.player_called(name).filter(|id| self.player(*id) == name)
    }

    /// The same, whatever its letter case.
    fn player_called(&self, name: &Name) -> Option<PlayerId> {
        self.player_ids.get(&name.caseless()).copied()
    }

    /// An entrant under its present name.
    pub fn entrant(&self, id: EntrantId) -> &Entrant {
        &self.field.entrants[id.0]
    }

    /// The event with exactly this label.
    pub fn event_labelled(&self, label: &Name) -> Option<EventId> {
        self.event_ids.get(label).copied()
    }

    /// Whether any event or match has been played.
    pub fn has_results(&self) -> bool {
        !self.results.is_empty() || self.cup.played().next().is_some()
    }

    /// Whether it has matches, or rules that wait for them.
    pub fn is_cup(&self) -> bool {
        !self.cup.is_empty() || self.rules().is_cup()
    }

    /// When the matches that are still to be played start, where that is known to the minute.
    pub fn kick_offs(&self) -> Vec<Timestamp> {
        let starts = self.cup.to_come().into_iter().filter_map(|game| game.kick_off);
        starts
            .filter_map(|start| if let cup::KickOff::At(instant) = start { Some(instant) } else { None })
            .collect()
    }

    /// The event whose result was entered last.
    pub fn latest_event(&self) -> Option<EventId> {
        self.results.iter().max_by_key(|(id, result)| (result.latest, **id)).map(|(id, _)| *id)
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    /// The history as anyone may see it: before the close, it says only who has picked.
    pub fn public_entries(&self) -> Vec<Arc<Entry>> {
        let sealed = |entry: &Arc<Entry>| match &entry.fact {
            Fact::Picked(picks) if !self.has_hands() => {
                let blank = |picked: &Picked| Picked {
                    player: picked.player.clone(),
                    entrants: Vec::new(),
                    joker: None,
                };
                Arc::new(Entry { fact: Fact::Picked(picks.iter().map(blank).collect()), ..**entry })
            }
            _ => entry.clone(),
        };
        self.entries.iter().map(sealed).collect()
    }

    pub fn is_undone(&self, entry: EntryNumber) -> bool {
        self.undone.contains(&entry)
    }

    pub fn next_entry(&self) -> EntryNumber {
        EntryNumber(self.entries.len() + 1)
    }
}
