//! `zozketa join`: adds one person, with their seats.

use crate::cli::{Context, Failure};
use crate::pool::Request;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    name: String,
    #[arg(long, value_name = "N", default_value_t = 1, hide_default_value = true)]
    seats: usize,
}

pub fn run(Arguments { pool, name, seats }: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&pool, &Request::Join { name, seats })
}
