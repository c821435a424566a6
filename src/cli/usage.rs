//! Help, the version, and wrong usage in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::{Failure, help};
use crate::words::{Language, say};

/// For arguments that did not parse as a command.
pub fn explain(arguments: &[OsString], language: Language) -> Result<(), Failure> {
    let Err(fault) = help::built(language).try_get_matches_from(arguments) else {
        return Ok(());
    };
    let part = |kind: ContextKind| match fault.get(kind) {
        Some(ContextValue::Strings(words)) => language.and(words),
        other => other.map(ToString::to_string).unwrap_or_default(),
    };
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let mut lines = vec![match fault.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => return Ok(fault.print()?),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            let help = help::built(language).render_help();
            let text = format!("{}\n\n{}", say!(language, "usage-no-command"), help.to_string().trim_end());
            return Err(Failure::Usage { text });
        }
        ErrorKind::InvalidSubcommand => {
            say!(language, "usage-command", text = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => say!(language, "usage-unknown", text = argument),
        ErrorKind::MissingRequiredArgument => say!(language, "usage-missing", argument = argument),
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) == argument => {
            say!(language, "usage-repeated", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            say!(language, "usage-conflict", argument = argument, other = part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => say!(language, "usage-no-value", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(language, "usage-value", text = value, argument = argument)
        }
        ErrorKind::InvalidUtf8 => say!(language, "usage-encoding"),
        _ => say!(language, "usage-other"),
    }];
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::ValidValue];
    lines.extend(suggestions.into_iter().filter_map(|kind| match fault.get(kind)? {
        ContextValue::Strings(words) if words.is_empty() => None,
        ContextValue::Strings(words) => Some(say!(language, "usage-try", candidates = language.or(words))),
        word => Some(say!(language, "usage-try", candidates = word.to_string())),
    }));
    let mut command = meant(arguments, language);
    let variables = variables_behind(&command, &[&argument, &part(ContextKind::PriorArg)], arguments);
    if !variables.is_empty() {
        lines.push(say!(language, "usage-from-variables", variables = language.and(&variables)));
    }
    if arguments.iter().any(|word| word.to_string_lossy().ends_with(',')) {
        lines.push(say!(language, "usage-comma"));
    }
    // The line in clap's error lists options set in the environment as if they had to be typed.
    if let Some((_, usage)) = command.render_usage().to_string().split_once(": ") {
        lines.push(say!(language, "usage-line", usage = usage));
    }
    Err(Failure::Usage { text: lines.join("\n") })
}

/// The variables that set those of the options at fault that were not typed.
fn variables_behind(command: &clap::Command, at_fault: &[&str], arguments: &[OsString]) -> Vec<String> {
    let variable = |option: &clap::Arg| {
        let (flag, name) = (format!("--{}", option.get_long()?), option.get_env()?);
        let is_it = |text: &str| text.split([' ', '=']).next() == Some(&flag);
        let was_typed = arguments.iter().any(|word| is_it(&word.to_string_lossy()));
        let is_behind = at_fault.iter().any(|text| is_it(text)) && !was_typed;
        std::env::var_os(name).filter(|_| is_behind).map(|_| name.display().to_string())
    };
    command.get_arguments().filter_map(variable).collect()
}

/// The command that the arguments name.
fn meant(arguments: &[OsString], language: Language) -> clap::Command {
    let mut command = help::built(language);
    for word in arguments.iter().skip(1) {
        command = command.find_subcommand(word).cloned().unwrap_or(command);
    }
    command
}
