//! Gathers a ranking's rows, minding those whose place is left blank.

use zozketa_core::pool::rows::{RankedRow, Row};

/// Tables write a shared place once, on the first of its rows. They also blank the place of someone
/// who was struck out, so only a mark such as `T2` makes a tie certain.
#[derive(Default)]
pub struct Finishers {
    rows: Vec<RankedRow>,
    /// The rows without a place since the last that had one.
    blanks: Vec<Row>,
    /// How many rows have the last place written, and whether it is marked as shared.
    level: usize,
    shared: bool,
}

impl Finishers {
    pub fn last_place(&self) -> Option<u32> {
        self.rows.last().map(|row| row.place)
    }

    /// A row with its place, and the cell that the place was read from.
    pub fn add(&mut self, place: u32, cell: &str, row: Row) {
        let above = self.last_place();
        let room = above.and_then(|above| (place.checked_sub(above)? as usize).checked_sub(self.level));
        if room == Some(self.blanks.len()) {
            self.join_blanks(!self.shared);
        }
        self.blanks.clear();
        self.level = if above == Some(place) { self.level + 1 } else { 1 };
        self.shared = cell.starts_with(['T', 't', '=']) || cell.ends_with(['T', '=']);
        self.rows.push(RankedRow { place, row, doubtful: false });
    }

    pub fn add_blank(&mut self, row: Row) {
        self.blanks.push(row);
    }

    pub fn finish(mut self) -> Vec<RankedRow> {
        // The table ends within a tie, and nothing says how many are in it.
        if self.shared && self.level == 1 {
            self.join_blanks(true);
        }
        self.rows
    }

    fn join_blanks(&mut self, doubtful: bool) {
        if let Some(place) = self.last_place() {
            self.rows.extend(self.blanks.drain(..).map(|row| RankedRow { place, row, doubtful }));
        }
    }
}
