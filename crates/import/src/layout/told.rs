//! What a layout has to tell: the columns that it used, and those that it could not.

use super::Layout;
use crate::text::cell::UNCALCULATED;
use crate::{Field, ImportError, Reading};
use zozketa_core::name::excerpt;

impl Layout<'_> {
    pub fn reading(&self) -> Reading {
        let label = |column: usize| match self.header.map(|header| header.cell(column)) {
            Some(header) if !header.is_empty() => excerpt(header),
            _ => (column + 1).to_string(),
        };
        Reading {
            list: self.table.name.clone(),
            columns: Field::ALL
                .into_iter()
                .filter_map(|field| Some((field, label(self.column(field)?))))
                .collect(),
            by_row_order: false,
            skipped: self.skipped.iter().map(|line| (line.number, line.excerpt())).collect(),
            hidden: self.table.hidden.clone(),
            undated: Vec::new(),
        }
    }

    /// Refuses a picked column whose formulas have no values. A missing price refuses nothing.
    pub fn check_calculated(&self) -> Result<(), ImportError> {
        let picked = Field::ALL.into_iter().filter_map(|field| Some((field, self.column(field)?)));
        let mut needed = picked.filter(|(field, _)| *field != Field::Price);
        match needed.find(|(_, column)| self.body.iter().any(|line| line.cell(*column) == UNCALCULATED)) {
            Some((field, column)) => Err(self.uncalculated(field, column)),
            None => Ok(()),
        }
    }

    pub fn uncalculated(&self, field: Field, column: usize) -> ImportError {
        ImportError::ColumnUncalculated { field: field.key(), column: self.candidate(column) }
    }
}
