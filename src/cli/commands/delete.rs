//! `zozketa delete`: removes a pool for good.

use serde_json::json;

use crate::actions::Delete;
use crate::cli::{Context, Failure, prompt};
use crate::name::Name;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long)]
    yes: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.with_store(|store| store.find(&arguments.pool))?;
    let pool = Name::sought(&arguments.pool)?;
    if !arguments.yes {
        if !prompt::someone_is_there() {
            return Err(Failure::NeedsConfirmation);
        }
        let answer =
            prompt::ask(&say!(context.language, "delete-question", pool = pool))?.unwrap_or_default();
        if !Name::sought(&answer).is_ok_and(|answer| answer.caseless() == pool.caseless()) {
            return Err(Failure::NotConfirmed);
        }
    }
    context.run(&arguments.pool, &Delete { title: None })?;
    if context.json {
        return context.out.json(&json!({ "deleted": pool }));
    }
    context.out.lines([say!(context.language, "delete-done", pool = pool)])
}
