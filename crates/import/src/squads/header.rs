//! How much a row looks like the header of a table of picks, whose questions may be in any words.

use super::items::{is_bib, split};
use super::lookup::{Lookup, Seen};
use super::stamps::is_stamp;
use crate::layout::header::HeaderCandidate;
use crate::table::TableRow;
use crate::text::cell::is_address;
use crate::text::number::whole;
use crate::text::questions::{HeaderQuestion, label, ticked};
use crate::text::vocabulary::word;

/// The cells of a row from which it is told what the row is.
const GLANCE: usize = 40;

/// Scores each row in turn by its known words, unless it is an answer or comes below one.
pub fn scorer(lookup: &Lookup) -> impl FnMut(&HeaderCandidate) -> Option<usize> {
    let mut widest_answer = 0;
    move |&HeaderCandidate { line, above, below, named }| {
        if line.is_lone() || widest_answer > 2 {
            return None;
        }
        let (known, others) = glance(&line, lookup);
        let (score, width) = (known.len() + named, known.len() + others.len());
        if named == 0 && is_answer(&line, &known, &others, below, lookup) {
            widest_answer = widest_answer.max(width);
            return None;
        }
        let heads_groups = line.cell(0).is_empty()
            && names_groups(&line)
            && below.split_first().is_some_and(|(next, below)| {
                let (known, others) = glance(next, lookup);
                !next.is_lone() && !known.is_empty() && !is_answer(next, &known, &others, below, lookup)
            });
        let may_head = match score {
            // One known word may be a player's name, or say what a row holds.
            0 | 1 => {
                widest_answer == 0
                    && above.iter().all(|title| title.is_lone() || title.reach() < line.reach())
            }
            // `Entry fee, 5` above the header is no answer.
            _ => widest_answer == 0 || width > 2,
        };
        (may_head && !heads_groups).then_some(score)
    }
}

/// A row's first cells: those that are header words, and the others.
pub fn glance<'t>(line: &TableRow<'t>, lookup: &Lookup) -> (Vec<&'t str>, Vec<&'t str>) {
    line.filled()
        .take(GLANCE)
        .partition(|cell| label(cell) != HeaderQuestion::Unknown && !holds_entrant(cell, lookup))
}

fn is_answer(line: &TableRow, known: &[&str], others: &[&str], below: &[TableRow], lookup: &Lookup) -> bool {
    if known.iter().chain(others).any(|cell| is_stamp(cell) || is_address(cell)) {
        return true;
    }
    if others.iter().any(|cell| is_bib(cell) || holds_entrant(cell, lookup)) {
        return known.len() < 2 * others.len()
            && !counts_picks(line, known, others)
            && !heads_marks(line, below);
    }
    // A row of misspelt picks is not a header, but a row of friends' names can be spelt much as picks.
    let starts_with_pick = |row: &TableRow| {
        row.cell(0).is_empty()
            || is_bib(row.lead())
            || label(row.lead()) != HeaderQuestion::Unknown
            || holds_entrant(row.lead(), lookup)
    };
    known.is_empty()
        && others.iter().skip(1).all(|cell| lookup.see(cell) == Seen::Near)
        && !below.iter().all(starts_with_pick)
}

fn holds_entrant(cell: &str, lookup: &Lookup) -> bool {
    let mut items = split(cell, false, lookup);
    items.truncate(GLANCE);
    items.iter().filter(|item| lookup.see(item).is_entrant()).count() * 2 > items.len()
}

/// Whether a header's numbers only count the picks: `Player, 1, 2, 3`.
fn counts_picks(line: &TableRow, known: &[&str], others: &[&str]) -> bool {
    let numbers: Vec<u32> = others.iter().filter_map(|cell| whole(cell)).collect();
    let is_word = |cell: &&str| {
        !cell.contains(char::is_numeric) && (known.len() > 1 || !cell.contains(' ') || word(cell).is_some())
    };
    let is_headed = known.iter().any(is_word) || line.cell(0).is_empty() && numbers.len() == others.len();
    let follows = |pair: &[u32]| pair[1] == 1 || pair[1].checked_sub(1) == Some(pair[0]);
    is_headed && matches!(numbers[..], [1, _, ..]) && numbers.windows(2).all(follows)
}

/// Whether a row stands above a grid of marks.
fn heads_marks(line: &TableRow, below: &[TableRow]) -> bool {
    let marks = |line: &TableRow| line.filled().take(GLANCE).filter(|cell| ticked(cell).is_some()).count();
    let is_marks = |row: &&TableRow| marks(row) * 2 > row.filled().take(GLANCE).count();
    marks(line) <= 1 && below.iter().filter(is_marks).count() * 3 > below.len() * 2
}

/// Whether the row above a header names groups of its columns.
pub fn names_groups(line: &TableRow) -> bool {
    let is_group = |cell: &str| {
        matches!(label(cell), HeaderQuestion::Pick | HeaderQuestion::Reserve | HeaderQuestion::Joker)
    };
    if line.is_lone() {
        line.cell(0).is_empty() && label(line.lead()) == HeaderQuestion::Reserve
    } else {
        line.filled().take(GLANCE).any(is_group)
    }
}
