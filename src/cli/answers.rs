//! Doubtful names and rounds: asked one at a time at a terminal, and answered by options in a script.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use super::output::quoted;
use super::{Context, Failure, prompt};
use crate::actions::Answered;
use crate::pool::{Change, Doubt, DoubtAnswer, DoubtKind, Request};
use crate::report::doubts;
use crate::words::{Language, Verbatim, isolated_label, say};

const LEAVE_OUT: &str = "-";
const ACCEPT_SINGLES: &str = "*";

#[derive(clap::Args)]
pub struct AnswerOptions {
    #[arg(long, num_args = 2, value_names = ["TEXT", "WHO"])]
    means: Vec<String>,
    #[arg(long, value_name = "TEXT")]
    not_in_pool: Vec<String>,
}

impl AnswerOptions {
    fn answers(&self) -> Vec<DoubtAnswer> {
        let answer = |text: &String, meaning: Option<&String>| DoubtAnswer {
            text: text.clone(),
            meaning: meaning.cloned(),
        };
        let named = self.means.as_chunks().0.iter().map(|[text, who]| answer(text, Some(who)));
        self.not_in_pool.iter().map(|text| answer(text, None)).chain(named).collect()
    }
}

impl Context {
    /// A question that went to a log would only hang the script.
    pub fn can_ask(&self) -> bool {
        !self.json && prompt::someone_is_there() && io::stderr().is_terminal()
    }

    /// Makes a request, and settles its doubts with the options or with whoever is at the terminal.
    /// Returns what is to be said of the answers, too.
    pub fn write_asking(
        &self,
        pool: &str,
        request: &Request,
        options: &AnswerOptions,
    ) -> Result<(Change, Vec<String>), Failure> {
        let granted = self.asking(pool, options, |answers| self.run(pool, &Answered { request, answers }))?;
        let notes = granted.notes(self.language);
        Ok((granted.change, notes))
    }

    pub fn asking<T>(
        &self,
        pool: &str,
        options: &AnswerOptions,
        attempt: impl Fn(&[DoubtAnswer]) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (given, mut typed, mut asks) = (options.answers(), Vec::new(), self.can_ask());
        self.catch_up(pool)?;
        loop {
            let failure = match attempt(&[&given[..], &typed[..]].concat()) {
                Ok(done) => return Ok(done),
                Err(failure) => failure,
            };
            let Some(refusal) = failure.refusal() else { return Err(failure) };
            let open = refusal.doubts();
            if open.is_empty() || !asks {
                // A name among the command's own words is simply written again.
                if typed.is_empty() && open.iter().all(|doubt| doubt.lines.is_empty()) {
                    return Err(failure);
                }
                typed.retain(|answer| {
                    open.iter().all(|doubt| doubt.answer_in(std::slice::from_ref(answer)).is_none())
                });
                let options =
                    typed.iter().map(option).chain(open.iter().map(|doubt| option(&proposal(doubt))));
                return Err(Failure::Unanswered {
                    refusal: Box::new(refusal.clone()),
                    options: options.collect(),
                });
            }
            let more = ask(&open, self.language)?;
            asks = more.len() == open.len();
            typed.extend(more);
        }
    }
}

/// The only suggestion, or else a word for the reader to replace.
fn proposal(doubt: &Doubt) -> DoubtAnswer {
    let blank = if doubt.kind == DoubtKind::Round { "ROUND" } else { "WHO" };
    DoubtAnswer { text: doubt.text.clone(), meaning: Some(doubt.single().unwrap_or(blank).to_owned()) }
}

fn option(DoubtAnswer { text, meaning }: &DoubtAnswer) -> String {
    match meaning {
        Some(meaning) => format!("--means {} {}", quoted(text).0, quoted(meaning).0),
        None => format!("--not-in-pool {}", quoted(text).0),
    }
}

/// The command that was refused, with the options that answer it.
pub fn command_with(arguments: &[OsString], options: &[String], language: Language) -> String {
    let words: Vec<Cow<str>> = arguments.iter().skip(1).map(|word| word.to_string_lossy()).collect();
    let (before, after) = words.split_at(words.iter().position(|word| word == "--").unwrap_or(words.len()));
    let line = |words: &[Cow<str>]| words.iter().map(|word| quoted(word).0).collect::<Vec<_>>().join(" ");
    let mut lines = vec![format!("  zozketa {}", line(before))];
    lines.extend(options.iter().cloned().chain((!after.is_empty()).then(|| line(after))));
    say!(language, "doubts-run-again", command = Verbatim(lines.join(" \\\n    ")))
}

/// The commands that answer what waits in a feed.
pub fn commands_for(pool: &str, open: &[Doubt], language: Language) -> Option<String> {
    let command = |doubt: &Doubt| {
        let flag = if doubt.kind == DoubtKind::Round { "--round " } else { "" };
        let meaning = quoted(&proposal(doubt).meaning.unwrap_or_default()).0;
        format!("  zozketa means {} {} {flag}{meaning}", quoted(pool).0, quoted(&doubt.text).0)
    };
    let commands = Verbatim(open.iter().map(command).collect::<Vec<_>>().join("\n"));
    (!open.is_empty()).then(|| say!(language, "doubts-run-means", commands = commands))
}

/// An empty line passes over a doubt.
pub fn ask(open: &[Doubt], language: Language) -> Result<Vec<DoubtAnswer>, Failure> {
    prompt::tell(&say!(language, "doubts-keys", count = open.len()))?;
    answers_from(open, |doubt| {
        prompt::tell(&menu(doubt, language))?;
        prompt::ask(">")
    })
}

fn menu(doubt: &Doubt, language: Language) -> String {
    let mut lines = vec![String::new(), doubts::question(&doubt.text, doubt.kind, language)];
    lines.extend(doubts::remarks(doubt, language));
    for (letter, meaning) in ('a'..='z').zip(&doubt.suggestions) {
        lines.push(format!("  {letter}  {}", isolated_label(&doubts::label(meaning, doubt.kind, language))));
    }
    lines.extend(doubts::consequence(doubt, language).map(|line| format!("     {line}")));
    lines.push(format!("  {LEAVE_OUT}  {}", say!(language, "doubts-not-in-pool")));
    lines.join("\n")
}

/// Suggestions have letters, since a number would be a bib.
fn answers_from(
    open: &[Doubt],
    mut reply_to: impl FnMut(&Doubt) -> Result<Option<String>, Failure>,
) -> Result<Vec<DoubtAnswer>, Failure> {
    let (mut answers, mut accepts_singles) = (Vec::new(), false);
    for doubt in open {
        let reply = loop {
            if let Some(only) = doubt.single().filter(|_| accepts_singles) {
                break only.to_owned();
            }
            match reply_to(doubt)? {
                None => return Ok(answers),
                Some(reply) if reply == ACCEPT_SINGLES => accepts_singles = true,
                Some(reply) => break reply,
            }
        };
        let is_chosen = |(letter, _): &(char, &String)| reply.eq_ignore_ascii_case(&letter.to_string());
        let meaning = match ('a'..='z').zip(&doubt.suggestions).find(is_chosen) {
            Some((_, suggestion)) => Some(suggestion.clone()),
            None if reply.is_empty() => continue,
            None if reply == LEAVE_OUT => None,
            None => Some(reply),
        };
        answers.push(DoubtAnswer { text: doubt.text.clone(), meaning });
    }
    Ok(answers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pool::Refusal;
    use crate::pool::names::LookupError;

    #[test]
    fn a_reply_is_a_letter_a_name_a_dash_a_star_or_nothing() {
        let doubt = |text: &str, candidates: &str| {
            let candidates = candidates.split(',').map(str::to_owned).collect();
            Refusal::from(LookupError::NearName { text: text.to_owned(), candidates }).doubts()
        };
        let open = ["P x,y", "Q x", "R x", "S x", "T x", "U x,y", "V y", "W x,y"]
            .map(|line| doubt(&line[..1], &line[2..]));
        let mut replies = ["B", "2", "-", "", "*", "a"].into_iter().map(str::to_owned);
        let answers = answers_from(&open.concat(), |_| Ok(replies.next())).unwrap();
        assert_eq!(
            answers.iter().map(option).collect::<Vec<_>>(),
            ["--means P y", "--means Q 2", "--not-in-pool R", "--means T x", "--means U x", "--means V y"]
        );
    }
}
