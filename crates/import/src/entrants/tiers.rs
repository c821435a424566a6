//! Each entrant's tier: from the file if it says, or else from the teams.

use super::raw::RawEntrant;
use crate::Field;
use crate::error::{Faults, RowFault};
use crate::layout::Layout;
use crate::text::cell;
use crate::text::number::whole;
use crate::text::vocabulary::{self, HeaderWord, fold, listed};
use zozketa_core::draw::{Entrant, Tier};
use zozketa_core::name::excerpt;

pub fn assign(
    layout: &Layout,
    entries: &[RawEntrant],
    teams: &[Option<usize>],
    entrants: &mut [Entrant],
    faults: &mut Faults,
) {
    let written = || entries.iter().map(|entry| entry.tier).filter(|tier| !tier.is_empty());
    if written().next().is_none() {
        return by_team(teams, entrants);
    }
    let word =
        layout.column(Field::Tier).or(layout.column(Field::Leader)).and_then(|column| layout.word(column));
    let are_marks = layout.column(Field::Tier).is_none() && layout.column(Field::Leader).is_some()
        || matches!(word, Some(HeaderWord::Leader | HeaderWord::Role))
        || written().all(|text| mark(text).is_some()) && written().any(|text| cell::tier(text).is_none());
    // A leader column may name each team's leader on every row, or give every role.
    let is_own = |entry: &RawEntrant| {
        !entry.tier.is_empty() && (fold(entry.tier) == fold(&entry.name) || entry.tier == entry.number)
    };
    let names_leaders = are_marks
        && written().any(|text| mark(text).is_none())
        && entries.iter().any(|entry| is_own(entry) && mark(entry.tier).is_none());
    let are_roles = are_marks && written().any(|text| listed(vocabulary::LEADERS, &fold(text)));
    let read = |entry: &RawEntrant| {
        if !are_marks {
            return cell::tier(entry.tier).map(Tier);
        }
        let leads =
            if names_leaders { is_own(entry) } else { mark(entry.tier).or(are_roles.then_some(false))? };
        Some(if leads { Tier::LEADERS } else { Tier::OTHERS })
    };
    let tiers: Vec<Option<Tier>> = entries.iter().map(read).collect();
    let unseeded = Tier(tiers.iter().flatten().map(|tier| tier.0.saturating_add(1)).max().unwrap_or(1));
    for ((entry, entrant), tier) in entries.iter().zip(entrants).zip(tiers) {
        if tier.is_none() && !entry.tier.is_empty() {
            faults.add(entry.line, RowFault::RowBadTier { text: excerpt(entry.tier) });
        }
        entrant.tier = tier.unwrap_or(unseeded);
    }
}

/// Whether a cell marks a leader, if it says either.
pub fn mark(text: &str) -> Option<bool> {
    if matches!(text.trim_end_matches('\u{fe0f}'), "*" | "✓" | "✔" | "✅" | "★" | "⭐" | "©") {
        return Some(true);
    }
    let key = whole(text).map_or_else(|| fold(text), |number| number.to_string());
    if listed(vocabulary::YES, &key) || listed(vocabulary::LEADERS, &key) {
        Some(true)
    } else {
        (text.is_empty() || listed(vocabulary::NO, &key)).then_some(false)
    }
}

/// Each team's lowest bib leads it, or its first row. Without teams there is one tier.
fn by_team(teams: &[Option<usize>], entrants: &mut [Entrant]) {
    let Some(last) = teams.iter().flatten().max() else {
        return;
    };
    let mut leaders = vec![None; last + 1];
    for (index, (entrant, team)) in entrants.iter_mut().zip(teams).enumerate() {
        entrant.tier = Tier::OTHERS;
        if let Some(team) = team {
            let claim = (entrant.number, index);
            leaders[*team] = Some(leaders[*team].map_or(claim, |leader| claim.min(leader)));
        }
    }
    for (_, index) in leaders.into_iter().flatten() {
        entrants[index].tier = Tier::LEADERS;
    }
}
