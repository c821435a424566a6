//! `zozketa restore`: puts a backup in the database's place, and keeps what was there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::json;

use crate::cli::output::quoted;
use crate::cli::{Context, Failure, input, prompt, save};
use crate::store::backup::{self, Original, Restoration, TempCopy};
use crate::store::{Store, StoreError};
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long)]
    yes: bool,
}

pub fn run(Arguments { file, yes }: Arguments, context: &mut Context) -> Result<(), Failure> {
    let (database, language) = (context.db_path()?, context.language);
    let in_backup = |fault| match fault {
        StoreError::DatabaseGone => input::in_file(&file, Failure::Store(StoreError::NotADatabase)),
        _ => input::in_file(&file, Failure::Store(fault)),
    };
    let draft = match input::is_standard_input(&file) {
        true => context.naming_the_file(receive(&database))?,
        false => {
            input::open(&file).map(drop).map_err(|cause| input::in_file(&file, cause))?;
            if save::belongs_to(&save::resolved(&file)?, &database) {
                return Err(input::in_file(&file, Failure::RestoreOverItself));
            }
            let original = Original::open(&file).map_err(in_backup)?;
            context.naming_the_file(made_folder(&database).and_then(|folder| original.copy_into(folder)))?
        }
    };
    let restoration = Restoration::prepare(draft).map_err(|fault| match fault {
        StoreError::DamageFound { .. } => input::in_file(&file, Failure::NotRestored { cause: fault }),
        _ => in_backup(fault),
    })?;
    let count = restoration.pools;
    // A script is not asked, since this can be undone.
    if !yes && prompt::someone_is_there() && !input::is_standard_input(&file) {
        confirm(context, &database, count)?;
    }
    let kept = context.naming_the_file(restoration.replace(&database))?;
    let kept = kept.map(|path| path.display().to_string());
    if context.json {
        return context
            .out
            .json(&json!({ "restored": file.display().to_string(), "pools": count, "kept": kept }));
    }
    context.out.lines([say!(language, "restore-done", count = count)])?;
    context.out.lines(kept.map(|path| say!(language, "restore-kept", path = quoted(&path))))
}

fn made_folder(database: &Path) -> Result<&Path, StoreError> {
    let folder = backup::folder(database);
    Ok(fs::create_dir_all(folder).map(|()| folder)?)
}

fn receive(database: &Path) -> Result<TempCopy, StoreError> {
    TempCopy::receive(io::stdin().lock(), made_folder(database)?)
}

/// Only where there are pools to lose sight of.
fn confirm(context: &Context, database: &Path, count: usize) -> Result<(), Failure> {
    let Ok(present @ 1..) = Store::of_file(database).and_then(|live| live.count()) else {
        return Ok(());
    };
    let (language, path) = (context.language, database.display().to_string());
    let question = say!(language, "restore-question", path = path, present = present, count = count);
    let answer = prompt::ask(&question)?.unwrap_or_default().to_lowercase();
    let is_yes = ["y", "yes", "s", "si", "sí", "b", "bai"].contains(&answer.as_str());
    is_yes.then_some(()).ok_or(Failure::RestoreDeclined)
}
