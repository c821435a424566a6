//! Recognises a table with a row for each pick.

use super::lookup::Expected;
use super::markers::SquadPart;
use super::sheet::cell;
use super::slots::PickSlot;
use super::survey::SurveyedColumn;
use crate::layout::Layout;
use crate::table::TableRow;
use crate::text::cell::is_blank;
use crate::text::number::whole;
use crate::text::questions::{HeaderQuestion, is_joker_word, is_reserve_mark, ordinal, ticked};
use HeaderQuestion::*;

/// The rows in which a mark for reserves is looked for.
const SAMPLE: usize = 300;

/// The columns that say more about each row's pick.
pub struct PickDetails<'s> {
    pub order: Option<usize>,
    /// Those that tell reserves from the others.
    pub roles: Vec<&'s SurveyedColumn<'s>>,
    pub team: Option<usize>,
}

/// The slots and the details, if each of the `players`' rows has one pick.
pub fn recognise<'s>(
    sheet: &Layout,
    players: usize,
    free: &[&'s SurveyedColumn<'s>],
    slots: &[PickSlot<'s>],
    expected: Expected,
) -> Option<(Vec<PickSlot<'s>>, PickDetails<'s>)> {
    let roles: Vec<&SurveyedColumn> =
        free.iter().copied().filter(|column| is_role(column, sheet, slots, expected)).collect();
    let mut slots = slots.to_vec();
    slots.retain(|slot| !roles.iter().any(|role| role.at == slot.column.at));
    let order =
        free.iter().find(|column| is_order(column, sheet, &slots, players, expected)).map(|column| column.at);
    slots.retain(|slot| Some(slot.column.at) != order);
    let is_plain =
        |slot: &PickSlot| slot.is_sure && slot.part == SquadPart::Picks && slot.column.has_entrants();
    if slots.iter().any(is_plain) {
        slots.retain(|slot| {
            is_plain(slot) || slot.part == SquadPart::Reserves || slot.is_sure && slot.column.is_numbered()
        });
    }
    let picks: Vec<&PickSlot> = slots.iter().filter(|slot| slot.part == SquadPart::Picks).collect();
    let team = free.iter().find(|column| column.label == Team && column.has_teams());
    let details = PickDetails { order, roles, team: team.map(|column| column.at) };
    matches!(picks[..], [only] if only.column.per_cell == 1).then_some((slots, details))
}

fn is_role(column: &SurveyedColumn, sheet: &Layout, slots: &[PickSlot], expected: Expected) -> bool {
    let is_rank = |cell: &str| whole(cell).is_some_and(|rank| rank as usize <= expected.reserves);
    let has_pick = |line: &TableRow| {
        slots
            .iter()
            .filter(|slot| slot.part == SquadPart::Picks)
            .flat_map(PickSlot::columns)
            .any(|at| !is_blank(line.cell(at)))
    };
    match column.label {
        Role => true,
        Scores => column.has_marks(),
        // Under "Reserve", a 1 beside a pick is a mark, and a 1 alone is a bib.
        Reserve => {
            column.sample.iter().all(|cell| ticked(cell).is_some() || is_reserve_mark(cell) || is_rank(cell))
                && sheet.body.iter().all(|line| is_blank(line.cell(column.at)) || has_pick(line))
        }
        _ if column.has_named_entrants() => false,
        _ => sheet.body.iter().take(SAMPLE).any(|line| is_reserve_mark(line.cell(column.at))),
    }
}

/// Whether a column counts each player's picks, although its numbers are also bibs.
fn is_order(
    column: &SurveyedColumn,
    sheet: &Layout,
    slots: &[PickSlot],
    players: usize,
    expected: Expected,
) -> bool {
    if !matches!(column.label, Pick | Bib | Unknown) || column.is_numbered() {
        return column.label == Order;
    }
    let is_paired = slots.iter().any(|slot| slot.names.is_some() && slot.columns().any(|at| at == column.at));
    let has_rival = slots
        .iter()
        .filter(|slot| slot.column.at != column.at && slot.part == SquadPart::Picks)
        .any(|slot| column.label != Bib || slot.column.label == Bib || !slot.is_bare_number());
    let is_rank = |cell: &&str| {
        cell.len() <= 12
            && (is_reserve_mark(cell) || ordinal(cell).is_some_and(|rank| rank as usize <= expected.most()))
    };
    // Each player has a first pick, and may have a first reserve.
    let firsts = || sheet.body.iter().filter(|line| ordinal(line.cell(column.at)) == Some(1)).count();
    has_rival
        && !is_paired
        && !column.has_marks()
        && column.sample.iter().all(is_rank)
        && (players.saturating_sub(1).max(1)..=2 * players).contains(&firsts())
}

impl PickDetails<'_> {
    /// The part of the squad that a row's pick goes in, and its number there.
    pub fn place(&self, line: &TableRow) -> (SquadPart, Option<u32>) {
        let order = cell(line, self.order);
        let reserve =
            self.roles.iter().map(|column| (column.label, line.cell(column.at))).find(|(label, cell)| {
                match label {
                    Reserve => ticked(cell) != Some(false),
                    Scores => ticked(cell) != Some(true),
                    _ => is_reserve_mark(cell),
                }
            });
        let part =
            if reserve.is_some() || is_reserve_mark(order) { SquadPart::Reserves } else { SquadPart::Picks };
        (part, ordinal(order).or_else(|| ordinal(reserve?.1)))
    }

    /// Whether a row holds the joker's stage in place of a pick.
    pub fn is_joker(&self, line: &TableRow) -> bool {
        self.roles.iter().map(|column| column.at).chain(self.order).any(|at| is_joker_word(line.cell(at)))
    }
}
