//! The command line. Each command is a file under `commands`, and its help is in the catalogue.

mod answers;
mod commands;
mod context;
mod failure;
mod grid;
mod help;
mod input;
mod options;
mod output;
mod people;
mod prompt;
mod reminder;
mod save;
mod screens;
mod usage;

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::words::Language;
use commands::Command;
use context::Context;
use failure::Failure;

#[derive(Parser)]
#[command(name = "zozketa", bin_name = "zozketa", version, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, env = "ZOZKETA_DB", value_name = "PATH")]
    db: Option<PathBuf>,
    #[arg(long, global = true, env = "ZOZKETA_LANG", value_name = "CODE")]
    lang: Option<String>,
    #[arg(long, global = true, env = "ZOZKETA_RELAY", value_name = "URL", value_delimiter = ',')]
    relay: Vec<String>,
    #[arg(long, global = true)]
    json: bool,
}

/// Runs the `zozketa` command. The first argument is the program's name.
///
/// The status is 0 when done, 1 when refused or not verified, and 2 for wrong usage.
///
/// ```
/// let status = zozketa::run(["zozketa", "draw", "--riders", "6", "--teams", "2", "--players", "Ane,Jon"]);
/// assert_eq!(status, std::process::ExitCode::SUCCESS);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let (language, outcome) = match language(&arguments) {
        Ok(language) => execute(&arguments, language),
        Err(failure) => (Language::default(), Err(failure)),
    };
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            let wants_json = options(&arguments).any(|word| word == "--json");
            let text = match &failure {
                _ if wants_json => failure.json(language),
                Failure::Unanswered { options, .. } => {
                    [failure.message(language), answers::command_with(&arguments, options, language)]
                        .join("\n\n")
                }
                _ => failure.message(language),
            };
            // If standard error is closed too, the status is all that is left to say it.
            let _ = writeln!(std::io::stderr(), "{text}");
            failure.status()
        }
    }
}

/// With the language in which to explain a failure.
fn execute(arguments: &[OsString], language: Language) -> (Language, Result<(), Failure>) {
    // As from a double click, which opens a terminal.
    let is_launch = arguments.len() == 1 && prompt::someone_is_there() && std::io::stdout().is_terminal();
    let arguments = &[arguments, &Vec::from_iter(is_launch.then(|| "serve".into()))].concat();
    let Ok(cli) = Cli::try_parse_from(arguments) else {
        return (language, usage::explain(arguments, language));
    };
    let mut context = Context::new(cli.db, cli.relay, cli.json, language);
    let outcome = match cli.command {
        Command::Serve(serve) if is_launch => serve.launch(&mut context),
        command => command.run(&mut context),
    };
    let flushed = context.out.flush();
    let language = if outcome.is_err() { context.refusing_language() } else { language };
    (language, outcome.and(flushed.map_err(Failure::from)))
}

/// The arguments that may be options. Help and usage errors need some before they are parsed.
fn options(arguments: &[OsString]) -> impl Iterator<Item = Cow<'_, str>> {
    arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--")
}

fn language(arguments: &[OsString]) -> Result<Language, Failure> {
    let words: Vec<_> = options(arguments).collect();
    let flag = words.iter().enumerate().rev().find_map(|(at, word)| match word.strip_prefix("--lang")? {
        "" => words.get(at + 1).map(ToString::to_string),
        rest => rest.strip_prefix('=').map(str::to_owned),
    });
    match flag.or_else(|| std::env::var("ZOZKETA_LANG").ok()).filter(|tag| !tag.is_empty()) {
        Some(text) => Language::from_tag(&text)
            .ok_or(Failure::UnknownLanguage { text, candidates: Language::ALL.map(Language::code).to_vec() }),
        None => Ok(sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()),
    }
}
