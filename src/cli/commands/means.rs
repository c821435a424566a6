//! `zozketa means`: settles a name or a round that a file or a feed writes in its own way.

use crate::cli::{Context, Failure};
use crate::feed::{self, ReviewCause};
use crate::pool::DoubtAnswer;
use crate::report::commands::round_meaning;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    text: String,
    #[arg(required_unless_present_any = ["nobody", "round"])]
    who: Option<String>,
    #[arg(long, conflicts_with = "who")]
    nobody: bool,
    #[arg(long, value_name = "NAME|none", conflicts_with_all = ["who", "nobody"])]
    round: Option<String>,
}

pub fn run(
    Arguments { pool, text, who, round, .. }: Arguments,
    context: &mut Context,
) -> Result<(), Failure> {
    let key = context.catch_up(&pool)?;
    let request = match round {
        Some(round) => round_meaning(text, round),
        None => {
            context.with_store(|store| feed::remembering(&store, key, DoubtAnswer { text, meaning: who }))?
        }
    };
    let answer = context.run(&pool, &request)?;
    let reviewed = context.with_store(|mut store| feed::review(&mut store, key, ReviewCause::Asked))?;
    context.reply(&answer)?;
    // Whatever in the feed waited for this answer has gone in too.
    let freed = reviewed.and_then(|reviewed| reviewed.change).filter(|_| !context.json);
    freed.map_or(Ok(()), |change| context.reply(&change))
}
