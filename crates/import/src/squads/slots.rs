//! Which columns hold picks.

use std::collections::HashSet;

use super::error::SquadsError;
use super::items::bibs;
use super::lookup::{Expected, Lookup, Seen};
use super::markers::SquadPart;
use super::sheet::describe;
use super::survey::SurveyedColumn;
use crate::layout::Layout;
use crate::table::Origin;
use crate::text::cell::is_blank;
use crate::text::questions::{HeaderQuestion, ordinal, stem};
use HeaderQuestion::*;

/// Where picks stand: in one column, or in one of bibs or given names and one of `names`.
#[derive(Clone, Copy)]
pub struct PickSlot<'s> {
    pub column: &'s SurveyedColumn<'s>,
    pub names: Option<usize>,
    pub part: SquadPart,
    /// Whether a header says that these are picks.
    pub is_sure: bool,
}

impl PickSlot<'_> {
    pub fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        [self.column.at].into_iter().chain(self.names)
    }

    pub fn is_bare_number(&self) -> bool {
        self.names.is_none() && self.column.has_numbers()
    }
}

/// Every one of the `free` columns that may hold picks.
pub fn find<'s>(
    sheet: &Layout,
    free: &[&'s SurveyedColumn<'s>],
    player: usize,
    lookup: &Lookup,
) -> Vec<PickSlot<'s>> {
    let expected = lookup.expected;
    let holding = || free.iter().filter(|column| column.has_entrants());
    let families: HashSet<String> =
        holding().filter(|column| column.is_numbered()).map(|column| stem(column.heading)).collect();
    let last = holding().next_back().map_or(0, |column| column.at);
    let headed = holding().filter(|column| matches!(column.label, Pick | Bib));
    let headed: usize = headed.map(|column| column.per_cell).sum();
    // Beside a full set of picks, "Favourite rider" is another question.
    let in_sets =
        holding().filter(|column| column.label == Pick && (column.is_numbered() || column.per_cell > 1));
    let has_full_set = in_sets.map(|column| column.per_cell).sum::<usize>() >= expected.count;
    let has_bibs = holding().any(|column| column.label == Bib);
    let header_width =
        sheet.header.filter(|_| sheet.table.origin == Origin::Separated).map(|header| header.width);
    let mut slots: Vec<PickSlot> = Vec::new();
    let mut supplied = 0;
    for &column in free {
        let slot = |part, is_sure| Some(PickSlot { column, names: None, part, is_sure });
        let picks = |is_sure| slot(SquadPart::Picks, is_sure);
        let is_list = column.has_entrants() && column.per_cell >= expected.count.max(2);
        let is_detail =
            column.has_teams() || column.has_marks() && !column.has_numbers() && !column.has_entrants();
        let leads_row = column.at < player && column.at < last && (player < last || column.label == Bib);
        // A merged header covers the columns to its right, and a row can run past its header.
        let covering = slots
            .last()
            .copied()
            .filter(|slot| (slot.column.at + 1..=column.at).all(|at| sheet.title(at).is_empty()));
        let given =
            || free.iter().copied().find(|other| other.label == FirstName && other.at + 1 == column.at);
        let found = match column.label {
            Time | StartTime | Email | Order | Role => None,
            // The question for the whole squad may mention its reserves, its budget or its joker.
            Reserve if is_list && column.per_cell > expected.reserves && headed == 0 => picks(true),
            Aside | Joker if is_list && column.heading.len() > 20 => picks(false),
            Reserve if !column.has_teams() => slot(SquadPart::Reserves, true),
            Aside | Joker | Reserve => None,
            Bib | Unknown if leads_row && column.counts_rows(sheet) => None,
            _ if is_detail => None,
            Pick | Bib if has_full_set && !column.is_numbered() && column.per_cell == 1 => {
                picks(false).filter(|_| !column.has_no_entrant())
            }
            Pick | Bib => picks(true),
            LastName if let Some(given) = given().filter(|_| column.has_entrants() && !has_bibs) => {
                slots.pop_if(|slot| slot.column.at == given.at);
                Some(PickSlot {
                    column: given,
                    names: Some(column.at),
                    part: SquadPart::Picks,
                    is_sure: true,
                })
            }
            _ if let Some(covering) = covering => {
                let is_beyond = column.at > last && supplied >= expected.most();
                let is_remark = column.has_no_entrant() && !column.mostly(|cell| cell.len() <= 4);
                slot(covering.part, covering.is_sure).filter(|_| !(is_beyond && is_remark))
            }
            _ if header_width.is_some_and(|width| column.at >= width) => None,
            _ if column.is_numbered() && families.contains(&stem(column.heading)) => {
                picks(headed < expected.count)
            }
            _ if lookup.see(column.heading) == Seen::Team => picks(true),
            _ if sheet.header.is_none() && column.at == player + 1 && column.has_numbers() => picks(false),
            _ if !column.has_entrants() => None,
            Unknown => picks(is_list && headed < expected.count && !column.heading.is_empty()),
            // "Name" or "Player" over entrants, but not "Who wins the race?".
            _ => picks(is_list || column.has_named_entrants() && column.heading.split(' ').count() <= 3),
        };
        supplied += found.map_or(0, |_| column.per_cell);
        slots.extend(found);
    }
    paired(&slots, sheet, lookup)
}

/// Joins each column of bibs to the column beside it that names the same entrants.
fn paired<'s>(slots: &[PickSlot<'s>], sheet: &Layout, lookup: &Lookup) -> Vec<PickSlot<'s>> {
    let go_together = |bibs: &SurveyedColumn, names: &SurveyedColumn| {
        if !bibs.has_numbers() || names.has_numbers() || names.per_cell > 1 {
            return false;
        }
        let are_headed_so = bibs.label == Bib && names.label != Bib;
        let share_number = bibs.is_numbered() && ordinal(bibs.heading) == ordinal(names.heading);
        let never_meet =
            || sheet.body.iter().all(|line| is_blank(line.cell(bibs.at)) || is_blank(line.cell(names.at)));
        are_headed_so && (share_number || slots.len() == 2 && never_meet())
            || bibs.agrees_with(names, sheet, lookup)
    };
    let mut pairs: Vec<PickSlot> = Vec::new();
    for slot in slots {
        let pair = pairs.last().filter(|last| last.names.is_none()).and_then(|last| {
            let (bibs, names) = if last.column.has_numbers() { (last, slot) } else { (slot, last) };
            go_together(bibs.column, names.column).then_some(PickSlot {
                column: bibs.column,
                names: Some(names.column.at),
                part: if last.part == SquadPart::Reserves { last.part } else { slot.part },
                is_sure: last.is_sure || slot.is_sure,
            })
        });
        if pair.is_some() {
            pairs.pop();
        }
        pairs.push(pair.unwrap_or(*slot));
    }
    pairs
}

/// The slots of a row for each player, in the order of a squad.
pub fn settle<'s>(
    slots: Vec<PickSlot<'s>>,
    sheet: &Layout,
    expected: Expected,
) -> Result<Vec<PickSlot<'s>>, SquadsError> {
    let (mut picks, mut reserves): (Vec<PickSlot>, Vec<PickSlot>) =
        vouched(slots, sheet, expected)?.into_iter().partition(|slot| slot.part == SquadPart::Picks);
    let number = |slot: &PickSlot| ordinal(slot.column.heading).filter(|_| slot.column.per_cell == 1);
    let is_family = |slots: &[PickSlot]| {
        let stems: HashSet<String> = slots.iter().map(|slot| stem(slot.column.heading)).collect();
        stems.len() == 1
            && slots
                .iter()
                .map(number)
                .collect::<Option<HashSet<_>>>()
                .is_some_and(|numbers| numbers.len() == slots.len())
    };
    if is_family(&reserves) {
        reserves.sort_by_key(number);
    }
    if is_family(&picks) {
        picks.sort_by_key(number);
        // Told by its column, a reserve cannot slip into a gap among the picks.
        let is_counted = picks.iter().zip(1..).all(|(slot, count)| number(slot) == Some(count));
        if is_counted && reserves.is_empty() && picks.len() <= expected.most() {
            picks.iter_mut().skip(expected.count).for_each(|slot| slot.part = SquadPart::Reserves);
        }
    }
    Ok([picks, reserves].concat())
}

/// The slots to use. A column that no header vouches for is used or left out
/// only if the size of a squad leaves no other reading.
fn vouched<'s>(
    mut slots: Vec<PickSlot<'s>>,
    sheet: &Layout,
    expected: Expected,
) -> Result<Vec<PickSlot<'s>>, SquadsError> {
    let supply = |test: fn(&PickSlot) -> bool| -> usize {
        let picks = slots.iter().filter(|slot| slot.part == SquadPart::Picks && test(slot));
        picks.map(|slot| slot.column.per_cell).sum()
    };
    let is_named = |slot: &PickSlot| slot.is_sure || !slot.is_bare_number();
    let (all, sure, named) = (supply(|_| true), supply(|slot| slot.is_sure), supply(is_named));
    if all == 0 {
        return Err(SquadsError::PicksFileWithoutPicks { columns: describe(sheet, 0..sheet.width, false) });
    }
    if sure == all || sheet.header.is_none() || all <= expected.count && (sure == 0 || named == all) {
        return Ok(slots);
    }
    let has_reserves = slots.iter().any(|slot| slot.part == SquadPart::Reserves);
    let most = if has_reserves { expected.count } else { expected.most() };
    // Where picks are written as names, a bare number answers some other question.
    let are_names =
        slots.iter().all(|slot| !slot.is_sure || !slot.column.mostly(|cell| bibs(cell).is_some()));
    if sure >= most || are_names && sure >= expected.count && sure == named {
        slots.retain(|slot| slot.is_sure);
    } else {
        let unclear = slots.iter().filter(|slot| !slot.is_sure).flat_map(PickSlot::columns);
        let columns = describe(sheet, unclear, true);
        return Err(SquadsError::PicksFileColumnsUnclear { columns, count: expected.count });
    }
    Ok(slots)
}
