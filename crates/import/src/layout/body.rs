//! Parts a table's body from the titles, repeated headers and totals around it.

use super::header::{MARGIN, is_detail};
use crate::table::{Origin, Table, TableRow};
use crate::text::cell::rank;
use crate::text::pasted::{is_header_line, is_note, is_total};
use crate::text::vocabulary::plain_word;

/// The body and the rest, each in order and without the header, which is the row `at`.
pub fn split(table: &Table, at: Option<usize>) -> (Vec<TableRow<'_>>, Vec<TableRow<'_>>) {
    let header = at.and_then(|at| table.lines().nth(at));
    let start = at.map_or(0, |at| at + 1);
    let count = table.lines().len();
    let first_heading = at.and_then(|at| at.checked_sub(1)).filter(|above| heads_one_of_many(table, *above));
    let (mut body, mut skipped) = (Vec::with_capacity(count), Vec::new());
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
        if table.origin != Origin::Keyed && is_extra() { skipped.push(line) } else { body.push(line) }
    }
    (body, skipped)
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

/// A row under the header that only gives units or repeats it in another language.
fn is_units(line: &TableRow) -> bool {
    let is_unit =
        |cell: &str| cell.starts_with(['(', '[']) && cell.ends_with([')', ']']) && rank(cell).is_none();
    line.filled().all(is_unit) || !line.is_lone() && line.filled().all(|cell| plain_word(cell).is_some())
}
