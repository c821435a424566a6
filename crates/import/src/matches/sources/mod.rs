//! The services whose JSON is known.

mod fields;
mod football_data;
mod openfootball;
mod openligadb;

use self::fields::Fields;
use super::draft::{Draft, season};
use super::drafts::{Drafts, MATCHES};
use crate::ImportError;
use crate::error::RowFault;
use crate::format::Node;
use crate::text::clipped;
use zozketa_core::name::excerpt;

type SourceReader = fn(Fields, Draft) -> Result<Draft, RowFault>;

/// Nothing, unless the file is in one of their forms.
pub fn read(root: &Node) -> Option<Result<Drafts, ImportError>> {
    let title = root.get("filters").map_or(root.field("name"), |filters| filters.field("season"));
    let mut items = Vec::new();
    let is_cup = gather(root, &Draft { season: season(title), ..Draft::default() }, &mut items);
    let has = |test: fn(&Node) -> bool| items.iter().any(|(item, _)| test(item));
    let mut drafts = Drafts::default();
    let reader: SourceReader = if has(openligadb::is_match) {
        drafts.hides_extra_time = !has(openligadb::has_kinds);
        openligadb::read
    } else if has(football_data::is_match) {
        football_data::read
    } else if has(openfootball::is_match) || is_cup && items.is_empty() {
        openfootball::read
    } else {
        return None;
    };
    let mut numbered = items.into_iter().zip(1..);
    let added =
        numbered.try_for_each(|((item, above), line)| drafts.add(line, reader(Fields::of(item), above)));
    Some(added.map(|()| drafts))
}

/// Collects each match with the names that it is nested under. Says whether there is a list of matches.
fn gather<'n>(node: &'n Node<'n>, above: &Draft, items: &mut Vec<(&'n Node<'n>, Draft)>) -> bool {
    // One more than the most is enough to refuse the file.
    let room = (MATCHES + 1).saturating_sub(items.len());
    let parts: Vec<&Node> = match node {
        _ if room == 0 => return true,
        Node::List(list) => list.iter().collect(),
        _ if let Some(Node::List(list)) = node.get("matches") => {
            items.extend(list.iter().take(room).map(|item| (item, above.clone())));
            return true;
        }
        _ if ["team1", "Team1", "home", "homeTeam"].iter().any(|key| node.get(key).is_some()) => {
            items.push((node, above.clone()));
            return true;
        }
        _ => ["rounds", "groups", "stages"].iter().flat_map(|key| node.items(key)).collect(),
    };
    let mut is_cup = false;
    for part in parts {
        let name = Some(part.field("name")).filter(|name| !name.is_empty()).unwrap_or(part.field("round"));
        let (stage, round) = (above.round.clone(), clipped(name).to_owned());
        is_cup |= gather(part, &Draft { stage, round, ..above.clone() }, items);
    }
    is_cup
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
