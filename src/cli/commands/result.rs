//! `zozketa result`: records or corrects results.

use std::path::PathBuf;

use clap::ArgGroup;

use crate::cli::answers::AnswerOptions;
use crate::cli::options::ColumnOptions;
use crate::cli::{Context, Failure, prompt};
use crate::pool::Request;
use crate::report::View;
use crate::report::commands::{ResultsRead, results_file};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("outcome").args(["finishers", "void", "no_more", "file"]).required(true)))]
#[command(
    override_usage = "zozketa result <POOL> <EVENT> (<FIRST> [SECOND]... | --void | --no-more | --file <FILE>)
       zozketa result <POOL> --file <FILE>"
)]
pub struct Arguments {
    pool: String,
    event: Option<String>,
    finishers: Vec<String>,
    #[arg(long)]
    void: bool,
    #[arg(long)]
    no_more: bool,
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[command(flatten)]
    answers: AnswerOptions,
    #[arg(long, conflicts_with = "json")]
    chat: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let Arguments { pool, event, finishers, file, columns, .. } = arguments;
    let (language, mut read) = (context.language, ResultsRead::default());
    let request = match (event, &file) {
        (event, Some(path)) => {
            let loaded = context.load(&pool)?;
            let event = (&loaded, event.as_deref());
            let request;
            (request, read) =
                columns.read(path, |bytes, columns| results_file(event, bytes, columns, language))?;
            request
        }
        (Some(event), None) if arguments.void => Request::Void { event },
        (Some(event), None) if arguments.no_more => Request::NoMoreFinishers { event },
        (Some(event), None) => Request::Result { event, places: finishers },
        (None, None) => return Err(Failure::NeedsEvent),
    };
    let (change, answered) = context.write_asking(&pool, &request, &arguments.answers)?;
    let view = View::new(&change.after, context.language);
    let said = [read.lines(language), answered].concat();
    if arguments.chat {
        // The message is for pasting, so what is meant for its sender goes apart.
        said.into_iter().try_for_each(|line| prompt::tell(&line))?;
        return context.chat(view.pool, view.result_message(&change));
    }
    if context.json {
        return context.out.json(&view.result_json(&change, &read));
    }
    context.out.paragraph(said)?;
    context.reply(&change)?;
    if view.books.is_finished() && view.books.has_money {
        context.out.next_step(&view)?;
    }
    Ok(())
}
