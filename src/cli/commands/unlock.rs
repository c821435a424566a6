//! `zozketa unlock`: gives up a draw in the open, so that there can be another.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "TEXT")]
    reason: String,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&arguments.pool, |pool| pool.decide_unlock(&arguments.reason))
}
