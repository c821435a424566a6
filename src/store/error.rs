//! Why the database could not do what was asked.

use rusqlite::ErrorCode;
use rusqlite::ffi::SQLITE_IOERR_WRITE;
use serde::Serialize;

use crate::name::Name;
use crate::pool::Refusal;
use crate::system::SystemError;

#[derive(Clone, Debug, Serialize, derive_more::From)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum StoreError {
    UnknownPool {
        text: String,
        count: usize,
        candidates: Vec<String>,
    },
    PoolExists {
        name: Name,
    },
    PoolGone,
    NotADatabase,
    NewerDatabase {
        version: i64,
    },
    DamagedDatabase,
    DamagedPool {
        name: String,
    },
    DamagedLinks {
        name: String,
    },
    DamagedPayDetails {
        name: String,
    },
    DamagedFile {
        cause: String,
    },
    PartsMissing {
        parts: Vec<String>,
    },
    StrayRows {
        table: String,
    },
    DamageFound {
        faults: Vec<StoreError>,
    },
    DatabaseGone,
    PoolHasTooManyEvents {
        most: usize,
    },
    PoolTooLong {
        most: u64,
    },
    PoolTooLarge {
        kilobytes: u64,
    },
    NoRoomForPools,
    NoRoomForEntries,
    DiskFull,
    /// SQLite does not say whether it met a quota, a limit on a file's size or a failing disk.
    DiskRefused,
    ReadOnlyDatabase,
    DatabaseBusy,
    CannotOpenDatabase {
        cause: String,
    },
    DatabaseFault {
        cause: String,
    },
    #[serde(untagged)]
    #[from]
    Refused(Refusal),
    #[serde(untagged)]
    #[from]
    System(SystemError),
}

impl StoreError {
    pub fn unless_any(faults: Vec<Self>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self::DamageFound { faults }) }
    }

    /// The pool's name, where the damage goes no further.
    pub fn damaged_pool(&self) -> Option<&str> {
        match self {
            Self::DamagedPool { name } | Self::DamagedLinks { name } | Self::DamagedPayDetails { name } => {
                Some(name)
            }
            _ => None,
        }
    }

    /// Whether the file is at fault, and not the request.
    pub fn is_about_the_file(&self) -> bool {
        !matches!(
            self,
            Self::UnknownPool { .. }
                | Self::PoolExists { .. }
                | Self::PoolGone
                | Self::PoolHasTooManyEvents { .. }
                | Self::PoolTooLong { .. }
                | Self::PoolTooLarge { .. }
                | Self::Refused(_)
        )
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(fault: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        match (fault.sqlite_error_code(), &fault) {
            (Some(ErrorCode::NotADatabase), _) => Self::NotADatabase,
            (Some(ErrorCode::DatabaseCorrupt), _)
            | (
                _,
                FromSqlConversionFailure(..)
                | IntegralValueOutOfRange(..)
                | InvalidColumnType(..)
                | Utf8Error(..),
            ) => Self::DamagedDatabase,
            (Some(ErrorCode::DiskFull), _) => Self::DiskFull,
            (_, rusqlite::Error::SqliteFailure(failure, _))
                if failure.extended_code == SQLITE_IOERR_WRITE =>
            {
                Self::DiskRefused
            }
            (Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied), _) => Self::ReadOnlyDatabase,
            (Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked), _) => Self::DatabaseBusy,
            (Some(ErrorCode::CannotOpen), _) => Self::CannotOpenDatabase { cause: fault.to_string() },
            _ => Self::DatabaseFault { cause: fault.to_string() },
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(fault: std::io::Error) -> Self {
        use std::io::ErrorKind::{
            FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull,
        };
        match fault.kind() {
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnlyDatabase,
            StorageFull => Self::DiskFull,
            FileTooLarge | QuotaExceeded => Self::DiskRefused,
            _ => Self::CannotOpenDatabase { cause: fault.to_string() },
        }
    }
}
