//! Reads a whole database, which nothing else does.

use std::collections::BTreeSet;

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::history::StoredHistory;
use super::{PoolKey, Role, Store, StoreError, people};
use crate::name::excerpt;

/// How many pools are sound, and all that is wrong.
pub struct Findings {
    pub sound: usize,
    pub faults: Vec<StoreError>,
}

impl Findings {
    pub fn into_result(self) -> Result<usize, StoreError> {
        StoreError::unless_any(self.faults).map(|()| self.sound)
    }
}

impl Store {
    pub fn check(&self) -> Result<Findings, StoreError> {
        let mut faults = match file_faults(self.reading()?) {
            Err(StoreError::DamagedDatabase) => vec![StoreError::DamagedDatabase],
            faults => faults?,
        };
        let sound = match self.visit(Self::check_pool) {
            Ok((sound, damaged)) => {
                faults.extend(damaged);
                sound.len()
            }
            Err(_) if !faults.is_empty() => 0,
            Err(fault) => return Err(fault),
        };
        Ok(Findings { sound, faults })
    }

    /// Its history, and all that is stored beside it, as they were at one moment.
    fn check_pool(&self, key: PoolKey) -> Result<(), StoreError> {
        let moment = self.looking()?;
        let pool = StoredHistory::read(&moment, key)?.replay()?.sealed();
        let round = pool.awaited_round().map(|round| round.number().cast_signed());
        let deadline = pool.awaited_deadline().map(Timestamp::as_second);
        let is_in_step = moment
            .prepare_cached(
                "SELECT 1 FROM pools
                 WHERE id = ? AND caseless_name = ? AND awaited_round IS ? AND awaited_deadline IS ?
                     AND awaited_reveal IS ?",
            )?
            .exists(params![
                key.0,
                pool.name.caseless(),
                round,
                deadline,
                pool.next_reveal().map(Timestamp::as_second)
            ])?;
        let (shared, malformed): (u32, u32) = moment
            .prepare_cached(
                "SELECT coalesce(sum(shared), 0), coalesce(sum(length(token) != 32 OR token GLOB '*[^0-9a-f]*'), 0)
                 FROM (SELECT token, 1 AS shared FROM links WHERE pool = ?1
                       UNION ALL SELECT token, 0 FROM people WHERE pool = ?1)",
            )?
            .query_row([key.0], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let name = pool.name.to_string();
        match people::pay_details(&moment, key) {
            _ if !is_in_step => Err(StoreError::DamagedPool { name }),
            _ if shared as usize != Role::SHARED.len() || malformed > 0 => {
                Err(StoreError::DamagedLinks { name })
            }
            Err(StoreError::DamagedDatabase) => Err(StoreError::DamagedPayDetails { name }),
            details => details.map(drop),
        }
    }
}

/// SQLite's own checks, of every table that there is, and then whether any is missing.
fn file_faults(connection: &Connection) -> Result<Vec<StoreError>, StoreError> {
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Ok(vec![StoreError::DamagedFile {
            cause: excerpt(verdict.lines().last().unwrap_or_default()),
        }]);
    }
    let (expected, present) = (parts(Store::in_memory()?.reading()?)?, parts(connection)?);
    let missing: Vec<String> = expected.difference(&present).cloned().collect();
    let tables = texts(connection, r#"SELECT "table" FROM pragma_foreign_key_check"#)?;
    let missing = (!missing.is_empty()).then_some(StoreError::PartsMissing { parts: missing });
    Ok(missing.into_iter().chain(tables.into_iter().map(|table| StoreError::StrayRows { table })).collect())
}

/// Each index, and each column of each table.
fn parts(connection: &Connection) -> Result<BTreeSet<String>, StoreError> {
    texts(
        connection,
        "SELECT part.name || coalesce('.' || field.name, '')
         FROM sqlite_schema AS part LEFT JOIN pragma_table_info(part.name) AS field
         WHERE part.name NOT LIKE 'sqlite%'",
    )
}

fn texts(connection: &Connection, query: &str) -> Result<BTreeSet<String>, StoreError> {
    Ok(connection.prepare(query)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}
