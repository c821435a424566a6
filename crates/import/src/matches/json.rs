//! Finds the matches in openfootball's and football-data.org's JSON.

use super::draft::Draft;
use super::drafts::Drafts;
use super::{football_data, openfootball};
use crate::ImportError;
use crate::format::Node;
use crate::text::clipped;
use zozketa_core::name::excerpt;

/// Nothing, unless the file is in one of those two forms.
pub fn read(root: &Node) -> Option<Result<Drafts, ImportError>> {
    let mut items = Vec::new();
    let is_cup = gather(root, &Draft::default(), &mut items);
    let is_known = |item: &Node| openfootball::is_match(item) || football_data::is_match(item);
    if !(is_cup && items.is_empty() || items.iter().any(|(item, _)| is_known(item))) {
        return None;
    }
    let mut drafts = Drafts::default();
    let added = items.into_iter().zip(1..).try_for_each(|((item, above), line)| {
        let read = if item.get("homeTeam").is_some() { football_data::read } else { openfootball::read };
        drafts.add(line, read(item, above))
    });
    Some(added.map(|()| drafts))
}

/// Collects each match with the names that it is nested under. Says whether there is a list of matches.
fn gather<'n>(node: &'n Node<'n>, above: &Draft, items: &mut Vec<(&'n Node<'n>, Draft)>) -> bool {
    if let Node::List(list) = node {
        let is_nested = list.first().is_some_and(|first| first.get("matches").is_some());
        if is_nested {
            list.iter().for_each(|round| _ = gather(round, &named(round, above), items));
        } else if list.first().is_some_and(has_teams) {
            items.extend(list.iter().map(|item| (item, above.clone())));
        }
        return is_nested;
    }
    if has_teams(node) {
        items.push((node, above.clone()));
        return true;
    }
    let mut is_cup = false;
    for key in ["matches", "rounds", "groups", "stages"] {
        let Some(Node::List(list)) = node.get(key) else { continue };
        if key == "matches" {
            items.extend(list.iter().map(|item| (item, above.clone())));
            is_cup = true;
        } else {
            for part in list {
                is_cup |= gather(part, &named(part, above), items);
            }
        }
    }
    is_cup
}

fn has_teams(node: &Node) -> bool {
    openfootball::team(node, 0).is_some() || node.get("homeTeam").is_some()
}

fn named(part: &Node, above: &Draft) -> Draft {
    let name = [part.field("name"), part.field("round")].into_iter().find(|name| !name.is_empty());
    Draft {
        stage: above.round.clone(),
        round: clipped(name.unwrap_or_default()).to_owned(),
        ..Draft::default()
    }
}

/// What a service says when it has no data to give.
pub fn complaint(root: &Node) -> Option<ImportError> {
    let members = root.members()?;
    let is_said = |value: &Node| match value {
        Node::Text(text) => !matches!(&**text, "" | "false" | "0"),
        Node::List(items) => !items.is_empty(),
        Node::Object(members) => !members.is_empty(),
    };
    let has = |keys: &[&str]| keys.iter().any(|key| root.get(key).is_some_and(is_said));
    let has_list = members.iter().any(|(_, value)| matches!(value, Node::List(items) if !items.is_empty()));
    if !(has(&["error", "errors", "errorCode", "fault"]) || has(&["message", "detail"]) && !has_list) {
        return None;
    }
    Some(ImportError::FileIsErrorReply { text: excerpt(words(root).unwrap_or("?")) })
}

fn words<'n>(node: &'n Node) -> Option<&'n str> {
    match node {
        Node::Text(text) => Some(&**text).filter(|text| !text.is_empty()),
        Node::List(items) => items.iter().find_map(words),
        Node::Object(_) => ["message", "detail", "error", "errors", "fault", "errorCode", "code"]
            .into_iter()
            .find_map(|key| words(node.get(key)?)),
    }
}
