//! What each column is for, in a table that has a column of players.

use std::collections::HashSet;

use super::error::{SquadsError, SquadsNote};
use super::long::{self, PickDetails};
use super::lookup::Lookup;
use super::markers::{self, SquadPart};
use super::sheet::{cell, describe};
use super::slots::{self, PickSlot};
use super::survey::SurveyedColumn;
use super::{grid, player};
use crate::columns::ColumnChoice;
use crate::layout::Layout;
use crate::table::{Origin, TableRow};
use crate::text::questions::{HeaderQuestion, label};
use crate::{Field, ImportError};
use HeaderQuestion::*;
use zozketa_core::limits;
use zozketa_core::pool::rows::SquadRow;

#[derive(Default)]
pub struct PickColumns<'s> {
    player: Vec<usize>,
    pub slots: Vec<PickSlot<'s>>,
    /// Columns of marks, each with the entrant that heads it.
    pub marks: Vec<(usize, &'s str)>,
    joker: Option<usize>,
    pub stamp: Option<usize>,
    pub email: Option<usize>,
    /// What players call their squads.
    pub title: Option<usize>,
    /// Present if each row is one pick.
    pub details: Option<PickDetails<'s>>,
    ignored: Vec<usize>,
}

impl<'s> PickColumns<'s> {
    pub fn new(
        sheet: &Layout<'s>,
        survey: &'s [SurveyedColumn<'s>],
        lookup: &Lookup,
    ) -> Result<Self, SquadsError> {
        let expected = lookup.expected;
        let player = player::columns(sheet, survey)?;
        let free: Vec<&SurveyedColumn> =
            survey.iter().filter(|column| column.filled > 0 && !player.contains(&column.at)).collect();
        let first = |test: &dyn Fn(&SurveyedColumn) -> bool| {
            free.iter().find(|column| test(column)).map(|column| column.at)
        };
        let labelled = |label| first(&|column| column.label == label);
        let is_joker =
            |column: &SurveyedColumn| column.label == Joker && column.per_cell < expected.count.max(2);
        // "Joker?" may be asked before its stage.
        let joker = first(&|column| is_joker(column) && !column.has_marks()).or_else(|| first(&is_joker));
        let mut mapping = Self {
            marks: grid::across(&free, lookup),
            joker: sheet.column(Field::Event).or(joker).filter(|_| expected.joker),
            stamp: labelled(Time).or(labelled(StartTime)),
            email: labelled(Email),
            title: first(&|column| column.label == Team && !column.has_teams() && !column.has_entrants()),
            player,
            ..Self::default()
        };
        if mapping.marks.is_empty() {
            mapping.find_slots(sheet, &free, lookup)?;
        }
        let details = mapping.details.iter().flat_map(|details| {
            details.roles.iter().map(|column| column.at).chain(details.order).chain(details.team)
        });
        let marks = mapping.marks.iter().map(|(at, _)| *at);
        let used: HashSet<usize> = mapping
            .slots
            .iter()
            .flat_map(PickSlot::columns)
            .chain(marks)
            .chain(details)
            .chain(mapping.joker)
            .collect();
        mapping.ignored = free.iter().map(|column| column.at).filter(|at| !used.contains(at)).collect();
        Ok(mapping)
    }

    fn find_slots(
        &mut self,
        sheet: &Layout,
        free: &[&'s SurveyedColumn<'s>],
        lookup: &Lookup,
    ) -> Result<(), SquadsError> {
        let is_absent = |field| sheet.columns.choice(field) == Some(&ColumnChoice::Absent);
        let is_open = |column: &&SurveyedColumn| {
            Some(column.at) != self.joker
                && !is_absent(if column.has_numbers() { Field::Number } else { Field::Name })
        };
        let open: Vec<&SurveyedColumn> = free.iter().copied().filter(is_open).collect();
        let mut found = slots::find(sheet, &open, self.player.first().copied().unwrap_or_default(), lookup);
        let named = [sheet.column(Field::Number), sheet.column(Field::Name)];
        let mut named = named.into_iter().flatten();
        if let Some(column) = named.next().and_then(|at| free.iter().find(|column| column.at == at)) {
            found.retain(|other| other.part == SquadPart::Reserves && other.column.at != column.at);
            found.insert(0, PickSlot { column, names: named.next(), part: SquadPart::Picks, is_sure: true });
        }
        let players = sheet.body.iter().map(|line| self.player(line)).filter(|name| !name.is_empty());
        let players = players.collect::<HashSet<_>>().len();
        if players > limits::PLAYERS {
            return Err(ImportError::ListTooManyPlayers { limit: limits::PLAYERS }.into());
        }
        let expected = lookup.expected;
        let may_be_second_answer = expected.most() == 1 || expected.count == 1 && self.stamp.is_some();
        if players < sheet.body.len()
            && !may_be_second_answer
            && let Some((found, mut details)) = long::recognise(sheet, players, free, &found, expected)
        {
            details.team = sheet.column(Field::Team).or(details.team).filter(|_| !is_absent(Field::Team));
            (self.slots, self.details) = (found, Some(details));
        } else {
            self.slots = slots::settle(found, sheet, lookup.expected)?;
        }
        Ok(())
    }

    /// A row's player, who is empty if it names none.
    pub fn player(&self, line: &TableRow) -> String {
        let parts = self.player.iter().map(|at| cell(line, Some(*at))).filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(" ")
    }

    /// Adds what a row's slots hold, and its joker.
    pub fn fill(&self, squad: &mut SquadRow, line: &TableRow, lookup: &Lookup) {
        let is_shared = self.details.is_some()
            || self.slots.iter().filter(|slot| slot.part == SquadPart::Picks).nth(1).is_some();
        for slot in &self.slots {
            let text = line.cell(slot.column.at);
            let is_squad = !is_shared && slot.part == SquadPart::Picks && lookup.expected.count > 1;
            match slot.names {
                Some(names) => markers::add_pair(squad, slot.part, text, line.cell(names), lookup),
                None => markers::add(squad, slot.part, text, slot.column.per_cell == 1 && !is_squad, lookup),
            }
        }
        markers::set_joker(squad, cell(line, self.joker));
    }

    pub fn notes(&self, sheet: &Layout) -> Vec<SquadsNote> {
        use SquadsNote::*;
        let of = |part| self.slots.iter().filter(move |slot| slot.part == part).flat_map(PickSlot::columns);
        let roles = self.details.iter().flat_map(|details| &details.roles).map(|column| column.at);
        let order = self.details.iter().filter_map(|details| details.order);
        let note = |columns: Vec<usize>, note: fn(Vec<String>) -> SquadsNote| {
            (!columns.is_empty()).then(|| note(describe(sheet, columns, true)))
        };
        let ignored = describe(sheet, self.ignored.iter().copied(), self.ignored.len() > 12);
        // Without a known word, it might have been a player's row.
        let is_assumed = |header: &TableRow| {
            sheet.table.origin != Origin::Keyed && header.filled().all(|cell| label(cell) == Unknown)
        };
        let notes = [
            note(self.player.clone(), |columns| PlayersReadFrom { columns }),
            note(of(SquadPart::Picks).collect(), |columns| PicksReadFrom { columns }),
            (!self.marks.is_empty()).then_some(PicksReadFromMarks),
            note(of(SquadPart::Reserves).chain(roles).collect(), |columns| ReservesReadFrom { columns }),
            note(self.joker.into_iter().collect(), |columns| JokerReadFrom { columns }),
            note(order.collect(), |columns| PicksOrderedBy { columns }),
            (!ignored.is_empty()).then_some(PicksColumnsIgnored { columns: ignored }),
            sheet.header.filter(is_assumed).map(|header| PicksHeaderAssumed { line: header.number }),
        ];
        notes.into_iter().flatten().collect()
    }
}
