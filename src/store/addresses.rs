//! Where the pools have been served, so that commands print links that work, and a move is noticed.

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{PoolKey, Store, StoreError};

const SETTING: &str = "addresses";

/// An address that other devices can reach.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SharedAddress {
    pub url: String,
    /// It ends when the server stops.
    pub is_temporary: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Addresses {
    /// Of the latest server, even one that only its own computer could reach.
    latest: Option<String>,
    shared: Option<SharedAddress>,
    /// The newest pool when `shared` last changed. It and all before it have links that lead elsewhere.
    moved_through: Option<i64>,
    /// Those of them whose organiser has passed the new address on.
    announced: Vec<i64>,
}

impl Addresses {
    pub(super) fn read(connection: &Connection) -> rusqlite::Result<Self> {
        let query = "SELECT value FROM settings WHERE name = ?";
        let json: Option<String> = connection.query_row(query, [SETTING], |row| row.get(0)).optional()?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
    }
}

impl Store {
    /// Notes where a server is. Returns the address that this one replaces, if any pool had links to it.
    pub fn note_address(
        &mut self,
        url: &str,
        shared: Option<SharedAddress>,
    ) -> Result<Option<String>, StoreError> {
        self.update_addresses(|addresses, newest| {
            addresses.latest = Some(url.to_owned());
            let old = addresses.shared.replace(shared?).filter(|old| old.url != url)?;
            (addresses.moved_through, addresses.announced) = (newest, Vec::new());
            newest.map(|_| old.url)
        })
    }

    /// That of the server that is running, or else the last that others could reach and that will be back.
    pub fn address(&self) -> Result<Option<String>, StoreError> {
        let Addresses { latest, shared, .. } = Addresses::read(self.reading()?)?;
        let lasting = shared.filter(|shared| !shared.is_temporary).map(|shared| shared.url);
        Ok(latest.filter(|_| self.is_served()).or(lasting))
    }

    /// Whether the pool has moved to `url` since its links were passed on.
    pub fn has_moved_to(&self, key: PoolKey, url: &str) -> Result<bool, StoreError> {
        let Addresses { shared, moved_through, announced, .. } = Addresses::read(self.reading()?)?;
        Ok(shared.is_some_and(|shared| shared.url == url)
            && Some(key.0) <= moved_through
            && !announced.contains(&key.0))
    }

    pub fn note_move_announced(&mut self, key: PoolKey) -> Result<(), StoreError> {
        self.update_addresses(|addresses, _| {
            if !addresses.announced.contains(&key.0) {
                addresses.announced.push(key.0);
            }
        })
    }

    /// For a backup that takes the place of a database with these addresses.
    pub(super) fn take_over_addresses(
        &mut self,
        Addresses { latest, shared, .. }: Addresses,
    ) -> Result<(), StoreError> {
        shared.map(|shared| self.note_address(&shared.url.clone(), Some(shared))).transpose()?;
        self.update_addresses(|addresses, _| addresses.latest = latest)
    }

    /// `update` is also given the newest pool.
    fn update_addresses<T>(
        &mut self,
        update: impl FnOnce(&mut Addresses, Option<i64>) -> T,
    ) -> Result<T, StoreError> {
        let transaction = self.writing()?;
        let newest = transaction.query_row("SELECT max(id) FROM pools", [], |row| row.get(0))?;
        let before = Addresses::read(&transaction)?;
        let mut addresses = before.clone();
        let outcome = update(&mut addresses, newest);
        if addresses != before {
            let json = json!(addresses).to_string();
            transaction.execute("REPLACE INTO settings (name, value) VALUES (?, ?)", [SETTING, &json])?;
        }
        transaction.commit()?;
        Ok(outcome)
    }
}
