//! Pools in SQLite, and the one path by which they change.

mod error;
mod feeds;
mod hand_over;
mod links;
mod open;
mod people;

use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

pub use error::StoreError;
pub use links::{Access, Role};

use crate::draw::{Round, sha256};
use crate::name::{Name, excerpt};
use crate::pool::{Again, Change, Entry, EntryNumber, Pool, Request};
use crate::system;

/// A pool's row. It is never reused, even for a new pool of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PoolKey(i64);

pub struct Store {
    connection: Connection,
}

impl Store {
    /// Stores a new or imported pool. It never replaces one.
    pub fn create(&mut self, pool: &Pool, once: Option<&str>) -> Result<PoolKey, StoreError> {
        let transaction = self.connection.transaction()?;
        let key = create(&transaction, pool, once)?;
        transaction.commit()?;
        Ok(key)
    }

    /// Starts a pool for the people of another, with how they like to be paid. Any debts leave the
    /// one and reach the other in the same transaction.
    pub fn again(&mut self, old: PoolKey, again: &Again, once: Option<&str>) -> Result<PoolKey, StoreError> {
        let transaction = self.connection.transaction()?;
        let pool = load(&transaction, old)?;
        let details = people::pay_details(&transaction, old, &pool)?;
        let (new, carried) = pool.again(again, system::now())?;
        let key = create(&transaction, &new, once)?;
        for (person, details) in &details {
            people::set_pay_to(&transaction, key, new.person_key(*person), Some(details))?;
        }
        if let Some(change) = carried {
            append(&transaction, old, &change.after, change.before.entries().len(), None)?;
        }
        transaction.commit()?;
        Ok(key)
    }

    /// Loads, decides and appends in one transaction, so that no decision rests on a stale pool.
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
        let transaction = self.connection.transaction().map_err(StoreError::from)?;
        let (pool, now) = (load(&transaction, key)?, system::now());
        let change =
            pool.decide(request, now).and_then(|fact| pool.record(fact, now)).map_err(StoreError::from)?;
        accept(&change)?;
        if change.entry().is_some() {
            append(&transaction, key, &change.after, change.before.entries().len(), once)?;
            people::forget_leavers(&transaction, key, &change)?;
            transaction.commit().map_err(StoreError::from)?;
        }
        Ok(change)
    }

    /// The entry that a request has already made.
    pub fn answered(&self, once: &str) -> Result<Option<(PoolKey, EntryNumber)>, StoreError> {
        let query = "SELECT pool, entry FROM requests WHERE key = ?";
        let found = self.connection.query_row(query, [once], |row| Ok((row.get(0)?, row.get::<_, u32>(1)?)));
        Ok(found.optional()?.map(|(pool, entry)| (PoolKey(pool), EntryNumber(entry as usize))))
    }

    pub fn load(&self, key: PoolKey) -> Result<Pool, StoreError> {
        load(&Transaction::new_unchecked(&self.connection, TransactionBehavior::Deferred)?, key)
    }

    /// By name, whatever its letter case.
    pub fn find(&self, text: &str) -> Result<PoolKey, StoreError> {
        let found = Name::sought(text).ok().map(|name| key_of(&self.connection, &name)).transpose()?;
        found.flatten().map(Ok).unwrap_or_else(|| {
            let mut query = self.connection.prepare("SELECT name FROM pools ORDER BY id DESC LIMIT 10")?;
            let candidates: Vec<String> = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Err(StoreError::UnknownPool { text: excerpt(text), count: candidates.len(), candidates })
        })
    }

    /// Oldest first.
    pub fn keys(&self) -> Result<Vec<PoolKey>, StoreError> {
        let mut query = self.connection.prepare("SELECT id FROM pools ORDER BY id")?;
        Ok(query.query_map([], |row| row.get(0).map(PoolKey))?.collect::<Result<_, _>>()?)
    }

    /// The pools that are locked to a drand round and not yet dealt.
    pub fn waiting(&self) -> Result<Vec<(PoolKey, Round)>, StoreError> {
        let mut query =
            self.connection.prepare_cached("SELECT id, awaited_round FROM pools WHERE awaited_round > 0")?;
        let rows = query.query_map([], |row| Ok((PoolKey(row.get(0)?), row.get::<_, u32>(1)?)))?;
        rows.map(|row| {
            let (key, round) = row?;
            Ok((key, Round::new(round.into()).map_err(|_| StoreError::DamagedDatabase)?))
        })
        .collect()
    }

    /// The pools whose deadline has passed and that are still open, each with its revision.
    pub fn overdue(&self, now: Timestamp) -> Result<Vec<(PoolKey, u32)>, StoreError> {
        let mut query =
            self.connection.prepare_cached("SELECT id, revision FROM pools WHERE awaited_deadline < ?")?;
        let rows = query.query_map([now.as_second()], |row| Ok((PoolKey(row.get(0)?), row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn delete(&mut self, key: PoolKey) -> Result<(), StoreError> {
        self.connection.execute("DELETE FROM pools WHERE id = ?", [key.0])?;
        Ok(())
    }
}

fn create(transaction: &Transaction, pool: &Pool, once: Option<&str>) -> Result<PoolKey, StoreError> {
    if key_of(transaction, &pool.name)?.is_some() {
        return Err(StoreError::PoolExists { name: pool.name.clone() });
    }
    transaction.execute(
        "INSERT INTO pools (name, caseless_name, revision) VALUES (?, ?, 0)",
        [&*pool.name, &pool.name.caseless()],
    )?;
    let key = PoolKey(transaction.last_insert_rowid());
    Role::SHARED.into_iter().try_for_each(|role| links::issue(transaction, key, role))?;
    append(transaction, key, pool, 0, None)?;
    // Replacing the organiser's link forgets the form that started the pool, by this number.
    once.into_iter().try_for_each(|once| remember(transaction, once, key, 1))?;
    Ok(key)
}

fn key_of(connection: &Connection, name: &Name) -> Result<Option<PoolKey>, StoreError> {
    let query = "SELECT id FROM pools WHERE caseless_name = ?";
    Ok(connection.query_row(query, [name.caseless()], |row| row.get(0).map(PoolKey)).optional()?)
}

/// SQLite does not notice a changed digit or a lost row, so each entry's hash and their count are checked.
fn load(transaction: &Transaction, key: PoolKey) -> Result<Pool, StoreError> {
    let (name, revision): (String, u32) = transaction
        .query_row("SELECT name, revision FROM pools WHERE id = ?", [key.0], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
        .optional()?
        .ok_or(StoreError::PoolGone)?;
    let mut query =
        transaction.prepare_cached("SELECT json, sha256 FROM entries WHERE pool = ? ORDER BY number")?;
    let rows = query.query_map([key.0], |row| {
        let (json, hash) = (row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_str()?);
        Ok(serde_json::from_str(json).ok().filter(|_| sha256(json) == hash))
    })?;
    let entries: Option<Vec<Arc<Entry>>> = rows.collect::<Result<_, _>>()?;
    entries
        .filter(|entries| entries.len() == revision as usize)
        .and_then(|entries| Pool::replay(Name::try_from(name).ok()?, &entries).ok())
        .ok_or(StoreError::DamagedDatabase)
}

fn append(
    transaction: &Transaction,
    key: PoolKey,
    pool: &Pool,
    stored: usize,
    once: Option<&str>,
) -> Result<(), StoreError> {
    let mut insert =
        transaction.prepare_cached("INSERT INTO entries (pool, number, json, sha256) VALUES (?, ?, ?, ?)")?;
    for entry in &pool.entries()[stored..] {
        let json = serde_json::to_string(entry)
            .map_err(|cause| StoreError::DatabaseFault { cause: cause.to_string() })?;
        insert.execute(params![key.0, entry.number.0 as i64, json, sha256(&json)])?;
    }
    let revision = pool.entries().len() as i64;
    let round = pool.awaited_round().map(|round| round.number().cast_signed());
    transaction.execute(
        "UPDATE pools SET revision = ?, awaited_round = ?, awaited_deadline = ? WHERE id = ?",
        params![revision, round, pool.awaited_deadline().map(Timestamp::as_second), key.0],
    )?;
    once.into_iter().try_for_each(|once| remember(transaction, once, key, revision))
}

fn remember(transaction: &Transaction, once: &str, key: PoolKey, entry: i64) -> Result<(), StoreError> {
    transaction
        .execute("INSERT INTO requests (key, pool, entry) VALUES (?, ?, ?)", params![once, key.0, entry])?;
    Ok(())
}
