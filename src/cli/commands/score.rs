//! `zozketa match`: records or corrects a cup's matches.

use std::path::PathBuf;

use crate::cli::answers::AnswerOptions;
use crate::cli::options::ColumnOptions;
use crate::cli::{Context, Failure, prompt};
use crate::import;
use crate::pool::Request;
use crate::pool::cup::TypedMatch;
use crate::report::View;
use crate::report::commands::{ResultsRead, matches_read, typed_match, typed_score};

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
    #[arg(required_unless_present_any = ["file", "round", "remove", "winner", "void", "kick_off"])]
    score: Option<String>,
    #[arg(long, value_name = "NAME")]
    round: Option<String>,
    #[arg(long, value_name = "SCORE", requires = "score")]
    penalties: Option<String>,
    #[arg(long, value_name = "SCORE", requires = "score")]
    after_90: Option<String>,
    #[arg(long, value_name = "TEAM", conflicts_with_all = ["file", "remove"])]
    winner: Option<String>,
    #[arg(long, conflicts_with_all = ["score", "winner", "file", "remove"])]
    void: bool,
    #[arg(long, value_name = "TIME", conflicts_with_all = ["void", "file", "remove"])]
    kick_off: Option<String>,
    #[arg(long, value_name = "1|2", requires = "round", value_parser = clap::value_parser!(u8).range(1..=2))]
    leg: Option<u8>,
    #[arg(long, conflicts_with_all = ["score", "file", "chat"])]
    remove: bool,
    #[arg(long, conflicts_with_all = ["first", "penalties", "leg"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[command(flatten)]
    answers: AnswerOptions,
    #[arg(long, conflicts_with = "json")]
    chat: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let Arguments { first, second, score, penalties, after_90, winner, round, leg, .. } = &arguments;
    let teams = [first, second].map(|team| team.as_deref().unwrap_or_default());
    let (request, read) = match &arguments.file {
        Some(path) => matches_read(arguments.columns.read(path, import::matches)?, round.as_deref()),
        None if arguments.remove => {
            let teams = teams.map(str::to_owned);
            (Request::RemoveMatch { teams, round: round.clone(), leg: *leg }, ResultsRead::default())
        }
        None => {
            let played = typed_score([score, penalties, after_90].map(Option::as_deref))?;
            let (winner, round) = (winner.as_deref(), round.as_deref());
            let (is_void, kick_off) = (arguments.void, arguments.kick_off.as_deref());
            let typed = TypedMatch { teams, played, winner, is_void, kick_off, round, leg: *leg };
            (typed_match(typed)?, ResultsRead::default())
        }
    };
    let (change, answered) = context.write_asking(&arguments.pool, &request, &arguments.answers)?;
    let view = View::new(&change.after, context.language);
    let said = [read.lines(context.language), answered].concat();
    if arguments.chat {
        said.iter().try_for_each(|line| prompt::tell(line))?;
        return context.chat(view.pool, view.latest_digest());
    }
    if context.json {
        return context.out.json(&view.result_json(&change, &read));
    }
    context.out.paragraph(said)?;
    context.reply(&change)?;
    if view.books.is_finished() && view.books.has_money || view.needs_organiser() {
        context.out.next_step(&view)?;
    }
    Ok(())
}
