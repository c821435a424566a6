//! What a layout has to tell: the columns that it used, and those that it could not.

use super::Layout;
use crate::error::{ColumnOrList, Faults, RowFault};
use crate::table::Origin;
use crate::text::cell::UNCALCULATED;
use crate::{Field, ImportError, Reading};
use zozketa_core::name::excerpt;

impl<'t> Layout<'t> {
    pub fn unclear(&self, field: Field, candidates: Vec<usize>) -> ImportError {
        ImportError::ColumnUnclear { field: field.key(), candidates: self.describe(candidates) }
    }

    pub fn missing(&self, field: Field) -> ImportError {
        ImportError::ColumnMissing { field: field.key(), columns: self.describe(0..self.width) }
    }

    /// A column's header or, without one, its first cell.
    pub fn heading(&self, column: usize) -> &'t str {
        let shown = if self.is_matrix { &[][..] } else { &self.body };
        let full = shown.iter().filter(|line| !line.is_lone());
        let mut cells = self.header.iter().chain(full).chain(shown).map(|line| line.cell(column));
        cells.find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    pub fn describe(&self, columns: impl IntoIterator<Item = usize>) -> Vec<ColumnOrList> {
        columns.into_iter().take(30).map(|column| self.candidate(column)).collect()
    }

    pub fn candidate(&self, column: usize) -> ColumnOrList {
        ColumnOrList::new(column, self.heading(column))
    }

    fn picked(&self) -> impl Iterator<Item = (Field, usize)> {
        Field::KEYS.into_iter().filter_map(|(field, _)| Some((field, self.column(field)?)))
    }

    pub fn reading(&self) -> Reading {
        let label = |column: usize| match self.title(column) {
            "" => (column + 1).to_string(),
            header => excerpt(header),
        };
        Reading {
            list: self.table.name.clone(),
            columns: self.picked().map(|(field, column)| (field, label(column))).collect(),
            by_row_order: false,
            skipped: self.skipped.iter().map(|line| (line.number, line.excerpt())).collect(),
            hidden: self.table.hidden.clone(),
            undated: Vec::new(),
        }
    }

    /// Refuses a picked column whose formulas have no values. A missing price refuses nothing.
    pub fn check_calculated(&self) -> Result<(), ImportError> {
        let mut needed = self.picked().filter(|(field, _)| *field != Field::Price);
        match needed.find(|(_, column)| self.body.iter().any(|line| line.cell(*column) == UNCALCULATED)) {
            Some((field, column)) => Err(self.uncalculated(field, column)),
            None => Ok(()),
        }
    }

    pub fn uncalculated(&self, field: Field, column: usize) -> ImportError {
        ImportError::ColumnUncalculated { field: field.key(), column: self.candidate(column) }
    }

    /// Notes the rows whose cells have slipped, as a comma in a name makes them.
    pub fn check_widths(&self) -> Faults {
        let mut faults = Faults::default();
        if self.table.origin == Origin::Separated {
            let mut widths: Vec<usize> =
                self.body.iter().filter(|line| !line.is_lone()).map(|line| line.width).collect();
            let middle = widths.len() / 2;
            let usual = match self.header {
                Some(header) => header.width,
                None if widths.is_empty() => usize::MAX,
                None => *widths.select_nth_unstable(middle).1,
            };
            for line in self.body.iter().filter(|line| line.reach() > usual) {
                faults.add(line.number, RowFault::RowTooWide { text: line.excerpt() });
            }
        }
        faults
    }
}
