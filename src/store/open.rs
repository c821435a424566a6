//! Opens a database, and leaves alone any file that is not a sound one of ours.
//!
//! SQLite's rollback journal is kept on purpose: between writes the pools are one file, which can
//! be copied, or read from a folder that cannot be written.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{Caps, Place, Store, StoreError};
use crate::system::random_hex;

const APPLICATION_ID: i64 = 0x7a6f_7a6b;
/// The schema's version is the number of these. They are only ever added to.
const MIGRATIONS: [&str; 3] = [
    include_str!("schema-1.sql"),
    concat!(include_str!("schema-2.sql"), include_str!("schema-2-feeds.sql")),
    include_str!("schema-3.sql"),
];
pub(super) const LATEST: i64 = MIGRATIONS.len() as i64;
const SMALLEST_PAGE: u64 = 512;
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);
const COPY_CACHE_KIB: i64 = 64 * 1024;

impl Store {
    /// Creates the file, and its folder, if need be.
    pub fn open_or_create(path: &Path) -> Result<Self, StoreError> {
        match Self::of_file(path) {
            Err(StoreError::DatabaseGone) => {
                create_private(path)?;
                upgrade(&mut connect(path)?)?;
                Self::of_file(path)
            }
            opened => opened,
        }
    }

    /// A missing or empty file holds no pools, and is left so.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        match Self::of_file(path) {
            Err(StoreError::DatabaseGone) => Self::in_memory(),
            opened => opened,
        }
    }

    pub fn in_memory() -> Result<Self, StoreError> {
        Self::at(Place::Memory(random_hex::<16>()?), Caps::default()).opened()
    }

    /// Only a file that holds a database.
    pub fn of_file(path: &Path) -> Result<Self, StoreError> {
        Self::at(Place::File(std::path::absolute(path)?), Caps::default()).opened()
    }

    fn opened(self) -> Result<Self, StoreError> {
        self.reading()?;
        Ok(self)
    }
}

/// Leaves a file that is already there as it is.
pub(super) fn create_private(path: &Path) -> Result<(), StoreError> {
    if !path.try_exists()? {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = fs::OpenOptions::new();
        // The file holds the links, which are secrets.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path)?;
    }
    Ok(())
}

/// An empty file counts as gone: it may be a backup that is just being copied into place.
pub(super) fn existing(path: &Path) -> Result<Connection, StoreError> {
    readable(connect(path)?)
}

pub(super) fn memory(name: &str) -> Result<Connection, StoreError> {
    let mut connection = configured(Connection::open(format!("file:/{name}?vfs=memdb"))?)?;
    upgrade(&mut connection).map(|()| connection)
}

/// A connection to any SQLite file, of which nothing has been read yet.
pub(super) fn connect(path: &Path) -> Result<Connection, StoreError> {
    if !path.try_exists()? {
        return Err(StoreError::DatabaseGone);
    }
    // SQLite would take a very short file for an empty database, and overwrite it.
    let file = fs::metadata(path)?;
    if !file.is_file() || (1..SMALLEST_PAGE).contains(&file.len()) {
        return Err(StoreError::NotADatabase);
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut path = std::path::absolute(path)?.into_os_string();
    let connection = Connection::open_with_flags(&path, flags)?;
    // Only another program leaves a write-ahead log, and closing would fold it into their file.
    path.push("-wal");
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, Path::new(&path).exists())?;
    configured(connection)
}

fn configured(mut connection: Connection) -> Result<Connection, StoreError> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    // Without `fullfsync`, macOS reports a write done while the drive still holds it in its cache.
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON;
         PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA cell_size_check = ON",
    )?;
    Ok(connection)
}

/// The schema's version, which is 0 for a file with nothing in it.
pub(super) fn version(connection: &Connection) -> Result<i64, StoreError> {
    let (application, version, tables): (i64, i64, i64) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)),
    )?;
    match (application, version, tables) {
        (0 | APPLICATION_ID, 0, 0) => Ok(0),
        (APPLICATION_ID, 1..=LATEST, _) => Ok(version),
        (APPLICATION_ID, ..1, _) => Err(StoreError::DamagedDatabase),
        (APPLICATION_ID, ..) => Err(StoreError::NewerDatabase { version }),
        _ => Err(StoreError::NotADatabase),
    }
}

/// An older database is read through a migrated copy, so that only a write upgrades the file.
pub(super) fn readable(file: Connection) -> Result<Connection, StoreError> {
    match version(&file)? {
        0 => return Err(StoreError::DatabaseGone),
        LATEST => return Ok(file),
        _ => {}
    }
    // SQLite keeps this in memory, and what is beyond the cache in a private file without a name.
    let mut connection = configured(Connection::open("")?)?;
    connection.pragma_update(None, "cache_size", -COPY_CACHE_KIB)?;
    copy(&file, &mut connection)?;
    upgrade(&mut connection)?;
    connection.execute_batch("PRAGMA query_only = ON")?;
    Ok(connection)
}

/// Only a file that is about to be migrated is read whole. In any other, damage is met where it lies.
pub(super) fn upgrade(connection: &mut Connection) -> Result<(), StoreError> {
    if version(connection)? == LATEST {
        return Ok(());
    }
    if connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(StoreError::DamagedDatabase);
    }
    migrate(connection)
}

/// Every page, as they are at one moment, in one transaction.
pub(super) fn copy(from: &Connection, to: &mut Connection) -> Result<(), StoreError> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(StoreError::DatabaseBusy),
    }
}

fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    let migrated = Migrations::from_iter(MIGRATIONS.map(M::up)).to_latest(connection);
    // Another program may have met the same old file at the same moment, and migrated it first.
    let version = || connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
    if migrated.is_err() && version().is_ok_and(|version| version == LATEST) {
        return Ok(());
    }
    migrated.map_err(|fault| match fault {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => StoreError::DatabaseFault { cause: other.to_string() },
    })
}
