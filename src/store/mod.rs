//! Pools in SQLite. Only `actions` may change one, which clippy.toml enforces.

mod addresses;
pub mod backup;
mod caps;
mod check;
mod choices;
mod error;
pub mod feeds;
mod temp_copy;

mod history;
mod idle;
mod links;
mod open;
mod people;
mod personal_links;
mod place;
mod serving;
mod settings;
mod stores;
mod survey;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fmt;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Transaction, params};

pub use addresses::SharedAddress;
pub use caps::Caps;
pub use choices::{PendingChoices, SavesOf, StoredChoice};
pub use error::StoreError;
pub use history::Edition;
pub use links::{Access, Role};
pub use people::{PersonUpdate, payees};
pub use personal_links::{PersonalLink, Tokens};
pub use stores::{Lent, Stores};

use crate::draw::Round;
use crate::name::{Name, excerpt};
use crate::pool::{Change, EntryNumber, PersonKey, Pool, Unsealed};
use crate::system::{self, random_hex};
use history::{StoredHistory, append, remember};
use place::{Place, Sighting};

/// A pool's row. It follows the clock, so no later pool has it, even after a backup is restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PoolKey(i64);

impl fmt::Display for PoolKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// One connection to the database.
pub struct Store {
    place: Place,
    /// Or why the file that is there now cannot be used.
    connection: Result<Connection, StoreError>,
    /// The file as it was just before it was opened.
    seen: Option<Sighting>,
    caps: Caps,
}

/// What one write stores.
pub struct PendingWrite {
    pub change: Change,
    pub people: Vec<(PersonKey, PersonUpdate)>,
}

impl Store {
    /// Stores a new or imported pool. It never replaces one.
    pub fn create(&mut self, pool: &Pool, once: Option<&str>) -> Result<PoolKey, StoreError> {
        let (caps, transaction) = (self.caps, self.writing()?);
        let key = create(&transaction, pool, once, caps)?;
        if let Some(fact) = lender(&transaction, pool)?.and_then(|(_, old)| pool.debts_left_with(&old)) {
            append(
                &transaction,
                key,
                &pool.clone().record(fact, system::now())?.after,
                pool.entries().len(),
                caps,
            )?;
        }
        transaction.commit()?;
        Ok(key)
    }

    /// Stores the pool that `decide` makes from an old one, with how its people like to be paid. Any debts
    /// leave the one and reach the other in the same transaction.
    pub fn create_next<E: From<StoreError>>(
        &mut self,
        old: PoolKey,
        once: Option<&str>,
        decide: impl Fn(Pool) -> Result<(Pool, Option<Change>), E>,
    ) -> Result<PoolKey, E> {
        let caps = self.caps;
        let (transaction, (pool, (new, carried))) = self.decided(old, |pool| {
            let pool = pool.sealed();
            decide(pool.clone()).map(|made| (pool, made))
        })?;
        let key = create(&transaction, &new, once, caps)?;
        people::carry_over(&transaction, (old, &pool), (key, &new))?;
        if let Some(change) = carried {
            append(&transaction, old, &change.after, change.before.entries().len(), caps)?;
        }
        transaction.commit().map_err(StoreError::from)?;
        Ok(key)
    }

    /// Loads, decides and appends as one step, so that no decision rests on a stale pool.
    /// [`Self::answered`] will know the entry by `once`. Whatever slot it closes is closed in the same step.
    pub fn write<E: From<StoreError>>(
        &mut self,
        key: PoolKey,
        once: Option<&str>,
        arrived: Timestamp,
        decide: impl Fn(Unsealed) -> Result<PendingWrite, E>,
    ) -> Result<Change, E> {
        let caps = self.caps;
        let counted = |whole: Unsealed| Ok::<_, E>((whole.entry_count(), decide(whole)?));
        let (transaction, (stored, PendingWrite { mut change, people })) = self.decided(key, counted)?;
        // The answers that a change rests on go in with it.
        if let Some(entry) = change.after.entries().iter().skip(stored).last() {
            append(&transaction, key, &change.after, stored, caps)?;
            people::follow(&transaction, key, &change)?;
            for (person, update) in &people {
                update.store(&transaction, key, person, entry.number)?;
            }
            remember(&transaction, once, key, entry.number)?;
            choices::reveal(&transaction, key, &mut change.after, arrived, &HashSet::new())?;
            transaction.commit().map_err(StoreError::from)?;
        }
        Ok(change)
    }

    /// What `decide` makes of a pool, and a write in which the pool is still as it saw it. The work is
    /// done before the write begins, so that a huge pool holds up no other, and again only if it was overtaken.
    fn decided<T, E: From<StoreError>>(
        &mut self,
        key: PoolKey,
        decide: impl Fn(Unsealed) -> Result<T, E>,
    ) -> Result<(Transaction<'_>, T), E> {
        self.refresh();
        let (pool, edition) = self.load_unsealed(key)?;
        let decision = decide(pool)?;
        let transaction = self.writing()?;
        let decision = match Edition::of(&transaction, key)? == edition {
            true => decision,
            false => decide(StoredHistory::read(&transaction, key)?.replay()?)?,
        };
        Ok((transaction, decision))
    }

    /// The entry that a request has already made, with the whole of the key that starts so.
    pub fn answered(&self, start: &str) -> Result<Option<(String, PoolKey, EntryNumber)>, StoreError> {
        let query = "SELECT key, pool, entry FROM requests WHERE key >= ?1 AND key < ?1 || '~'";
        let found = self.reading()?.query_row(query, [start], |row| {
            Ok((row.get(0)?, PoolKey(row.get(1)?), EntryNumber(row.get::<_, u32>(2)? as usize)))
        });
        Ok(found.optional()?)
    }

    /// As anyone may see it.
    pub fn load(&self, key: PoolKey) -> Result<Pool, StoreError> {
        self.load_unsealed(key).map(|(pool, _)| pool.sealed())
    }

    /// A pool, and the edition that it is. The database is held only while the bytes are copied.
    pub fn load_unsealed(&self, key: PoolKey) -> Result<(Unsealed, Edition), StoreError> {
        let stored = StoredHistory::read(&self.looking()?, key)?;
        Ok((stored.replay()?, stored.edition))
    }

    /// By name, whatever its letter case.
    pub fn find(&self, text: &str) -> Result<PoolKey, StoreError> {
        let connection = self.reading()?;
        let found = Name::sought(text).ok().map(|name| key_of(connection, &name)).transpose()?;
        found.flatten().map(Ok).unwrap_or_else(|| {
            let mut query = connection.prepare("SELECT name FROM pools ORDER BY id DESC LIMIT 10")?;
            let candidates: Vec<String> = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Err(StoreError::UnknownPool { text: excerpt(text), count: candidates.len(), candidates })
        })
    }

    /// The pools that are locked to a drand round and not yet dealt. A damaged one is passed over.
    pub fn waiting(&self) -> Result<Vec<(PoolKey, Round)>, StoreError> {
        let mut query =
            self.reading()?.prepare_cached("SELECT id, awaited_round FROM pools WHERE awaited_round > 0")?;
        let rows = query.query_map([], |row| {
            let round = row.get::<_, u32>(1).ok().and_then(|round| Round::new(round.into()).ok());
            Ok(Some(PoolKey(row.get(0)?)).zip(round))
        })?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    /// The pools whose deadline has passed and that are still open, each with its revision.
    pub fn overdue(&self, now: Timestamp) -> Result<Vec<(PoolKey, u32)>, StoreError> {
        let mut query =
            self.reading()?.prepare_cached("SELECT id, revision FROM pools WHERE awaited_deadline < ?")?;
        let rows = query.query_map([now.as_second()], |row| Ok((PoolKey(row.get(0)?), row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Whether this pool is among [`Self::overdue`].
    pub fn is_overdue(&self, key: PoolKey, now: Timestamp) -> Result<bool, StoreError> {
        let mut query =
            self.reading()?.prepare("SELECT 1 FROM pools WHERE id = ? AND awaited_deadline < ?")?;
        Ok(query.exists([key.0, now.as_second()])?)
    }

    /// Debts that the pool took over go back to the one that they came from.
    pub fn delete(&mut self, key: PoolKey) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        delete(&transaction, key)?;
        Ok(transaction.commit()?)
    }
}

fn sound(transaction: &Transaction, key: PoolKey) -> Option<Pool> {
    StoredHistory::read(transaction, key).and_then(|stored| stored.replay()).ok().map(Unsealed::sealed)
}

/// The pool whose debts this one holds, if it is here.
fn lender(transaction: &Transaction, pool: &Pool) -> Result<Option<(PoolKey, Pool)>, StoreError> {
    let key = pool.carried_from().map(|name| key_of(transaction, name)).transpose()?.flatten();
    Ok(key.and_then(|key| Some((key, sound(transaction, key)?))))
}

/// A damaged pool can be deleted too, and gives nothing back.
fn delete(transaction: &Transaction, key: PoolKey) -> Result<(), StoreError> {
    if let Some(pool) = sound(transaction, key)
        && let Some((old_key, old)) = lender(transaction, &pool)?
        && let Some(fact) = old.debts_back_from(&pool)?
    {
        let change = old.record(fact, system::now())?;
        append(transaction, old_key, &change.after, change.before.entries().len(), Caps::default())?;
    }
    transaction.execute("DELETE FROM pools WHERE id = ?", [key.0])?;
    Ok(())
}

fn create(
    transaction: &Transaction,
    pool: &Pool,
    once: Option<&str>,
    caps: Caps,
) -> Result<PoolKey, StoreError> {
    if key_of(transaction, &pool.name)?.is_some() {
        return Err(StoreError::PoolExists { name: pool.name.clone() });
    }
    transaction.execute(
        "INSERT INTO pools (id, name, caseless_name, revision)
         VALUES (max(?, coalesce((SELECT seq + 1 FROM sqlite_sequence WHERE name = 'pools'), 1)), ?, ?, 0)",
        params![Timestamp::now().as_microsecond(), &*pool.name, pool.name.caseless()],
    )?;
    let key = PoolKey(transaction.last_insert_rowid());
    Role::SHARED
        .into_iter()
        .try_for_each(|role| links::set_token(transaction, key, role, &random_hex::<16>()?))?;
    people::enrol_all(transaction, key, pool)?;
    append(transaction, key, pool, 0, caps)?;
    // Replacing the organiser's link forgets the form that started the pool, by this number.
    remember(transaction, once, key, EntryNumber(1))?;
    Ok(key)
}

fn key_of(connection: &Connection, name: &Name) -> Result<Option<PoolKey>, StoreError> {
    let query = "SELECT id FROM pools WHERE caseless_name = ?";
    Ok(connection.query_row(query, [name.caseless()], |row| row.get(0).map(PoolKey)).optional()?)
}
