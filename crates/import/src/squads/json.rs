//! Finds the squads in JSON. Each is a row, with each of its lists of picks in one cell.

use std::borrow::Cow;

use super::words::{Label, is_reserve_mark, label, ticked};
use crate::ImportError;
use crate::format::{Node, Records};
use crate::table::Table;
use crate::text::vocabulary::{Word, word};

pub fn read(root: &Node) -> Result<Table, ImportError> {
    let mut records = Records::default();
    match unwrapped(root) {
        Node::List(rows) if rows.iter().all(|row| row.members().is_none()) => {
            for row in rows {
                records.row(&[])?;
                let cells = if let Node::List(cells) = row { cells } else { std::slice::from_ref(row) };
                cells
                    .iter()
                    .zip(1_usize..)
                    .try_for_each(|(cell, position)| records.cell(&position.to_string(), flat(cell)))?;
            }
        }
        Node::List(squads) => {
            for squad in squads {
                records.row(&[])?;
                add(squad, &mut records)?;
            }
        }
        squad if is_one_squad(squad) => {
            records.row(&[])?;
            add(squad, &mut records)?;
        }
        keyed => {
            for (player, squad) in keyed.members().unwrap_or_default() {
                records.row(&[("player", player)])?;
                add(squad, &mut records)?;
            }
        }
    }
    records.table()
}

/// The squads within `{"pool": "Tour", "players": […]}`.
fn unwrapped<'n>(node: &'n Node<'n>) -> &'n Node<'n> {
    let Node::Object(members) = node else {
        return node;
    };
    let holds_squads = |(key, value): &&(Cow<str>, Node)| {
        let is_wrapper = matches!(label(key), Label::Player | Label::Pick) && !key.contains(char::is_numeric)
            || ["data", "entries", "responses", "rows", "items", "hands", "teams"].contains(&&**key);
        match value {
            Node::List(items) => {
                items.first().is_some_and(is_one_squad) && members.len() == 1
                    || is_wrapper && !matches!(items.first(), Some(Node::Text(_)))
            }
            Node::Object(_) => is_wrapper,
            Node::Text(_) => false,
        }
    };
    let has_player =
        members.iter().any(|(key, value)| label(key) == Label::Player && matches!(value, Node::Text(_)));
    let mut found = members.iter().filter(holds_squads);
    let others = found.clone().count() > 1;
    match found.find(|(key, _)| !others || word(key) != Some(Word::Entrant)) {
        Some((_, inner)) if !has_player => unwrapped(inner),
        _ => node,
    }
}

fn is_one_squad(node: &Node) -> bool {
    let Node::Object(members) = node else {
        return false;
    };
    let has = |labels: &[Label]| {
        members.iter().any(|(key, _)| !key.contains(char::is_numeric) && labels.contains(&label(key)))
    };
    has(&[Label::Player]) || has(&[Label::Name, Label::OwnName]) && has(&[Label::Pick, Label::Team])
}

/// Fills the current row. Of two keys alike, the first is the player's own.
fn add(squad: &Node, records: &mut Records) -> Result<(), ImportError> {
    let Some(members) = squad.members() else { return records.cell("picks", flat(squad)) };
    members.iter().try_for_each(|(key, value)| match value {
        Node::Object(inner) if inner.iter().any(|(_, value)| matches!(value, Node::List(_))) => {
            add(value, records)
        }
        _ if records.has(key) => Ok(()),
        _ => records.cell(key, flat(value)),
    })
}

/// A value as a cell. An entrant's object gives its bib and its name, and says if it is a reserve.
fn flat(value: &Node) -> String {
    match value {
        Node::Text(text) => text.to_string(),
        Node::List(items) => items.iter().map(flat).collect::<Vec<_>>().join("\n"),
        Node::Object(members) => {
            let under = |labels: &[Label]| {
                members.iter().find(|(key, _)| labels.contains(&label(key))).map(|(_, value)| flat(value))
            };
            let is_reserve = under(&[Label::Reserve]).is_some_and(|mark| ticked(&mark) != Some(false))
                || under(&[Label::Role]).is_some_and(|role| is_reserve_mark(&role));
            let name = under(&[Label::Name, Label::OwnName, Label::Pick, Label::Player]);
            let parts: Vec<String> = [under(&[Label::Bib]), name].into_iter().flatten().collect();
            if parts.is_empty() || members.iter().all(|(key, _)| key.contains(char::is_numeric)) {
                return members.iter().map(|(_, value)| flat(value)).collect::<Vec<_>>().join("\n");
            }
            parts.join(" ") + if is_reserve { " (R)" } else { "" }
        }
    }
}
