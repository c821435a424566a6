//! `zozketa rename`: gives a placeholder its name, or corrects a spelling.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    old: String,
    new: String,
}

pub fn run(Arguments { pool, old, new }: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&pool, |pool| pool.decide_rename(&old, &new))
}
