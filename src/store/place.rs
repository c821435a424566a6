//! Where a database is, and how a connection keeps up with a file that is restored under it.
//!
//! SQLite holds on to a file that has been moved or removed, and trusts the pages that it has cached
//! for as long as a counter in the file is the same, which a backup copied over it can also be.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::{Caps, Store, StoreError, open};

/// File times move in steps, so a second change within one step would not show.
const CLOCK_STEP: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub(super) enum Place {
    File(PathBuf),
    /// By a name that this program's connections share. It lasts as long as one of them.
    Memory(String),
    /// A backup's draft, which only the connection that made it can reach.
    TempCopy,
}

/// What the file system says of a file. Any change to the file changes it.
#[derive(PartialEq)]
pub(super) struct Sighting {
    length: u64,
    modified: SystemTime,
    /// The file's number, and a time that `cp -p` cannot set back.
    #[cfg(unix)]
    inode: (u64, u64, i64, i64),
}

impl Sighting {
    /// None for a file that is gone, or that changed too lately to be sure of.
    fn of(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;

        let file: Metadata = fs::metadata(path).ok()?;
        let modified = file.modified().ok()?;
        let age = modified.elapsed().unwrap_or_else(|ahead| ahead.duration());
        (age > CLOCK_STEP).then_some(Self {
            length: file.len(),
            modified,
            #[cfg(unix)]
            inode: (file.dev(), file.ino(), file.ctime(), file.ctime_nsec()),
        })
    }
}

impl Store {
    /// A connection that failed says why whenever it is used, until [`Self::refresh`] finds a sound file.
    pub(super) fn at(place: Place, caps: Caps) -> Self {
        let (seen, connection) = match &place {
            Place::File(path) => (Sighting::of(path), open::existing(path)),
            Place::Memory(name) => (None, open::memory(name)),
            Place::TempCopy => (None, Err(StoreError::DatabaseGone)),
        };
        Self { place, connection, seen, caps }
    }

    /// Opens the file again if anything has touched it. That costs little beside the write that did.
    pub(super) fn refresh(&mut self) {
        if let Place::File(path) = &self.place
            && (self.connection.is_err() || self.seen.is_none() || self.seen != Sighting::of(path))
        {
            *self = Self::at(self.place.clone(), self.caps);
        }
    }

    /// Whether it reads a copy of its own, and no file that others share: a draft, or an older database's stand-in.
    pub fn is_copy(&self) -> bool {
        match self.place {
            Place::File(_) => self.reading().is_ok_and(|connection| connection.path() == Some("")),
            Place::Memory(_) => false,
            Place::TempCopy => true,
        }
    }

    /// Brings the file of an older database to this version.
    pub fn upgrade(&mut self) -> Result<(), StoreError> {
        self.refresh();
        if let (Place::File(path), true) = (&self.place, self.is_copy()) {
            open::upgrade(&mut open::connect(path)?)?;
            *self = Self::at(self.place.clone(), self.caps);
        }
        Ok(())
    }

    /// Whether the file is there, is ours, and can be read. It reads a few pages.
    pub fn health(&mut self) -> Result<(), StoreError> {
        self.refresh();
        Ok(self.reading()?.query_row("SELECT max(id) FROM pools", [], |_| Ok(()))?)
    }

    /// For one query.
    pub(super) fn reading(&self) -> Result<&Connection, StoreError> {
        self.connection.as_ref().map_err(Clone::clone)
    }

    /// For several queries that must see one state.
    pub(super) fn looking(&self) -> Result<Transaction<'_>, StoreError> {
        Ok(Transaction::new_unchecked(self.reading()?, TransactionBehavior::Deferred)?)
    }

    /// Every write begins here, so none rests on the pages of a file that has since been replaced.
    pub(super) fn writing(&mut self) -> Result<Transaction<'_>, StoreError> {
        self.upgrade()?;
        Ok(Transaction::new_unchecked(self.reading()?, TransactionBehavior::Immediate)?)
    }
}
