//! `zozketa deal`: deals a pool from its source of randomness.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use clap::ArgGroup;
use serde_json::json;

use crate::cli::options::ColumnOptions;
use crate::cli::{Context, Failure, input, prompt};
use crate::draw::{Beacon, Round};
use crate::games::sweepstake::Opening;
use crate::pool::{Pool, Request};
use crate::report::View;
use crate::words::{Language, say};
use crate::{import, system};

/// Relays publish a round a moment after it is due, so `--wait` keeps asking for this long.
const GRACE_SECONDS: i64 = 30;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").args(["seed", "beacon", "numbers", "hat", "wait"])))]
pub struct Arguments {
    pool: String,
    #[arg(long)]
    wait: bool,
    #[arg(long, value_name = "FILE")]
    beacon: Option<PathBuf>,
    #[arg(long, value_name = "NUMBERS")]
    numbers: Option<String>,
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    #[arg(long, value_name = "FILE")]
    hat: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[arg(long, conflicts_with = "json")]
    chat: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    // The network is asked outside the transaction, which then checks that the round still fits.
    let pool = context.load(&arguments.pool)?;
    pool.need_undealt()?;
    let opening = arguments.opening(&pool, context)?;
    let signature =
        if let Opening::Beacon { signature, .. } = &opening { Some(signature.clone()) } else { None };
    let dealt = match context.write(&arguments.pool, &Request::Deal(opening)) {
        Ok(change) => change.after,
        // A running server may have dealt from the same round in the meantime.
        Err(failure) => (context.load(&arguments.pool).ok())
            .filter(|pool| {
                signature.is_some() && pool.draw.as_ref().is_some_and(|draw| draw.signature == signature)
            })
            .ok_or(failure)?,
    };

    let view = View::new(&dealt, context.language);
    if context.json {
        return context.out.json(&view.draw_json(json!({})));
    }
    if arguments.chat {
        return context.chat(&dealt, view.hands_message());
    }
    context.out.section(&pool.setup.title, view.draw_lines())?;
    view.hands().iter().try_for_each(|hands| context.out.hands(hands, view.language))?;
    context.out.next_step(&view)
}

impl Arguments {
    fn opening(&self, pool: &Pool, context: &Context) -> Result<Opening, Failure> {
        if let Some(numbers) = &self.numbers {
            return Ok(Opening::Numbers(numbers.clone()));
        }
        if let Some(path) = &self.hat {
            return self.columns.read(path, import::hands).map(Opening::Hat);
        }
        match (pool.awaited_round(), &self.beacon) {
            (Some(round), Some(path)) => input::read(path, |bytes| -> Result<Opening, Failure> {
                Ok(Beacon::from_reply(&import::text(bytes)?, round)?.into())
            }),
            (Some(round), None) if self.seed.is_none() => self.fetch(round, context).map(Opening::from),
            (None, None) if !self.wait => Ok(Opening::Local(system::local_value(self.seed.as_deref())?)),
            _ => Err(pool.wrong_source().into()),
        }
    }

    fn fetch(&self, round: Round, context: &Context) -> Result<Beacon, Failure> {
        let (relays, language) = (context.relays()?, context.language);
        if self.wait {
            count_down(round, language)?;
        } else if seconds_left(round) > 0 {
            let (due, left) = (language.time(round.due()), language.duration(seconds_left(round)));
            return Err(Failure::RoundNotDue { round: round.number(), due, left });
        }
        loop {
            match relays.fetch(round) {
                Err(_) if self.wait && seconds_left(round) > -GRACE_SECONDS => sleep(Duration::from_secs(1)),
                fetched => return Ok(fetched?),
            }
        }
    }
}

fn seconds_left(round: Round) -> i64 {
    round.due().as_second() - system::now().as_second()
}

fn count_down(round: Round, language: Language) -> Result<(), Failure> {
    let line = || say!(language, "deal-countdown", left = language.duration(seconds_left(round)));
    let live = io::stderr().is_terminal();
    if !live && seconds_left(round) > 0 {
        prompt::tell(&line())?;
    }
    while seconds_left(round) > 0 {
        if live {
            write!(io::stderr(), "\r{:<60}\r", line())?;
        }
        sleep(Duration::from_millis(250));
    }
    if live {
        write!(io::stderr(), "{:60}\r", "")?;
    }
    Ok(())
}
