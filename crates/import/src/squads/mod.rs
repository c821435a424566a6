//! The squads that players picked. docs/files.md describes the forms.
//!
//! Each shape of file gives `Answer`s, and `answers` keeps one for each player. The start list is
//! asked only which columns hold picks and where a cell splits: a wrong pick is handed on as written.

mod answers;
mod chat;
mod error;
mod grid;
mod header;
mod items;
mod json;
mod long;
mod lookup;
mod mapping;
mod markers;
mod player;
mod rows;
mod sheet;
mod slots;
mod stamps;
mod survey;
#[cfg(test)]
mod tests;
mod upright;
mod words;

pub use answers::Squads;
pub use error::SquadsError;
pub use lookup::Expected;

use self::answers::Answers;
use self::lookup::Lookup;
use self::sheet::Sheet;
use crate::kind::Kind;
use crate::table::Table;
use crate::{Columns, ImportError, format, source};
use zozketa_core::limits;
use zozketa_core::pool::names::Directory;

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

fn read(bytes: &[u8], columns: &Columns, lookup: &Lookup) -> Result<Answers, SquadsError> {
    let text = format::text(bytes).ok();
    check_size(text.as_ref().map_or(0, String::len))?;
    let is_free = columns.named().next().is_none();
    let table = match text.as_deref() {
        Some(text) if format::is_json(text) => format::with_json(text, json::read)?,
        Some(text) if let Some(separator) = before_tall_cells(text) => format::cut(text, separator, 1)?,
        Some(text) if is_free && chat::is_labelled(text) => {
            return Ok(chat::read(chat::unpadded(text).zip(1..), lookup));
        }
        Some(text) => as_cut(text, table(bytes, columns)?),
        None => table(bytes, columns)?,
    };
    check_size(table.size().1)?;
    let sheet = Sheet::new(&table, columns, lookup);
    if !is_free || !chat::is_blocks(&sheet, lookup) {
        return read_sheet(&sheet, columns, lookup);
    }
    if let Some(text) = text.filter(|text| !format::is_json(text)) {
        return Ok(chat::read(chat::unpadded(&text).zip(1..), lookup));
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

/// The separator of a table whose cells hold line breaks. Most of its lines then have none.
fn before_tall_cells(text: &str) -> Option<char> {
    // The next line with an odd quotation mark closes the cell, so only the first tells.
    let opening = text.lines().take(200).find(|line| line.matches('"').count() % 2 == 1)?.replace("\"\"", "");
    let (before, _) = opening.rsplit_once('"')?;
    before.chars().next_back().filter(|separator| ",;\t".contains(*separator) && !text.starts_with("sep="))
}

/// Rows that start as `12 - Duval` pass for a numbered list, but not if all have as many commas.
fn as_cut(text: &str, table: Table) -> Table {
    if !table.lines().all(|line| line.is_lone()) {
        return table;
    }
    let is_even = |cut: &Table| {
        let width = cut.lines().next().map_or(0, |line| line.width);
        width > 1 && cut.lines().all(|line| line.width == width)
    };
    [';', ',']
        .into_iter()
        .filter_map(|separator| format::cut(text, separator, 1).ok())
        .find(is_even)
        .unwrap_or(table)
}

/// The file's table. Of several sheets, the one that is named for picks.
fn table(bytes: &[u8], columns: &Columns) -> Result<Table, ImportError> {
    let read = source::read(bytes, columns, Kind::Hands);
    let Err(ImportError::ListUnclear { candidates }) = &read else {
        return read;
    };
    let named: Vec<_> =
        candidates.iter().filter(|sheet| words::names_picks_sheet(&sheet.to_string())).collect();
    let [only] = named[..] else {
        return read;
    };
    let mut columns = columns.clone();
    columns.sheet = Some(only.position.to_string());
    source::read(bytes, &columns, Kind::Hands)
}

fn read_sheet(sheet: &Sheet, columns: &Columns, lookup: &Lookup) -> Result<Answers, SquadsError> {
    if sheet.body.is_empty() {
        return Err(ImportError::ListHasNoRows.into());
    }
    let survey = survey::columns(sheet, lookup);
    let turned = || grid::down(sheet, &survey, lookup).or_else(|| upright::read(sheet, &survey, lookup));
    let mut sent = match columns.named().next().is_none().then(turned).flatten() {
        Some(sent) => sent,
        None => rows::read(sheet, &mapping::PickColumns::new(sheet, &survey, columns, lookup)?, lookup),
    };
    sheet.skipped.iter().for_each(|line| sent.pass_over(line.number, &line.excerpt()));
    Ok(sent)
}
