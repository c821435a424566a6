//! Files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Failure;
use crate::limits;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if is_standard_input(path) {
        Ok(Box::new(io::stdin()))
    } else if path.is_dir() {
        Err(Failure::FileIsFolder)
    } else {
        Ok(Box::new(File::open(path).map_err(unreadable)?))
    }
}

/// Reads and parses a file. Any failure names it.
pub fn read<T, E: Into<Failure>>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, Failure> {
    read_up_to(limits::FILE_BYTES, path, parse)
}

pub fn read_up_to<T, E: Into<Failure>>(
    limit: usize,
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, Failure> {
    let attempt = || {
        let size = path.metadata().map_or(0, |file| file.len()).min(limit as u64);
        let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0) + 1);
        open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() > limit {
            return Err(Failure::InputTooLarge { megabytes: limit >> 20 });
        }
        parse(&bytes).map_err(Into::into)
    };
    attempt().map_err(|cause| in_file(path, cause))
}

pub fn in_file(path: &Path, cause: Failure) -> Failure {
    match is_standard_input(path) {
        true => cause,
        false => Failure::InFile { path: path.display().to_string(), cause: Box::new(cause) },
    }
}

fn unreadable(fault: io::Error) -> Failure {
    match fault.kind() {
        io::ErrorKind::NotFound => Failure::NoSuchFile,
        io::ErrorKind::PermissionDenied => Failure::FileForbidden,
        _ => Failure::CannotRead { cause: fault.to_string() },
    }
}
