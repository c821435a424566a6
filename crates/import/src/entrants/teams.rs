//! Makes one team of a name's several spellings, so that it has one leader.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::raw::RawEntrant;
use crate::error::{Faults, RowFault};
use crate::text::cell::is_error;
use zozketa_core::draw::Entrant;
use zozketa_core::name::{Name, excerpt};

/// Gives each entrant its team's commonest spelling, and returns each one's team as a number.
pub fn assign(entries: &[RawEntrant], entrants: &mut [Entrant], faults: &mut Faults) -> Vec<Option<usize>> {
    let runs = || entries.chunk_by(|one, next| one.team == next.team);
    let mut uses: HashMap<&str, usize> = HashMap::new();
    runs().for_each(|run| *uses.entry(run[0].team).or_default() += run.len());
    let mut spellings: Vec<(&str, usize)> = uses.into_iter().collect();
    spellings.sort_unstable_by_key(|(written, uses)| (Reverse(*uses), *written));

    let mut teams: HashMap<String, (usize, Name)> = HashMap::new();
    let mut read = |written: &str| match written {
        "" => Ok(None),
        _ if is_error(written) => Err(RowFault::RowBadName { text: excerpt(written) }),
        _ => {
            let (name, next) = (Name::parse(written)?, teams.len());
            Ok(Some(teams.entry(key(&name)).or_insert((next, name)).clone()))
        }
    };
    let known: HashMap<&str, _> =
        spellings.into_iter().map(|(written, _)| (written, read(written))).collect();
    let give = |(entry, entrant): (&RawEntrant, &mut Entrant)| {
        let (number, name) = faults.keep(entry.line, known.get(entry.team)?.clone())??;
        entrant.team = Some(name);
        Some(number)
    };
    entries.iter().zip(entrants).map(give).collect()
}

/// What spellings share when they differ only in case, spaces, dashes, apostrophes or a final stop.
fn key(name: &Name) -> String {
    let mut key = name.caseless();
    key.retain(|c| !matches!(c, ' ' | '-' | '‐' | '‑' | '–' | '—' | '\'' | '’'));
    key.truncate(key.trim_end_matches('.').len());
    key
}
