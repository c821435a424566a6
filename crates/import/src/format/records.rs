//! Flattens the records of JSON or YAML into a table, with a column for each key.

use std::borrow::Cow;
use std::collections::HashMap;

use super::node::Node;
use crate::ImportError;
use crate::table::{COLUMNS, Origin, ROWS, Table};
use crate::text::number::whole;
use crate::text::vocabulary::{Word, word};

#[derive(Default)]
pub struct Records<'n> {
    headers: Vec<String>,
    columns: HashMap<String, usize>,
    rows: Vec<Vec<(usize, Cow<'n, str>)>>,
}

impl<'n> Records<'n> {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Starts a row with these headers and values.
    pub fn row(&mut self, cells: &[(&str, &'n str)]) -> Result<(), ImportError> {
        if self.rows.len() >= ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        self.rows.push(Vec::new());
        cells.iter().try_for_each(|(header, value)| self.cell(header, *value))
    }

    /// A value of the current row. `"team": {"name": …}` becomes the column `team.name`.
    pub fn field(&mut self, key: &str, value: &'n Node) -> Result<(), ImportError> {
        match value {
            Node::Text(text) => self.cell(key, &**text),
            Node::Object(members) if key.len() <= 200 => members.iter().try_for_each(|(inner, value)| {
                let is_part = matches!(word(inner), Some(Word::FirstName | Word::LastName));
                if is_part && word(key) == Some(Word::Name) {
                    self.field(inner, value)
                } else {
                    self.field(&format!("{key}.{inner}"), value)
                }
            }),
            _ => Ok(()),
        }
    }

    /// A value of the current row, in place of any earlier one under its header.
    pub fn cell(&mut self, header: &str, value: impl Into<Cow<'n, str>>) -> Result<(), ImportError> {
        let value = value.into();
        let column = match self.columns.get(header) {
            Some(column) => *column,
            None if self.headers.len() == COLUMNS => {
                return Err(ImportError::ListTooManyKeys { limit: COLUMNS });
            }
            None => {
                self.columns.insert(header.to_owned(), self.headers.len());
                self.headers.push(header.to_owned());
                self.headers.len() - 1
            }
        };
        if let Some(row) = self.rows.last_mut().filter(|_| !value.is_empty()) {
            row.retain(|(filled, _)| *filled != column);
            row.push((column, value));
        }
        Ok(())
    }

    /// Whether the current row has a value under a header.
    pub fn has(&self, header: &str) -> bool {
        let (column, row) = (self.columns.get(header), self.rows.last());
        row.is_some_and(|row| row.iter().any(|(filled, _)| Some(filled) == column))
    }

    /// Keys that are all numbers are positions, and make no header.
    pub fn table(&self) -> Result<Table, ImportError> {
        let is_bare = self.headers.iter().all(|header| whole(header).is_some());
        let mut table = Table::new(if is_bare { Origin::Grid } else { Origin::Keyed });
        if !is_bare {
            table.push(0, self.headers.iter().map(String::as_str))?;
        }
        let mut row = Vec::new();
        for (index, cells) in self.rows.iter().enumerate() {
            row.clear();
            row.resize(self.headers.len(), "");
            for (column, value) in cells {
                row[*column] = &**value;
            }
            table.push(index + 1, row.iter().copied())?;
        }
        Ok(table)
    }
}
