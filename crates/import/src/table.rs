//! Rows of tidy cells, held in one buffer whatever the file's format.

use std::ops::Deref;

use crate::ImportError;
use crate::text::cell::tidy;
use zozketa_core::limits;
use zozketa_core::name::excerpt;

/// Rows that are not blank: the most entrants with headings between them, or a season of 1,000 players' predictions.
pub const ROWS: usize = 4 * limits::ENTRANTS;
/// Cells, counting the empty ones to the left of a filled one.
pub const CELLS: usize = 5_000_000;
/// Columns in which a header or a field is looked for.
pub const COLUMNS: usize = 256;
/// The text of all cells, with each repeat of a shared or inherited one.
pub const TEXT_BYTES: usize = limits::FILE_BYTES;

/// How the cells were found, which says how far their positions can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Cells that cannot have slipped sideways.
    #[default]
    Grid,
    /// Cut at a character that a name might hold.
    Separated,
    /// The first row is a header for certain.
    Keyed,
}

/// Where a row lies, in the file and among a table's cells.
#[derive(Clone, Copy, Debug)]
pub struct RowSpan {
    /// The line of the file, from 1.
    pub number: usize,
    /// The cells as written, with any empty ones at the end.
    pub width: usize,
    /// Whether a blank line comes just before.
    pub after_gap: bool,
    /// Whether a spreadsheet hides it.
    pub is_hidden: bool,
    first: u32,
    last: u32,
}

/// The rows of a file that are not blank.
#[derive(Debug, Default)]
pub struct Table {
    text: String,
    /// Where each cell ends in `text`; the next one starts there.
    ends: Vec<u32>,
    rows: Vec<RowSpan>,
    bytes_read: usize,
    pub origin: Origin,
    /// The sheet, key or heading that it was found under.
    pub name: Option<String>,
    /// The file marks it as a list, however short it is.
    pub is_data: bool,
    /// Its rows were gathered from groups or keys, so their order ranks nobody.
    pub is_unordered: bool,
    /// The line and the start of each hidden row that was left out.
    pub hidden: Vec<(usize, String)>,
}

impl Table {
    pub fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Adds the row at line `number`, unless it is blank or only a ruled line.
    pub fn push<'c>(
        &mut self,
        number: usize,
        cells: impl IntoIterator<Item = &'c str>,
    ) -> Result<(), ImportError> {
        let (start, first) = (self.text.len(), self.ends.len());
        let mut last = first;
        let (most_bytes, most_cells) = (limits::for_files(TEXT_BYTES), limits::for_files(CELLS));
        for cell in cells {
            self.bytes_read += cell.len();
            if self.bytes_read > most_bytes || self.ends.len() >= most_cells {
                return Err(ImportError::ListTooManyCells);
            }
            let cell = tidy(cell);
            self.text.push_str(&cell);
            self.ends.push(self.text.len() as u32);
            if !cell.is_empty() {
                last = self.ends.len();
            }
        }
        let width = self.ends.len() - first;
        if last == first || is_ruled(&self.text[start..]) {
            self.text.truncate(start);
            self.ends.truncate(first);
            return Ok(());
        }
        if self.rows.len() >= ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        self.ends.truncate(last);
        let after_gap = self.rows.last().is_some_and(|row| row.number + 1 < number);
        self.rows.push(RowSpan {
            number,
            width,
            after_gap,
            is_hidden: false,
            first: first as u32,
            last: last as u32,
        });
        Ok(())
    }

    /// Marks the rows at these lines, which are in order, as hidden.
    pub fn hide(&mut self, lines: &[usize]) {
        self.rows.iter_mut().for_each(|row| row.is_hidden = lines.binary_search(&row.number).is_ok());
    }

    pub fn drop_hidden(&mut self) {
        self.hidden =
            self.lines().filter(|line| line.is_hidden).map(|line| (line.number, line.excerpt())).collect();
        self.rows.retain(|row| !row.is_hidden);
    }

    /// The same rows, in a file that has some lines above them.
    pub fn lowered(mut self, lines: usize) -> Self {
        self.rows.iter_mut().for_each(|row| row.number += lines);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The cells held and the bytes read.
    pub fn size(&self) -> (usize, usize) {
        (self.ends.len(), self.bytes_read)
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = TableRow<'_>> + Clone {
        self.rows.iter().map(|span| TableRow { table: self, span })
    }
}

/// A Markdown rule or code fence, or the border of a table drawn in text.
fn is_ruled(row: &str) -> bool {
    row.starts_with("```") || (row.chars().all(|c| "-=_*~:+| ─━═┼".contains(c)) && row.chars().count() >= 3)
}

/// One row of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub struct TableRow<'t> {
    table: &'t Table,
    span: &'t RowSpan,
}

impl Deref for TableRow<'_> {
    type Target = RowSpan;

    fn deref(&self) -> &RowSpan {
        self.span
    }
}

impl<'t> TableRow<'t> {
    /// The cell in a column, which is empty beyond the row's end.
    #[inline]
    pub fn cell(&self, column: usize) -> &'t str {
        if column >= self.reach() {
            return "";
        }
        let (Table { text, ends, .. }, at) = (self.table, self.first as usize + column);
        let start = at.checked_sub(1).map_or(0, |before| ends[before]);
        &text[start as usize..ends[at] as usize]
    }

    /// The columns up to the last filled one.
    pub fn reach(&self) -> usize {
        (self.last - self.first) as usize
    }

    pub fn cells(self) -> impl Iterator<Item = &'t str> + Clone {
        (0..self.reach()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'t str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The first filled cell.
    pub fn lead(&self) -> &'t str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn excerpt(&self) -> String {
        excerpt(&self.filled().take(30).collect::<Vec<_>>().join(", "))
    }
}
