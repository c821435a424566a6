//! A copy of a database on its way to or from a backup.
//!
//! It holds every link, so it has no name in its folder: however the program ends, the system takes it away.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use rusqlite::Connection;
use tempfile::TempPath;

use super::check::Findings;
use super::{Caps, Place, Store, StoreError, open};

pub struct TempCopy {
    connection: Connection,
    bytes: TempFile,
}

/// A draft's file, for as long as it is held.
pub struct TempFile {
    file: File,
    /// Windows cannot take the name from a file that SQLite has open.
    _name: Option<TempPath>,
}

impl TempCopy {
    /// The name goes while the file is still empty.
    fn new(folder: &Path) -> Result<Self, StoreError> {
        let (file, name) = tempfile::Builder::new().prefix(".zozketa-").tempfile_in(folder)?.into_parts();
        let connection = open::connect(&name)?;
        connection.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
        Ok(Self { connection, bytes: TempFile { file, _name: cfg!(windows).then_some(name) } })
    }

    /// Writers wait only while the pages are copied, and not for the copy to reach the disk.
    pub(super) fn of(database: &Connection, folder: &Path) -> Result<Self, StoreError> {
        let mut draft = Self::new(folder)?;
        open::copy(database, &mut draft.connection).map(|()| draft)
    }

    pub fn receive(mut backup: impl Read, folder: &Path) -> Result<Self, StoreError> {
        let mut draft = Self::new(folder)?;
        io::copy(&mut backup, &mut draft.bytes.file)?;
        Ok(draft)
    }

    /// Leaves the bytes as they are, of whatever version.
    pub fn check(self) -> Result<(Findings, TempFile), StoreError> {
        Ok((store(open::readable(self.connection)?).check()?, self.bytes))
    }

    pub(super) fn upgraded(mut self) -> Result<(Store, TempFile), StoreError> {
        if open::version(&self.connection)? == 0 {
            return Err(StoreError::DatabaseGone);
        }
        open::upgrade(&mut self.connection)?;
        Ok((store(self.connection), self.bytes))
    }

    pub(super) fn save(&self, path: &Path) -> io::Result<()> {
        self.bytes.save(path)
    }
}

impl TempFile {
    pub fn read(&self) -> io::Result<&File> {
        (&self.file).rewind().map(|()| &self.file)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        save_private(self.read()?, path)
    }
}

fn store(connection: Connection) -> Store {
    Store { place: Place::TempCopy, connection: Ok(connection), seen: None, caps: Caps::default() }
}

/// A file that only its owner can read, and that gets its name once it is whole and on the disk.
pub fn save_private(mut content: impl io::Read, path: &Path) -> io::Result<()> {
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(&mut options, false);
        atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut options, false);
    }
    let mut file = options.open(path)?;
    io::copy(&mut content, file.as_file_mut())?;
    file.commit()
}
