//! Reads a table that has a column of players.

use std::collections::HashMap;

use super::answers::{SquadAnswer, SquadAnswers};
use super::grid::OrderedPicks;
use super::long::PickDetails;
use super::lookup::Lookup;
use super::mapping::PickColumns;
use super::markers::{self, SquadPart};
use super::sheet::cell;
use super::slots::PickSlot;
use crate::error::RowFault;
use crate::layout::Layout;
use crate::table::{Origin, TableRow};
use crate::text::pasted::is_total;
use zozketa_core::name::Name;
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::rows::SquadRow;

pub fn read(sheet: &Layout, mapping: &PickColumns, lookup: &Lookup) -> SquadAnswers {
    let mut sent = SquadAnswers::default();
    sent.notes = mapping.notes(sheet);
    // Cells past the header are more picks if picks end the row. Otherwise the row has slipped.
    let ends_with_picks = |header: &TableRow| {
        mapping.details.is_none()
            && mapping.slots.iter().any(|slot| slot.columns().any(|at| at + 1 == header.reach()))
    };
    if let Some(header) =
        sheet.header.filter(|header| sheet.table.origin == Origin::Separated && !ends_with_picks(header))
    {
        for line in sheet.body.iter().filter(|line| line.reach() > header.width) {
            sent.faults.add(line.number, RowFault::RowTooWide { text: line.excerpt() });
        }
    }
    match &mapping.details {
        Some(details) => read_picks(sheet, mapping, details, lookup, &mut sent),
        None => sheet.body.iter().for_each(|line| read_player(line, mapping, lookup, &mut sent)),
    }
    sent
}

fn read_player(line: &TableRow, mapping: &PickColumns, lookup: &Lookup, sent: &mut SquadAnswers) {
    let mut answer = SquadAnswer {
        stamp: cell(line, mapping.stamp).to_owned(),
        email: cell(line, mapping.email).to_owned(),
        title: cell(line, mapping.title).to_owned(),
        ..SquadAnswer::new(line.number, &mapping.player(line))
    };
    mapping.fill(&mut answer.squad, line, lookup);
    let mut marked = OrderedPicks::default();
    mapping.marks.iter().for_each(|(at, entrant)| marked.add(line.cell(*at), || Mention::typed(entrant)));
    marked.fill(&mut answer.squad);
    if !answer.squad.player.is_empty() {
        sent.all.push(answer);
    } else if answer.squad.picks.is_empty() && answer.squad.reserves.is_empty() {
        sent.pass_over(line.number, &line.excerpt());
    } else {
        sent.faults.add(line.number, RowFault::RowWithoutPlayer { text: line.excerpt() });
    }
}

fn read_picks(
    sheet: &Layout,
    mapping: &PickColumns,
    details: &PickDetails,
    lookup: &Lookup,
    sent: &mut SquadAnswers,
) {
    // Only merged cells leave most rows without a player; elsewhere a blank is a slip.
    let blanks = sheet.body.iter().filter(|line| mapping.player(line).is_empty()).count();
    let is_merged = blanks * 3 >= sheet.body.len();
    let mut places = HashMap::new();
    let mut ranked: Vec<OrderedPicks> = Vec::new();
    let mut above = None;
    for line in &sheet.body {
        let name = mapping.player(line);
        let mut row = SquadRow::default();
        mapping.fill(&mut row, line, lookup);
        if row == SquadRow::default() && (name.is_empty() || is_total(&name)) {
            sent.pass_over(line.number, &line.excerpt());
            continue;
        }
        if !name.is_empty() {
            let key = Name::parse(&name).map_or_else(|_| name.clone(), |name| name.caseless());
            above = Some(*places.entry(key).or_insert_with(|| {
                sent.all.push(SquadAnswer::new(line.number, &name));
                ranked.push(OrderedPicks::default());
                ranked.len() - 1
            }));
        }
        let Some(place) = above.filter(|_| is_merged || !name.is_empty()) else {
            sent.faults.add(line.number, RowFault::RowWithoutPlayer { text: line.excerpt() });
            continue;
        };
        let squad = &mut sent.all[place].squad;
        markers::set_joker(squad, row.joker.as_deref().unwrap_or_default());
        if details.is_joker(line) {
            let mut cells = mapping.slots.iter().flat_map(PickSlot::columns).map(|at| line.cell(at));
            markers::set_joker(squad, cells.find(|cell| !cell.is_empty()).unwrap_or_default());
            continue;
        }
        let (part, rank) = details.place(line);
        let team = Some(cell(line, details.team)).filter(|team| !team.is_empty());
        for pick in row.picks {
            ranked[place].push(part, rank, Mention { team: team.map(str::to_owned), ..pick });
        }
        row.reserves.into_iter().for_each(|reserve| ranked[place].push(SquadPart::Reserves, rank, reserve));
    }
    for (answer, marked) in sent.all.iter_mut().zip(ranked) {
        marked.fill(&mut answer.squad);
    }
}
