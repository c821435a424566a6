//! Turns at other people's hosts. They are stored, so they hold across a restart and between processes.

use jiff::Timestamp;
use rusqlite::{Transaction, params};

use super::FeedSource;
use crate::store::{Store, StoreError};

/// The most that one address's pause holds up the rest of its host, which strangers may share.
const HOST_PAUSE: i64 = 60;
/// Seconds for which a fetch that has begun is not due again, should it never be heard of.
const LEASE: i64 = 120;

impl Store {
    /// Books the source's next turn if it comes within `patience`, and keeps its host free for `gap` after
    /// that. Either way it gives the seconds until that turn.
    pub fn book_turn(
        &mut self,
        source: &FeedSource,
        now: Timestamp,
        gap: i64,
        patience: i64,
    ) -> Result<Result<i64, i64>, StoreError> {
        let (now, transaction) = (now.as_second(), self.writing()?);
        let turn: i64 = transaction.query_row(
            "SELECT max(?1, coalesce(max(until), ?1)) FROM pauses WHERE scope IN (?2, ?3)",
            params![now, source.host_scope(), source.address_scope()],
            |row| row.get(0),
        )?;
        if turn - now > patience {
            return Ok(Err(turn - now));
        }
        transaction.execute("DELETE FROM pauses WHERE until < ?", [now])?;
        extend(&transaction, &source.host_scope(), turn + gap)?;
        transaction.execute(
            "UPDATE sources SET tried_at = ?2, due = max(due, ?2 + ?3) WHERE id = ?1",
            params![source.id(), turn, LEASE],
        )?;
        transaction.commit()?;
        Ok(Ok(turn - now))
    }

    /// As a host has asked.
    pub fn pause(&mut self, source: &FeedSource, now: Timestamp, seconds: i64) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        extend(&transaction, &source.address_scope(), now.as_second() + seconds)?;
        extend(&transaction, &source.host_scope(), now.as_second() + seconds.min(HOST_PAUSE))?;
        Ok(transaction.commit()?)
    }
}

fn extend(transaction: &Transaction, scope: &str, until: i64) -> rusqlite::Result<usize> {
    let query =
        "INSERT INTO pauses (scope, until) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET until = max(until, ?2)";
    transaction.execute(query, params![scope, until])
}
