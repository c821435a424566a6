//! The lists in a JSON or YAML file.

use super::lists::{self, List, Lists};
use super::nesting::{Members, interest, joined};
use super::node::Node;
use super::{rankings, walk};
use crate::kind::Kind;
use crate::table::Table;
use crate::text::subject::Subject;
use crate::text::vocabulary::{self, Word, fold, listed, word};
use crate::{Columns, ImportError};
use zozketa_core::name::excerpt;

pub fn read(root: &Node, columns: &Columns, kind: Kind) -> Result<Lists, ImportError> {
    if kind == Kind::Ranking {
        let mut lists = rankings::read(root)?;
        if let Some(round) =
            root.members().and_then(rankings::round_of).filter(|_| columns.event.stage.is_some())
        {
            lists.all.iter_mut().for_each(|list| list.context = format!("{} stage {round}", list.context));
        }
        return Ok(lists);
    }
    if let (Kind::Results, Node::Object(members)) = (kind, root)
        && let Some(stage) = rankings::stage_of(members).or_else(|| rankings::round_of(members))
        && !members.iter().any(|(key, value)| value.text().is_none() && word(key) == Some(Word::Event))
        && members.iter().any(|(_, value)| matches!(value, Node::List(_)))
    {
        let mut lists = rankings::read(root)?;
        lists.stage = Some(excerpt(stage));
        return Ok(lists);
    }
    let mut branches = Vec::new();
    gather(root, "", "", &mut branches);
    if columns.sheet.is_none() || branches.is_empty() {
        check_for_rivals(root, &branches, kind)?;
        let (name, table) = walk::table(root, "", kind)?;
        return Ok(Lists::one(List::new(name, Ok(table))));
    }
    // Only the list that is asked for is read, and the others keep their positions.
    let names: Vec<&str> = branches.iter().map(|(path, ..)| path.as_str()).collect();
    let chosen = lists::find(&names, columns.sheet.as_deref().unwrap_or_default())?;
    let mut lists = Lists::default();
    for (at, (path, key, node)) in branches.iter().enumerate() {
        let table = if at == chosen { walk::table(node, key, kind)?.1 } else { Table::default() };
        lists.add(List::new(path, Ok(table)))?;
    }
    Ok(lists)
}

type Branch<'n> = (String, &'n str, &'n Node<'n>);

/// Every list that is not within another, with its path and its own key.
fn gather<'n>(node: &'n Node, path: &str, key: &'n str, branches: &mut Vec<Branch<'n>>) {
    match node {
        Node::List(_) if branches.len() < 1000 => branches.push((path.to_owned(), key, node)),
        Node::Object(members) => {
            for (key, value) in members.iter().filter(|(_, value)| !matches!(value, Node::Text(_))) {
                gather(value, &joined(path, key), key, branches);
            }
        }
        _ => {}
    }
}

/// Refuses to choose between lists that are as likely as each other, or to make teams of them.
fn check_for_rivals(root: &Node, branches: &[Branch], kind: Kind) -> Result<(), ImportError> {
    let Node::Object(members) = root else { return Ok(()) };
    let best = |members: Members| {
        let lists =
            members.iter().filter(|(_, value)| matches!(value, Node::List(items) if !items.is_empty()));
        let ranks: Vec<u8> = lists.filter_map(|(key, _)| interest(kind, key)).collect();
        ranks.iter().min().copied().map(|best| (best, ranks.iter().filter(|rank| **rank == best).count()))
    };
    let is_rival = |(path, key, _): &Branch| match best(members) {
        Some((rank, count)) => count > 1 && path == key && interest(kind, key) == Some(rank),
        None if kind == Kind::Entrants => {
            let top = path.split('.').next().unwrap_or_default();
            listed(vocabulary::SEXES, &fold(top))
                || top.len() == 4 && top.starts_with("20")
                || Subject::of(top).has("gc general overall mountains sprints kom points stage")
        }
        None => false,
    };
    if members.len() > 100 {
        return Ok(());
    }
    let rivals: Vec<usize> = (0..branches.len()).filter(|at| is_rival(&branches[*at])).collect();
    if rivals.len() > 1 {
        let names: Vec<&str> = branches.iter().map(|(path, ..)| path.as_str()).collect();
        return Err(lists::unclear(&names, rivals.into_iter()));
    }
    Ok(())
}
