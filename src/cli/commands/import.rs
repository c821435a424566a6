//! `zozketa import`: restores a pool from a record that verifies.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::output::quoted;
use crate::cli::{Context, Failure, input};
use crate::record;
use crate::report::View;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    record: PathBuf,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let (pool, corrections) = input::read_record(&arguments.record, |bytes| record::verify(bytes)?.pool())?;
    context.with_new_store(|mut store| store.create(&pool, None))?;
    let view = View::new(&pool, context.language);
    if context.json {
        return context.out.json(&view.json(json!({ "text": view.record_notes(&corrections) })));
    }
    context.out.paragraph([say!(context.language, "import-done", pool = quoted(&pool.name))])?;
    context.out.paragraph(view.record_notes(&corrections))?;
    context.out.paragraph(view.draw_lines())
}
