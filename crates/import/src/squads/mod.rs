//! The squads that players picked. docs/files.md describes the forms.
//!
//! Each shape of file gives `SquadAnswer`s, and `answers` keeps one for each player. The start list is
//! asked only which columns hold picks and where a cell splits: a wrong pick is handed on as written.

mod answers;
mod chat;
mod error;
mod grid;
mod items;
mod long;
mod lookup;
mod mapping;
mod markers;
mod player;
mod rows;
mod sheet;
mod slots;
mod survey;
#[cfg(test)]
mod tests;
mod upright;

pub use answers::Squads;
pub use error::SquadsError;
pub use lookup::Expected;

use self::answers::SquadAnswers;
use self::lookup::Lookup;
use crate::kind::FileKind;
use crate::layout::Layout;
use crate::table::{COLUMNS, TableRow};
use crate::{Columns, ImportError, format, source};
use zozketa_core::limits;
use zozketa_core::pool::names::Directory;

/// The lines in each run of a long file's sample.
const SAMPLE: usize = 20;

/// Reads each player's picks from a spreadsheet, a form's export, JSON or pasted messages.
pub fn squads(
    bytes: &[u8],
    columns: &Columns,
    directory: &Directory<'_>,
    expected: Expected,
) -> Result<Squads, SquadsError> {
    let lookup = Lookup::new(directory, expected);
    let sent = read(bytes, columns, &lookup);
    if lookup.is_spent() {
        return Err(ImportError::ListTooManyCells.into());
    }
    sent?.finish()
}

fn read(bytes: &[u8], columns: &Columns, lookup: &Lookup) -> Result<SquadAnswers, SquadsError> {
    let text = format::text(bytes).ok();
    check_size(text.as_ref().map_or(0, String::len))?;
    let is_free = columns.named().next().is_none();
    let lines = text.as_deref().filter(|text| is_free && !format::is_json(text));
    if let Some(text) = lines.filter(|text| chat::is_labelled(text)) {
        // In a chat's export, the picks may be a few messages among thousands.
        if !chat::is_export(text) {
            check_sample(text.lines(), |line| chat::entrants_in(line, lookup))?;
        }
        return Ok(chat::read(text.lines().map(chat::unpadded).zip(1..), lookup));
    }
    let table = source::read(bytes, columns, FileKind::Picks)?;
    check_size(table.size().1)?;
    let entrants =
        |line: TableRow| line.filled().take(COLUMNS).map(|cell| chat::entrants_in(cell, lookup)).sum();
    check_sample(table.lines(), entrants)?;
    let sheet = sheet::layout(&table, columns, lookup)?;
    if !is_free || !chat::is_blocks(&sheet, lookup) {
        return read_sheet(&sheet, lookup);
    }
    if let Some(text) = lines {
        return Ok(chat::read(text.lines().map(chat::unpadded).zip(1..), lookup));
    }
    let lines: Vec<_> =
        table.lines().map(|line| (line.filled().collect::<Vec<_>>().join("\t"), line.number)).collect();
    Ok(chat::read(lines.iter().map(|(text, number)| (text.as_str(), *number)), lookup))
}

/// Picks take more memory than a list's cells do, so their text has a lower limit.
fn check_size(bytes: usize) -> Result<(), ImportError> {
    let too_big = ImportError::ListFileTooBig { megabytes: limits::PICKS_BYTES >> 20 };
    if bytes > limits::PICKS_BYTES { Err(too_big) } else { Ok(()) }
}

/// Refuses a long file of something else at once, since each stranger's name takes a search of the list.
fn check_sample<T>(
    lines: impl Iterator<Item = T> + Clone,
    entrants: impl Fn(T) -> usize,
) -> Result<(), SquadsError> {
    let count = lines.clone().count();
    // In runs, because one line in so many could always be a player's name.
    let sample = lines.enumerate().filter(|(at, _)| at % (count / 10).max(1) < SAMPLE);
    // A stranger may be taken for an entrant by chance.
    let is_plausible = count <= 50 * SAMPLE || sample.map(|(_, line)| entrants(line)).sum::<usize>() > 4;
    if is_plausible { Ok(()) } else { Err(SquadsError::PicksFileOfStrangers) }
}

fn read_sheet(sheet: &Layout, lookup: &Lookup) -> Result<SquadAnswers, SquadsError> {
    if sheet.body.is_empty() {
        return Err(ImportError::ListHasNoRows.into());
    }
    let survey = survey::columns(sheet, lookup);
    let turned = || grid::down(sheet, &survey, lookup).or_else(|| upright::read(sheet, &survey, lookup));
    let mut sent = match sheet.columns.named().next().is_none().then(turned).flatten() {
        Some(sent) => sent,
        None => rows::read(sheet, &mapping::PickColumns::new(sheet, &survey, lookup)?, lookup),
    };
    sheet.skipped.iter().for_each(|line| sent.pass_over(line.number, &line.excerpt()));
    Ok(sent)
}
