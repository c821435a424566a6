//! Reads a grid of entrants by players, with a mark for each pick.

use super::answers::{SquadAnswer, SquadAnswers};
use super::error::SquadsNote;
use super::lookup::Lookup;
use super::markers::{self, SquadPart};
use super::sheet::describe;
use super::survey::SurveyedColumn;
use crate::error::RowFault;
use crate::layout::Layout;
use crate::text::cell::is_blank;
use crate::text::number::whole;
use crate::text::questions::{HeaderQuestion, is_reserve_mark, label, ordinal, ticked};
use crate::text::vocabulary::{HeaderWord, word};
use HeaderQuestion::*;
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::rows::SquadRow;

/// Picks that may each have a number, which orders them.
#[derive(Default)]
pub struct OrderedPicks(Vec<(SquadPart, Option<u32>, Mention)>);

impl OrderedPicks {
    pub fn push(&mut self, part: SquadPart, rank: Option<u32>, pick: Mention) {
        self.0.push((part, rank, pick));
    }

    /// Anything but a plain no is a pick, so that a stray mark is refused as one too many.
    pub fn add(&mut self, mark: &str, pick: impl FnOnce() -> Mention) {
        if ticked(mark) != Some(false) {
            let part = if is_reserve_mark(mark) { SquadPart::Reserves } else { SquadPart::Picks };
            self.push(part, ordinal(mark), pick());
        }
    }

    pub fn fill(mut self, squad: &mut SquadRow) {
        self.0.sort_by_key(|(_, rank, _)| rank.unwrap_or(u32::MAX));
        self.0.into_iter().for_each(|(part, _, pick)| part.of(squad).push(pick));
    }
}

fn is_mark(cell: &str, lookup: &Lookup) -> bool {
    ticked(cell).is_some()
        || is_reserve_mark(cell)
        || whole(cell).is_some_and(|rank| rank as usize <= lookup.expected.most())
}

/// The columns of marks that entrants head, as in `Arana` or `Your riders [Arana]`.
pub fn across<'s>(free: &[&SurveyedColumn<'s>], lookup: &Lookup) -> Vec<(usize, &'s str)> {
    let entrant = |column: &SurveyedColumn<'s>| {
        let inner = column.heading.strip_suffix(']').and_then(|heading| heading.split_once('['));
        inner.map_or(column.heading, |(_, entrant)| entrant)
    };
    let is_marks = |column: &&&SurveyedColumn<'s>| {
        column.mostly(|cell| is_mark(cell, lookup))
            && (column.has_marks() || whole(column.heading).is_none())
            && (label(entrant(column)) == Unknown || lookup.see(entrant(column)).is_entrant())
    };
    let marks: Vec<_> = free.iter().filter(is_marks).map(|column| (column.at, entrant(column))).collect();
    let entrants = marks.iter().filter(|(_, entrant)| lookup.see(entrant).is_entrant()).count();
    let is_grid = entrants >= lookup.expected.count.max(2) && entrants * 2 > marks.len();
    if is_grid { marks } else { Vec::new() }
}

/// The squads, if each row is an entrant and each column of marks a player.
pub fn down(sheet: &Layout, survey: &[SurveyedColumn], lookup: &Lookup) -> Option<SquadAnswers> {
    let header = sheet.header?;
    let names = survey.iter().find(|column| column.has_named_entrants() && column.per_cell == 1);
    let is_player = |column: &&SurveyedColumn| {
        let is_name = matches!(column.label, Unknown | Player | Team) && word(column.heading).is_none();
        let are_marks = column
            .mostly(|cell| is_mark(cell, lookup) && (names.is_some() || whole(cell).is_none_or(|n| n <= 1)));
        is_name && !column.heading.is_empty() && (column.filled == 0 || are_marks)
    };
    let (players, others): (Vec<&SurveyedColumn>, Vec<&SurveyedColumn>) = survey.iter().partition(is_player);
    let first = players.first()?.at;
    let bibs = others.iter().find(|column| {
        let is_bibs = column.label == Bib || names.is_none() && column.at < first;
        is_bibs && column.has_numbers() && column.has_entrants()
    });
    let entrants = names.or(bibs.copied()).filter(|column| column.at < first)?;
    // Beside names, numbers that do not agree with them only count the rows.
    let bibs = bibs
        .filter(|bibs| names.is_some() && bibs.agrees_with(entrants, sheet, lookup))
        .map(|column| column.at);
    let is_foreign = |column: &&SurveyedColumn| {
        let is_text =
            column.filled > 0 && !column.has_teams() && !column.has_entrants() && !column.has_numbers();
        column.at != entrants.at
            && (is_text
                && matches!(column.label, Player | Name | OwnName | Unknown)
                && word(column.heading) != Some(HeaderWord::Country)
                || column.has_named_entrants() && !matches!(column.label, FirstName | LastName | Team))
    };
    let is_sparse = players.iter().any(|column| column.filled < sheet.body.len() || column.has_marks());
    if others.iter().any(is_foreign) || !is_sparse || players.iter().all(|column| column.filled == 0) {
        return None;
    }
    let mut sent = SquadAnswers::default();
    let mut marked: Vec<OrderedPicks> = players.iter().map(|_| OrderedPicks::default()).collect();
    sent.all = players.iter().map(|column| SquadAnswer::new(header.number, column.heading)).collect();
    for line in &sheet.body {
        let (bib, name) = (bibs.map_or("", |at| line.cell(at)), line.cell(entrants.at));
        let marks = players.iter().map(|column| line.cell(column.at));
        if label(line.lead()) == Joker && !lookup.see(name).is_entrant() {
            sent.all
                .iter_mut()
                .zip(marks)
                .for_each(|(answer, stage)| markers::set_joker(&mut answer.squad, stage));
        } else if matches!(label(line.lead()), Aside | Email) && !lookup.see(name).is_entrant() {
            sent.pass_over(line.number, line.lead());
        } else if is_blank(bib) && is_blank(name) {
            if marks.clone().any(|mark| ticked(mark) != Some(false)) {
                sent.faults.add(line.number, RowFault::RowWithoutName { text: line.excerpt() });
            }
        } else {
            let pick = Mention::typed(format!("{bib} {name}").trim());
            marked.iter_mut().zip(marks).for_each(|(marked, mark)| marked.add(mark, || pick.clone()));
        }
    }
    sent.all.iter_mut().zip(marked).for_each(|(answer, marked)| marked.fill(&mut answer.squad));
    sent.notes = vec![SquadsNote::PicksReadByColumn, SquadsNote::PicksReadFromMarks];
    let ignored = others.iter().map(|column| column.at).filter(|at| *at != entrants.at && Some(*at) != bibs);
    let columns = describe(sheet, ignored, false);
    sent.notes.extend((!columns.is_empty()).then_some(SquadsNote::PicksColumnsIgnored { columns }));
    Some(sent)
}
