//! What the keys of nested JSON say: which holds the list, and what its items inherit.

use std::borrow::Cow;

use super::node::Node;
use crate::kind::Kind;
use crate::table::COLUMNS;
use crate::text::cell::labelled_tier;
use crate::text::clipped;
use crate::text::pasted::is_section;
use crate::text::subject::{FINISHES, ROUNDS, Subject};
use crate::text::vocabulary::{self, Word, fold, listed, word};

pub type Members<'n> = &'n [(Cow<'n, str>, Node<'n>)];
/// The headers and values that a group gives each of its items.
pub type Inherited<'n> = Vec<(&'static str, &'n str)>;

const LISTS: &str = "startlist lineup roster entries hand field";
const OUTCOMES: &str = "results result finishers standings ranking classification leaderboard podium";
const WRAPPERS: &str = "data items rows records list values response";

/// How likely a key is to hold the list, lowest first.
pub fn interest(kind: Kind, key: &str) -> Option<u8> {
    let outcomes = matches!(kind, Kind::Results | Kind::Ranking);
    let folded = if key.len() > 48 { String::new() } else { fold(key) };
    Some(match word(key) {
        Some(Word::Player) if kind == Kind::Players => 0,
        Some(Word::Event) if kind == Kind::Results => 0,
        _ if outcomes && listed(OUTCOMES, &folded) || folded == "hands" => 1,
        Some(Word::Entrant | Word::Horse | Word::Winner) => 2,
        _ if listed(LISTS, &folded) => 2,
        // Among events, "teams" is a classification.
        Some(Word::Team) if kind == Kind::Results => return None,
        Some(Word::Team | Word::Tier) if labelled_tier(key).is_none() => 3,
        Some(Word::Player | Word::Name | Word::Country) => 4,
        _ if listed(WRAPPERS, &folded) || listed(OUTCOMES, &folded) || folded == "groups" => 5,
        _ => return None,
    })
}

/// The list that makes an object a group, such as a team's riders.
pub fn list_within<'n>(kind: Kind, members: Members<'n>, key: &str) -> Option<(&'n str, &'n Node<'n>)> {
    let lists = members.iter().filter_map(|(inner, value)| match value {
        Node::List(items) => Some((&**inner, value, items)),
        _ => None,
    });
    lists.clone().next()?;
    let is_named = members.iter().any(|(key, value)| {
        matches!(value, Node::Text(_)) && matches!(word(key), Some(Word::Name | Word::Entrant | Word::Bib))
    });
    let ranked = lists.filter_map(|(inner, value, items)| {
        let of_objects = matches!(items.first(), Some(Node::Object(_)));
        let rank = match (interest(kind, inner), word(inner)) {
            _ if kind == Kind::Players && is_named => return None,
            // A stage's own finishers come before the standings after it.
            _ if kind == Kind::Results && !is_named_stage(inner) && Subject::of(inner).class.is_some() => {
                return None;
            }
            _ if kind == Kind::Results && is_named_stage(inner) && word(inner) != Some(Word::Event) => 0,
            (Some(rank @ 0..=2), _) => rank,
            (_, Some(Word::Player)) => 3,
            (_, Some(Word::Team)) if fold(inner) == "squad" || !is_named => 4,
            (_, Some(Word::Team)) if word(key) == Some(Word::Tier) || key.eq_ignore_ascii_case("groups") => 4,
            _ if of_objects && !is_named => 5,
            _ => return None,
        };
        Some((rank, inner, value))
    });
    ranked.min_by_key(|(rank, ..)| *rank).map(|(_, inner, value)| (inner, value))
}

fn is_named_stage(key: &str) -> bool {
    let subject = Subject::of(key);
    subject.class.is_none() && !subject.is_aside() && (subject.stage.is_some() || subject.has(FINISHES))
}

/// What a group's own values say about each of its items.
pub fn inherited<'n>(kind: Kind, members: Members<'n>, key: &str, above: &Inherited<'n>) -> Inherited<'n> {
    let mut cells = above.clone();
    let mut own = Vec::new();
    for (label, value) in members.iter().take(COLUMNS) {
        let text: &str = match value {
            Node::Text(text) => text,
            Node::Object(inner) => match inner.iter().find(|(key, _)| word(key) == Some(Word::Name)) {
                Some((_, Node::Text(text))) => text,
                _ => continue,
            },
            Node::List(_) => continue,
        };
        match word(label) {
            Some(Word::Team) => own.push(("team", text)),
            Some(Word::Tier) => own.push(("tier", text)),
            Some(Word::Event) => own.push(("event", text)),
            Some(Word::Player) => own.push(("player", text)),
            Some(Word::Name | Word::Country) if matches!(value, Node::Text(_)) => {
                // A later value wins, and a name is the better label.
                let at = if word(label) == Some(Word::Name) { cells.len() } else { 0 };
                cells.insert(at, (group_header(kind, key, text), text));
            }
            Some(Word::Number | Word::Counter) if kind == Kind::Results => own.push(("event", text)),
            None if kind == Kind::Results && listed(ROUNDS, &fold(label)) => own.insert(0, ("event", text)),
            Some(Word::TeamCode | Word::Id) => own.push(("team id", text)),
            _ => {}
        }
    }
    cells.extend(own);
    // One value a column keeps a row's size bounded, however deep the nesting.
    let mut kept: Inherited = Vec::new();
    for (header, text) in cells {
        kept.retain(|(other, _)| *other != header);
        kept.push((header, text));
    }
    kept
}

/// The column for the label of a group that sits under `key`.
pub fn group_header(kind: Kind, key: &str, label: &str) -> &'static str {
    let first_word = fold(label.split(' ').next().unwrap_or_default());
    match kind {
        Kind::Results => "event",
        Kind::Hands => "player",
        _ if word(key) == Some(Word::Tier) || labelled_tier(label).is_some() => "tier",
        _ if key.eq_ignore_ascii_case("groups") || listed(vocabulary::GROUPS, &first_word) => "group",
        _ if is_section(label) => "group",
        _ => "team",
    }
}

/// The path to a key, as a list's name gives it.
pub fn joined(path: &str, key: &str) -> String {
    clipped(&if path.is_empty() { key.to_owned() } else { format!("{path}.{}", clipped(key)) }).to_owned()
}
