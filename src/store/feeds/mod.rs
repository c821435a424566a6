//! Where each pool's results come from, and where its digest goes.

mod chats;
mod pauses;
mod sources;

use jiff::Timestamp;
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use chats::{Chat, ChatSettings};
pub use sources::{FeedSource, Fetched, SourceState, Validators};

use super::{PoolKey, Store, StoreError};

/// A pool's feed.
pub struct StoredFeed {
    pub source: FeedSource,
    pub state: SourceState,
    /// Whether the source has answered since the pool had hands.
    pub offered: bool,
    /// What the pool needed of it, when it was last reviewed.
    pub need: Need,
    /// Of the matches that the pool then waited for.
    pub kick_offs: Vec<Timestamp>,
    /// When a prediction next closes.
    pub deadline: Option<Timestamp>,
    /// How many things wait for the organiser.
    pub waiting: usize,
    /// Why the pool took nothing from the copy, as a problem's JSON.
    pub refusal: Option<Value>,
}

/// Its number is stored in the column `playing`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Nothing = 0,
    Results = 1,
    /// The pool has just finished.
    Corrections = 2,
}

impl StoredFeed {
    /// What keeps results from coming in.
    pub fn problem(&self) -> Option<&Value> {
        self.state.failure.as_ref().or(self.refusal.as_ref())
    }
}

/// What came of comparing a pool with its feed.
pub struct FeedFindings {
    /// The pool's entries, as it was compared.
    pub revision: usize,
    /// When to fetch, if the pool needs that and no fetch is planned in time.
    pub wanted: Timestamp,
}

impl Store {
    pub fn feed(&self, key: PoolKey) -> Result<Option<StoredFeed>, StoreError> {
        let mut query = self
            .reading()?
            .prepare_cached("SELECT * FROM feeds JOIN sources ON id = source WHERE pool = ?")?;
        let feed = query.query_row([key.0], |row| {
            Ok(StoredFeed {
                source: FeedSource::read(row)?,
                state: SourceState::read(row)?,
                offered: row.get("offered")?,
                need: match row.get("playing")? {
                    1 => Need::Results,
                    2 => Need::Corrections,
                    _ => Need::Nothing,
                },
                kick_offs: from_json(row, "kick_offs")?,
                deadline: time(row, "deadline")?,
                waiting: row.get::<_, u32>("waiting")? as usize,
                refusal: from_json(row, "refusal")?,
            })
        });
        Ok(feed.optional()?)
    }

    /// A source that no pool follows any longer is forgotten, with its key and its copy.
    pub fn set_feed(&mut self, key: PoolKey, source: Option<&FeedSource>) -> Result<(), StoreError> {
        let (id, transaction) = (source.map(FeedSource::id), self.writing()?);
        super::Edition::of(&transaction, key)?;
        transaction.execute("DELETE FROM feeds WHERE pool = ? AND source IS NOT ?", params![key.0, id])?;
        if let Some(source) = source {
            source.insert(&transaction)?;
            transaction
                .execute("INSERT OR IGNORE INTO feeds (pool, source) VALUES (?, ?)", params![key.0, id])?;
        }
        Ok(transaction.commit()?)
    }

    /// Gives a pool's feed a more exact address for the same data. What was fetched goes with it, unless
    /// other pools follow that address already.
    pub fn narrow_feed(
        &mut self,
        key: PoolKey,
        old: &FeedSource,
        new: &FeedSource,
    ) -> Result<(), StoreError> {
        let (old_id, new_id, transaction) = (old.id(), new.id(), self.writing()?);
        // The organiser may have changed the feed meanwhile.
        let query = "SELECT EXISTS (SELECT 1 FROM feeds WHERE pool = ? AND source = ?)";
        if !transaction.query_row(query, params![key.0, old_id], |row| row.get::<_, bool>(0))? {
            return Ok(());
        }
        let is_first = new.insert(&transaction)? > 0;
        if is_first {
            transaction.execute(
                "UPDATE sources SET (due, tried_at, worked_at, changed_at, content, failures, failure) =
                     (SELECT due, tried_at, worked_at, changed_at, content, failures, failure
                      FROM sources WHERE id = ?1)
                 WHERE id = ?2",
                [&old_id, &new_id],
            )?;
            transaction.execute(
                "INSERT INTO copies SELECT ?2, body FROM copies WHERE source = ?1",
                [&old_id, &new_id],
            )?;
        }
        transaction.execute(
            "UPDATE feeds SET source = ?2, offered = offered AND ?3, review_at = 0 WHERE pool = ?1",
            params![key.0, new_id, is_first],
        )?;
        transaction.execute(
            "DELETE FROM sources WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM feeds WHERE source = ?1)",
            [&old_id],
        )?;
        Ok(transaction.commit()?)
    }

    /// The pool that has waited longest to be compared with its feed.
    pub fn next_review(&self, now: Timestamp) -> Result<Option<PoolKey>, StoreError> {
        let query = "SELECT pool FROM feeds WHERE review_at <= ? ORDER BY review_at LIMIT 1";
        let mut query = self.reading()?.prepare_cached(query)?;
        Ok(query.query_row([now.as_second()], |row| row.get(0).map(PoolKey)).optional()?)
    }

    /// If the pool or the copy has changed since they were read, they are still to be compared.
    pub fn note_review(
        &mut self,
        key: PoolKey,
        feed: &StoredFeed,
        found: &FeedFindings,
    ) -> Result<(), StoreError> {
        let (id, transaction) = (feed.source.id(), self.writing()?);
        let query = "SELECT EXISTS (SELECT 1 FROM feeds WHERE source = ? AND playing = 1)";
        let had_full_pace: bool = transaction.query_row(query, [&id], |row| row.get(0))?;
        let is_urgent = match feed.need {
            Need::Nothing => false,
            Need::Results => !feed.offered || !had_full_pace,
            Need::Corrections => !feed.offered,
        };
        transaction.execute(
            "UPDATE feeds SET offered = ?3, playing = ?4, waiting = ?5, refusal = ?6, kick_offs = ?7, deadline = ?11,
                 review_at = iif((SELECT revision = ?8 FROM pools WHERE id = ?1)
                     AND (SELECT content IS ?9 AND worked_at IS ?10 FROM sources WHERE id = ?2), NULL, 0)
             WHERE pool = ?1 AND source = ?2",
            params![
                key.0,
                id,
                feed.offered,
                feed.need as u8,
                feed.waiting as i64,
                feed.refusal.as_ref().map(Value::to_string),
                json!(feed.kick_offs).to_string(),
                found.revision as i64,
                feed.state.content,
                feed.state.worked_at.map(Timestamp::as_second),
                feed.deadline.map(Timestamp::as_second),
            ],
        )?;
        transaction.execute(
            "UPDATE sources SET due = CASE
                 WHEN NOT EXISTS (SELECT 1 FROM feeds WHERE source = ?1 AND playing > 0) THEN NULL
                 WHEN due IS NULL THEN ?2
                 WHEN ?3 AND failures = 0 THEN min(due, ?2)
                 ELSE due END
             WHERE id = ?1",
            params![id, found.wanted.as_second(), is_urgent],
        )?;
        Ok(transaction.commit()?)
    }

    /// For a pool that could not be read or written.
    pub fn put_off_review(
        &mut self,
        key: PoolKey,
        until: Timestamp,
        cause: &Value,
    ) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        transaction.execute(
            "UPDATE feeds SET review_at = ?, refusal = ? WHERE pool = ?",
            params![until.as_second(), cause.to_string(), key.0],
        )?;
        Ok(transaction.commit()?)
    }
}

fn damaged(cause: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, Box::new(cause))
}

fn time(row: &Row, column: &str) -> rusqlite::Result<Option<Timestamp>> {
    row.get::<_, Option<i64>>(column)?.map(Timestamp::from_second).transpose().map_err(damaged)
}

/// NULL is read as JSON's `null`.
fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    serde_json::from_str(row.get::<_, Option<String>>(column)?.as_deref().unwrap_or("null")).map_err(damaged)
}
