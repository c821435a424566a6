//! Opens a database, and leaves alone any file that is not a sound one of ours.
//!
//! SQLite's rollback journal is kept on purpose: between writes the pools are one file, which can
//! be copied, or read from a folder that cannot be written.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{Store, StoreError};

const APPLICATION_ID: i64 = 0x7a6f_7a6b;
/// The schema's version is the number of these. They are only ever added to.
const MIGRATIONS: [&str; 2] =
    [include_str!("schema-1.sql"), concat!(include_str!("schema-2.sql"), include_str!("schema-2-feeds.sql"))];
const SMALLEST_PAGE: u64 = 512;
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

impl Store {
    /// Creates the file, and its folder, if need be.
    pub fn open_or_create(path: &Path) -> Result<Self, StoreError> {
        if !path.try_exists()? {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut options = fs::OpenOptions::new();
            // The file holds the links, which are secrets.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.append(true).create(true).open(path)?;
        }
        Self::open(path)
    }

    /// A missing file holds no pools, and is not created.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        if !path.try_exists()? {
            return Self::in_memory();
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
        Self::prepare(connection)
    }

    pub fn in_memory() -> Result<Self, StoreError> {
        Self::prepare(Connection::open_in_memory()?)
    }

    fn prepare(mut connection: Connection) -> Result<Self, StoreError> {
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        let (application, version, tables): (i64, i64, i64) = connection.query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)),
        )?;
        let latest = MIGRATIONS.len() as i64;
        if application != APPLICATION_ID && (application, version, tables) != (0, 0, 0) {
            return Err(StoreError::NotADatabase);
        }
        if version > latest {
            return Err(StoreError::NewerDatabase { version });
        }
        let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" || version < 1 && tables > 0 {
            return Err(StoreError::DamagedDatabase);
        }
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON",
        )?;
        match if version < latest { migrate(&mut connection) } else { Ok(()) } {
            Err(
                StoreError::ReadOnlyDatabase | StoreError::DiskFull | StoreError::CannotOpenDatabase { .. },
            ) if version > 0 => Self::copy_for_reading(&connection),
            migrated => migrated.map(|()| Self { connection }),
        }
    }

    /// An older file that cannot be written is migrated in memory, where it refuses every write.
    fn copy_for_reading(file: &Connection) -> Result<Self, StoreError> {
        let mut connection = Connection::open_in_memory()?;
        Backup::new(file, &mut connection)?.run_to_completion(i32::MAX, Duration::from_millis(50), None)?;
        migrate(&mut connection)?;
        connection.execute_batch("PRAGMA query_only = ON")?;
        Ok(Self { connection })
    }
}

fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    let migrated = Migrations::from_iter(MIGRATIONS.map(M::up)).to_latest(connection);
    // Another program may have met the same old file at the same moment, and migrated it first.
    let version = || connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
    if migrated.is_err() && version().is_ok_and(|version| version == MIGRATIONS.len() as i64) {
        return Ok(());
    }
    migrated.map_err(|fault| match fault {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => StoreError::DatabaseFault { cause: other.to_string() },
    })
}
