//! The addresses that pools follow, and how fetching each has gone.

use std::io::Read;

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, Transaction, params};
use serde_json::{Value, json};
use url::Url;

use super::{damaged, from_json, time};
use crate::draw::sha256;
use crate::net;
use crate::store::{Store, StoreError};

/// It has no `Debug`, so that no log can hold it.
#[derive(Clone, PartialEq, Eq)]
pub struct FeedSource {
    pub address: Url,
    pub key: Option<String>,
    /// It was set from the command line, and so by whoever owns the machine.
    pub trusted: bool,
}

/// What lets a host answer that nothing has changed.
#[derive(Default)]
pub struct Validators {
    pub etag: Option<String>,
    pub modified: Option<String>,
}

#[derive(Default)]
pub struct SourceState {
    pub due: Option<Timestamp>,
    pub tried_at: Option<Timestamp>,
    pub worked_at: Option<Timestamp>,
    pub changed_at: Option<Timestamp>,
    /// The hash of the rows in the copy.
    pub content: Option<String>,
    pub validators: Validators,
    pub failures: u32,
    /// The last fetch's problem, as JSON.
    pub failure: Option<Value>,
}

/// How a fetch ended.
pub enum Fetched<'a> {
    Read { body: &'a [u8], content: &'a str, validators: &'a Validators },
    Unchanged,
    Failed(Value),
}

impl FeedSource {
    /// Trust is part of it, so that a stranger never gets what the owner's reach brought.
    pub(super) fn id(&self) -> String {
        sha256(json!([self.address.as_str(), self.key, self.trusted]).to_string())
    }

    pub(super) fn host_scope(&self) -> String {
        sha256(net::host(&self.address))
    }

    pub(super) fn address_scope(&self) -> String {
        sha256(json!([self.address.as_str(), self.key]).to_string())
    }

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        let address = row.get::<_, String>("address")?.parse().map_err(damaged)?;
        Ok(Self { address, key: row.get("key")?, trusted: row.get("trusted")? })
    }

    pub(super) fn insert(&self, transaction: &Transaction) -> rusqlite::Result<usize> {
        transaction.execute(
            "INSERT OR IGNORE INTO sources (id, address, key, trusted, host_scope, address_scope)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![
                self.id(),
                self.address.as_str(),
                self.key,
                self.trusted,
                self.host_scope(),
                self.address_scope()
            ],
        )
    }
}

impl SourceState {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            due: time(row, "due")?,
            tried_at: time(row, "tried_at")?,
            worked_at: time(row, "worked_at")?,
            changed_at: time(row, "changed_at")?,
            content: row.get("content")?,
            validators: Validators { etag: row.get("etag")?, modified: row.get("modified")? },
            failures: row.get("failures")?,
            failure: from_json(row, "failure")?,
        })
    }
}

impl Store {
    /// A blank one for a source that no pool follows.
    pub fn source_state(&self, source: &FeedSource) -> Result<SourceState, StoreError> {
        let mut query = self.reading()?.prepare_cached("SELECT * FROM sources WHERE id = ?")?;
        Ok(query.query_row([source.id()], SourceState::read).optional()?.unwrap_or_default())
    }

    /// The most overdue source that a pool needs, and that may be asked. A damaged row is passed over.
    pub fn due_source(&self, now: Timestamp) -> Result<Option<FeedSource>, StoreError> {
        let mut query = self.reading()?.prepare_cached(
            "SELECT address, key, trusted FROM sources WHERE due <= ?1
                 AND NOT EXISTS (SELECT 1 FROM pauses WHERE scope IN (host_scope, address_scope) AND until > ?1)
                 AND EXISTS (SELECT 1 FROM feeds WHERE source = id AND playing > 0 AND review_at IS NULL)
             ORDER BY due",
        )?;
        let mut rows = query.query_map([now.as_second()], |row| Ok(FeedSource::read(row).ok()))?;
        Ok(rows.find_map(Result::transpose).transpose()?)
    }

    /// The matches that the source's pools still wait for. None if none of them is in play.
    pub fn kick_offs(&self, source: &FeedSource) -> Result<Option<Vec<Timestamp>>, StoreError> {
        let query = "SELECT DISTINCT kick_offs FROM feeds WHERE source = ? AND playing = 1";
        let mut query = self.reading()?.prepare_cached(query)?;
        let lists = query.query_map([source.id()], |row| from_json::<Vec<Timestamp>>(row, "kick_offs"))?;
        let lists = lists.collect::<Result<Vec<_>, _>>()?;
        Ok((!lists.is_empty()).then(|| lists.concat()))
    }

    /// The first after `now` at which one of the source's pools closes a prediction.
    pub fn next_deadline(
        &self,
        source: &FeedSource,
        now: Timestamp,
    ) -> Result<Option<Timestamp>, StoreError> {
        let query =
            "SELECT min(deadline) AS next FROM feeds WHERE source = ? AND playing = 1 AND deadline > ?";
        let mut query = self.reading()?.prepare_cached(query)?;
        Ok(query.query_row(params![source.id(), now.as_second()], |row| time(row, "next"))?)
    }

    /// The last reply that could be read. A damaged one counts as none, and the next fetch replaces it.
    pub fn copy(&self, source: &FeedSource) -> Result<Option<Vec<u8>>, StoreError> {
        let mut query = self.reading()?.prepare_cached("SELECT body FROM copies WHERE source = ?")?;
        let deflated: Option<Vec<u8>> = query.query_row([source.id()], |row| row.get(0)).optional()?;
        let mut body = Vec::new();
        let read = deflated.and_then(|deflated| ZlibDecoder::new(&*deflated).read_to_end(&mut body).ok());
        Ok(read.map(|_| body))
    }

    /// Brings the next fetch forward, unless no pool needs one.
    pub fn hasten(&mut self, source: &FeedSource, to: Timestamp) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        transaction.execute(
            "UPDATE sources SET due = min(due, ?) WHERE id = ?",
            params![to.as_second(), source.id()],
        )?;
        Ok(transaction.commit()?)
    }

    /// The pools that need what was read, and have not seen it, are marked for review. So are those that wait
    /// only for corrections, whose time for them may be up.
    pub fn note_fetch(
        &mut self,
        source: &FeedSource,
        fetched: &Fetched,
        now: Timestamp,
        due: Timestamp,
    ) -> Result<(), StoreError> {
        let (id, now, caps) = (source.id(), now.as_second(), self.caps);
        let mut deflated = Vec::new();
        let has_copy = self.copy(source)?.is_some();
        if let Fetched::Read { body, .. } = fetched {
            ZlibEncoder::new(*body, Compression::default()).read_to_end(&mut deflated)?;
        }
        let failure = if let Fetched::Failed(cause) = fetched { Some(cause.to_string()) } else { None };
        let transaction = self.writing()?;
        transaction.execute(
            "UPDATE sources SET tried_at = ?2, due = iif(due IS NULL, NULL, ?3), failure = ?4,
                 failures = iif(?4 IS NULL, 0, failures + 1), worked_at = iif(?4 IS NULL, ?2, worked_at)
             WHERE id = ?1",
            params![id, now, due.as_second(), failure],
        )?;
        let mut is_new = false;
        if let Fetched::Read { content, validators, .. } = fetched {
            let validate = "UPDATE sources SET etag = ?, modified = ? WHERE id = ?";
            transaction.execute(validate, params![validators.etag, validators.modified, id])?;
            let change = "UPDATE sources SET content = ?2, changed_at = ?3 WHERE id = ?1 AND (content IS NOT ?2 OR ?4)";
            is_new = transaction.execute(change, params![id, content, now, !has_copy])? > 0;
        }
        if is_new {
            transaction.execute(
                "INSERT OR REPLACE INTO copies (source, body) VALUES (?, ?)",
                params![id, deflated],
            )?;
            caps.allow_copy(&transaction, deflated.len() as u64)?;
        }
        if failure.is_none() {
            transaction.execute(
                "UPDATE feeds SET offered = 1, review_at = ?2 WHERE source = ?1 AND playing > 0 AND (?3 OR NOT offered)",
                params![id, now, is_new],
            )?;
        }
        transaction
            .execute("UPDATE feeds SET review_at = ?2 WHERE source = ?1 AND playing = 2", params![id, now])?;
        Ok(transaction.commit()?)
    }
}
