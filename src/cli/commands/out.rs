//! `zozketa out`: marks who has abandoned or been knocked out.

use std::path::PathBuf;

use crate::cli::options::ColumnOptions;
use crate::cli::{Context, Failure};
use crate::import;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(required_unless_present = "file")]
    who: Vec<String>,
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[arg(long)]
    back_in: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let rows = arguments.file.map(|path| arguments.columns.read(&path, import::mentions)).transpose()?;
    context.record(&arguments.pool, |pool| {
        pool.decide_out(&arguments.who, &rows.unwrap_or_default(), !arguments.back_in)
    })
}
