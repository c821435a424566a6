//! Pools in SQLite, and the one path by which they change.

pub mod backup;
mod caps;
mod check;
mod error;
pub mod feeds;
mod hand_over;
mod history;
mod idle;
mod links;
mod open;
mod people;
mod place;
mod settings;
mod stores;
mod survey;
#[cfg(test)]
mod tests;

use std::fmt;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Transaction, params};

pub use caps::Caps;
pub use error::StoreError;
pub use history::Edition;
pub use links::{Access, Role};
pub use stores::{Lent, Stores};

use crate::draw::Round;
use crate::name::{Name, excerpt};
use crate::pool::{Again, Change, EntryNumber, Pool, Request};
use crate::system;
use history::{Stored, append, remember};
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

impl Store {
    /// Stores a new or imported pool. It never replaces one.
    pub fn create(&mut self, pool: &Pool, once: Option<&str>) -> Result<PoolKey, StoreError> {
        let (caps, transaction) = (self.caps, self.writing()?);
        let key = create(&transaction, pool, once, caps)?;
        transaction.commit()?;
        Ok(key)
    }

    /// Starts a pool for the people of another, with how they like to be paid. Any debts leave the
    /// one and reach the other in the same transaction.
    pub fn again(&mut self, old: PoolKey, again: &Again, once: Option<&str>) -> Result<PoolKey, StoreError> {
        let caps = self.caps;
        let (transaction, (pool, (new, carried))) = self.decided(old, |pool| {
            let made = pool.clone().again(again, system::now())?;
            Ok((pool, made))
        })?;
        let details = people::pay_details(&transaction, old, &pool)?;
        let key = create(&transaction, &new, once, caps)?;
        for (person, details) in &details {
            people::set_pay_to(&transaction, key, new.person_key(*person), Some(details))?;
        }
        if let Some(change) = carried {
            append(&transaction, old, &change.after, change.before.entries().len(), caps)?;
        }
        transaction.commit()?;
        Ok(key)
    }

    /// Loads, decides and appends as one step, so that no decision rests on a stale pool.
    pub fn write(&mut self, key: PoolKey, request: &Request) -> Result<Change, StoreError> {
        self.write_if(key, request, None, |_| Ok(()))
    }

    /// The same, where `accept` sees the change before it is stored, and can stop it.
    /// [`Self::answered`] will know the entry by `once`.
    pub fn write_if<E: From<StoreError>>(
        &mut self,
        key: PoolKey,
        request: &Request,
        once: Option<&str>,
        accept: impl FnOnce(&Change) -> Result<(), E>,
    ) -> Result<Change, E> {
        let caps = self.caps;
        let (transaction, change) = self.decided(key, |pool| {
            let now = system::now();
            let fact = pool.decide(request, now)?;
            Ok(pool.record(fact, now)?)
        })?;
        accept(&change)?;
        if let Some(entry) = change.entry() {
            append(&transaction, key, &change.after, change.before.entries().len(), caps)?;
            remember(&transaction, once, key, entry.number)?;
            people::follow(&transaction, key, &change)?;
            transaction.commit().map_err(StoreError::from)?;
        }
        Ok(change)
    }

    /// What `decide` makes of a pool, and a write in which the pool is still as it saw it. The work is
    /// done before the write begins, so that a huge pool holds up no other, and again only if it was overtaken.
    fn decided<T>(
        &mut self,
        key: PoolKey,
        decide: impl Fn(Pool) -> Result<T, StoreError>,
    ) -> Result<(Transaction<'_>, T), StoreError> {
        self.refresh();
        let (pool, edition) = self.load_edition(key)?;
        let decision = decide(pool)?;
        let transaction = self.writing()?;
        let decision = match Edition::of(&transaction, key)? == edition {
            true => decision,
            false => decide(Stored::read(&transaction, key)?.replay()?)?,
        };
        Ok((transaction, decision))
    }

    /// The entry that a request has already made.
    pub fn answered(&self, once: &str) -> Result<Option<(PoolKey, EntryNumber)>, StoreError> {
        let query = "SELECT pool, entry FROM requests WHERE key = ?";
        let found = self.reading()?.query_row(query, [once], |row| Ok((row.get(0)?, row.get::<_, u32>(1)?)));
        Ok(found.optional()?.map(|(pool, entry)| (PoolKey(pool), EntryNumber(entry as usize))))
    }

    /// The same for a request of which only the start is known, with the whole of it.
    pub fn answered_starting(
        &self,
        start: &str,
    ) -> Result<Option<(String, PoolKey, EntryNumber)>, StoreError> {
        let query = "SELECT key, pool, entry FROM requests WHERE key > ?1 AND key < ?1 || '~'";
        let found = self.reading()?.query_row(query, [start], |row| {
            Ok((row.get(0)?, PoolKey(row.get(1)?), EntryNumber(row.get::<_, u32>(2)? as usize)))
        });
        Ok(found.optional()?)
    }

    pub fn load(&self, key: PoolKey) -> Result<Pool, StoreError> {
        self.load_edition(key).map(|(pool, _)| pool)
    }

    /// A pool, and the edition that it is. The database is held only while the bytes are copied.
    pub fn load_edition(&self, key: PoolKey) -> Result<(Pool, Edition), StoreError> {
        let stored = Stored::read(&self.looking()?, key)?;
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

    pub fn delete(&mut self, key: PoolKey) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        transaction.execute("DELETE FROM pools WHERE id = ?", [key.0])?;
        Ok(transaction.commit()?)
    }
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
    Role::SHARED.into_iter().try_for_each(|role| links::issue(transaction, key, role))?;
    people::enrol_all(transaction, key, people::keys(pool))?;
    append(transaction, key, pool, 0, caps)?;
    // Replacing the organiser's link forgets the form that started the pool, by this number.
    remember(transaction, once, key, EntryNumber(1))?;
    Ok(key)
}

fn key_of(connection: &Connection, name: &Name) -> Result<Option<PoolKey>, StoreError> {
    let query = "SELECT id FROM pools WHERE caseless_name = ?";
    Ok(connection.query_row(query, [name.caseless()], |row| row.get(0).map(PoolKey)).optional()?)
}
