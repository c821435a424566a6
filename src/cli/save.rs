//! A file named on the command line, written whole or not at all.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Failure;

/// Has `write` fill a file beside `path`, which takes its place once it is on disk. Any failure names it.
pub fn save(
    path: &Path,
    database: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<(), Failure> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let attempt = || {
        let old = path.metadata().ok();
        if names_a_folder(path) {
            return Err(Failure::OutputIsFolder);
        }
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A device or a pipe cannot be replaced.
            return fill(&OpenOptions::new().write(true).open(path).map_err(unwritable)?).map_err(unwritable);
        }
        let target = resolved(path).map_err(unwritable)?;
        if belongs_to(&target, database) || is_sqlite(&target) {
            return Err(Failure::OutputIsDatabase);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(Failure::OutputForbidden);
        }
        let draft = AtomicWriteFile::open(&target).map_err(unwritable)?;
        fill(draft.as_file()).and_then(|()| draft.commit()).map_err(unwritable)
    };
    attempt().map_err(|cause| match cause {
        Failure::ClosedPipe => cause,
        _ => Failure::InFile { path: path.display().to_string(), cause: Box::new(cause) },
    })
}

pub fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Where a path leads through any links, whether or not a file is there yet.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        match path.read_link() {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(folder.canonicalize()?.join(name)),
        }
    }
    path.canonicalize()
}

/// Whether a file is the database, or one that SQLite keeps beside it. Some systems ignore letter case.
pub fn belongs_to(target: &Path, database: &Path) -> bool {
    let text = |path: &Path| path.to_string_lossy().to_lowercase();
    (target.is_file() && same_file::is_same_file(target, database).unwrap_or(false))
        || resolved(database).is_ok_and(|database| {
            matches!(text(target).strip_prefix(&text(&database)), Some("" | "-wal" | "-shm" | "-journal"))
        })
}

/// Finds the database under another name, and its backups.
fn is_sqlite(path: &Path) -> bool {
    let mut start = [0; 16];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start == b"SQLite format 3\0"
}

pub fn unwritable(fault: io::Error) -> Failure {
    match fault.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Failure::OutputFolderMissing,
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Failure::OutputForbidden,
        _ => fault.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tour.json");
        fs::write(&path, "old").unwrap();
        let outcome = save(&path, &folder.path().join("pools.db"), |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(matches!(outcome, Err(Failure::InFile { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
