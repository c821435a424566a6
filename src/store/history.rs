//! A pool's entries, on their way into the database and out of it.

use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Transaction, params};

use super::{Caps, PoolKey, StoreError};
use crate::draw::sha256;
use crate::name::{Name, excerpt};
use crate::pool::{Entry, EntryNumber, Pool, Unsealed};
use crate::system;

/// One state of one pool. It is drawn at random with each write and stored beside it, so equal
/// editions are equal pools, whatever has been restored in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edition(pub(super) i64);

impl Edition {
    pub(super) fn of(transaction: &Transaction, key: PoolKey) -> Result<Self, StoreError> {
        let query = "SELECT edition FROM pools WHERE id = ?";
        transaction
            .query_row(query, [key.0], |row| row.get(0).map(Self))
            .optional()?
            .ok_or(StoreError::PoolGone)
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

/// A pool's rows, not yet checked.
pub(super) struct StoredHistory {
    name: String,
    revision: i64,
    pub edition: Edition,
    /// Each entry's JSON, and its hash.
    rows: Vec<(String, String)>,
}

impl StoredHistory {
    pub fn read(transaction: &Transaction, key: PoolKey) -> Result<Self, StoreError> {
        let mut query =
            transaction.prepare_cached("SELECT name, revision, edition FROM pools WHERE id = ?")?;
        let found = query.query_row([key.0], |row| {
            let name = String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?).into_owned();
            Ok(Self { name, revision: row.get(1)?, edition: Edition(row.get(2)?), rows: Vec::new() })
        });
        let stored = found.optional()?.ok_or(StoreError::PoolGone)?;
        let mut query =
            transaction.prepare_cached("SELECT json, sha256 FROM entries WHERE pool = ? ORDER BY number")?;
        let rows: rusqlite::Result<_> =
            query.query_map([key.0], |row| Ok((row.get(0)?, row.get(1)?))).and_then(Iterator::collect);
        match rows.map_err(StoreError::from) {
            Ok(rows) => Ok(Self { rows, ..stored }),
            Err(StoreError::DamagedDatabase) => Err(stored.damaged()),
            Err(fault) => Err(fault),
        }
    }

    /// SQLite does not notice a changed digit or a lost row, so each entry's hash and their count are checked.
    pub fn replay(&self) -> Result<Unsealed, StoreError> {
        let sound = |(json, hash): &(String, String)| {
            (sha256(json) == *hash).then(|| serde_json::from_str(json).ok()).flatten()
        };
        let entries: Option<Vec<Arc<Entry>>> = self.rows.iter().map(sound).collect();
        entries
            .filter(|entries| entries.len() as i64 == self.revision)
            .and_then(|entries| Unsealed::replay(Name::try_from(self.name.clone()).ok()?, &entries).ok())
            .ok_or_else(|| self.damaged())
    }

    fn damaged(&self) -> StoreError {
        StoreError::DamagedPool {
            name: Name::sought(&self.name).map_or(excerpt(&self.name), |name| name.to_string()),
        }
    }
}

/// Adds the entries of `pool` that follow the first `stored`.
pub(super) fn append(
    transaction: &Transaction,
    key: PoolKey,
    pool: &Pool,
    stored: usize,
    caps: Caps,
) -> Result<(), StoreError> {
    let mut insert =
        transaction.prepare_cached("INSERT INTO entries (pool, number, json, sha256) VALUES (?, ?, ?, ?)")?;
    let mut added = 0;
    for entry in &pool.entries()[stored..] {
        let json = serde_json::to_string(entry)
            .map_err(|cause| StoreError::DatabaseFault { cause: cause.to_string() })?;
        insert.execute(params![key.0, entry.number.0 as i64, json, sha256(&json)])?;
        added += json.len() as i64;
    }
    let round = pool.awaited_round().map(|round| round.number().cast_signed());
    let deadline = pool.awaited_deadline().map(Timestamp::as_second);
    let reveal = pool.next_reveal().map(Timestamp::as_second);
    let awaited =
        pool.awaited_round().map(|round| round.due()).max(pool.awaited_deadline()).max(pool.next_reveal());
    let active_at = awaited.unwrap_or_default().max(system::now());
    let bytes: i64 = transaction.query_row(
        "UPDATE pools SET revision = ?, awaited_round = ?, awaited_deadline = ?, awaited_reveal = ?,
             active_at = ?,
             bytes = bytes + ?, edition = random()
         WHERE id = ? RETURNING bytes",
        params![pool.entries().len() as i64, round, deadline, reveal, active_at.as_second(), added, key.0],
        |row| row.get(0),
    )?;
    caps.allow(transaction, pool, stored, bytes.cast_unsigned())
}

pub(super) fn remember(
    transaction: &Transaction,
    once: Option<&str>,
    key: PoolKey,
    entry: EntryNumber,
) -> Result<(), StoreError> {
    if let Some(once) = once {
        let insert = "INSERT INTO requests (key, pool, entry) VALUES (?, ?, ?)";
        transaction.execute(insert, params![once, key.0, entry.0 as i64])?;
    }
    Ok(())
}
