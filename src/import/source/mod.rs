//! Tells a file's format from its content, finds its lists, and turns the one that is meant into a table.

mod aligned;
mod branches;
mod decode;
mod delimited;
mod html;
mod json;
mod lists;
mod nesting;
pub(super) mod node;
mod ods;
mod rankings;
mod sections;
mod workbook;
mod xls;
mod xlsx;
mod xlsx_marks;
mod yaml;

pub use decode::text;
pub(super) use delimited::cut;
pub(super) use lists::{List, Lists, find, unclear};
pub(super) use sections::IsEvent;

use std::convert::Infallible;

use self::node::Node;
use super::columns::Hidden;
use super::table::Table;
use super::{Columns, ImportError, Kind};

pub(super) fn read(bytes: &[u8], columns: &Columns, kind: Kind) -> Result<Table, ImportError> {
    let lists = lists(bytes, columns, kind, &|_| false)?;
    visible(lists.choose(columns, kind)?, columns, kind)
}

/// Every list in a file. `is_event` tells the pool's own events, which may head a part of a paste.
pub(super) fn lists(
    bytes: &[u8],
    columns: &Columns,
    kind: Kind,
    is_event: IsEvent,
) -> Result<Lists, ImportError> {
    let Opened::Lists(lists) = open::<Infallible>(bytes, columns, kind, is_event, |_| None)?;
    Ok(lists)
}

pub(super) enum Opened<T> {
    Lists(Lists),
    /// What was read from JSON or YAML that is not to be made into tables.
    Taken(T),
}

/// The same, but `take` is first offered the file's JSON or YAML.
pub(super) fn open<T>(
    bytes: &[u8],
    columns: &Columns,
    kind: Kind,
    is_event: IsEvent,
    take: impl Fn(&Node) -> Option<T>,
) -> Result<Opened<T>, ImportError> {
    decode::check_size(bytes)?;
    let nested = |root: &Node| match take(root) {
        Some(taken) => Ok(Opened::Taken(taken)),
        None => branches::read(root, columns, kind).map(Opened::Lists),
    };
    let lists = if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes)?
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        xls::read(bytes)?
    } else {
        let text = decode::decode(bytes)?;
        if html::is_markup(&text) {
            return html::read(&text, kind).map(Opened::Lists);
        } else if node::is_json(&text) {
            return nested(&node::parse(&node::strict(&text)?)?);
        } else if let Some(root) = yaml::parse(&yaml::unpasted(&text), kind) {
            return nested(&root?);
        } else if kind == Kind::Ranking {
            sections::read(&text, columns, is_event)?
        } else {
            Lists::one(List::new("", delimited::read(&text, columns, kind)))
        }
    };
    if lists.all.iter().all(|list| list.is_empty()) {
        return Err(ImportError::ListFileEmpty);
    }
    Ok(Opened::Lists(lists))
}

/// A list is what its owner sees of it. But a filter may hide a winner, so a result is asked about.
pub(super) fn visible(mut table: Table, columns: &Columns, kind: Kind) -> Result<Table, ImportError> {
    match columns.hidden {
        Some(Hidden::Keep) => {}
        None if matches!(kind, Kind::Ranking | Kind::Results) => {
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
