//! The secret part of a pool's two links.

use rusqlite::{Connection, OptionalExtension, params};

use super::{PoolKey, Store, StoreError};
use crate::system::random_hex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Organiser,
    /// Reads everything, and changes nothing.
    Player,
}

impl Role {
    fn word(self) -> &'static str {
        match self {
            Self::Organiser => "organiser",
            Self::Player => "player",
        }
    }
}

/// What a token opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub pool: PoolKey,
    pub role: Role,
    /// Changes whenever the pool does.
    pub revision: u32,
}

impl Store {
    pub fn access(&self, token: &str) -> Result<Option<Access>, StoreError> {
        let mut query = self.connection.prepare_cached(
            "SELECT pool, role = 'organiser', revision FROM links JOIN pools ON pools.id = pool WHERE token = ?",
        )?;
        let access = query.query_row([token], |row| {
            let role = if row.get(1)? { Role::Organiser } else { Role::Player };
            Ok(Access { pool: PoolKey(row.get(0)?), role, revision: row.get(2)? })
        });
        Ok(access.optional()?)
    }

    pub fn token(&self, key: PoolKey, role: Role) -> Result<String, StoreError> {
        let query = "SELECT token FROM links WHERE pool = ? AND role = ?";
        let token = self.connection.query_row(query, params![key.0, role.word()], |row| row.get(0));
        token.optional()?.ok_or(StoreError::PoolGone)
    }

    /// The old link stops working at once, and so does any old form that would lead to the new one.
    pub fn replace_token(&mut self, key: PoolKey, role: Role) -> Result<(), StoreError> {
        let transaction = self.connection.transaction()?;
        issue(&transaction, key, role)?;
        transaction.execute("DELETE FROM requests WHERE pool = ? AND entry = 1", [key.0])?;
        Ok(transaction.commit()?)
    }
}

pub(super) fn issue(connection: &Connection, key: PoolKey, role: Role) -> Result<(), StoreError> {
    let query = "INSERT OR REPLACE INTO links (token, pool, role) VALUES (?, ?, ?)";
    connection.execute(query, params![random_hex::<16>()?, key.0, role.word()])?;
    Ok(())
}
