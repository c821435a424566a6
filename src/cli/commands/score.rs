//! `zozketa match`: records or corrects a cup's matches.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::options::ColumnOptions;
use crate::cli::{Context, Failure, prompt};
use crate::import;
use crate::pool::cup::{CupRound, with_shoot_out};
use crate::pool::rows::MatchRow;
use crate::pool::{Refusal, Request};
use crate::report::{View, list};

#[derive(clap::Args)]
#[command(
    override_usage = "zozketa match <POOL> <TEAM> <TEAM> [SCORE] [--round <NAME>] [--penalties <SCORE>]
       zozketa match <POOL> --file <FILE>"
)]
pub struct Arguments {
    pool: String,
    #[arg(value_name = "TEAM", required_unless_present = "file")]
    first: Option<String>,
    #[arg(value_name = "TEAM", required_unless_present = "file")]
    second: Option<String>,
    #[arg(required_unless_present_any = ["file", "round", "remove"])]
    score: Option<String>,
    #[arg(long, value_name = "NAME")]
    round: Option<String>,
    #[arg(long, value_name = "SCORE", requires = "score")]
    penalties: Option<String>,
    #[arg(long, value_name = "1|2", requires = "round", value_parser = clap::value_parser!(u8).range(1..=2))]
    leg: Option<u8>,
    #[arg(long, conflicts_with_all = ["score", "file", "chat"])]
    remove: bool,
    #[arg(long, conflicts_with_all = ["first", "penalties", "leg"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[arg(long, conflicts_with = "json")]
    chat: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let teams = [&arguments.first, &arguments.second].map(|team| team.as_deref().unwrap_or_default());
    let played = arguments
        .score
        .as_deref()
        .map(|score| import::score(&with_shoot_out(score, arguments.penalties.as_deref())));
    let (request, reading) = match &arguments.file {
        Some(path) => {
            let mut read = arguments.columns.read(path, import::matches)?;
            let round = arguments.round.as_deref().map(CupRound::typed).transpose().map_err(Refusal::from)?;
            read.rows.iter_mut().for_each(|row| row.round = row.round.or(round));
            (Request::Matches { rows: read.rows }, Some(read.reading))
        }
        None if arguments.remove => {
            let (round, leg) = (arguments.round.clone(), arguments.leg);
            (Request::RemoveMatch { teams: teams.map(str::to_owned), round, leg }, None)
        }
        None => {
            let row = MatchRow::typed(teams, played.transpose()?, arguments.round.as_deref(), arguments.leg);
            (Request::Scores { rows: vec![row.map_err(Refusal::from)?] }, None)
        }
    };
    let change = context.write(&arguments.pool, &request)?;
    let view = View::new(&change.after, context.language);
    let mut said = reading.iter().flat_map(|reading| list::reading(reading, view.language));
    if arguments.chat {
        said.try_for_each(|line| prompt::tell(&line))?;
        return context.out.lines([view.latest_digest()]);
    }
    if context.json {
        let read =
            reading.as_ref().map_or(json!({}), |reading| json!({ "read": list::reading_json(reading) }));
        return context.out.json(&view.change_json_with(&change, read));
    }
    context.out.paragraph(said)?;
    context.reply(&change)?;
    if view.books.is_finished() && view.books.has_money || !view.stuck_events().is_empty() {
        context.out.next_step(&view)?;
    }
    Ok(())
}
