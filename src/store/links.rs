//! The secret part of the links that a pool has one of.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Edition, PoolKey, Store, StoreError, personal_links};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Organiser,
    /// Reads everything, and changes nothing.
    Player,
    /// Lets a stranger in, and gives them a link of their own.
    Join,
    /// Reads everything, and acts for one person. `people` keeps these.
    Person,
}

impl Role {
    pub(super) const SHARED: [Self; 3] = [Self::Organiser, Self::Player, Self::Join];

    fn word(self) -> &'static str {
        match self {
            Self::Organiser => "organiser",
            Self::Player => "player",
            Self::Join => "join",
            Self::Person => "person",
        }
    }
}

/// What a token opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub pool: PoolKey,
    pub role: Role,
    /// How many entries the pool has. A restored backup can have as many, and differ.
    pub revision: u32,
    pub edition: Edition,
    /// The size of its history.
    pub bytes: u64,
    /// When the pool last changed, or was asked to be kept. While it waits for a deadline or a round, then.
    pub active_at: Timestamp,
}

impl Access {
    /// From a row that starts with a pool's `id`, `revision`, `edition`, `active_at` and `bytes`.
    pub(super) fn read(row: &Row, role: Role) -> rusqlite::Result<Self> {
        let second = row.get(3)?;
        let active_at = Timestamp::from_second(second)
            .map_err(|_| rusqlite::Error::IntegralValueOutOfRange(3, second))?;
        Ok(Self {
            pool: PoolKey(row.get(0)?),
            role,
            revision: row.get(1)?,
            edition: Edition(row.get(2)?),
            bytes: row.get::<_, i64>(4)?.unsigned_abs(),
            active_at,
        })
    }
}

impl Store {
    pub fn access(&self, token: &str) -> Result<Option<Access>, StoreError> {
        let mut query = self.reading()?.prepare_cached(
            "SELECT id, revision, edition, active_at, bytes, role FROM links JOIN pools ON pools.id = pool WHERE token = ?",
        )?;
        let access = query.query_row([token], |row| {
            let word: String = row.get(5)?;
            let role = Role::SHARED.into_iter().find(|role| role.word() == word).unwrap_or(Role::Player);
            Access::read(row, role)
        });
        Ok(access.optional()?)
    }

    /// What the organiser's link would open, for the server's own work on a pool.
    pub fn access_of(&self, key: PoolKey) -> Result<Access, StoreError> {
        let mut query = self
            .reading()?
            .prepare_cached("SELECT id, revision, edition, active_at, bytes FROM pools WHERE id = ?")?;
        query
            .query_row([key.0], |row| Access::read(row, Role::Organiser))
            .optional()?
            .ok_or(StoreError::PoolGone)
    }

    pub fn token(&self, key: PoolKey, role: Role) -> Result<String, StoreError> {
        let query = "SELECT token FROM links WHERE pool = ? AND role = ?";
        let token = self.reading()?.query_row(query, params![key.0, role.word()], |row| row.get(0));
        token.optional()?.ok_or(StoreError::PoolGone)
    }

    /// The old link stops working at once, and so does any old form that would lead to the new one. With
    /// the organiser's go the personal links that it showed. A token that is in use is refused.
    pub fn replace_token(&mut self, key: PoolKey, role: Role, token: &str) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        set_token(&transaction, key, role, token)?;
        transaction.execute("DELETE FROM requests WHERE pool = ? AND entry = 1", [key.0])?;
        if role == Role::Organiser {
            personal_links::end_handed(&transaction, key)?;
        }
        Ok(transaction.commit()?)
    }
}

pub(super) fn set_token(
    connection: &Connection,
    key: PoolKey,
    role: Role,
    token: &str,
) -> Result<(), StoreError> {
    let query = "INSERT INTO links (token, pool, role) VALUES (?1, ?2, ?3) ON CONFLICT (pool, role) DO UPDATE SET token = ?1";
    connection.execute(query, params![token, key.0, role.word()])?;
    Ok(())
}
