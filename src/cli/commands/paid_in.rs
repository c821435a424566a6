//! `zozketa paid-in`: records buy-ins.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<String>,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&arguments.pool, |pool| pool.decide_buy_ins(&arguments.players))
}
