//! A table of picks with its header found.

use super::header;
use super::lookup::Lookup;
use crate::error::Candidate;
use crate::layout::header::{TableParts, named_column, split};
use crate::table::{Origin, Table, TableRow};
use crate::text::cell::is_blank;
use crate::text::clipped;
use crate::text::pasted::{is_dated, is_title};
use crate::{Columns, Field, ImportError};

/// The most lines of titles above a table without a header.
const TITLES: usize = 20;
/// How many columns a message lists.
const LISTED: usize = 40;

pub struct PicksTable<'t> {
    pub header: Option<TableRow<'t>>,
    /// Whether the header has no known word, and so might have been a player's row.
    pub is_header_assumed: bool,
    /// The row above the header, if it names groups of columns.
    pub groups: Option<TableRow<'t>>,
    pub body: Vec<TableRow<'t>>,
    pub skipped: Vec<TableRow<'t>>,
    pub width: usize,
    pub origin: Origin,
}

impl<'t> PicksTable<'t> {
    pub fn new(table: &'t Table, columns: &Columns, lookup: &Lookup) -> Self {
        let TableParts { header, mut body, mut skipped } = split(table, columns, header::scorer(lookup));
        let titles = header.map_or(0, |header| skipped.partition_point(|line| line.number < header.number));
        let groups = titles
            .checked_sub(1)
            .filter(|last| header::names_groups(&skipped[*last]))
            .map(|last| skipped.remove(last));
        let is_header_assumed = table.origin != Origin::Keyed
            && header.is_some_and(|header| header::glance(&header, lookup).0.is_empty());
        if header.is_none() {
            let is_titled = |line: &&TableRow| {
                line.is_lone()
                    && (is_title(line.lead()) || is_dated(line.lead()) || line.lead().contains(' '))
            };
            let titles = body.iter().take(TITLES).take_while(is_titled).count();
            skipped.extend(body.drain(..titles));
        }
        let is_sentence = |line: &&TableRow| line.is_lone() && line.lead().split(' ').nth(3).is_some();
        let remarks = body.len() - body.iter().rev().take_while(is_sentence).count();
        if header.is_some()
            && remarks > 0
            && body.get(remarks).is_some_and(|line| line.after_gap && line.reach() == 1)
        {
            skipped.extend(body.split_off(remarks));
        }
        let width = body.iter().chain(&header).map(TableRow::reach).max().unwrap_or(0);
        Self { header, is_header_assumed, groups, body, skipped, width, origin: table.origin }
    }

    /// A column's header, which is empty if it has none.
    pub fn heading(&self, column: usize) -> &'t str {
        let mut cells = self.header.iter().chain(&self.groups).map(|line| line.cell(column));
        cells.find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    /// Columns as a message shows them: `2 "Naam"`, and a long run as `3 "Pick 1" – 17 "Pick 15"`.
    /// A column without a header shows no cell, since picks are secret until the close.
    pub fn describe(&self, columns: impl IntoIterator<Item = usize>, runs: bool) -> Vec<String> {
        let shown = |column: &usize| Candidate::new(*column, self.heading(*column)).to_string();
        let mut columns: Vec<usize> = columns.into_iter().collect();
        columns.sort_unstable();
        let described = columns.chunk_by(|one, next| runs && one + 1 == *next).flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!("{} – {}", shown(first), shown(last))],
            run => run.iter().map(shown).collect(),
        });
        described.take(LISTED).collect()
    }

    /// Columns that could be chosen, by their headers alone.
    pub fn candidates(&self, columns: impl IntoIterator<Item = usize>) -> Vec<Candidate> {
        columns.into_iter().take(LISTED).map(|column| Candidate::new(column, self.heading(column))).collect()
    }

    /// The column that the user named for a field.
    pub fn chosen(&self, columns: &Columns, field: Field) -> Result<Option<usize>, ImportError> {
        let find = |(_, wanted)| {
            named_column(
                field,
                wanted,
                self.width,
                |column| self.heading(column),
                |among| self.candidates(among),
            )
        };
        columns.named().find(|(named, _)| *named == field).map(find).transpose()
    }
}

/// A row's cell, which is empty if it says nothing or there is no such column.
pub fn cell<'t>(line: &TableRow<'t>, column: Option<usize>) -> &'t str {
    column.map(|at| clipped(line.cell(at))).filter(|cell| !is_blank(cell)).unwrap_or_default()
}
