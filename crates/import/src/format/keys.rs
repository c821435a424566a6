//! What the keys of an object in JSON or YAML say about it.

use std::borrow::Cow;

use super::node::Node;
use crate::kind::FileKind;
use crate::table::COLUMNS;
use crate::text::cell::{is_figure, labelled_tier};
use crate::text::labels::{is_place_header, podium_place};
use crate::text::number::whole;
use crate::text::pasted::{is_dated, is_group_name};
use crate::text::subject::{EventLabel, FINISHES, ROUNDS};
use crate::text::vocabulary::{self, HeaderWord, fold, listed, word};

pub type Members<'n> = &'n [(Cow<'n, str>, Node<'n>)];

const PEOPLE: &str = "startlist lineup roster entries field squad hand hands picks";
const WRAPPERS: &str = "data items rows records list values response responses groups places table";
const TITLES: &str = "title label type kind category classification caption event titulo";
/// The members from which an object is judged.
const SAMPLE: usize = 50;

pub fn texts<'n>(members: Members<'n>) -> impl Iterator<Item = (&'n str, &'n str)> {
    let filled =
        |(key, value): &'n (Cow<str>, Node)| Some((&**key, value.text().filter(|text| !text.is_empty())?));
    members.iter().take(COLUMNS).filter_map(filled)
}

fn has_text(members: Members, test: impl Fn(HeaderWord) -> bool) -> bool {
    texts(members).filter_map(|(key, _)| word(key)).any(test)
}

pub fn holds_people(key: &str) -> bool {
    matches!(word(key), Some(HeaderWord::Entrant | HeaderWord::Horse | HeaderWord::Player))
        || listed(PEOPLE, &fold(key))
}

/// Whether a key holds a winner for each stage, and not one stage's finishers.
pub fn holds_winners(key: &str) -> bool {
    let subject = EventLabel::of(key);
    subject.stage.as_deref() == Some("") && subject.has("winners stages etapas etapak ganadores")
}

/// Whether a key says only that a list follows, and not of which event.
pub fn is_generic(key: &str) -> bool {
    let is_result = || {
        let subject = EventLabel::of(key);
        (subject.has(FINISHES) || subject.stage.is_some() || podium_place(key).is_some())
            && subject.class.is_none()
            && subject.stage_label().is_none()
    };
    holds_people(key) || word(key) == Some(HeaderWord::Place) || listed(WRAPPERS, &fold(key)) || is_result()
}

/// How likely a key is to hold the list that is wanted, lowest first.
pub fn interest(kind: FileKind, key: &str) -> Option<u8> {
    match word(key) {
        Some(HeaderWord::Player) if kind == FileKind::Players || kind.is_by_player() => Some(0),
        _ if kind.is_by_player() && listed("picks hands entries responses", &fold(key)) => Some(0),
        Some(HeaderWord::Entrant | HeaderWord::Horse) if kind.is_by_player() => Some(4),
        Some(HeaderWord::Player | HeaderWord::Name | HeaderWord::Country) => Some(3),
        _ if holds_people(key) => Some(1),
        Some(HeaderWord::Team | HeaderWord::Tier) => Some(2),
        _ => listed(WRAPPERS, &fold(key)).then_some(4).or(key.is_empty().then_some(4)),
    }
}

/// Whether an object's keys are data, as in `{"1": "Ann"}` and `{"Reds": […], "Blues": […]}`.
pub fn are_data(kind: FileKind, members: Members, own_key: &str) -> bool {
    let sample = &members[..members.len().min(SAMPLE)];
    let nested: Vec<&Node> =
        sample.iter().map(|(_, value)| value).filter(|value| value.text().is_none()).collect();
    let keys = || sample.iter().map(|(key, _)| &**key);
    let is_list = |key: &str| {
        interest(kind, key).is_some()
            && word(key) != Some(HeaderWord::Country)
            && !listed(vocabulary::SURNAMES, &fold(key))
    };
    let is_field = |key: &&str| {
        // A team may be called Green, and a friend Nat.
        let is_name = !kind.is_outcome() && !nested.is_empty() && key.starts_with(char::is_uppercase);
        listed(vocabulary::SEXES, &fold(key))
            || key.len() == 4 && is_dated(key)
            || !is_name && (word(key).is_some() || EventLabel::of(key).is_heading())
    };
    if nested.is_empty() && kind == FileKind::Results && (own_key.is_empty() || is_generic(own_key)) {
        return !keys().any(|key| word(key) == Some(HeaderWord::Event));
    } else if keys().any(|key| is_list(key) || kind.is_outcome() && podium_place(key).is_some()) {
        return false;
    }
    let holds_records = |value: &Node| matches!(value, Node::List(items) if items.first().and_then(Node::members).is_some_and(|first| is_record(kind, first)));
    let are_unknown = keys().filter(is_field).count() * 2 < sample.len();
    match nested[..] {
        [] if kind.is_outcome() => {
            let is_row = |(key, text): (&str, &str)| {
                whole(key).is_some() || is_figure(text) && key.starts_with(char::is_uppercase)
            };
            holds_winners(own_key) || are_unknown && texts(sample).all(is_row)
        }
        [] => are_unknown,
        _ if kind == FileKind::Picks && nested.iter().any(|value| holds_records(value)) => false,
        [only] => are_unknown && kind.is_by_player() && only.depth() <= 2,
        _ if kind.is_by_player() => are_unknown,
        _ if kind.is_outcome() && nested.iter().any(|value| has_list(value)) => false,
        [first, ..] => {
            let is_alike = |value: &&Node| {
                value.members().is_some() == first.members().is_some() && has_list(value) == has_list(first)
            };
            let fields = sample.iter().filter(|(key, value)| value.text().is_none() && is_field(&&**key));
            fields.count() * 2 < nested.len() && nested.iter().all(is_alike)
        }
    }
}

fn has_list(node: &Node) -> bool {
    match node {
        Node::Object(members) => members.iter().any(|(key, value)| whole(key).is_some() || has_list(value)),
        other => other.text().is_none(),
    }
}

/// Whether an object that is in no list is a row by itself.
pub fn is_record(kind: FileKind, members: Members) -> bool {
    match kind {
        FileKind::Picks => {
            let has_picks = members
                .iter()
                .any(|(key, value)| key == "picks" && matches!(value, Node::List(_)) && value.depth() == 1);
            has_text(members, |word| word == HeaderWord::Player || word == HeaderWord::Name && has_picks)
        }
        _ if members.iter().any(|(_, value)| value.text().is_none()) => false,
        FileKind::Ranking | FileKind::Results => texts(members).any(|(key, _)| {
            is_place_header(key) || kind == FileKind::Results && word(key) == Some(HeaderWord::Event)
        }),
        _ => has_text(members, HeaderWord::names_someone),
    }
}

/// Whether an item of the list called `own_key` holds a list of people, and so is nobody itself.
pub fn is_group(kind: FileKind, members: Members, own_key: &str) -> bool {
    let is_named =
        || has_text(members, |word| matches!(word, HeaderWord::Name | HeaderWord::Entrant | HeaderWord::Bib));
    let holds_list = |(key, value): &(Cow<str>, Node)| match value {
        Node::Text(_) => false,
        Node::Object(inner) => !is_named() && is_group(kind, inner, key),
        Node::List(_) if holds_people(key) => true,
        Node::List(_) if word(key) == Some(HeaderWord::Team) => {
            !is_named() || group_header(kind, own_key, title(members).unwrap_or_default()) != "team"
        }
        Node::List(_) if kind.is_outcome() && EventLabel::of(key).is_heading() => !holds_people(own_key),
        Node::List(items) => items.first().and_then(Node::members).is_some_and(|first| {
            !is_named()
                && (has_text(first, |word| word.names_someone() || word == HeaderWord::Place)
                    || is_group(kind, first, key))
        }),
    };
    kind != FileKind::Picks
        && members.iter().take(SAMPLE).any(holds_list)
        && !(kind == FileKind::Players && is_named())
        && !(kind.is_outcome() && texts(members).any(|(key, _)| is_place_header(key)))
}

/// What a group calls itself.
pub fn title<'n>(members: Members<'n>) -> Option<&'n str> {
    let names = |key: &str| {
        word(key) == Some(HeaderWord::Name) || listed(TITLES, &fold(key)) || fold(key).ends_with("name")
    };
    texts(members).find(|(key, _)| names(key)).map(|(_, text)| text)
}

/// The stage that an object says it is about. `day: 3` is one only to someone who wants a stage.
pub fn stage<'n>(members: Members<'n>, is_wanted: bool) -> Option<&'n str> {
    let is_stage = |(key, text): &(&str, &str)| {
        let subject = || Some(EventLabel::of(text)).filter(|subject| subject.class.is_none());
        word(key) == Some(HeaderWord::Event)
            && !fold(key).ends_with('s')
            && !fold(key).ends_with("id")
            && subject().is_some_and(|subject| subject.stage_label().is_some())
    };
    let counts = |(key, text): &(&str, &str)| {
        let is_counter =
            listed(ROUNDS, &fold(key)) || matches!(word(key), Some(HeaderWord::Number | HeaderWord::Counter));
        is_wanted && is_counter && text.len() <= 3 && whole(text).is_some()
    };
    texts(members).find(is_stage).or_else(|| texts(members).find(counts)).map(|(_, text)| text)
}

/// The stage and the classification that an object's own values speak of.
pub fn context(members: Members, wants_stage: bool) -> String {
    let stage = stage(members, wants_stage).and_then(|stage| EventLabel::of(stage).stage);
    let title = title(members).filter(|title| EventLabel::of(title).is_heading()).unwrap_or_default();
    stage.map_or_else(|| title.to_owned(), |stage| format!("stage {stage} {title}"))
}

/// What a group's own values say about each of its rows. Of two under one header, the later counts.
pub fn inherited<'n>(kind: FileKind, members: Members<'n>, own_key: &str) -> Vec<(&'static str, &'n str)> {
    let mut cells = Vec::new();
    for (key, value) in members.iter().take(COLUMNS) {
        let text = value.text().or_else(|| title(value.members()?));
        let Some((word, text)) = word(key).zip(text) else { continue };
        cells.push(match word {
            HeaderWord::Id | HeaderWord::TeamCode => (0, "team id", text),
            HeaderWord::Country => (1, group_header(kind, own_key, text), text),
            HeaderWord::Name => (2, group_header(kind, own_key, text), text),
            HeaderWord::Team => (3, "team", text),
            HeaderWord::Tier => (3, "tier", text),
            HeaderWord::Player => (3, "player", text),
            _ => continue,
        });
    }
    cells.sort_by_key(|(sureness, ..)| *sureness);
    cells.into_iter().map(|(_, header, text)| (header, text)).collect()
}

/// The column for the name of a group in the list called `own_key`.
pub fn group_header(kind: FileKind, own_key: &str, name: &str) -> &'static str {
    match kind {
        _ if kind.is_by_player() => "player",
        _ if word(own_key) == Some(HeaderWord::Tier) || labelled_tier(name).is_some() => "tier",
        _ if own_key.eq_ignore_ascii_case("groups") || is_group_name(name) => "group",
        _ => "team",
    }
}

/// The column for the key of a record, as in `{"Ann": {"bib": 1}}`.
pub fn record_header(kind: FileKind, key: &str, members: Members) -> &'static str {
    match kind {
        _ if kind == FileKind::Results || has_text(members, |word| word == HeaderWord::Winner) => "event",
        _ if has_text(members, |word| {
            matches!(word, HeaderWord::Name | HeaderWord::Entrant | HeaderWord::LastName)
        }) =>
        {
            "key"
        }
        _ if whole(key).is_some() => "key",
        _ => "name",
    }
}
