//! Rows as aligned lines. All the cells share one buffer: with 10,000 players, a table crate took
//! longer than loading and scoring the pool.

use std::fmt::{self, Display, Write};

use unicode_width::UnicodeWidthStr;

use crate::words::isolated;

const GAP: usize = 2;

pub struct TextGrid<'a> {
    /// These columns are aligned left. The others hold figures, and are aligned right.
    text_columns: &'a [usize],
    cells: String,
    spans: Vec<Span>,
    widths: Vec<usize>,
}

/// Where a cell's text is in the buffer, and how wide it is on screen.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
    width: usize,
}

impl<'a> TextGrid<'a> {
    pub fn new(columns: usize, text_columns: &'a [usize]) -> Self {
        Self { text_columns, cells: String::new(), spans: Vec::new(), widths: vec![1; columns.max(1)] }
    }

    /// Cells fill the grid row by row.
    pub fn push(&mut self, cell: impl Display) {
        let (start, column) = (self.cells.len(), self.spans.len() % self.widths.len());
        // Writing to a String cannot fail.
        let _ = write!(self.cells, "{cell}");
        let mut width = self.cells.len() - start;
        if !self.cells[start..].is_ascii() {
            let cell = isolated(&self.cells[start..]).into_owned();
            width = cell.width();
            self.cells.replace_range(start.., &cell);
        }
        self.spans.push(Span { start, end: self.cells.len(), width });
        self.widths[column] = self.widths[column].max(width);
    }

    pub fn lines(&self) -> impl Iterator<Item = impl Display> {
        self.spans.chunks(self.widths.len()).map(|row| fmt::from_fn(|f| self.write_row(row, f)))
    }

    /// Padding is written only before text, so that no line has trailing spaces.
    fn write_row(&self, row: &[Span], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut line, mut spaces) = (String::with_capacity(128), 0);
        for (column, &Span { start, end, width }) in row.iter().enumerate() {
            let spare = self.widths[column] - width;
            let after = if self.text_columns.contains(&column) { spare } else { 0 };
            spaces += spare - after;
            if start < end {
                line.extend(std::iter::repeat_n(' ', std::mem::take(&mut spaces)));
                line.push_str(&self.cells[start..end]);
            }
            spaces += after + GAP;
        }
        f.write_str(&line)
    }
}

/// A short row is filled out with empty cells.
pub fn columns(rows: Vec<Vec<String>>, text_columns: &[usize]) -> Vec<String> {
    let count = rows.iter().map(Vec::len).max().unwrap_or_default();
    let mut grid = TextGrid::new(count, text_columns);
    for row in &rows {
        (0..count).for_each(|column| grid.push(row.get(column).map_or("", String::as_str)));
    }
    grid.lines().map(|line| line.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::columns;

    #[test]
    fn columns_line_up_by_their_width_on_screen() {
        let rows = [&["1", "Iñaki", "5"][..], &["10", "山田", "-12"], &["", "Al"]];
        let rows = rows.map(|row| row.iter().map(ToString::to_string).collect());
        assert_eq!(columns(rows.into(), &[1]), [" 1  Iñaki    5", "10  山田   -12", "    Al"]);
    }
}
