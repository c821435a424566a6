//! How much a server lets strangers store.

use rusqlite::Transaction;

use super::{Store, StoreError};
use crate::pool::{Fact, Pool};

/// None of them holds unless it is set, and none stops a pool from being deleted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caps {
    /// The bytes of one pool's history. Settling up may add a quarter as much again.
    pub pool_bytes: Option<u64>,
    /// The entries in it, likewise.
    pub pool_entries: Option<u64>,
    /// Its stages and other events, which cost its pages far more than their bytes.
    pub pool_events: Option<usize>,
    /// The bytes in use in the file. New pools stop at 80% of it, and all but settling up at 90%.
    pub database_bytes: Option<u64>,
}

impl Store {
    pub fn with_caps(self, caps: Caps) -> Self {
        Self { caps, ..self }
    }
}

impl Caps {
    /// Judges a write that has stored the entries after the first `before`, and is not yet committed.
    pub(super) fn allow(
        self,
        transaction: &Transaction,
        pool: &Pool,
        before: usize,
        bytes: u64,
    ) -> Result<(), StoreError> {
        let settles = before > 0 && pool.entries().last().is_some_and(|entry| is_settling(&entry.fact));
        let passes =
            |used: u64, cap: u64| used > cap.saturating_add(if settles { cap.div_ceil(4) } else { 0 });
        if let Some(most) = self.pool_entries.filter(|cap| passes(pool.entries().len() as u64, *cap)) {
            return Err(StoreError::PoolTooLong { most });
        }
        if let Some(most) = self.pool_events.filter(|cap| !settles && pool.rules().events.len() > *cap) {
            return Err(StoreError::PoolHasTooManyEvents { most });
        }
        if let Some(cap) = self.pool_bytes.filter(|cap| passes(bytes, *cap)) {
            return Err(StoreError::PoolTooLarge { kilobytes: cap.div_ceil(1024) });
        }
        match (before, settles) {
            (0, _) => self.need_room(transaction, 8, StoreError::NoRoomForPools),
            (_, false) => self.need_room(transaction, 9, StoreError::NoRoomForEntries),
            (_, true) => self.need_room(transaction, 10, StoreError::NoRoomForEntries),
        }
    }

    /// The same for a feed's copy, which may be as large as a history.
    pub(super) fn allow_copy(self, transaction: &Transaction, bytes: u64) -> Result<(), StoreError> {
        match self.pool_bytes.filter(|cap| bytes > *cap) {
            Some(cap) => Err(StoreError::PoolTooLarge { kilobytes: cap.div_ceil(1024) }),
            None => self.need_room(transaction, 9, StoreError::NoRoomForEntries),
        }
    }

    /// The same for saved predictions, of which a pool keeps only so many.
    pub(super) fn allow_choices(self, transaction: &Transaction) -> Result<(), StoreError> {
        self.need_room(transaction, 9, StoreError::NoRoomForEntries)
    }

    fn need_room(
        self,
        transaction: &Transaction,
        tenths: u64,
        refusal: StoreError,
    ) -> Result<(), StoreError> {
        let Some(cap) = self.database_bytes else { return Ok(()) };
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let used = transaction.query_row(query, [], |row| row.get::<_, i64>(0))?.cast_unsigned();
        if used > cap / 10 * tenths { Err(refusal) } else { Ok(()) }
    }
}

/// Payments, and the small facts that put one right or end a pool.
fn is_settling(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::Paid { .. }
            | Fact::Claimed(_)
            | Fact::Declined(_)
            | Fact::Relinked(_)
            | Fact::PayDetails(_)
            | Fact::CarriedIn(_)
            | Fact::CarriedOut(_)
            | Fact::Abandoned { .. }
            | Fact::Undone(_)
    )
}
