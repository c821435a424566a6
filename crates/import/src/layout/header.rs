//! Finds a table's header, and parts it from the body and from the titles and totals around them.
//!
//! Each kind of table has its own words, so its reader says how much a row looks like a header.

use crate::error::Candidate;
use crate::table::{COLUMNS, Origin, Table, TableRow};
use crate::text::cell::rank;
use crate::text::number::whole;
use crate::text::pasted::{heading, is_header_line, is_note, is_total};
use crate::text::vocabulary::{fold, plain_word};
use crate::{Columns, Field, ImportError};
use zozketa_core::name::excerpt;

/// How far down a header is looked for, and how far up a total.
const MARGIN: usize = 40;

/// A row that may be the header, among the first rows of its table.
pub struct HeaderCandidate<'a> {
    pub line: TableRow<'a>,
    pub above: &'a [TableRow<'a>],
    pub below: &'a [TableRow<'a>],
    /// How many of its cells the user's choice of columns names.
    pub named: usize,
}

/// The index of the row that scores highest. `score` sees the rows in order, and gives a row that
/// cannot be a header nothing, and one without a known word 0.
pub fn find(
    table: &Table,
    columns: &Columns,
    mut score: impl FnMut(&HeaderCandidate) -> Option<usize>,
) -> Option<usize> {
    let top: Vec<TableRow> = table.lines().take(MARGIN).collect();
    let wanted: Vec<String> =
        columns.named().filter(|(_, label)| whole(label).is_none()).map(|(_, label)| fold(label)).collect();
    let is_wanted = |cell: &&str| !wanted.is_empty() && wanted.contains(&fold(cell));
    let mut best: Option<(usize, usize)> = None;
    for (at, &line) in top.iter().enumerate() {
        let named = line.filled().take(COLUMNS).filter(is_wanted).count();
        let Some(score) = score(&HeaderCandidate { line, above: &top[..at], below: &top[at + 1..], named })
        else {
            continue;
        };
        let beats = |(upper, most): (usize, usize)| {
            let is_under_title = score == 0 && top[upper].reach() < line.reach();
            // Of two rows together, the upper one names groups of columns.
            let is_under_groups = score > 1 && upper + 1 == at && !line.is_lone();
            score > most || score == most && (is_under_title || is_under_groups)
        };
        if best.is_none_or(beats) {
            best = Some((at, score));
        }
    }
    best.map(|(at, _)| at)
}

/// The column that the user named for a field: by its position, its header, or the start of a long one.
/// `shown` is how a refusal names a column.
pub fn named_column<'t>(
    field: Field,
    wanted: &str,
    width: usize,
    header: impl Fn(usize) -> &'t str,
    shown: impl Fn(Vec<usize>) -> Vec<Candidate>,
) -> Result<usize, ImportError> {
    if let Some(position) = wanted.parse::<usize>().ok().filter(|position| (1..=width).contains(position)) {
        return Ok(position - 1);
    }
    let (field, key) = (field.key(), fold(wanted));
    let is_word = key.contains(char::is_alphabetic);
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|cell| cell == wanted, &|cell| !key.is_empty() && fold(cell) == key, &|cell| {
            is_word && fold(cell).starts_with(&key)
        }];
    for test in tests {
        let found: Vec<usize> = (0..width).filter(|column| test(header(*column))).collect();
        match found[..] {
            [] => {}
            [only] => return Ok(only),
            _ => return Err(ImportError::ColumnUnclear { field, candidates: shown(found) }),
        }
    }
    Err(ImportError::ColumnUnknown { field, wanted: excerpt(wanted), columns: shown((0..width).collect()) })
}

pub struct TableParts<'t> {
    pub header: Option<TableRow<'t>>,
    pub body: Vec<TableRow<'t>>,
    /// Titles, repeated headers and totals, in order.
    pub skipped: Vec<TableRow<'t>>,
}

/// Parts a table at the header that [`find`] gives, or at its keys.
pub fn split<'t>(
    table: &'t Table,
    columns: &Columns,
    score: impl FnMut(&HeaderCandidate) -> Option<usize>,
) -> TableParts<'t> {
    let keyed = table.origin == Origin::Keyed;
    let at = if keyed { Some(0) } else { find(table, columns, score) };
    let header = at.and_then(|at| table.lines().nth(at));
    let start = at.map_or(0, |at| at + 1);
    let count = table.lines().len();
    let first_heading = at.and_then(|at| at.checked_sub(1)).filter(|above| heads_one_of_many(table, *above));
    let mut parts = TableParts { header, body: Vec::with_capacity(count), skipped: Vec::new() };
    for (index, line) in table.lines().enumerate().filter(|(index, _)| Some(*index) != at) {
        let near_edge = index < start + MARGIN || index + MARGIN >= count;
        let is_extra = || {
            index < start && Some(index) != first_heading
                || header.is_some_and(|header| header.cells().eq(line.cells()))
                || header.is_some() && index == start && is_units(&line)
                || near_edge && line.is_lone() && (is_note(line.lead()) || is_header_line(line.lead()))
                || near_edge && index > start && !line.is_lone() && is_total(line.lead())
                || near_edge && header.is_none() && is_detail(&line)
        };
        if !keyed && is_extra() {
            parts.skipped.push(line);
        } else {
            parts.body.push(line);
        }
    }
    parts
}

/// Whether the line above the header is not a title but a heading, as when each team has its own table.
fn heads_one_of_many(table: &Table, above: usize) -> bool {
    let mut pairs = table.lines().zip(table.lines().skip(1)).skip(above);
    let Some((first, header)) = pairs.next().filter(|(first, header)| first.is_lone() && !header.is_lone())
    else {
        return false;
    };
    let mut others = pairs.filter(|(_, below)| below.cells().eq(header.cells())).peekable();
    others.peek().is_some()
        && others.all(|(other, _)| other.is_lone() && other.lead() != first.lead() && !is_note(other.lead()))
}

/// A row about the export, such as `Exported:,2026-07-01`.
pub fn is_detail(line: &TableRow) -> bool {
    let label = line.lead();
    line.filled().count() == 2 && heading(label).is_some() && is_note(label)
}

/// A row under the header that only gives units or repeats it in another language.
fn is_units(line: &TableRow) -> bool {
    let is_unit =
        |cell: &str| cell.starts_with(['(', '[']) && cell.ends_with([')', ']']) && rank(cell).is_none();
    line.filled().all(is_unit) || !line.is_lone() && line.filled().all(|cell| plain_word(cell).is_some())
}
