//! Reads a column for each player, with the picks below the name.

use super::answers::{Answer, Answers};
use super::error::SquadsNote;
use super::lookup::{Lookup, Seen};
use super::markers::{self, SquadPart};
use super::sheet::Sheet;
use super::survey::Column;
use super::words::{Label, is_reserve_mark, label};
use crate::error::RowFault;

/// The squads, if players head the columns. The first column may say what each row is.
pub fn read(sheet: &Sheet, survey: &[Column], lookup: &Lookup) -> Option<Answers> {
    let header = sheet.header?;
    let (first, rest) = survey.split_first()?;
    let names_rows = first
        .sample
        .iter()
        .filter(|cell| matches!(label(cell), Label::Pick | Label::Reserve) || lookup.see(cell) == Seen::Team)
        .count()
        * 2
        >= first.sample.len().max(1);
    let is_unnamed =
        first.heading.is_empty() || matches!(first.label, Label::Pick | Label::Bib | Label::Order);
    let labels = (names_rows && !first.has_named_entrants()
        || is_unnamed && (first.filled == 0 || first.counts_rows(sheet)))
    .then_some(first.at);
    let columns = if labels.is_some() { rest } else { survey };
    let headed = || columns.iter().filter(|column| !column.heading.is_empty());
    let is_name = |column: &&Column| {
        (column.label == Label::Unknown || names_rows && column.label == Label::Player)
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
    let mut sent = Answers::default();
    sent.notes.push(SquadsNote::PicksReadByColumn);
    // A name over two columns covers a bib and a name.
    let players: Vec<&[Column]> = columns.chunk_by(|_, next| next.heading.is_empty()).collect();
    sent.all = players.iter().map(|own| Answer::new(header.number, own[0].heading)).collect();
    let mut part = SquadPart::Picks;
    for line in &sheet.body {
        let said = labels.map_or("", |at| line.cell(at));
        let meaning = if is_reserve_mark(said) { Label::Reserve } else { label(said) };
        match meaning {
            Label::Reserve => part = SquadPart::Reserves,
            Label::Pick => part = SquadPart::Picks,
            Label::Joker | Label::Bib | Label::Unknown => {}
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
        for (Answer { squad, .. }, own) in sent.all.iter_mut().zip(&players) {
            let cells: Vec<&str> = own.iter().map(|column| line.cell(column.at)).collect();
            match (&cells[..], &own[..]) {
                ([stage, ..], _) if meaning == Label::Joker => markers::set_joker(squad, stage),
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
