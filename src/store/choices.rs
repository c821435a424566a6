//! Predictions and answers that are still open. They are kept beside the history, so no export can hold one, and
//! saving one costs the same however long the history is.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, params};

use super::history::{StoredHistory, append, remember};
use super::people::{self, person_key};
use super::{Caps, Edition, PoolKey, Store, StoreError};
use crate::draw::PlayerId;
use crate::pool::{Change, EntryNumber, PersonKey, Pool, SavedChoice};

/// The most saves that are kept of one seat's choice for one slot.
const VERSIONS: u32 = 50;
const COLUMNS: &str = "entry, name, at, revision, sender, made_in, json, id";

/// A save, with what decides who may read it.
pub struct StoredChoice {
    pub save: SavedChoice,
    /// None for the person's own link. For a handed one, the hash of its browser's secret.
    pub sender: Option<String>,
    /// How many entries the pool had by then.
    pub revision: usize,
    order: i64,
}

/// Gives one seat's saves for the slots that are open, oldest first.
pub type SavesOf<'a> = dyn Fn(PlayerId) -> Result<Vec<StoredChoice>, StoreError> + 'a;

/// What one save stores.
pub struct PendingChoices {
    /// It has an entry if the history is to tell of it.
    pub change: Change,
    pub saves: Vec<SavedChoice>,
    pub sender: Option<String>,
}

impl Store {
    /// Decides and stores as one step. `known` is a pool that has been loaded already, which is used if it is current.
    pub fn save_choices<E: From<StoreError>>(
        &mut self,
        key: PoolKey,
        known: Option<(&Pool, Edition)>,
        once: Option<&str>,
        decide: impl FnOnce(&Pool, &SavesOf) -> Result<PendingChoices, E>,
    ) -> Result<PendingChoices, E> {
        self.refresh();
        let (pool, edition) = match known {
            Some((pool, edition)) => (Cow::Borrowed(pool), edition),
            None => self.load_unsealed(key).map(|(pool, edition)| (Cow::Owned(pool.sealed()), edition))?,
        };
        let (caps, transaction) = (self.caps, self.writing()?);
        let pool = match Edition::of(&transaction, key)? == edition {
            true => pool,
            false => Cow::Owned(StoredHistory::read(&transaction, key)?.replay()?.sealed()),
        };
        let mut pending = decide(&pool, &|seat| {
            let is_open = |at: &usize| pool.state().close_of(&pool.agenda().slots[*at].slot).is_none();
            let open: Vec<usize> = (0..pool.agenda().slots.len()).filter(is_open).collect();
            stored(&transaction, key, &pool, &open, Some(seat))
        })?;
        store(&transaction, key, &mut pending, once, caps)?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(pending)
    }

    /// Closes the slots that were due at `now`.
    pub fn reveal(&mut self, key: PoolKey, now: Timestamp) -> Result<(), StoreError> {
        let query = "SELECT 1 FROM pools WHERE id = ? AND awaited_reveal <= ?";
        if !self.reading()?.prepare_cached(query)?.exists([key.0, now.as_second()])? {
            return Ok(());
        }
        let (transaction, mut pool) = self.decided(key, |pool| Ok::<_, StoreError>(pool.sealed()))?;
        reveal(&transaction, key, &mut pool, now, &HashSet::new())?;
        Ok(transaction.commit()?)
    }

    /// The pools that have a slot to close, each with its revision.
    pub fn to_reveal(&self, now: Timestamp) -> Result<Vec<(PoolKey, u32)>, StoreError> {
        let mut query =
            self.reading()?.prepare_cached("SELECT id, revision FROM pools WHERE awaited_reveal <= ?")?;
        let rows = query.query_map([now.as_second()], |row| Ok((PoolKey(row.get(0)?), row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Whether anyone has saved a prediction or an answer.
    pub fn has_choices(&self, key: PoolKey) -> Result<bool, StoreError> {
        Ok(self.reading()?.prepare_cached("SELECT 1 FROM choices WHERE pool = ?")?.exists([key.0])?)
    }

    /// Who made the latest save for a person's first seat that was not by their own link.
    pub fn last_sender(
        &self,
        key: PoolKey,
        PersonKey(entry, name): &PersonKey,
    ) -> Result<Option<String>, StoreError> {
        let query = "SELECT sender FROM choices WHERE pool = ? AND entry = ? AND name = ? AND sender NOT NULL
                     ORDER BY id DESC LIMIT 1";
        let mut query = self.reading()?.prepare_cached(query)?;
        Ok(query.query_row(params![key.0, entry.0 as i64, &**name], |row| row.get(0)).optional()?.flatten())
    }

    /// Every save for these positions in the agenda, oldest first: everyone's, or one seat's.
    /// [`crate::actions::open_choices`] says who may see which.
    pub fn stored_choices(
        &self,
        key: PoolKey,
        pool: &Pool,
        slots: &[usize],
        only: Option<PlayerId>,
    ) -> Result<Vec<StoredChoice>, StoreError> {
        stored(&*self.looking()?, key, pool, slots, only)
    }
}

fn stored(
    connection: &Connection,
    key: PoolKey,
    pool: &Pool,
    slots: &[usize],
    only: Option<PlayerId>,
) -> Result<Vec<StoredChoice>, StoreError> {
    let seats = only.map_or_else(|| pool.players().collect(), |seat| vec![seat]);
    let seats: HashMap<&PersonKey, PlayerId> =
        seats.into_iter().map(|seat| (pool.person_key(seat), seat)).collect();
    let whose = if only.is_some() { "AND entry = ?3 AND name = ?4" } else { "" };
    let mut query = connection
        .prepare_cached(&format!("SELECT {COLUMNS} FROM choices WHERE pool = ?1 AND slot = ?2 {whose}"))?;
    let mut all = Vec::new();
    for &slot in slots {
        let name = pool.agenda().slots[slot].slot.to_string();
        let mut rows = match only.map(|seat| pool.person_key(seat)) {
            Some(PersonKey(entry, seat)) => query.query(params![key.0, name, entry.0 as i64, &**seat])?,
            None => query.query(params![key.0, name])?,
        };
        while let Some(row) = rows.next()? {
            let is_undone =
                row.get::<_, Option<u32>>(5)?.is_some_and(|it| pool.is_undone(EntryNumber(it as usize)));
            if let Some(seat) = seats.get(&person_key(row, 0)?).filter(|_| !is_undone) {
                all.push(read(row, slot, *seat)?);
            }
        }
    }
    all.sort_by_key(|stored| (stored.save.at, stored.order));
    Ok(all)
}

fn read(row: &Row, slot: usize, seat: PlayerId) -> Result<StoredChoice, StoreError> {
    let at = Timestamp::from_second(row.get(2)?).ok();
    let choice = serde_json::from_str(&row.get::<_, String>(6)?).ok();
    let (at, choice) = at.zip(choice).ok_or(StoreError::DamagedDatabase)?;
    let (revision, save) = (row.get::<_, u32>(3)? as usize, SavedChoice { seat, slot, at, choice });
    Ok(StoredChoice { save, sender: row.get(4)?, revision, order: row.get(7)? })
}

fn store(
    transaction: &Transaction,
    key: PoolKey,
    PendingChoices { change, saves, sender }: &mut PendingChoices,
    once: Option<&str>,
    caps: Caps,
) -> Result<(), StoreError> {
    let made_in = change.entry().map(|entry| entry.number);
    if let Some(entry) = made_in {
        append(transaction, key, &change.after, change.before.entries().len(), caps)?;
        people::follow(transaction, key, change)?;
        remember(transaction, once, key, entry)?;
    }
    let mut insert = transaction.prepare_cached(
        "INSERT INTO choices (pool, slot, entry, name, at, revision, sender, made_in, json) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let mut trim = transaction.prepare_cached(
        "DELETE FROM choices WHERE id IN
             (SELECT id FROM choices WHERE pool = ? AND slot = ? AND entry = ? AND name = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
    )?;
    let (pool, mut closed) = (&change.after, HashSet::new());
    let (revision, made_in) = (pool.entries().len() as i64, made_in.map(|entry| entry.0 as i64));
    for of_slot in saves.chunk_by(|one, next| one.slot == next.slot) {
        let slot = &pool.agenda().slots[of_slot[0].slot].slot;
        closed.extend(pool.state().close_of(slot).map(|_| of_slot[0].slot));
        let slot = slot.to_string();
        for SavedChoice { seat, at, choice, .. } in of_slot {
            let (PersonKey(entry, name), json) =
                (pool.person_key(*seat), serde_json::json!(choice).to_string());
            let (entry, name) = (entry.0 as i64, &**name);
            insert.execute(params![
                key.0,
                slot,
                entry,
                name,
                at.as_second(),
                revision,
                *sender,
                made_in,
                json
            ])?;
            if made_in.is_none() {
                trim.execute(params![key.0, slot, entry, name, VERSIONS])?;
            }
        }
    }
    caps.allow_choices(transaction)?;
    // These arrived in time, and waited their turn until after the close.
    match saves.first().filter(|_| !closed.is_empty()) {
        Some(save) => reveal(transaction, key, &mut change.after, save.at, &closed),
        None => Ok(()),
    }
}

/// No cap holds up a close.
pub(super) fn reveal(
    transaction: &Transaction,
    key: PoolKey,
    pool: &mut Pool,
    now: Timestamp,
    again: &HashSet<usize>,
) -> Result<(), StoreError> {
    let saved = |slots: &[usize]| {
        stored(transaction, key, pool, slots, None).map(|all| all.into_iter().map(|it| it.save).collect())
    };
    if let Some(fact) = pool.reveal(now, again, saved)? {
        let Change { before, after, .. } = pool.clone().record(fact, now)?;
        append(transaction, key, &after, before.entries().len(), Caps::default())?;
        *pool = after;
    }
    Ok(())
}
