//! Lays out a table of picks, whose questions may be in any words.

use super::items::{is_bib, split};
use super::lookup::{Lookup, Seen};
use crate::error::ColumnOrList;
use crate::layout::{Layout, Sense, Vocabulary, header};
use crate::table::{Table, TableRow};
use crate::text::cell::{is_address, is_blank};
use crate::text::clipped;
use crate::text::pasted::{is_dated, is_title};
use crate::text::questions::{HeaderQuestion, heads_players, label};
use crate::text::stamps::is_stamp;
use crate::{Columns, ImportError};

/// How many columns a message lists, and how many of a cell's picks tell what it is.
const LISTED: usize = 40;

pub fn layout<'t>(
    table: &'t Table,
    columns: &'t Columns,
    lookup: &Lookup,
) -> Result<Layout<'t>, ImportError> {
    let vocabulary = Vocabulary { sense: &|cell| sense(cell, lookup), is_matrix: true };
    let mut layout = Layout::under(header::find(table, columns, &vocabulary), table, columns, &vocabulary)?;
    let Layout { header, body, skipped, .. } = &mut layout;
    if header.is_none() {
        let is_titled = |line: &&TableRow| {
            line.is_lone() && (is_title(line.lead()) || is_dated(line.lead()) || line.lead().contains(' '))
        };
        let titles = body.iter().take(header::MARGIN).take_while(is_titled).count();
        skipped.extend(body.drain(..titles));
    } else {
        let is_sentence = |line: &&TableRow| line.is_lone() && line.lead().split(' ').nth(3).is_some();
        let remarks = body.len() - body.iter().rev().take_while(is_sentence).count();
        if remarks > 0 && body.get(remarks).is_some_and(|line| line.after_gap && line.reach() == 1) {
            skipped.extend(body.split_off(remarks));
        }
    }
    Ok(layout)
}

fn sense(cell: &str, lookup: &Lookup) -> Sense {
    let holds_entrants = || {
        let mut items = split(cell, false, lookup);
        items.truncate(LISTED);
        items.iter().filter(|item| lookup.see(item).is_entrant()).count() * 2 > items.len()
    };
    match label(cell) {
        _ if is_stamp(cell) || is_address(cell) => Sense::Value,
        _ if is_bib(cell) || holds_entrants() => Sense::Mention,
        _ if heads_players(cell) => Sense::Key,
        HeaderQuestion::Unknown if lookup.see(cell) == Seen::Near => Sense::Misspelt,
        HeaderQuestion::Unknown => Sense::Unknown,
        _ => Sense::Word,
    }
}

/// Columns as a message shows them: `2 "Naam"`, and a long run as `3 "Pick 1" – 17 "Pick 15"`.
pub fn describe(layout: &Layout, columns: impl IntoIterator<Item = usize>, runs: bool) -> Vec<String> {
    let shown = |column: &usize| ColumnOrList::new(*column, layout.title(*column)).to_string();
    let mut columns: Vec<usize> = columns.into_iter().collect();
    columns.sort_unstable();
    let described = columns.chunk_by(|one, next| runs && one + 1 == *next).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{} – {}", shown(first), shown(last))],
        run => run.iter().map(shown).collect(),
    });
    described.take(LISTED).collect()
}

/// A row's cell, which is empty if it says nothing or there is no such column.
pub fn cell<'t>(line: &TableRow<'t>, column: Option<usize>) -> &'t str {
    column.map(|at| clipped(line.cell(at))).filter(|cell| !is_blank(cell)).unwrap_or_default()
}
