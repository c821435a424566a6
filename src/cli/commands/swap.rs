//! `zozketa swap`: two players exchange entrants.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    one: String,
    other: String,
    #[arg(long, value_name = "PLAYER", num_args = 2, action = clap::ArgAction::Set)]
    between: Vec<String>,
}

pub fn run(Arguments { pool, one, other, between }: Arguments, context: &mut Context) -> Result<(), Failure> {
    let giver = |side: usize| between.get(side).map(String::as_str);
    context.record(&pool, |pool| pool.decide_swap([(&one, giver(0)), (&other, giver(1))]))
}
