//! `zozketa pick`: one player's picks, or everyone's from a file.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::answers::AnswerOptions;
use crate::cli::options::ColumnOptions;
use crate::cli::{Context, Failure, input};
use crate::games::squads;
use crate::import::SquadsError;
use crate::report::View;
use crate::report::commands::{picks_file, typed_picks};

#[derive(clap::Args)]
#[command(override_usage = "zozketa pick <POOL> <PLAYER> <ENTRANT>... [--joker <STAGE>]
       zozketa pick <POOL> --file <FILE>")]
pub struct Arguments {
    pool: String,
    #[arg(required_unless_present = "file")]
    player: Option<String>,
    #[arg(required_unless_present = "file", value_name = "ENTRANT")]
    entrants: Vec<String>,
    #[arg(long, value_name = "STAGE")]
    joker: Option<String>,
    #[arg(long, conflicts_with_all = ["player", "entrants", "joker"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[command(flatten)]
    answers: AnswerOptions,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let Arguments { pool, player, entrants, joker, file, columns, answers } = arguments;
    let (request, mut notes) = match &file {
        Some(path) => {
            let pool = context.load(&pool)?;
            let (picks, language) = (squads::rules_of(&pool)?, context.language);
            // Only a fault in the file's columns is worth offering other columns for.
            let read = columns.read(path, |bytes, columns| {
                match picks_file((&pool, picks), bytes, columns, language) {
                    Err(SquadsError::Import(fault)) => Err(fault),
                    read => Ok(read),
                }
            })?;
            read.map_err(|fault| input::in_file(path, fault.into()))?
        }
        None => (typed_picks(player.unwrap_or_default(), &entrants, joker), Vec::new()),
    };
    let (change, answered) = context.write_asking(&pool, &request, &answers)?;
    notes.extend(answered.into_iter().filter(|_| !context.json));
    let view = View::new(&change.after, context.language);
    if file.is_none() {
        notes.extend(view.picks_sent(&change));
    }
    if context.json {
        return context.out.json(&view.change_json_with(&change, json!({ "text": notes })));
    }
    context.out.paragraph(notes)?;
    context.out.paragraph(view.reply(&change))?;
    context.out.next_step(&view)
}
