//! Pools that nobody has changed for a long time.

use jiff::Timestamp;

use super::{PoolKey, Store, StoreError, delete};
use crate::system;

impl Store {
    /// Counts a pool as changed just now, with no entry in its history.
    pub fn keep(&mut self, key: PoolKey) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        transaction.execute(
            "UPDATE pools SET active_at = max(active_at, ?) WHERE id = ?",
            [system::now().as_second(), key.0],
        )?;
        Ok(transaction.commit()?)
    }

    /// Deletes the pools that were last active before `since`, and counts them. Each goes in a write
    /// of its own, so that others can come between.
    pub fn expire(&mut self, since: Timestamp) -> Result<usize, StoreError> {
        let idle: Vec<i64> = (self.reading()?.prepare("SELECT id FROM pools WHERE active_at < ?")?)
            .query_map([since.as_second()], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        let mut deleted = 0;
        for id in idle {
            let transaction = self.writing()?;
            let query = "SELECT 1 FROM pools WHERE active_at < ? AND id = ?";
            if transaction.prepare_cached(query)?.exists([since.as_second(), id])? {
                match delete(&transaction, PoolKey(id)) {
                    // It holds debts of a pool that is still kept.
                    Err(StoreError::Refused(_)) => {}
                    outcome => deleted += outcome.map(|()| 1)?,
                }
            }
            transaction.commit()?;
        }
        Ok(deleted)
    }
}
