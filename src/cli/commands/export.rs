//! `zozketa export`: a pool as a record, a page or a spreadsheet.

use crate::cli::{Context, Failure};
use crate::record::Record;
use crate::report::View;
use crate::web;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, conflicts_with_all = ["csv", "json"])]
    html: bool,
    #[arg(long, value_name = "standings|statements", hide_possible_values = true, conflicts_with = "json")]
    csv: Option<Sheet>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sheet {
    Standings,
    Statements,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let pool = context.load(&arguments.pool)?;
    let view = || View::new(&pool, context.language);
    match arguments.csv {
        Some(Sheet::Standings) => Ok(view().standings_csv(&mut context.out)?),
        Some(Sheet::Statements) => Ok(view().statements_csv(&mut context.out)?),
        None if arguments.html => context.out.lines([web::standalone_page(&view())]),
        None => context.out.indented_json(&Record::of(&pool)),
    }
}
