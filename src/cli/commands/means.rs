//! `zozketa means`: settles a name that a file or a feed writes in its own way.

use crate::cli::{Context, Failure};
use crate::pool::Request;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    text: String,
    #[arg(required_unless_present = "nobody")]
    who: Option<String>,
    #[arg(long, conflicts_with = "who")]
    nobody: bool,
}

pub fn run(Arguments { pool, text, who, .. }: Arguments, context: &mut Context) -> Result<(), Failure> {
    context.record(&pool, &Request::Means { text, who })
}
