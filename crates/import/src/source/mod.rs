//! Opens a file, and chooses the table that is meant.

mod choice;
mod classifications;
mod page;

use std::convert::Infallible;

pub use choice::{may_rank, position};

use crate::columns::Hidden;
use crate::format::{self, IsEvent, NamedLists, Node, Opened};
use crate::kind::FileKind;
use crate::layout::Layout;
use crate::table::Table;
use crate::{Columns, ImportError};
use zozketa_core::name::excerpt;

/// A file's headers in order or, without a header, a cell of each column. Empty if unreadable.
pub fn headings(bytes: &[u8]) -> Vec<String> {
    let columns = Columns::default();
    let Ok(table) = read(bytes, &columns, FileKind::Entrants) else {
        return Vec::new();
    };
    Layout::new(&table, &columns)
        .map(|layout| (0..layout.width).map(|column| excerpt(layout.heading(column))).collect())
        .unwrap_or_default()
}

pub fn read(bytes: &[u8], columns: &Columns, kind: FileKind) -> Result<Table, ImportError> {
    choose(lists(bytes, columns, kind, &|_| false)?, columns, kind)
}

pub fn choose(mut lists: NamedLists, columns: &Columns, kind: FileKind) -> Result<Table, ImportError> {
    let chosen = position(&lists, columns, kind)?;
    visible(lists.all.swap_remove(chosen).into_table()?, columns, kind)
}

/// Every list in a file. `is_event` tells the pool's own events, which may head a part of a paste.
pub fn lists(
    bytes: &[u8],
    columns: &Columns,
    kind: FileKind,
    is_event: IsEvent,
) -> Result<NamedLists, ImportError> {
    let Opened::Lists(lists) = open::<Infallible>(bytes, columns, kind, is_event, |_| None)?;
    if kind.is_outcome() { classifications::split(lists, columns) } else { Ok(lists) }
}

/// The same, but `take` is first offered the file's JSON or YAML.
pub fn open<T>(
    bytes: &[u8],
    columns: &Columns,
    kind: FileKind,
    is_event: IsEvent,
    take: impl Fn(&Node) -> Option<T>,
) -> Result<Opened<T>, ImportError> {
    Ok(match format::open(bytes, columns, kind, is_event, take)? {
        Opened::Lists(tables) if tables.is_page => Opened::Lists(page::lists(tables, kind)),
        opened => opened,
    })
}

/// A list is what its owner sees of it. But a filter may hide a winner, so a result is asked about.
pub fn visible(mut table: Table, columns: &Columns, kind: FileKind) -> Result<Table, ImportError> {
    match columns.hidden {
        Some(Hidden::Keep) => {}
        None if kind.is_outcome() => {
            let mut hidden = table.lines().filter(|line| line.is_hidden);
            if let Some(first) = hidden.next() {
                return Err(ImportError::ListHidesRows {
                    count: hidden.count() + 1,
                    line: first.number,
                    text: first.excerpt(),
                });
            }
        }
        _ => table.drop_hidden(),
    }
    if table.is_empty() { Err(ImportError::ListHasNoRows) } else { Ok(table) }
}
