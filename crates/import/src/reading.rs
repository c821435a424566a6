//! How a file was understood, to be said back to whoever gave it.

use crate::Field;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The sheet, key or table, where the file names it.
    pub list: Option<String>,
    /// The header, or else the position, of the column used for each field. Pasted lines have none.
    pub columns: Vec<(Field, String)>,
    /// Nothing but the order of the rows gave the places.
    pub by_row_order: bool,
    /// The number and the start of each line that was passed over.
    pub skipped: Vec<(usize, String)>,
    /// The same for the rows that a spreadsheet hides, which were left out.
    pub hidden: Vec<(usize, String)>,
    /// The same for the dates of matches that could not be read for certain.
    pub undated: Vec<(usize, String)>,
}

/// The rows of a file, and how they were found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read<T> {
    pub rows: Vec<T>,
    pub reading: Reading,
}

impl<T> Read<T> {
    /// Adds the rows of another list or column of the same file.
    pub(crate) fn append(&mut self, Self { mut rows, reading }: Self) {
        if self.rows.is_empty() {
            self.reading = reading;
        } else {
            let own = &mut self.reading;
            own.list.take_if(|list| Some(&*list) != reading.list.as_ref());
            let used: Vec<_> =
                reading.columns.into_iter().filter(|used| !own.columns.contains(used)).collect();
            own.columns.extend(used);
        }
        self.rows.append(&mut rows);
    }

    /// The rows, once how they were found is noted.
    pub fn tell(self, reading: &mut Reading) -> Vec<T> {
        *reading = self.reading;
        self.rows
    }
}
