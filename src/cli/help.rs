//! Puts the catalogue's help on the commands.
//!
//! A command `dropout play` has the messages `help-dropout-play` and `example-dropout-play`. Its
//! argument `until_one` has `arg-dropout-play-until-one`, or else the shared `arg-until-one`.

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::Cli;
use crate::words::{Language, say};

pub fn command(language: Language) -> Command {
    let flag =
        |id: &'static str, short: char, action: ArgAction| Arg::new(id).short(short).long(id).action(action);
    let cli = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    described(cli, "zozketa", language)
}

/// The same, with the `help` commands that clap adds as it builds.
pub fn built(language: Language) -> Command {
    fn with_help(command: Command, language: Language) -> Command {
        command.mut_subcommands(|sub| match sub.get_name() {
            "help" => sub.about(say!(language, "arg-help")),
            _ => with_help(sub, language),
        })
    }
    let mut command = command(language);
    command.build();
    with_help(command, language)
}

fn described(command: Command, path: &str, language: Language) -> Command {
    let heading = |text: String| format!("{0}{text}{0:#}", command.get_styles().get_header());
    let example = language.say(&format!("example-{path}"), &[]).replace('\n', "\n  ");
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}\n\n{}\n  {example}",
        heading(say!(language, "help-heading-usage") + ":"),
        heading(say!(language, "help-heading-examples") + ":"),
    );
    // Under a heading of our own, clap would sort positional arguments by name.
    let mut position = 0;
    command
        .about(language.say(&format!("help-{path}"), &[]))
        .help_template(template)
        .subcommand_help_heading(say!(language, "help-heading-commands"))
        .mut_args(|arg| {
            let id = arg.get_id().as_str().replace('_', "-");
            let help = language.optional(&format!("arg-{path}-{id}"));
            let heading = match (arg.is_positional(), arg.is_global_set()) {
                (true, _) => say!(language, "help-heading-arguments"),
                (_, true) => say!(language, "help-heading-global"),
                _ => say!(language, "help-heading-options"),
            };
            let help = help.unwrap_or_else(|| language.say(&format!("arg-{id}"), &[]));
            position += 1;
            let arg = if arg.is_positional() { arg.display_order(position) } else { arg };
            arg.help(help).help_heading(heading).hide_env(true)
        })
        .mut_subcommands(|sub| {
            let path = format!("{path}-{}", sub.get_name());
            described(sub, path.trim_start_matches("zozketa-"), language)
        })
}
