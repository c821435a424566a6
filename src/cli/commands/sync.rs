//! `zozketa sync`: fetches a pool's feed now.

use super::feed::print_unsettled;
use crate::cli::{Context, Failure};
use crate::feed;
use crate::report::View;
use crate::store::Store;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[command(flatten)]
    hosts: crate::web::FeedOptions,
}

pub fn run(Arguments { pool, hosts }: Arguments, context: &mut Context) -> Result<(), Failure> {
    // Loading closes picks whose deadline has passed.
    context.load(&pool)?.need_dealt()?;
    let sync =
        |mut store: Store| store.find(&pool).and_then(|key| feed::sync(&mut store, key, hosts.allowed()));
    let reviewed = context.with_store(sync)??;
    if context.json {
        return context.out.json(&feed::sync_json(&reviewed, context.language));
    }
    match &reviewed.change {
        Some(change) => context.reply(change)?,
        None => context.out.paragraph([say!(context.language, "feed-nothing-new")])?,
    }
    print_unsettled(context, &reviewed.pool.name, &reviewed.unsettled)?;
    let view = View::new(&reviewed.pool, context.language);
    if reviewed.change.is_some() && view.books.is_finished() && view.books.has_money {
        context.out.next_step(&view)?;
    }
    Ok(())
}
