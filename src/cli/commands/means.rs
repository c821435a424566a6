//! `zozketa means`: settles a name that a file or a feed writes in its own way.

use crate::cli::{Context, Failure};
use crate::feed::{self, Occasion};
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
    let answer = context.write(&pool, &Request::Means { text, who })?;
    let reviewed = context.with_store(|mut store| {
        let key = store.find(&pool)?;
        feed::review(&mut store, key, Occasion::Asked)
    })?;
    context.reply(&answer)?;
    // Whatever in the feed waited for this answer has gone in too.
    let freed = reviewed.and_then(|reviewed| reviewed.change).filter(|_| !context.json);
    freed.map_or(Ok(()), |change| context.reply(&change))
}
