//! `zozketa lock`: freezes a pool and names the randomness that will deal it.

use clap::ArgGroup;

use crate::cli::{Context, Failure};
use crate::games::sweepstake::LockTo;
use crate::pool::Request;
use crate::system;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").args(["wait", "round", "public"])))]
pub struct Arguments {
    pool: String,
    #[arg(long = "in", value_name = "10m")]
    wait: Option<String>,
    #[arg(long, value_name = "N")]
    round: Option<u64>,
    #[arg(long, value_name = "TEXT")]
    public: Option<String>,
    #[arg(long, conflicts_with = "json")]
    chat: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let to = match (arguments.round, arguments.public) {
        (Some(round), _) => LockTo::Round(round),
        (_, Some(text)) => LockTo::Public(text),
        _ => LockTo::Wait(arguments.wait),
    };
    // The relay is asked outside the transaction, and a lock does without it.
    let relays = context.relays().ok().filter(|_| to.rests_on_clock(system::now()));
    let latest = relays.and_then(|relays| relays.latest());
    let change = context.write(&arguments.pool, &Request::Lock { to, latest })?;
    context.announce(&change.after, arguments.chat)
}
