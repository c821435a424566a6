//! `zozketa backup`: a checked copy of the whole database, as it was at one moment.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::{Context, Failure, input, save};
use crate::store::StoreError;
use crate::store::backup::{self, Original};
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
}

pub fn run(Arguments { file }: Arguments, context: &mut Context) -> Result<(), Failure> {
    let database = context.db_path()?;
    let target = match input::is_standard_input(&file) {
        true if io::stdout().is_terminal() => return Err(Failure::BackupNeedsFile),
        true => None,
        false => Some(target(&file, &database).map_err(|cause| input::in_file(&file, cause))?),
    };
    let original = context.naming_the_file(Original::open(&database))?;
    let draft = match original.copy_into(backup::folder(target.as_ref().unwrap_or(&database))) {
        Err(fault @ (StoreError::ReadOnlyDatabase | StoreError::DiskFull | StoreError::DiskRefused)) => {
            return Err(unwritten(&file, fault));
        }
        draft => context.naming_the_file(draft)?,
    };
    let (findings, draft) = context.naming_the_file(draft.check())?;
    // One damaged pool must not leave all the others without a backup, nor cost the last good one.
    let verdict = findings.into_result();
    let Some(target) = target else {
        io::copy(&mut draft.read()?, &mut io::stdout().lock())?;
        return with_damage(&file, verdict).map(drop);
    };
    let spares_older = verdict.is_err() && has_content(&target);
    let [target, file] =
        [target, file].map(|path| if spares_older { path.with_added_extension("damaged") } else { path });
    draft.save(&target).map_err(|fault| unwritten(&file, fault.into()))?;
    let (count, path) = (with_damage(&file, verdict)?, file.display().to_string());
    match context.json {
        true => context.out.json(&json!({ "backup": path, "pools": count })),
        false => context.out.lines([say!(context.language, "backup-done", count = count, path = path)]),
    }
}

fn unwritten(file: &Path, fault: StoreError) -> Failure {
    match fault {
        StoreError::ReadOnlyDatabase => input::in_file(file, Failure::OutputForbidden),
        _ => input::in_file(file, Failure::Store(fault)),
    }
}

fn with_damage(file: &Path, verdict: Result<usize, StoreError>) -> Result<usize, Failure> {
    verdict.map_err(|cause| input::in_file(file, Failure::BackupHasDamage { cause }))
}

/// Only an older backup may be replaced.
fn target(file: &Path, database: &Path) -> Result<PathBuf, Failure> {
    if save::names_a_folder(file) {
        return Err(Failure::OutputIsFolder);
    }
    let target = save::resolved(file).map_err(save::unwritable)?;
    if save::belongs_to(&target, database) {
        return Err(Failure::OutputIsDatabase);
    }
    match Original::open(&target) {
        Err(StoreError::NotADatabase | StoreError::NewerDatabase { .. }) => Err(Failure::OutputIsNoBackup),
        _ if target.metadata().is_ok_and(|old| old.permissions().readonly()) => Err(Failure::OutputForbidden),
        Err(StoreError::CannotOpenDatabase { .. } | StoreError::ReadOnlyDatabase) => {
            Err(Failure::OutputForbidden)
        }
        _ => Ok(target),
    }
}

fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}
