//! Where each pool's digest goes, and how far the posting has got.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{from_json, time};
use crate::store::{Edition, PoolKey, Store, StoreError};

/// It has no `Debug`, so that no log can hold it.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChatSettings {
    pub address: String,
    /// It was set from the command line, and so by whoever owns the machine.
    pub trusted: bool,
    pub hour: i8,
    /// An IANA name.
    pub zone: String,
    pub language: String,
}

/// What has been posted is remembered while posting is off, so that turning it on again repeats nothing.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chat {
    pub settings: Option<ChatSettings>,
    /// The first day whose digest has been neither queued nor passed over.
    pub day: Option<Date>,
    /// The last entry that a digest has covered.
    pub through: usize,
    /// Whether the last message has been queued.
    pub ended: bool,
    /// Messages that are ready to go, in order.
    pub outbox: Vec<String>,
    /// From when what is in the outbox is too late to send.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires: Option<Timestamp>,
    /// The last entry whose closed predictions have been queued or passed over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revealed: Option<usize>,
    /// The last day whose reminder has been queued or passed over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminded: Option<Date>,
    /// One has left the outbox, and nobody has heard yet how it went.
    pub sending: bool,
    /// Nothing is sent before this.
    pub held: Option<Timestamp>,
    pub posted_at: Option<Timestamp>,
    pub failures: u32,
    /// The last message's problem, as JSON.
    pub failure: Option<Value>,
    /// When to look again. Any change to the pool makes it the distant past.
    #[serde(skip)]
    pub due: Option<Timestamp>,
    /// The pool's entries, when this was read.
    #[serde(skip)]
    pub revision: usize,
}

impl Store {
    pub fn chat(&self, key: PoolKey) -> Result<Chat, StoreError> {
        read(self.reading()?, key)
    }

    /// Reads and writes as one step, so that two processes never take the same message.
    pub fn update_chat<T>(
        &mut self,
        key: PoolKey,
        update: impl FnOnce(&mut Chat) -> T,
    ) -> Result<T, StoreError> {
        let transaction = self.writing()?;
        Edition::of(&transaction, key)?;
        // A damaged row must not stand in the way of setting the chat again.
        let mut chat = match read(&transaction, key) {
            Err(StoreError::DamagedDatabase) => Chat::default(),
            other => other?,
        };
        let outcome = update(&mut chat);
        transaction.execute(
            "INSERT OR REPLACE INTO chats (pool, json, due) VALUES (?, ?, ?)",
            params![key.0, json!(chat).to_string(), chat.due.map(Timestamp::as_second)],
        )?;
        transaction.commit()?;
        Ok(outcome)
    }

    /// Whether the pool has predictions to close, or a fetch that is due, under way or not yet reviewed.
    pub fn is_behind(&self, key: PoolKey, now: Timestamp) -> Result<bool, StoreError> {
        let mut query = self.reading()?.prepare_cached(
            "SELECT 1 FROM pools WHERE id = ?1 AND awaited_reveal <= ?2
             UNION ALL SELECT 1 FROM feeds JOIN sources ON id = source WHERE pool = ?1 AND (review_at <= ?2
                 OR playing > 0 AND (due <= ?2 OR failures = 0 AND tried_at > coalesce(worked_at, 0)))",
        )?;
        Ok(query.exists([key.0, now.as_second()])?)
    }

    /// The most overdue first.
    pub fn due_chats(&self, now: Timestamp, most: usize) -> Result<Vec<PoolKey>, StoreError> {
        let mut query =
            self.reading()?.prepare_cached("SELECT pool FROM chats WHERE due <= ? ORDER BY due LIMIT ?")?;
        let keys = query.query_map([now.as_second(), most as i64], |row| row.get(0).map(PoolKey))?;
        Ok(keys.collect::<Result<_, _>>()?)
    }
}

fn read(connection: &Connection, key: PoolKey) -> Result<Chat, StoreError> {
    let query = "SELECT json, due, revision FROM chats JOIN pools ON id = pool WHERE pool = ?";
    let chat = connection.prepare_cached(query)?.query_row([key.0], |row| {
        let revision = row.get::<_, u32>("revision")? as usize;
        Ok(Chat { due: time(row, "due")?, revision, ..from_json(row, "json")? })
    });
    Ok(chat.optional()?.unwrap_or_default())
}
