//! What a server must remember over a restart.

use rusqlite::OptionalExtension;

use super::{Store, StoreError};

impl Store {
    pub fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        let mut query = self.reading()?.prepare_cached("SELECT value FROM settings WHERE name = ?")?;
        Ok(query.query_row([name], |row| row.get(0)).optional()?)
    }

    pub fn set_setting(&mut self, name: &str, value: Option<&str>) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        match value {
            Some(value) => {
                transaction.execute("REPLACE INTO settings (name, value) VALUES (?, ?)", [name, value])?
            }
            None => transaction.execute("DELETE FROM settings WHERE name = ?", [name])?,
        };
        Ok(transaction.commit()?)
    }
}
