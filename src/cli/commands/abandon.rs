//! `zozketa abandon`: calls off whatever is still to come.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "TEXT")]
    reason: String,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&arguments.pool, |pool| pool.decide_abandon(&arguments.reason))
}
