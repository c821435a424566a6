//! Keys that each name a finisher: `winner`, `runner_up`, `gc_third`, `yellow`.

use super::keys::{Members, texts};
use super::node::Node;
use crate::table::COLUMNS;
use crate::text::cell::is_figure;
use crate::text::labels::podium_place;
use crate::text::number::whole;
use crate::text::subject::EventLabel;
use crate::text::vocabulary::{HeaderWord, word};

pub struct PodiumKey<'n> {
    pub key: &'n str,
    /// The first key that is about the same result.
    pub list: &'n str,
    pub place: u32,
    pub name: &'n Node<'n>,
}

pub fn read<'n>(members: Members<'n>) -> Vec<PodiumKey<'n>> {
    let mut found: Vec<PodiumKey> = Vec::new();
    let mut results: Vec<(EventLabel, &str)> = Vec::new();
    // Beside `"1": "Ann"`, any key with a name is an event.
    let are_events = texts(members).any(|(key, _)| key == "1");
    for (key, value) in members.iter().take(COLUMNS) {
        let subject = EventLabel::of(key);
        let names_event = subject.class.is_some() || subject.stage_label().is_some();
        let is_event = are_events || whole(key).is_some() || names_event && subject.is_heading();
        let is_leader = is_event && word(key) != Some(HeaderWord::Team) && !matches!(value, Node::List(_));
        // "first" is more often someone's first name.
        let is_given_name = key == "first" && texts(members).any(|(other, _)| other == "last");
        let place = podium_place(key).filter(|_| !is_given_name);
        let Some(own) = place.or(is_leader.then_some(1)) else { continue };
        let same =
            results.iter().find(|(other, _)| (other.class, &other.stage) == (subject.class, &subject.stage));
        let list = same.filter(|_| place.is_some() || names_event).map_or(&**key, |(_, list)| list);
        results.push((subject, list));
        // `winner` and `winner_bib` are one finisher twice.
        if found.iter().any(|other| (other.list, other.place) == (list, own)) {
            continue;
        }
        let tied = if let Node::List(items) = value { items } else { std::slice::from_ref(value) };
        // Under `points`, a number is no bib.
        let takes_bibs = place.is_some() || whole(key).is_some();
        let names = tied.iter().take(COLUMNS).filter_map(|one| name(one, takes_bibs));
        found.extend(names.map(|name| PodiumKey { key, list, place: own, name }));
    }
    found
}

fn name<'n>(value: &'n Node<'n>, takes_bibs: bool) -> Option<&'n Node<'n>> {
    let is_name = |key: &str| {
        matches!(
            word(key),
            Some(HeaderWord::Name | HeaderWord::FullName | HeaderWord::Entrant | HeaderWord::Horse)
        )
    };
    match value {
        Node::Text(text) if matches!(&**text, "true" | "false" | "TBD" | "TBC" | "TBA") => None,
        Node::Text(text) => (!is_figure(text) || takes_bibs && whole(text).is_some()).then_some(value),
        Node::Object(members) if !members.iter().any(|(_, inner)| matches!(inner, Node::List(_))) => {
            members.iter().find(|(key, inner)| is_name(key) && inner.text().is_some()).map(|(_, inner)| inner)
        }
        _ => None,
    }
}
