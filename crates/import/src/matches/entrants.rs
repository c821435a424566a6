//! The teams of a cup's fixtures, as a start list.

use std::collections::{HashMap, HashSet};

use super::ties::pair;
use zozketa_core::draw::{Entrant, Tier};
use zozketa_core::name::Name;
use zozketa_core::pool::names::{Country, country, fold};
use zozketa_core::pool::rows::{MatchRow, TeamRow};

/// What the spellings of one team share.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Country(Country),
    Words(String),
    Exact(String),
}

fn key(name: &str) -> Key {
    // "Spain (W)" and "Spain (M)" are two teams, as are "C" and "C++".
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || " .-'’&,".contains(c));
    match country(name) {
        Some(country) if is_plain => Key::Country(country),
        _ if is_plain => Key::Words(fold(name)),
        _ => Key::Exact(name.to_lowercase()),
    }
}

/// Each team once, as it is first spelled. The fixtures are given that spelling throughout.
pub fn teams(fixtures: &mut [MatchRow]) -> Vec<Entrant> {
    // Two that meet are two teams, however alike their names.
    let meeting = |[one, other]: [&str; 2]| Some(key(one)).filter(|shared| *shared == key(other));
    let rivals: HashSet<Key> = fixtures.iter().filter_map(pair).filter_map(meeting).collect();
    let mut entrants = Vec::new();
    let mut spellings: HashMap<Key, Name> = HashMap::new();
    for team in fixtures.iter_mut().flat_map(|row| &mut row.teams) {
        if let TeamRow::Named(text) = team
            && let Ok(name) = Name::parse(text)
        {
            let key = Some(key(text))
                .filter(|key| !rivals.contains(key))
                .unwrap_or_else(|| Key::Exact(name.caseless()));
            let first = spellings.entry(key).or_insert_with(|| {
                let (number, team, price, odds) = (None, None, None, None);
                entrants.push(Entrant {
                    number,
                    name: Some(name.clone()),
                    team,
                    tier: Tier::LEADERS,
                    price,
                    odds,
                });
                name
            });
            *text = first.to_string();
        }
    }
    entrants
}
