//! `zozketa again`: a new pool for the same people, under the same rules.

use std::sync::Arc;

use crate::cli::options::{JoiningOptions, ListOptions};
use crate::cli::{Context, Failure};
use crate::import::StartList;
use crate::name::Name;
use crate::pool::Again;
use crate::report::View;

#[derive(clap::Args)]
pub struct Arguments {
    old: String,
    new: String,
    #[command(flatten)]
    list: ListOptions,
    #[arg(long)]
    carry: bool,
    #[command(flatten)]
    joining: JoiningOptions,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let (name, options) = (Name::parse(&arguments.new)?, &arguments.list);
    let mut list = match options.list()? {
        Some(list) => list,
        None if context.load(&arguments.old)?.rules().needs_list() => return Err(Failure::NeedsList),
        None => StartList::default(),
    };
    options.edits().apply(&mut list.entrants)?;
    let again = Again {
        title: options.title()?.unwrap_or_else(|| name.clone()),
        name,
        entrants: Arc::new(std::mem::take(&mut list.entrants)),
        fixtures: list.fixtures.clone(),
        last_tier: options.last_tier(),
        joining: arguments.joining.edit()?,
        carry: arguments.carry,
    };
    let key = context.run(&arguments.old, &again)?;
    let pool = context.with_store(|store| store.load(key))?;
    let view = View::new(&pool, context.language);
    if context.json {
        return context.out.json(&view.understood_json(&list.fixtures));
    }
    context.out.title(&view)?;
    context.out.setup(&view, Some(&list))?;
    context.out.paragraph(view.history().into_iter().skip(1).flat_map(|entry| entry.lines))?;
    context.out.next_step(&view)
}
