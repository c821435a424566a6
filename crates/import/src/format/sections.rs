//! A paste of several results, cut at its headings: `Stage 5`, `General classification`, `Yellow: Ann Lee`.

use super::delimited;
use super::lists::{NamedList, NamedLists};
use crate::kind::FileKind;
use crate::text::cell::{CellRank, is_figure, rank, tidy};
use crate::text::clipped;
use crate::text::labels::podium_place;
use crate::text::pasted::{heading, is_dated, is_header_line, labelled, numbered, without_bullet};
use crate::text::subject::{EventLabel, JERSEYS, STANDINGS};
use crate::text::vocabulary::{HeaderWord, plain_word};
use crate::{Columns, ImportError};

/// Whether a text is one of a pool's events.
pub type IsEvent<'a> = &'a dyn Fn(&str) -> bool;

/// Headings are looked for only in what a person could have pasted.
const LINES: usize = 5_000;

pub fn read(text: &str, columns: &Columns, is_event: IsEvent) -> Result<NamedLists, ImportError> {
    let table = |text: &str, above: usize| match delimited::read(text, columns, FileKind::Ranking) {
        Ok(table) => Ok(table.lowered(above)),
        Err(ImportError::ListUnclosedQuote { line }) => {
            Err(ImportError::ListUnclosedQuote { line: line + above })
        }
        Err(other) => Err(other),
    };
    let lines: Vec<&str> = text.lines().take(LINES + 1).collect();
    let heads: Vec<(usize, String, String)> = (0..lines.len())
        .filter(|_| lines.len() <= LINES)
        .filter_map(|at| head(&lines, at, is_event).map(|(name, rest)| (at, name, rest)))
        .collect();
    let Some((first, ..)) = heads.first() else {
        return Ok(NamedLists::one(NamedList::new("", table(text, 0))));
    };
    let mut lists = NamedLists::default();
    let top = &lines[..*first];
    // A line or two of words above the first heading is the race's name, unless the heading is a jersey's.
    let is_title = top.iter().filter(|line| !line.trim().is_empty()).count() <= 2
        && !top.iter().any(|line| starts_ranking(line))
        && (EventLabel::of(&heads[0].1).class.is_none() || top.iter().any(|line| is_dated(line)));
    if !is_title && top.iter().any(|line| !line.trim().is_empty()) {
        lists.add(NamedList::new("", table(&top.join("\n"), 0)))?;
    }
    let mut stage = String::new();
    for (index, (at, name, rest)) in heads.iter().enumerate() {
        let below = &lines[at + 1..heads.get(index + 1).map_or(lines.len(), |(next, ..)| *next)];
        // In `Stage 5: Pau - Laruns` above a table, what follows the colon is no winner.
        let is_subtitle = below.iter().any(|line| starts_ranking(line));
        let rest = if is_subtitle { "" } else { rest.as_str() };
        let mut list = NamedList::new(name, table(&[&[rest], below].concat().join("\n"), *at));
        list.is_summary = !rest.is_empty() && list.table.lines().len() == 1;
        let subject = EventLabel::of(name);
        match subject.stage_label() {
            Some(label) => stage = format!("stage {label}"),
            None => list.context.clone_from(&stage),
        }
        if !list.is_empty() {
            lists.add(list)?;
        }
    }
    lists.all.iter_mut().for_each(|list| list.table.is_data = true);
    Ok(lists)
}

/// Whether a line is a table's header or its first place.
fn starts_ranking(line: &str) -> bool {
    let first = without_bullet(line.trim()).split([' ', '\t', ',', ';', '|']).find(|word| !word.is_empty());
    matches!(first.and_then(rank), Some(CellRank::Plain(1) | CellRank::Marked(1)))
        || numbered(line.trim()).is_some_and(|(number, _)| number == "1")
        || is_header_line(&line.replace([',', ';', '|'], " "))
}

/// The heading on a line, and whatever follows it there.
fn head(lines: &[&str], at: usize, is_event: IsEvent) -> Option<(String, String)> {
    let line = tidy(clipped(lines[at]));
    let line = without_bullet(&line).trim_end_matches([',', ';']).trim_matches(['*', '_']);
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && !c.is_ascii() || c == ' ');
    let names_event = |label: &str| {
        let subject = EventLabel::of(label);
        let is_place = podium_place(label).is_some() && !subject.is_known();
        !is_place && rank(label).is_none() && !is_figure(label) && (is_event(label) || subject.is_heading())
    };
    let near = |lines: &mut dyn Iterator<Item = &&str>| {
        lines.map(|line| line.trim().to_owned()).find(|line| !line.is_empty())
    };
    let (above, below) = (near(&mut lines[..at].iter().rev()), near(&mut lines[at + 1..].iter()));
    if let Some(label) = heading(line) {
        let is_wanted = names_event(label) || is_event(label) || EventLabel::of(label).is_aside();
        return is_wanted.then(|| (label.to_owned(), String::new()));
    }
    if is_header_line(&line.replace([',', ';', '|'], " ")) {
        return None;
    }
    let parted = labelled(line)
        .or_else(|| [" - ", " – ", " — ", " | ", " » ", "\t"].iter().find_map(|mark| line.split_once(mark)));
    if let Some((label, rest)) = parted.filter(|(label, _)| names_event(label) || is_withdrawals(label)) {
        let is_team = plain_word(label) == Some(HeaderWord::Team) && !label.ends_with('s');
        // A table with a column of events is no run of headings.
        let is_row =
            line.contains('\t') && (rest.contains('\t') || plain_word(rest).is_some() || !is_event(label));
        if EventLabel::of(rest).is_heading() && EventLabel::of(rest).words.len() > 1 {
            return Some((line.to_owned(), String::new()));
        }
        return (!is_team && !is_row).then(|| (label.to_owned(), rest.trim().to_owned()));
    }
    let label = line.split(" (").next().unwrap_or(line);
    // A page that copies as a line for each cell has "Team" and "Points" among its headers.
    let is_cell = plain_word(label).is_some() && above.is_some_and(|above| plain_word(&above).is_some());
    // "White" and "Berg" are also surnames.
    let is_sure = is_event(label)
        || below.is_some_and(|below| starts_ranking(&below))
        || EventLabel::of(label).words.len() > 1
            && (EventLabel::of(label).stage.is_some()
                || EventLabel::of(label).has(STANDINGS)
                || EventLabel::of(label).has(JERSEYS))
        || label.eq_ignore_ascii_case("gc");
    (!line.contains([',', ';', '\t', '|']) && names_event(label) && is_sure && !is_cell)
        .then(|| (label.to_owned(), String::new()))
}

/// `Abandons: Ann Lee` closes the result above it.
fn is_withdrawals(label: &str) -> bool {
    let subject = EventLabel::of(label);
    subject.words.len() == 1 && subject.has("abandons abandonos withdrawals")
}
