//! An organiser's link that is known before it starts to work.

use rusqlite::params;

use super::{PoolKey, Store, StoreError};

impl Store {
    /// As [`Self::replace_token`], with a token that the caller drew. One that is in use is refused.
    pub fn hand_over(&mut self, key: PoolKey, token: &str) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        let query = "UPDATE links SET token = ? WHERE pool = ? AND role = 'organiser'";
        transaction.execute(query, params![token, key.0])?;
        transaction.execute("DELETE FROM requests WHERE pool = ? AND entry = 1", [key.0])?;
        Ok(transaction.commit()?)
    }
}
