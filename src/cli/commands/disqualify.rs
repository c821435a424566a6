//! `zozketa disqualify`: strikes someone from results, however long ago they were paid.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    who: String,
    #[arg(long)]
    event: Vec<String>,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&arguments.pool, |pool| pool.decide_disqualification(&arguments.who, &arguments.event))
}
