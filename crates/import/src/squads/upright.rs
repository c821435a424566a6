//! Reads a column for each player, with the picks below the name.

use std::collections::HashSet;

use super::answers::{SquadAnswer, SquadAnswers};
use super::error::SquadsNote;
use super::lookup::{Expected, Lookup, Seen};
use super::markers::{self, SquadPart};
use super::sheet::describe;
use super::survey::SurveyedColumn;
use crate::error::RowFault;
use crate::layout::Layout;
use crate::text::questions::{HeaderQuestion, is_reserve_mark, label, stem};
use crate::text::vocabulary::word;
use HeaderQuestion::*;

/// The squads, if players head the columns. The first column may say what each row is.
pub fn read(sheet: &Layout, survey: &[SurveyedColumn], lookup: &Lookup) -> Option<SquadAnswers> {
    let header = sheet.header?;
    let (first, rest) = survey.split_first()?;
    let is_slot = |cell: &&&str| matches!(label(cell), Pick | Reserve) || lookup.see(cell) == Seen::Team;
    let names_rows = first.sample.iter().filter(is_slot).count() * 2 >= first.sample.len().max(1)
        || fits_only_upright(sheet, first, rest, lookup);
    let is_unnamed = first.heading.is_empty() || matches!(first.label, Pick | Bib | Order);
    let labels = (names_rows && !first.has_named_entrants()
        || is_unnamed && (first.filled == 0 || first.counts_rows(sheet)))
    .then_some(first.at);
    let columns = if labels.is_some() { rest } else { survey };
    let headed = || columns.iter().filter(|column| !column.heading.is_empty());
    let is_name = |column: &&SurveyedColumn| {
        (column.label == Unknown || names_rows && column.label == Player)
            && lookup.see(column.heading) != Seen::Team
            && column.heading.contains(char::is_alphabetic)
    };
    let fits = headed().filter(is_name).count() * 2 > headed().count()
        && columns.first().is_some_and(|column| {
            !column.heading.is_empty() && (labels.is_some() || is_name(&column) && column.has_entrants())
        })
        && (names_rows || columns.iter().all(|column| column.filled == 0 || !column.has_no_entrant()))
        && sheet.body.len() <= lookup.expected.most().saturating_mul(2).saturating_add(10);
    if !fits {
        return None;
    }
    let mut sent = SquadAnswers::default();
    sent.notes.push(SquadsNote::PicksReadByColumn);
    // A name over two columns covers a bib and a name.
    let (asides, players): (Vec<&[SurveyedColumn]>, Vec<_>) = columns
        .chunk_by(|_, next| next.heading.is_empty())
        .partition(|own| own[0].label == Aside && own[0].has_no_entrant());
    let columns = describe(sheet, asides.iter().map(|own| own[0].at), false);
    sent.notes.extend((!columns.is_empty()).then_some(SquadsNote::PicksColumnsIgnored { columns }));
    sent.all = players.iter().map(|own| SquadAnswer::new(header.number, own[0].heading)).collect();
    let mut part = SquadPart::Picks;
    for line in &sheet.body {
        let said = labels.map_or("", |at| line.cell(at));
        let meaning = if is_reserve_mark(said) { Reserve } else { label(said) };
        match meaning {
            Reserve => part = SquadPart::Reserves,
            Pick => part = SquadPart::Picks,
            Joker | Bib | Unknown => {}
            _ if lookup.see(said) == Seen::Team => {}
            _ => {
                sent.pass_over(line.number, said);
                continue;
            }
        }
        if line.is_lone() && is_reserve_mark(line.lead()) {
            part = SquadPart::Reserves;
            continue;
        }
        for (SquadAnswer { squad, .. }, own) in sent.all.iter_mut().zip(&players) {
            let cells: Vec<&str> = own.iter().map(|column| line.cell(column.at)).collect();
            match (&cells[..], &own[..]) {
                ([stage, ..], _) if meaning == Joker => markers::set_joker(squad, stage),
                ([cell], _) if is_reserve_mark(cell) && !lookup.see(cell).is_entrant() => {
                    part = SquadPart::Reserves
                }
                ([cell], _) => markers::add(squad, part, cell, true, lookup),
                ([bib, name], [left, right]) if left.has_numbers() && !right.has_numbers() => {
                    markers::add_pair(squad, part, bib, name, lookup)
                }
                ([name, bib], [left, right]) if right.has_numbers() && !left.has_numbers() => {
                    markers::add_pair(squad, part, bib, name, lookup)
                }
                _ => sent.faults.add(header.number, RowFault::RowWithoutPlayer { text: header.excerpt() }),
            }
        }
    }
    Some(sent)
}

/// Whether a squad's size shows that the first column says what each row is, in words that are not known.
fn fits_only_upright(
    sheet: &Layout,
    first: &SurveyedColumn,
    rest: &[SurveyedColumn],
    lookup: &Lookup,
) -> bool {
    let holding = || rest.iter().filter(|column| !column.has_no_entrant());
    let across: usize = holding().map(|column| column.per_cell).sum();
    let is_series =
        |texts: Vec<&str>| texts.windows(2).any(|pair| stem(pair[0]) == stem(pair[1]) && pair[0] != pair[1]);
    let Expected { count, .. } = lookup.expected;
    word(first.heading).is_none()
        && first.has_no_entrant()
        && holding().count() * 2 > rest.len()
        && holding().all(|column| column.per_cell == 1)
        && !is_series(holding().map(|column| column.heading).collect())
        && !(count..=lookup.expected.most()).contains(&across)
        && (count..=lookup.expected.most().saturating_add(2)).contains(&sheet.body.len())
        && first.sample.iter().collect::<HashSet<_>>().len() == first.sample.len()
}
