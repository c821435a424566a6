//! Every ranking in a JSON or YAML file: its lists, wherever they are nested, and its podium keys.

use super::lists::{List, Lists};
use super::nesting::{Members, interest, joined, list_within};
use super::node::Node;
use super::walk;
use crate::ImportError;
use crate::kind::Kind;
use crate::table::{Origin, Table};
use crate::text::cell::is_figure;
use crate::text::clipped;
use crate::text::labels::{is_place_header, podium_place};
use crate::text::number::whole;
use crate::text::subject::{Class, FINISHES, ROUNDS, STANDINGS, Subject};
use crate::text::vocabulary::{Word, fold, listed, word};

pub fn read(root: &Node) -> Result<Lists, ImportError> {
    let mut lists = Lists::default();
    gather(root, At { path: "", key: "", context: "" }, &mut lists)?;
    if lists.all.is_empty() {
        lists.add(List::new("", walk::table(root, "", Kind::Ranking).map(|(_, table)| table)))?;
    }
    Ok(lists)
}

/// Where a value is, and what the values around it say that it is about.
#[derive(Clone, Copy)]
struct At<'a> {
    path: &'a str,
    key: &'a str,
    context: &'a str,
}

impl At<'_> {
    fn list(self, table: Result<Table, ImportError>) -> List {
        let mut list = List { context: self.context.to_owned(), ..List::new(self.path, table) };
        list.table.is_data = true;
        list
    }
}

fn texts<'n>(members: Members<'n>) -> impl Iterator<Item = (&'n str, &'n str)> {
    members.iter().filter_map(|(key, value)| Some((&**key, value.text().filter(|text| !text.is_empty())?)))
}

/// The stage that an object says it is about.
pub fn stage_of<'n>(members: Members<'n>) -> Option<&'n str> {
    let is_stage = |(key, text): &(&str, &str)| {
        word(key) == Some(Word::Event) && !fold(key).ends_with('s') && !fold(key).ends_with("id") && {
            let subject = Subject::of(text);
            subject.class.is_none() && subject.stage_label().is_some()
        }
    };
    texts(members).find(is_stage).map(|(_, text)| text)
}

/// The number in `day: 3` or `round: 3`, which is a stage only to someone who wants one.
pub fn round_of<'n>(members: Members<'n>) -> Option<&'n str> {
    texts(members)
        .find(|(key, text)| listed(ROUNDS, &fold(key)) && whole(text).is_some() && text.len() <= 3)
        .map(|(_, text)| text)
}

fn gather(node: &Node, at: At, lists: &mut Lists) -> Result<(), ImportError> {
    let own = Subject::of(at.key);
    let are_winners = own.stage.as_deref() == Some("") && own.has("winners stages etapas etapak ganadores");
    match node {
        Node::Text(_) => Ok(()),
        Node::List(items) if are_winners && items.iter().all(|item| item.text().is_some()) => {
            let rows =
                items.iter().zip(1_u32..).filter_map(|(item, stage)| Some((stage.to_string(), item.text()?)));
            lists.add(at.list(pairs(["stage", "winner"], rows)))
        }
        Node::List(items) => gather_items(node, items, at, lists),
        Node::Object(members) if are_winners && texts(members).count() == members.len() => lists.add(
            at.list(pairs(["stage", "winner"], texts(members).map(|(key, text)| (key.to_owned(), text)))),
        ),
        Node::Object(members) if is_keyed_rows(members) => {
            let mut list = at.list(walk::table(node, at.key, Kind::Ranking).map(|(_, table)| table));
            list.table.is_unordered = true;
            lists.add(list)
        }
        Node::Object(members) => {
            let titles =
                texts(members).filter(|(key, text)| is_title_key(key) && Subject::of(text).is_heading());
            let stage = stage_of(members)
                .map(|stage| format!("stage {}", Subject::of(stage).stage.unwrap_or_default()));
            let said =
                stage.as_deref().into_iter().chain(titles.take(3).map(|(_, text)| text)).chain([at.context]);
            let context = said.collect::<Vec<_>>().join(" ");
            let at = At { context: clipped(context.trim()), ..at };
            let in_podium = gather_podiums(members, at, lists)?;
            for ((key, value), _) in
                members.iter().zip(in_podium).filter(|((_, value), used)| !used && value.text().is_none())
            {
                // A number alone is a stage only as a key of its own.
                let context = if whole(key).is_some() {
                    format!("stage {key} {}", at.context)
                } else {
                    at.context.to_owned()
                };
                gather(value, At { path: &joined(at.path, key), key, context: &context }, lists)?;
            }
            Ok(())
        }
    }
}

fn is_title_key(key: &str) -> bool {
    listed(
        "name title label type kind category classification caption event nombre titulo nom naam",
        &fold(key),
    )
}

fn gather_items(node: &Node, items: &[Node], at: At, lists: &mut Lists) -> Result<(), ImportError> {
    let groups: Vec<Members> = items.iter().filter_map(Node::members).collect();
    let is_ranked = |members: &Members| texts(members).any(|(key, _)| is_place_header(key));
    let are_groups = groups.iter().take(50).any(|members| holds_ranking(members));
    if !are_groups || groups.iter().take(50).any(is_ranked) {
        lists.add(at.list(walk::rows(items)))?;
    }
    if !are_groups {
        return Ok(());
    }
    let squad =
        groups.iter().find_map(|members| list_within(Kind::Ranking, members, at.key)).map(|(key, _)| key);
    let squad = squad.filter(|key| {
        !Subject::of(key).has(FINISHES) && !Subject::of(key).has(STANDINGS) && !Subject::of(key).is_known()
    });
    let is_event =
        |members: &Members| stage_of(members).is_some() || Subject::of(&label(members)).is_heading();
    let are_teams = word(at.key) == Some(Word::Team)
        || groups.len() > 1
            && !groups.iter().any(is_event)
            && groups.iter().all(|members| {
                texts(members).any(|(key, _)| matches!(word(key), Some(Word::Team | Word::Name)))
            });
    if let Some(key) = squad.filter(|_| are_teams) {
        let mut list =
            At { path: key, ..at }.list(walk::table(node, at.key, Kind::Ranking).map(|(_, table)| table));
        list.table.is_unordered = true;
        return lists.add(list);
    } else if groups.iter().take(50).any(is_ranked) {
        return Ok(());
    }
    for (index, item) in items.iter().enumerate() {
        let Some(members) = item.members() else { continue };
        let is_number = |(key, text): &(&str, &str)| {
            whole(text).is_some()
                && (listed(ROUNDS, &fold(key)) || matches!(word(key), Some(Word::Number | Word::Counter)))
        };
        let number = stage_of(members)
            .or_else(|| Some(texts(members).find(is_number).filter(|_| groups.len() > 1)?.1));
        let (path, context) = match (number, label(members)) {
            (Some(number), _) => (joined(at.path, number), format!("stage {number}")),
            (None, _) if groups.len() == 1 => (at.path.to_owned(), at.context.to_owned()),
            (None, label) if label.is_empty() => {
                (joined(at.path, &format!("#{}", index + 1)), at.context.to_owned())
            }
            (None, label) => (joined(at.path, &label), at.context.to_owned()),
        };
        gather(item, At { path: &path, key: "", context: &context }, lists)?;
    }
    Ok(())
}

/// What a group calls itself.
fn label(members: Members) -> String {
    let names = |key: &str| is_title_key(key) || fold(key).ends_with("name");
    texts(members).find(|(key, _)| names(key)).map(|(_, text)| clipped(text).to_owned()).unwrap_or_default()
}

/// Whether a list of people lies anywhere within an object, which then is no finisher itself.
fn holds_ranking(members: Members) -> bool {
    members.iter().any(|(key, value)| match value {
        Node::Text(_) => false,
        Node::Object(inner) => holds_ranking(inner),
        Node::List(items) => {
            let subject = Subject::of(key);
            let is_named = interest(Kind::Ranking, key).is_some() && word(key) != Some(Word::Team)
                || subject.has(FINISHES)
                || subject.has("gc general overall squad");
            let is_someone = |item: &Node| match item {
                Node::Text(text) => is_named && (!is_figure(text) || whole(text).is_some()),
                Node::Object(inner) => {
                    let names = inner.iter().any(|(key, _)| {
                        word(key).is_some_and(|word| word.names_someone() || word == Word::Bib)
                    });
                    names && (is_named || texts(inner).any(|(key, _)| is_place_header(key)))
                        || holds_ranking(inner)
                }
                Node::List(_) => is_named,
            };
            items.first().is_some_and(is_someone)
        }
    })
}

/// Whether each key is a finisher or a place: `{"1": "Ann"}`, `{"Ann": 12}` or `{"Ann": {"pos": 1}}`.
fn is_keyed_rows(members: Members) -> bool {
    let is_row = |(key, value): &(std::borrow::Cow<str>, Node)| match value {
        Node::Text(text) => {
            whole(key).is_some()
                || word(key).is_none() && key.starts_with(char::is_uppercase) && is_figure(text)
        }
        Node::Object(inner) => {
            podium_place(key).is_none()
                && !Subject::of(key).is_heading()
                && !holds_ranking(inner)
                && !texts(inner).any(|(key, _)| podium_place(key).is_some())
                && texts(inner)
                    .any(|(key, _)| is_place_header(key) || listed("time gap points score total", &fold(key)))
        }
        Node::List(_) => false,
    };
    members.len() > 1 && members.iter().all(is_row)
}

/// Adds what keys such as `winner`, `runner_up` and `yellow` say, and tells which members those were.
fn gather_podiums(members: Members, at: At, lists: &mut Lists) -> Result<Vec<bool>, ImportError> {
    type Podium<'n> = ((Option<Class>, Option<String>), Vec<&'n str>, Vec<(u32, &'n str)>);
    let mut podiums: Vec<Podium> = Vec::new();
    let mut used = vec![false; members.len()];
    for ((key, value), used) in members.iter().zip(&mut used).take(300) {
        let (subject, names) = (Subject::of(key), names_in(value));
        let is_leader = subject.class.is_some()
            && subject.is_heading()
            && word(key) != Some(Word::Team)
            && !matches!(value, Node::List(_))
            && names.iter().all(|name| !is_figure(name));
        let Some(place) = podium_place(key).or(is_leader.then_some(1)).filter(|_| !names.is_empty()) else {
            continue;
        };
        *used = true;
        let about = (subject.class, subject.stage);
        if !podiums.iter().any(|(other, ..)| *other == about) {
            podiums.push((about.clone(), Vec::new(), Vec::new()));
        }
        for (_, keys, rows) in podiums.iter_mut().filter(|(other, ..)| *other == about) {
            keys.push(key);
            // `winner` and `winner_bib` are one finisher twice.
            if !rows.iter().any(|(taken, _)| *taken == place) {
                rows.extend(names.iter().map(|name| (place, *name)));
            }
        }
    }
    // "first" alone is someone's first name.
    for (_, keys, rows) in podiums.into_iter().filter(|(_, keys, _)| keys[..] != ["first"]) {
        let table = pairs(["place", "name"], rows.into_iter().map(|(place, name)| (place.to_string(), name)));
        let path = joined(at.path, &keys.join(", "));
        lists.add(List { is_summary: true, ..At { path: &path, ..at }.list(table) })?;
    }
    Ok(used)
}

/// Whom a podium key's value names: one, or several who tie.
fn names_in<'n>(value: &'n Node) -> Vec<&'n str> {
    let one = |value: &'n Node| match value {
        Node::Object(members) if !holds_ranking(members) => {
            let is_name = |key: &str| {
                matches!(word(key), Some(Word::Name | Word::FullName | Word::Entrant | Word::Horse))
            };
            texts(members).find(|(key, _)| is_name(key)).map(|(_, name)| name)
        }
        other => other.text().filter(|text| {
            !matches!(*text, "true" | "false" | "TBD" | "TBC" | "TBA")
                && (!is_figure(text) || whole(text).is_some())
        }),
    };
    match value {
        Node::List(items) => items.iter().filter_map(one).collect(),
        other => one(other).into_iter().collect(),
    }
}

fn pairs<'n>(header: [&str; 2], rows: impl Iterator<Item = (String, &'n str)>) -> Result<Table, ImportError> {
    let mut table = Table::new(Origin::Keyed);
    table.push(0, header)?;
    rows.zip(1..).try_for_each(|((label, name), line)| table.push(line, [label.as_str(), name]))?;
    Ok(table)
}
