//! Each entrant's odds or ranking, when `odds=` asks for them.

mod column;
mod header;
mod quote;

use super::raw::RawEntrant;
use crate::columns::ColumnChoice;
use crate::error::{Faults, RowFault};
use crate::layout::Layout;
use crate::table::{Table, TableRow};
use crate::text::pasted::without_odds;
use crate::{Columns, Field, ImportError};
use column::Flaw;
use header::Scale;
use quote::{Quote, quote};
use zozketa_core::draw::Entrant;
use zozketa_core::name::excerpt;

/// Whether odds are asked for, and end the lines of a pasted list instead of having a column.
pub fn are_pasted(table: &Table, columns: &Columns) -> bool {
    columns.named().map(|(field, _)| field).eq([Field::Odds])
        && table.lines().all(|line| line.is_lone())
        && table.lines().any(|line| without_odds(line.lead()).is_some())
}

/// The choices with `odds=odds` pointing at the one column of prices, in a table without a header.
pub fn located(table: &Table, columns: &Columns) -> Option<Columns> {
    columns.named().find(|(field, label)| *field == Field::Odds && label.eq_ignore_ascii_case("odds"))?;
    let others = columns.without(Field::Odds);
    let layout = Layout::new(table, &others).ok().filter(|layout| !layout.has_header())?;
    let has_prices = |column: &usize| {
        let is_price =
            |line: &&TableRow| matches!(quote(line.cell(*column)), Quote::Fraction(_) | Quote::Signed(_));
        layout.body.iter().filter(is_price).count() * 2 > layout.body.len()
    };
    let [only] = layout.free().filter(has_prices).collect::<Vec<_>>()[..] else { return None };
    let mut located = others.clone();
    located.choices.push((Field::Odds, ColumnChoice::Column((only + 1).to_string())));
    Some(located)
}

/// Gives each entry the odds that end its line. A line of several entries is refused.
pub fn take_from_lines<'t>(lines: &[TableRow<'t>], entries: &mut [RawEntrant<'t>], faults: &mut Faults) {
    for same in entries.chunk_by_mut(|one, next| one.line == next.line) {
        let Ok(at) = lines.binary_search_by_key(&same[0].line, |line| line.number) else { continue };
        let text = lines[at].lead();
        let odds = without_odds(text).and_then(|name| text.strip_prefix(name));
        match (same, odds) {
            ([entry], Some(odds)) => {
                entry.odds = odds
                    .trim_start_matches([' ', ',', '@'])
                    .trim_start_matches("- ")
                    .trim_start_matches("– ");
            }
            // Odds that are not where they are looked for must not send a favourite to the back.
            ([entry], None) if !entry.name.contains(char::is_numeric) && !text.contains(['/', '+']) => {}
            _ => faults.add(lines[at].number, RowFault::RowOddsNotLast { text: excerpt(text) }),
        }
    }
}

pub fn assign(
    layout: &Layout,
    entries: &[RawEntrant],
    entrants: &mut [Entrant],
    faults: &mut Faults,
) -> Result<(), ImportError> {
    let at = layout.column(Field::Odds);
    let scale = match at {
        None => Scale::Odds,
        _ if layout.column(Field::Lowest) == at => Scale::Lowest,
        _ if layout.column(Field::Highest) == at => Scale::Highest,
        Some(at) => layout.header.map_or(Scale::Unknown, |line| header::scale(line.cell(at))),
    };
    let column = || layout.candidate(at.unwrap_or(0));
    let cells: Vec<&str> = entries.iter().map(|entry| entry.odds).collect();
    let read =
        column::read(&cells, scale).ok_or_else(|| ImportError::ColumnOddsUnclear { column: column() })?;
    if !read.is_empty() && read.iter().all(|cell| *cell == Ok(None)) {
        return Err(ImportError::ColumnWithoutOdds { column: column() });
    }
    for ((entry, entrant), cell) in entries.iter().zip(entrants).zip(read) {
        let fault = |flaw| {
            let text = excerpt(entry.odds);
            match flaw {
                Flaw::Unreadable => RowFault::RowBadOdds { text },
                Flaw::Date => RowFault::RowOddsAreDate { text },
                Flaw::Unclear => RowFault::RowOddsUnclear { text },
            }
        };
        entrant.odds = faults.keep(entry.line, cell.map_err(fault)).flatten();
    }
    Ok(())
}
