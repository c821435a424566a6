//! Finds the list in a tree, and gives each item the team or event that it is nested under.

use std::borrow::Cow;

use super::nesting::{Inherited, Members, group_header, inherited, interest, joined, list_within};
use super::node::Node;
use super::records::Records;
use crate::ImportError;
use crate::kind::Kind;
use crate::table::Table;
use crate::text::labels::{is_measure_header, is_place_header};
use crate::text::number::whole;
use crate::text::vocabulary::{Word, word};

/// The table of a value that is called `key`, and the path to the list that was found in it.
pub fn table(root: &Node, key: &str, kind: Kind) -> Result<(String, Table), ImportError> {
    let mut walk = Walk::new(kind);
    walk.collection(root, key, &Vec::new())?;
    let table = walk.records.table()?;
    if table.is_empty() { Err(ImportError::ListHasNoRows) } else { Ok((walk.path, table)) }
}

/// A row for each item, whatever lists it has of its own.
pub fn rows(items: &[Node]) -> Result<Table, ImportError> {
    let mut walk = Walk::new(Kind::Ranking);
    for item in items {
        match item {
            Node::Object(members) => {
                walk.records.row(&[])?;
                members.iter().try_for_each(|(key, value)| walk.records.field(key, value))?;
            }
            other => walk.item(other, "", &Vec::new())?,
        }
    }
    walk.records.table()
}

struct Walk<'n> {
    kind: Kind,
    path: String,
    records: Records<'n>,
}

impl<'n> Walk<'n> {
    fn new(kind: Kind) -> Self {
        Self { kind, path: String::new(), records: Records::default() }
    }

    /// Goes into the one member of an object that holds the list.
    fn descend(&mut self, node: &'n Node, key: &str, above: &Inherited<'n>) -> Result<(), ImportError> {
        if above.is_empty() && self.records.is_empty() {
            self.path = joined(&self.path, key);
        }
        self.collection(node, key, above)
    }

    /// A value that holds many items. `key` is what it is called, and `above` what they inherit.
    fn collection(&mut self, node: &'n Node, key: &str, above: &Inherited<'n>) -> Result<(), ImportError> {
        let members = match node {
            Node::Text(_) => return Ok(()),
            Node::List(items) if self.kind == Kind::Results && !above.is_empty() => {
                return self.finishers(items, key, above);
            }
            Node::List(items) => {
                return items.iter().try_for_each(|item| self.item(item, key, above));
            }
            Node::Object(members) => members,
        };
        let nested = || members.iter().filter(|(_, value)| !matches!(value, Node::Text(_)));
        let best = nested()
            .filter_map(|member| Some((interest(self.kind, &member.0)?, member)))
            .min_by_key(|(rank, _)| *rank);
        let of_objects = |value: &Node| matches!(value, Node::List(items) if matches!(items.first(), Some(Node::Object(_))));
        let is_keyed_by_event = above.is_empty()
            && best.is_none()
            && !members.iter().any(|(key, value)| of_objects(value) || word(key) == Some(Word::Event));
        let are_events = self.kind == Kind::Results && (word(key) == Some(Word::Event) || is_keyed_by_event);
        if let Some((_, (key, value))) = best.filter(|_| !are_events) {
            return self.descend(value, key, above);
        }
        let lists = nested().filter(|(_, value)| matches!(value, Node::List(_))).count();
        let count = nested().count();
        if count == 0
            && !are_events
            && members.iter().any(|(key, _)| word(key).is_some_and(Word::names_someone))
        {
            return self.item(node, key, above);
        }
        for (label, value) in members {
            let mut cells = above.clone();
            match value {
                Node::Text(text) if count == 0 || are_events => {
                    let headers = match (self.kind, above.is_empty()) {
                        (Kind::Results, true) => ["event", "name"],
                        (Kind::Results, false) if whole(label).is_none() => continue,
                        (Kind::Results, false) => ["place", "name"],
                        (_, true) => ["1", "2"],
                        (_, false) => ["number", "name"],
                    };
                    if self.kind == Kind::Results {
                        cells.push(("place", "1"));
                    }
                    cells.extend(headers.into_iter().zip([&**label, &**text]));
                    self.records.row(&cells)?;
                }
                Node::Text(_) => {}
                Node::Object(_) if lists > 0 && !are_events => {}
                _ if (count == 1 || lists == 1) && key.is_empty() && !are_events => {
                    self.descend(value, label, above)?
                }
                Node::Object(inner)
                    if list_within(self.kind, inner, key).is_none()
                        && inner.iter().any(|(key, _)| word(key).is_some()) =>
                {
                    let named = inner.iter().any(|(key, _)| {
                        matches!(word(key), Some(Word::Name | Word::Entrant | Word::LastName))
                    });
                    let header = match self.kind {
                        Kind::Results => "event",
                        _ if named || whole(label).is_some() => "key",
                        _ => "name",
                    };
                    cells.push((header, label));
                    self.item(value, key, &cells)?;
                }
                _ => {
                    cells.push((group_header(self.kind, key, label), label));
                    match value {
                        Node::Object(inner) if list_within(self.kind, inner, key).is_some() => {
                            self.item(value, key, &cells)?
                        }
                        _ => self.collection(value, "items", &cells)?,
                    }
                }
            }
        }
        Ok(())
    }

    /// An event's finishers, whose order places them unless they say otherwise.
    fn finishers(&mut self, items: &'n [Node], key: &str, above: &Inherited<'n>) -> Result<(), ImportError> {
        for (item, place) in items.iter().zip(1_u32..) {
            self.item(item, key, above)?;
            let is_place = |(key, _): &(Cow<str>, Node)| is_place_header(key) || is_measure_header(key);
            let says_more = |members: Members| {
                members.iter().any(is_place) || list_within(self.kind, members, key).is_some()
            };
            if !item.members().is_some_and(says_more) {
                self.records.cell("place", place.to_string())?;
            }
        }
        Ok(())
    }

    /// One item of a list: a row, or a group of rows.
    fn item(&mut self, node: &'n Node, key: &str, above: &Inherited<'n>) -> Result<(), ImportError> {
        match node {
            Node::Text(text) => {
                self.records.row(above)?;
                self.records.cell(if above.is_empty() { "1" } else { "name" }, &**text)
            }
            Node::List(values) if !values.is_empty() && values.iter().all(|value| value.text().is_none()) => {
                self.collection(node, key, above)
            }
            Node::List(values) => {
                self.records.row(above)?;
                values
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, value)| self.records.field(&(index + 1).to_string(), value))
            }
            Node::Object(members) => match list_within(self.kind, members, key) {
                Some((inner, list)) => {
                    self.collection(list, inner, &inherited(self.kind, members, key, above))
                }
                None => {
                    self.records.row(above)?;
                    members.iter().try_for_each(|(key, value)| self.records.field(key, value))
                }
            },
        }
    }
}
