//! Makes one team of a name's several spellings, so that it has one leader.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::raw::Entry;
use crate::error::{Faults, RowFault};
use crate::text::cell::is_error;
use zozketa_core::draw::Entrant;
use zozketa_core::name::{Name, excerpt};

struct Spelling {
    name: Name,
    team: usize,
    uses: usize,
}

/// Gives each entrant its team's commonest spelling, and returns each one's team as a number.
pub fn assign(entries: &[Entry], entrants: &mut [Entrant], faults: &mut Faults) -> Vec<Option<usize>> {
    let mut spellings: Vec<Spelling> = Vec::new();
    let mut known: HashMap<&str, usize> = HashMap::new();
    let mut by_key: HashMap<String, usize> = HashMap::new();
    let mut last: Option<(&str, usize)> = None;
    let mut read = |written| -> Result<usize, RowFault> {
        // A team's riders usually come together, which spares most of the hashing.
        let repeated = last.filter(|(team, _)| *team == written).map(|(_, index)| index);
        let index = match repeated.or_else(|| known.get(written).copied()) {
            Some(index) => index,
            None if is_error(written) => {
                return Err(RowFault::RowBadName { text: excerpt(written) });
            }
            None => {
                let name = Name::parse(written)?;
                let next = by_key.len();
                let team = *by_key.entry(key(&name)).or_insert(next);
                known.insert(written, spellings.len());
                spellings.push(Spelling { name, team, uses: 0 });
                spellings.len() - 1
            }
        };
        last = Some((written, index));
        spellings[index].uses += 1;
        Ok(spellings[index].team)
    };
    let teams: Vec<Option<usize>> = entries
        .iter()
        .map(|entry| match entry.team {
            "" => None,
            written => faults.keep(entry.line, read(written)),
        })
        .collect();
    spellings
        .sort_unstable_by(|a, b| (a.team, Reverse(a.uses), &a.name).cmp(&(b.team, Reverse(b.uses), &b.name)));
    spellings.dedup_by_key(|spelling| spelling.team);
    for (entrant, team) in entrants.iter_mut().zip(&teams) {
        entrant.team = team.map(|team| spellings[team].name.clone());
    }
    teams
}

/// What spellings share when they differ only in case, spaces, dashes, apostrophes or a final stop.
fn key(name: &Name) -> String {
    let mut key = name.caseless();
    key.retain(|c| !matches!(c, ' ' | '-' | '‐' | '‑' | '–' | '—' | '\'' | '’'));
    key.truncate(key.trim_end_matches('.').len());
    key
}
