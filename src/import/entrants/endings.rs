//! What follows the name on a pasted line: a team, a country or odds.

use std::borrow::Cow;
use std::collections::HashSet;

use super::Entry;
use crate::import::cell::{is_code, is_figure};

/// A way to cut a line into a name and its ending.
type Way = fn(&str) -> Option<(&str, &str)>;

/// A pasted name is always a part of the file's text.
fn written<'t>(entry: &Entry<'t>) -> &'t str {
    match entry.name {
        Cow::Borrowed(text) => text,
        Cow::Owned(_) => "",
    }
}

/// Drops what follows the name in `Red Fern 5/1`, if every line ends so.
pub fn drop_odds(entries: &mut [Entry]) {
    let cut = |entry: &Entry| {
        let (name, last) = written(entry).rsplit_once(' ')?;
        (last.contains('/') && last.len() > 2 && is_figure(last))
            .then_some(name.trim_end_matches([' ', '-', ',']).len())
    };
    if let Some(lengths) = entries.iter().map(cut).collect::<Option<Vec<_>>>() {
        for (entry, length) in entries.iter_mut().zip(lengths) {
            entry.name = written(entry)[..length].into();
        }
    }
}

/// Takes the team from `Ann Lee (Reds)` or `Ann Lee - Reds`, if every line ends so and teams repeat.
/// A country's code is dropped instead.
pub fn split_off_teams<'t>(entries: &mut [Entry<'t>]) {
    let ways: [Way; 6] = [
        |text| text.split_once(" - "),
        |text| text.split_once(" – "),
        |text| text.split_once(" — "),
        |text| text.strip_suffix(')')?.split_once(" (").filter(|(_, team)| !team.contains(") ")),
        |text| text.rsplit_once(','),
        |text| text.rsplit_once(';'),
    ];
    for way in ways {
        let cut = |entry: &Entry<'t>| {
            way(written(entry)).filter(|(name, _)| name.matches('(').count() == name.matches(')').count())
        };
        let Some(halves) = entries.iter().map(cut).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let distinct = halves.iter().map(|(_, team)| team.trim()).collect::<HashSet<_>>().len();
        let runs = halves.chunk_by(|one, next| one.1 == next.1).count();
        let are_codes = halves.iter().all(|(_, team)| is_code(team.trim()));
        let are_teams = entries.iter().all(|entry| entry.team.is_empty())
            && distinct * 3 <= halves.len() * 2
            && (!are_codes || runs == distinct && distinct > 1);
        if are_teams || are_codes {
            for (entry, (name, team)) in entries.iter_mut().zip(halves) {
                entry.name = name.into();
                if are_teams {
                    entry.team = team.trim();
                }
            }
        }
    }
}
