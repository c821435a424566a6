//! `zozketa history`: everything that was ever entered.

use crate::cli::{Context, Failure};
use crate::report::View;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let (pool, language) = (context.load(&arguments.pool)?, context.language);
    let view = View::new(&pool, language);
    if context.json {
        return context.out.json(&view.history_json());
    }
    context.out.title(&view)?;
    context.out.lines(view.redraws())?;
    for entry in view.history() {
        let heading = match entry.undone {
            true => say!(language, "history-entry-undone", number = entry.number.0, time = entry.at),
            false => say!(language, "history-entry", number = entry.number.0, time = entry.at),
        };
        context.out.section(&heading, entry.lines.iter().map(|line| format!("  {line}")))?;
    }
    Ok(())
}
