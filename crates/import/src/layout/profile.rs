//! What a column holds, judged from all its cells so that the order of rows does not matter.

use std::collections::HashSet;

use crate::table::TableRow;
use crate::text::cell::{bib, is_address, is_blank, is_code, is_figure, labelled_tier};
use zozketa_core::draw::Bib;

/// The sort of most cells in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnContent {
    Whole,
    /// `Pot 1`, `Pot 2`.
    Tiers,
    /// `ESP`, `FRA`.
    Codes,
    /// Times, amounts and addresses.
    Other,
    Text,
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub content: ColumnContent,
    pub filled: usize,
    pub distinct: usize,
    /// The cells of more than one word.
    pub phrases: usize,
    pub largest: u32,
}

impl Profile {
    pub fn of(rows: &[TableRow], column: usize) -> Self {
        const SORTS: [ColumnContent; 5] = [
            ColumnContent::Whole,
            ColumnContent::Tiers,
            ColumnContent::Codes,
            ColumnContent::Other,
            ColumnContent::Text,
        ];
        // Among full rows, a row of one cell is a heading and says nothing about its column.
        let has_full_rows = rows.iter().any(|row| !row.is_lone());
        let cells = rows.iter().filter(|row| !(has_full_rows && row.is_lone())).map(|row| row.cell(column));
        let mut counts = [0_usize; SORTS.len()];
        let mut seen = HashSet::new();
        let (mut phrases, mut largest) = (0, 0);
        for cell in cells.filter(|cell| !is_blank(cell)) {
            let number = bib(cell).map(Bib::number);
            largest = largest.max(number.unwrap_or(0));
            let sort = match cell {
                _ if number.is_some() => ColumnContent::Whole,
                _ if is_code(cell) => ColumnContent::Codes,
                _ if is_figure(cell) || is_address(cell) => ColumnContent::Other,
                _ if labelled_tier(cell).is_some() => ColumnContent::Tiers,
                _ => ColumnContent::Text,
            };
            counts[sort as usize] += 1;
            phrases += usize::from(cell.contains(char::is_whitespace));
            seen.insert(cell);
        }
        let content = SORTS.into_iter().rev().max_by_key(|sort| counts[*sort as usize]);
        let filled = counts.iter().sum();
        Self {
            content: content.filter(|_| filled > 0).unwrap_or(ColumnContent::Other),
            filled,
            distinct: seen.len(),
            phrases,
            largest,
        }
    }

    pub fn is_unique(&self) -> bool {
        self.distinct == self.filled
    }

    /// Whether values are shared as teams share them, rather than as a few namesakes do.
    pub fn repeats(&self) -> bool {
        self.distinct * 3 <= self.filled * 2
    }

    pub fn is_mostly_phrases(&self) -> bool {
        self.phrases * 2 > self.filled
    }
}
