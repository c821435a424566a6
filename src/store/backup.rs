//! Copies a whole database out, and back in, while other programs use it.
//!
//! Both go page by page through SQLite's own locks, so they carry every table. A restore writes into
//! the file that is there, which keeps its owner and lets a crash roll back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::NamedTempFile;

use super::open::{self, LATEST};
use super::{Store, StoreError};
use crate::system;

/// A database of ours, of any released version, that is only read, and so is not migrated.
pub struct Original {
    path: PathBuf,
    connection: Connection,
    version: i64,
}

impl Original {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let connection = open::connect(path)?;
        match open::version(&connection)? {
            0 => Err(StoreError::DatabaseGone),
            version => Ok(Self { path: path.to_owned(), connection, version }),
        }
    }

    /// The file itself, or an older one's migrated copy in memory.
    pub fn store(&self) -> Result<Store, StoreError> {
        if self.version == LATEST {
            return Store::of_file(&self.path);
        }
        let mut store = Store::in_memory()?;
        let memory = store.connection.as_mut().map_err(|fault| fault.clone())?;
        open::copy(&self.connection, memory)?;
        open::migrate(memory)?;
        Ok(store)
    }

    pub fn copy_into(&self, folder: &Path) -> Result<NamedTempFile, StoreError> {
        copy_into(&self.connection, folder)
    }
}

/// A file that only its owner can read, and that is removed unless it is kept.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".zozketa-").tempfile_in(folder)
}

/// Writers wait only while the pages are copied, and not for the copy to reach the disk.
fn copy_into(from: &Connection, folder: &Path) -> Result<NamedTempFile, StoreError> {
    let draft = draft_in(folder)?;
    let mut copy = open::connect(draft.path())?;
    copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
    open::copy(from, &mut copy)?;
    Ok(draft)
}

/// Puts a draft's bytes, and then its name, on the disk.
pub fn persist(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // Some systems cannot open a folder, and have no need to.
    drop(File::open(folder(path)).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// A backup that has been copied, migrated and checked, so that nothing is left to go wrong with it.
pub struct Restoration {
    // Closed before its file is removed.
    store: Store,
    _draft: NamedTempFile,
    pub pools: usize,
}

impl Restoration {
    /// Its pools count as changed just now, or a server could expire them at once.
    pub fn prepare(draft: NamedTempFile) -> Result<Self, StoreError> {
        let mut store = Store::of_file(draft.path())?;
        let pools = store.check()?.into_result()?;
        let transaction = store.writing()?;
        transaction.execute("UPDATE pools SET active_at = max(active_at, ?)", [system::now().as_second()])?;
        transaction.commit()?;
        Ok(Self { store, _draft: draft, pools })
    }

    /// Returns where the database that it replaced is kept, if there was one.
    pub fn replace(self, path: &Path) -> Result<Option<PathBuf>, StoreError> {
        open::create_private(path)?;
        let (mut live, kept) = match seized(path) {
            Ok(live) => {
                let kept = match open::version(&live) {
                    Ok(0) => None,
                    Ok(_) | Err(StoreError::NewerDatabase { .. } | StoreError::DamagedDatabase) => {
                        Some(keep(copy_into(&live, folder(path))?, path)?)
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
        open::copy(self.store.reading()?, &mut live).map(|()| kept)
    }
}

/// Until it is closed nobody else reads or writes, so no entry falls between the kept copy and the restore.
fn seized(path: &Path) -> Result<Connection, StoreError> {
    let connection = open::connect(path)?;
    connection.execute_batch("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")?;
    Ok(connection)
}

/// Keeps, byte for byte, a file that SQLite cannot open, and empties it.
fn clear_away(path: &Path) -> Result<PathBuf, StoreError> {
    let mut draft = draft_in(folder(path))?;
    let mut wreck = fs::OpenOptions::new().read(true).write(true).open(path)?;
    io::copy(&mut wreck, draft.as_file_mut())?;
    let kept = keep(draft, path)?;
    wreck.set_len(0)?;
    Ok(kept)
}

fn keep(draft: NamedTempFile, beside: &Path) -> Result<PathBuf, StoreError> {
    let time = system::now().strftime("%Y%m%d-%H%M%S").to_string();
    let mut kept = beside.with_added_extension(format!("replaced-{time}"));
    for again in 2.. {
        if !kept.try_exists()? {
            break;
        }
        kept = beside.with_added_extension(format!("replaced-{time}-{again}"));
    }
    persist(draft, &kept)?;
    Ok(kept)
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
