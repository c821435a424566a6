//! Copies a whole database out, and back in, while other programs use it.
//!
//! Both go page by page through SQLite's own locks, so they carry every table. A restore writes into
//! the file that is there, which keeps its owner and lets a crash roll back.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::addresses::Addresses;
use super::temp_copy::TempFile;
pub use super::temp_copy::{TempCopy, save_private};
use super::{Store, StoreError, open};
use crate::system;

/// A database of ours, of any released version, that is only read, and so is not migrated.
pub struct Original(Connection);

impl Original {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let connection = open::connect(path)?;
        match open::version(&connection)? {
            0 => Err(StoreError::DatabaseGone),
            _ => Ok(Self(connection)),
        }
    }

    pub fn copy_into(&self, folder: &Path) -> Result<TempCopy, StoreError> {
        TempCopy::of(&self.0, folder)
    }
}

/// A backup that has been copied, migrated and checked, so that nothing is left to go wrong with it.
pub struct Restoration {
    // Closed before its file is removed.
    store: Store,
    _draft: TempFile,
    pub pools: usize,
}

impl Restoration {
    /// Its pools count as changed just now, or a server could expire them at once.
    pub fn prepare(draft: TempCopy) -> Result<Self, StoreError> {
        let (mut store, draft) = draft.upgraded()?;
        let pools = store.check()?.into_result()?;
        let transaction = store.writing()?;
        transaction.execute("UPDATE pools SET active_at = max(active_at, ?)", [system::now().as_second()])?;
        transaction.commit()?;
        Ok(Self { store, _draft: draft, pools })
    }

    /// Returns where the database that it replaced is kept, if there was one.
    pub fn replace(mut self, path: &Path) -> Result<Option<PathBuf>, StoreError> {
        open::create_private(path)?;
        let (mut live, kept) = match seized(path) {
            Ok(live) => {
                let kept = match open::version(&live) {
                    Ok(0) => None,
                    Ok(_) | Err(StoreError::NewerDatabase { .. } | StoreError::DamagedDatabase) => {
                        let draft = TempCopy::of(&live, folder(path))?;
                        Some(keep(path, |kept| draft.save(kept))?)
                    }
                    // Another program's database is not ours to replace.
                    Err(fault) => return Err(fault),
                };
                (live, kept)
            }
            Err(StoreError::NotADatabase | StoreError::DamagedDatabase) if path.is_file() => {
                let kept = clear_away(path)?;
                (seized(path)?, Some(kept))
            }
            Err(fault) => return Err(fault),
        };
        // A database that is too damaged to tell its links is still restored.
        self.keep_links(
            &shared_links(&live).unwrap_or_default(),
            &personal_links(&live).unwrap_or_default(),
        )?;
        // A server that is running here goes on at its own address.
        if let Ok(here) = Addresses::read(&live) {
            self.store.take_over_addresses(here)?;
        }
        open::copy(self.store.reading()?, &mut live).map(|()| kept)
    }

    /// A link that was replaced since the backup had probably leaked, so it must not work again.
    fn keep_links(&mut self, links: &[BackedUpLink], personal: &[PersonalLinks]) -> Result<(), StoreError> {
        let transaction = self.store.writing()?;
        for BackedUpLink { pool, first_entry, role, token } in links {
            let mut update = transaction.prepare_cached(
                "UPDATE OR IGNORE links SET token = ?1 WHERE pool = ?2 AND role = ?3
                 AND EXISTS (SELECT 1 FROM entries WHERE pool = ?2 AND number = 1 AND sha256 = ?4)",
            )?;
            update.execute((token, pool, role, first_entry))?;
        }
        for PersonalLinks { pool, first_entry, entry, name, own, handed } in personal {
            // The new links open none of the picks in the backup, as they opened none when they were made.
            let mut update = transaction.prepare_cached(
                "UPDATE OR IGNORE people SET token = ?1, handed = ?2, reader = NULL, exposed = exposed AND token = ?1,
                     since = iif(token = ?1, since, (SELECT revision FROM pools WHERE id = ?3))
                 WHERE pool = ?3 AND entry = ?4 AND name = ?5 AND (token != ?1 OR handed IS NOT ?2)
                 AND EXISTS (SELECT 1 FROM entries WHERE pool = ?3 AND number = 1 AND sha256 = ?6)",
            )?;
            update.execute((own, handed, pool, entry, name, first_entry))?;
        }
        Ok(transaction.commit()?)
    }
}

struct BackedUpLink {
    pool: i64,
    /// Its hash, since another database's pool can have the same number.
    first_entry: String,
    role: String,
    token: String,
}

/// The well-formed ones, from tables that every version has.
fn shared_links(database: &Connection) -> rusqlite::Result<Vec<BackedUpLink>> {
    let mut query = database.prepare(
        "SELECT pool, sha256, role, token FROM links JOIN entries USING (pool)
         WHERE number = 1 AND length(token) = 32 AND token NOT GLOB '*[^0-9a-f]*'",
    )?;
    let links = query.query_map([], |row| {
        Ok(BackedUpLink {
            pool: row.get(0)?,
            first_entry: row.get(1)?,
            role: row.get(2)?,
            token: row.get(3)?,
        })
    })?;
    links.collect()
}

struct PersonalLinks {
    pool: i64,
    first_entry: String,
    entry: i64,
    name: String,
    own: String,
    handed: Option<String>,
}

fn personal_links(database: &Connection) -> rusqlite::Result<Vec<PersonalLinks>> {
    let mut query = database.prepare(
        "SELECT pool, sha256, entry, name, token, handed FROM people JOIN entries USING (pool)
         WHERE number = 1 AND length(token) = 32 AND token NOT GLOB '*[^0-9a-f]*'",
    )?;
    let links = query.query_map([], |row| {
        let (pool, first_entry, entry, name, own, handed) = row.try_into()?;
        Ok(PersonalLinks { pool, first_entry, entry, name, own, handed })
    })?;
    links.collect()
}

/// Until it is closed nobody else reads or writes, so no entry falls between the kept copy and the restore.
fn seized(path: &Path) -> Result<Connection, StoreError> {
    let connection = open::connect(path)?;
    connection.execute_batch("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")?;
    Ok(connection)
}

/// Keeps, byte for byte, a file that SQLite cannot open, and empties it.
fn clear_away(path: &Path) -> Result<PathBuf, StoreError> {
    let wreck = fs::OpenOptions::new().read(true).write(true).open(path)?;
    let kept = keep(path, |kept| save_private(&wreck, kept))?;
    wreck.set_len(0)?;
    Ok(kept)
}

fn keep(beside: &Path, save: impl FnOnce(&Path) -> io::Result<()>) -> Result<PathBuf, StoreError> {
    let time = system::now().strftime("%Y%m%d-%H%M%S").to_string();
    let mut kept = beside.with_added_extension(format!("replaced-{time}"));
    for again in 2.. {
        if !kept.try_exists()? {
            break;
        }
        kept = beside.with_added_extension(format!("replaced-{time}-{again}"));
    }
    save(&kept)?;
    Ok(kept)
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
