//! Open picks, and the only ways to them.
//!
//! The store yields an [`Unsealed`] pool, which no report takes. What reports get is a [`Pool`] from
//! which the picks have been taken out, so none can show one by mistake.

use std::sync::Arc;

use super::{Choices, Slot};
use crate::name::Name;
use crate::pool::{
    Author, BrokenHistory, Change, Entry, EntryNumber, Fact, PersonKey, Picked, Pool, Request,
};

/// A pool with everyone's open picks in it.
#[derive(Clone)]
pub struct Unsealed(Pool);

/// The picks that were taken out of a pool.
pub struct OpenPicks(Option<Choices>);

/// Which open picks a personal link may read.
pub struct PickAccess<'a> {
    pub person: &'a PersonKey,
    /// Only those saved after this entry.
    pub after: EntryNumber,
    /// Only those saved with the link that the organiser hands out.
    pub is_handed: bool,
}

impl Unsealed {
    pub fn replay(name: Name, entries: &[Arc<Entry>]) -> Result<Self, BrokenHistory> {
        Pool::replay(name, entries).map(Self)
    }

    pub fn entry_count(&self) -> usize {
        self.0.entries.len()
    }

    /// The pool as anyone may see it, and what was taken out.
    pub fn split(self) -> (Pool, OpenPicks) {
        let Self(mut pool) = self;
        if !pool.has_secrets() {
            return (pool, OpenPicks(None));
        }
        let sealed = pool.choices.sealed();
        let open = OpenPicks(Some(std::mem::replace(&mut pool.choices, sealed)));
        // Picks from before a close that was given up have been published, and its commitment rests on them.
        let is_published = |entry: &&mut Arc<Entry>| matches!(entry.fact, Fact::Closed { .. });
        for entry in pool.entries.iter_mut().rev().take_while(|entry| !is_published(entry)) {
            if let Fact::Picked(picks) = &entry.fact {
                let fact = Fact::Picked(picks.iter().map(Picked::sealed).collect());
                *entry = Arc::new(Entry { fact, by: entry.by.clone(), ..**entry });
            }
        }
        (pool, open)
    }

    pub fn sealed(self) -> Pool {
        self.split().0
    }

    pub fn seen_by(self, reader: Option<&PickAccess>) -> Pool {
        let (pool, open) = self.split();
        reader.and_then(|reader| open.shown_to(reader, &pool)).unwrap_or(pool)
    }

    /// The pool that a request is decided against, so that no answer depends on what its sender may not
    /// see. Only a close needs everyone's picks, and it publishes them.
    pub fn for_request(self, request: &Request, reader: Option<&PickAccess>) -> Pool {
        match request {
            Request::Close | Request::Deadline { .. } => self.0,
            _ => self.seen_by(reader),
        }
    }

    /// What an earlier entry did, for whoever sent it.
    pub fn change_of(&self, entry: EntryNumber, reader: Option<&PickAccess>) -> Option<Change> {
        let (made, earlier) = self.0.entries.get(..entry.0)?.split_last()?;
        let before = Self::replay(self.0.name.clone(), earlier).ok()?;
        let before = if matches!(made.fact, Fact::Closed { .. }) { before.0 } else { before.seen_by(reader) };
        before.append(made.clone()).ok()
    }
}

impl OpenPicks {
    /// The sealed pool with one person's picks put back. None where there is nothing to put back.
    pub fn shown_to(&self, reader: &PickAccess, sealed: &Pool) -> Option<Pool> {
        let may_read = |entry: EntryNumber| {
            let is_theirs = || matches!(sealed.entries[entry.0 - 1].by, Some(Author::HandedLink(_)));
            entry > reader.after && (!reader.is_handed || is_theirs())
        };
        let (open, person, mut pool) = (self.0.as_ref()?, sealed.person_with(reader.person)?, sealed.clone());
        for seat in sealed.seats(person) {
            if let Some(answer) = open.answer(seat, &Slot::Hand).filter(|answer| may_read(answer.entry)) {
                pool.choices.set(&Slot::Hand, [(seat, Some(answer.clone()))].into_iter());
            }
        }
        Some(pool)
    }
}

impl Picked {
    fn sealed(&self) -> Self {
        let sealed = !self.entrants.is_empty();
        Self { player: self.player.clone(), entrants: Vec::new(), joker: None, sealed }
    }
}
