//! Lets a command know that a server is running on the same file. The sign is a lock, which the
//! operating system takes away however the server ends.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use super::{Place, Store};

impl Store {
    /// To be held for as long as the server runs. None where nothing can be written, and so no pool can close.
    pub fn mark_served(&self) -> Option<File> {
        let file = File::options().read(true).append(true).create(true).open(self.lock_path()?).ok()?;
        file.lock_shared().ok().map(|()| file)
    }

    pub fn is_served(&self) -> bool {
        let file = self.lock_path().and_then(|path| File::open(path).ok());
        file.is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    fn lock_path(&self) -> Option<PathBuf> {
        let Place::File(path) = &self.place else { return None };
        Some(path.canonicalize().ok()?.with_added_extension("lock"))
    }
}
