//! `zozketa undo`: cancels a mistaken entry, which stays in the history.

use crate::cli::{Context, Failure};
use crate::pool::EntryNumber;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    entry: Option<usize>,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&arguments.pool, |pool| pool.decide_undo(arguments.entry.map(EntryNumber)))
}
