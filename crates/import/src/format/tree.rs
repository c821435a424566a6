//! Every list in a JSON or YAML file, as a table that is named by its path.
//!
//! A list's items are rows, unless they hold lists of their own and so are groups. A team, a pot or a
//! player's hand becomes a column of one shared table. A stage or a classification gets its own table.

use std::collections::HashMap;

use super::keys::{self, Members};
use super::lists::{LISTS, NamedList, NamedLists};
use super::node::Node;
use super::podium_keys;
use super::records::Records;
use crate::kind::FileKind;
use crate::table::ROWS;
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::subject::EventLabel;
use crate::{Columns, ImportError};

pub fn read(root: &Node, columns: &Columns, kind: FileKind) -> Result<NamedLists, ImportError> {
    let wants_stage = kind == FileKind::Results || columns.event.stage.is_some();
    let mut walk =
        Walk { kind, wants_stage, found: Vec::new(), positions: HashMap::new(), rows: 0, results: 0 };
    walk.value(root, &Location::default())?;
    let mut lists = NamedLists::default();
    for (Location { name, label, context, is_summary, is_unordered, .. }, records) in walk.found {
        let mut list = NamedList { label, context, is_summary, ..NamedList::new(name, records.table()) };
        (list.table.is_data, list.table.is_unordered) = (true, is_unordered);
        lists.add(list)?;
    }
    Ok(lists)
}

/// Where a value is, and what the values around it say of it.
#[derive(Clone, Default)]
struct Location<'n> {
    /// Rows at the same path share a table.
    path: String,
    name: String,
    label: String,
    context: String,
    key: &'n str,
    /// The headers and values that its groups give each row.
    inherited: Vec<(&'static str, &'n str)>,
    is_summary: bool,
    is_unordered: bool,
}

impl<'n> Location<'n> {
    fn under(&self, key: &str) -> Self {
        let joined = |path: &str| clipped(&[path, clipped(key)].join(".")).trim_start_matches('.').to_owned();
        let label = if keys::is_generic(key) { &self.label } else { clipped(key) };
        // A number is a stage only as a key of its own.
        let context = if whole(key).is_some() { format!("stage {key}") } else { self.context.clone() };
        let (path, name) = (joined(&self.path), joined(&self.name));
        Self { path, name, label: label.to_owned(), context, ..self.clone() }
    }

    fn in_group(&self, cells: Vec<(&'static str, &'n str)>) -> Self {
        let mut within = Self { is_unordered: true, ..self.clone() };
        for (header, text) in cells {
            within.inherited.retain(|(other, _)| *other != header);
            within.inherited.push((header, text));
        }
        within
    }
}

struct Walk<'n> {
    kind: FileKind,
    /// Whether `day: 3` or `number: 3` beside a list is taken for its stage.
    wants_stage: bool,
    found: Vec<(Location<'n>, Records<'n>)>,
    positions: HashMap<String, usize>,
    rows: usize,
    /// The objects that were searched for a result, even if they held none.
    results: usize,
}

impl<'n> Walk<'n> {
    fn value(&mut self, node: &'n Node, at: &Location<'n>) -> Result<(), ImportError> {
        match node {
            Node::Text(_) => Ok(()),
            Node::List(items)
                if node.depth() == 1 && self.kind.is_outcome() && keys::holds_winners(at.key) =>
            {
                let mut winners = items.iter().zip(1_u32..);
                winners.try_for_each(|(winner, stage)| self.pair(at, ["stage", "winner"], stage, winner))
            }
            Node::List(items)
                if self.kind == FileKind::Ranking
                    && let [Node::Object(only)] = &items[..]
                    && keys::is_group(self.kind, only, at.key) =>
            {
                self.fields(only, at)
            }
            Node::List(items) => items.iter().zip(1..).try_for_each(|(item, nth)| self.item(item, nth, at)),
            Node::Object(members) if keys::are_data(self.kind, members, at.key) => {
                // Beside lists, a text is about the file. Only a player's picks may be either.
                let skips_texts = node.depth() > 1 && !self.kind.is_by_player();
                let mut entries = members.iter().filter(|(_, value)| !skips_texts || value.text().is_none());
                let at = at.in_group(Vec::new());
                entries.try_for_each(|(key, value)| self.entry(key, value, &at))
            }
            Node::Object(members) if keys::is_record(self.kind, members) => self.item(node, 1, at),
            Node::Object(members) => self.fields(members, at),
        }
    }

    /// An object whose keys say what each of its values is.
    fn fields(&mut self, members: Members<'n>, at: &Location<'n>) -> Result<(), ImportError> {
        let mut at = at.clone();
        let mut podium = Vec::new();
        if self.kind.is_outcome() && !at.is_unordered {
            self.results += 1;
            if self.results > 5 * LISTS {
                return Err(ImportError::ListTooManyLists { limit: LISTS });
            }
            let context = [keys::context(members, self.wants_stage), at.context].join(" ");
            at.context = clipped(context.trim()).to_owned();
            podium = podium_keys::read(members);
        }
        for finisher in &podium {
            let summary = Location { is_summary: true, ..at.under(finisher.list) };
            self.pair(&summary, ["place", "name"], finisher.place, finisher.name)?;
        }
        for (key, value) in members.iter().filter(|(_, value)| value.text().is_none()) {
            if !podium.iter().any(|finisher| finisher.key == key) {
                self.value(value, &Location { key, ..at.under(key) })?;
            }
        }
        Ok(())
    }

    /// The `nth` item of a list.
    fn item(&mut self, node: &'n Node, nth: usize, at: &Location<'n>) -> Result<(), ImportError> {
        match node {
            Node::Text(_) => self.row(at)?.field(if at.inherited.is_empty() { "1" } else { "name" }, node),
            Node::List(cells) if cells.first().is_none_or(|first| first.text().is_some()) => {
                let row = self.row(at)?;
                cells.iter().zip(1_u32..).for_each(|(cell, column)| row.field(&column.to_string(), cell));
            }
            Node::List(_) => self.value(node, at)?,
            Node::Object(members) if keys::is_group(self.kind, members, at.key) => {
                self.fields(members, &self.group(members, nth, at))?;
            }
            Node::Object(_) => self.row(at)?.field("", node),
        }
        Ok(())
    }

    /// Where the lists within a group go.
    fn group(&self, members: Members<'n>, nth: usize, at: &Location<'n>) -> Location<'n> {
        let stage = keys::stage(members, self.wants_stage);
        let title = stage.or_else(|| keys::title(members)).unwrap_or_default();
        let is_team =
            || members.iter().any(|(key, _)| keys::holds_people(key)) && !EventLabel::of(title).is_heading();
        if self.kind.is_outcome() && (stage.is_some() || !is_team()) {
            let named = if title.is_empty() { at.clone() } else { at.under(title) };
            return Location { path: format!("{}#{nth}", at.path), ..named };
        }
        Location { name: String::new(), ..at.in_group(keys::inherited(self.kind, members, at.key)) }
    }

    /// A member of an object whose keys are data: bibs, names, teams or events.
    fn entry(&mut self, key: &'n str, value: &'n Node, at: &Location<'n>) -> Result<(), ImportError> {
        let header = keys::group_header(self.kind, at.key, key);
        match value {
            _ if self.kind == FileKind::Picks => {
                let row = self.row(at)?;
                row.field(if value.members().is_some() { "" } else { "picks" }, value);
                row.cell(header, key);
            }
            Node::Text(_) if keys::holds_winners(at.key) => self.pair(at, ["stage", "winner"], key, value)?,
            Node::Text(_) if at.inherited.is_empty() => self.pair(at, ["1", "2"], key, value)?,
            Node::Text(_) => self.pair(at, ["number", "name"], key, value)?,
            Node::Object(members) if keys::is_group(self.kind, members, at.key) => {
                self.fields(members, &Location { name: String::new(), ..at.in_group(vec![(header, key)]) })?;
            }
            Node::Object(members) if !members.iter().all(|(inner, _)| whole(inner).is_some()) => {
                let header = keys::record_header(self.kind, key, members);
                let row = self.row(at)?;
                row.cell(header, key);
                row.field("", value);
            }
            _ => self.value(value, &at.in_group(vec![(header, key)]))?,
        }
        Ok(())
    }

    fn pair(
        &mut self,
        at: &Location<'n>,
        [left, right]: [&str; 2],
        label: impl ToString,
        value: &'n Node,
    ) -> Result<(), ImportError> {
        let row = self.row(at)?;
        row.cell(left, label.to_string());
        row.field(right, value);
        Ok(())
    }

    /// Starts a row in a location's table.
    fn row(&mut self, at: &Location<'n>) -> Result<&mut Records<'n>, ImportError> {
        self.rows += 1;
        if self.rows > ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        let position = match self.positions.get(&at.path) {
            Some(position) => *position,
            None if self.found.len() == LISTS => return Err(ImportError::ListTooManyLists { limit: LISTS }),
            None => {
                self.positions.insert(at.path.clone(), self.found.len());
                self.found.push((at.clone(), Records::new(self.kind == FileKind::Picks)));
                self.found.len() - 1
            }
        };
        let records = &mut self.found[position].1;
        records.start_row();
        at.inherited.iter().for_each(|(header, text)| records.cell(header, *text));
        Ok(records)
    }
}
