//! `zozketa list`: the pools in the database. A damaged one is named, and hides no other.

use serde_json::json;

use crate::cli::grid::columns;
use crate::cli::{Context, Failure};
use crate::report::View;
use crate::store::StoreError;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, context: &mut Context) -> Result<(), Failure> {
    let faults = if context.json { as_json(context)? } else { as_text(context)? };
    context.naming_the_file(StoreError::unless_any(faults))
}

fn as_json(context: &mut Context) -> Result<Vec<StoreError>, Failure> {
    let language = context.language;
    let (pools, faults) = context.with_store(|store| {
        store.survey(|pool| View::new(pool, language).json(json!({ "players": pool.setup.players })))
    })?;
    let damaged: Vec<&str> = faults.iter().filter_map(StoreError::damaged_pool).collect();
    context.out.json(&json!({ "pools": pools, "damaged": damaged }))?;
    Ok(faults)
}

fn as_text(context: &mut Context) -> Result<Vec<StoreError>, Failure> {
    let language = context.language;
    let (rows, faults) = context.with_store(|store| store.survey(|pool| row(&View::new(pool, language))))?;
    if rows.is_empty() && faults.is_empty() {
        let path = context.db_path()?.display().to_string();
        context.out.lines([say!(language, "pools-none"), say!(language, "pools-sought-in", path = path)])?;
    }
    context.out.lines(columns(rows, &[0, 2, 3, 4]))?;
    Ok(faults)
}

fn row(view: &View) -> Vec<String> {
    let players = say!(view.language, "pools-players", count = view.pool.setup.players.len());
    let draw = say!(view.language, "pools-draw", draw = view.pool.earlier.len() + 1);
    let label = view.trust().map(|trust| trust.label).unwrap_or_default();
    vec![view.pool.name.to_string(), players, view.progress(), label, draw]
}
