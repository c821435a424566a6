//! Flattens the records of JSON or YAML into a table, with a column for each key.

use std::borrow::Cow;
use std::collections::HashMap;

use super::node::Node;
use crate::ImportError;
use crate::table::{COLUMNS, Origin, Table};
use crate::text::number::whole;
use crate::text::questions::{HeaderQuestion, is_reserve_mark, label, ticked};
use crate::text::vocabulary::{HeaderWord, word};
use HeaderQuestion::*;

#[derive(Default)]
pub struct Records<'n> {
    headers: Vec<String>,
    columns: HashMap<String, usize>,
    rows: Vec<Vec<(usize, Cow<'n, str>)>>,
    /// Whether a list within a record is a cell of picks. Otherwise it is left out.
    has_picks: bool,
    has_too_many_keys: bool,
}

impl<'n> Records<'n> {
    pub fn new(has_picks: bool) -> Self {
        Self { has_picks, ..Self::default() }
    }

    pub fn start_row(&mut self) {
        self.rows.push(Vec::new());
    }

    /// A value of the current row. `"team": {"name": …}` becomes the column `team.name`.
    pub fn field(&mut self, key: &str, value: &'n Node) {
        match value {
            Node::Text(text) => self.cell(key, &**text),
            Node::Object(members)
                if key.len() <= 200 && (key.is_empty() || !self.has_picks || value.depth() > 1) =>
            {
                for (inner, value) in members {
                    let is_part = || {
                        word(key) == Some(HeaderWord::Name)
                            && matches!(word(inner), Some(HeaderWord::FirstName | HeaderWord::LastName))
                    };
                    if key.is_empty() || is_part() {
                        self.field(inner, value);
                    } else {
                        self.field(&format!("{key}.{inner}"), value);
                    }
                }
            }
            _ if self.has_picks => self.cell(key, picks(value)),
            _ => {}
        }
    }

    /// A value of the current row, in place of any earlier one under its header.
    pub fn cell(&mut self, header: &str, value: impl Into<Cow<'n, str>>) {
        let value = value.into();
        let column = match self.columns.get(header) {
            Some(column) => *column,
            None if self.headers.len() == COLUMNS => {
                self.has_too_many_keys = true;
                return;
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
    }

    /// Keys that are all numbers are positions, and make no header.
    pub fn table(&self) -> Result<Table, ImportError> {
        if self.has_too_many_keys {
            return Err(ImportError::ListTooManyKeys { limit: COLUMNS });
        }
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

/// Picks as one cell. An entrant's object gives its bib and its name, and says if it is a reserve.
fn picks(value: &Node) -> String {
    match value {
        Node::Text(text) => text.to_string(),
        Node::List(items) => items.iter().map(picks).collect::<Vec<_>>().join("\n"),
        Node::Object(members) => {
            let under = |labels: &[HeaderQuestion]| {
                members.iter().find(|(key, _)| labels.contains(&label(key))).map(|(_, value)| picks(value))
            };
            let is_reserve = under(&[Reserve]).is_some_and(|mark| ticked(&mark) != Some(false))
                || under(&[Role]).is_some_and(|role| is_reserve_mark(&role));
            let name = under(&[Name, OwnName, Pick, Player]);
            let parts: Vec<String> = [under(&[Bib]), name].into_iter().flatten().collect();
            if parts.is_empty() || members.iter().all(|(key, _)| key.contains(char::is_numeric)) {
                return members.iter().map(|(_, value)| picks(value)).collect::<Vec<_>>().join("\n");
            }
            parts.join(" ") + if is_reserve { " (R)" } else { "" }
        }
    }
}
