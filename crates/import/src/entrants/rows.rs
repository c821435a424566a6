//! A start list in columns.

use std::collections::HashSet;

use super::headings::{self, ListItem};
use super::picks::pick_columns;
use super::raw::{RawEntrant, RawList};
use crate::columns::ColumnChoice;
use crate::layout::Layout;
use crate::table::TableRow;
use crate::text::cell::bib;
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::pasted::{are_quantities, is_note, numbered};
use crate::{Field, ImportError};

pub fn read<'t>(layout: &mut Layout<'t>, raw: &mut RawList<'t>) -> Result<(), ImportError> {
    pick_columns(layout)?;
    raw.faults = layout.check_widths();
    let has_number = layout.column(Field::Number).is_some();
    let inline_numbers = layout.is_open(Field::Number) && has_numbers_in_names(layout);
    let lone_names_are_headings = !has_number && !inline_numbers && has_heading_rows(layout)?;
    let mut items = Vec::with_capacity(layout.body.len());
    for (index, line) in layout.body.iter().enumerate() {
        let mut entry = RawEntrant {
            line: line.number,
            number: layout.get(line, Field::Number),
            name: layout.name(line),
            team: layout.get(line, Field::Team),
            tier: layout
                .get(line, if layout.column(Field::Tier).is_some() { Field::Tier } else { Field::Leader }),
            price: layout.get(line, Field::Price),
            odds: layout.get(line, Field::Odds),
        };
        if inline_numbers && let Some((number, name)) = numbered(layout.get(line, Field::Name)) {
            (entry.number, entry.name) = (number, name.into());
        }
        let says_nothing = entry.number.is_empty() && entry.name.is_empty() && entry.team.is_empty();
        let next_team = || layout.body.get(index + 1).map(|next| layout.get(next, Field::Team));
        if !line.is_lone() && !says_nothing {
            items.push(ListItem::Entry(entry));
        } else if !line.is_lone()
            || layout.has_name() && whole(line.lead()).is_some()
            || next_team() == Some(line.lead())
        {
            // A spare number, or a heading that the team column repeats.
            raw.skipped.push((line.number, line.excerpt()));
        } else if bib(entry.number).is_some()
            || !entry.name.is_empty()
                && !has_number
                && !inline_numbers
                && !lone_names_are_headings
                && !is_note(&entry.name)
                && (index > 0 || layout.has_header())
        {
            items.push(ListItem::Entry(entry));
        } else {
            let could_be_entrant = !entry.name.is_empty() && has_number
                || inline_numbers
                || line.lead().starts_with(char::is_numeric);
            items.push(headings::bare(line, line.lead(), could_be_entrant));
        }
    }
    headings::apply(items, layout, raw);
    fill_down(&mut raw.entries, |entry| &mut entry.team);
    if layout.column(Field::Tier).is_some() {
        fill_down(&mut raw.entries, |entry| &mut entry.tier);
    }
    Ok(())
}

/// Whether every name starts with its bib. Under a header that promises names, they must all differ.
fn has_numbers_in_names(layout: &Layout) -> bool {
    let mut seen = HashSet::new();
    let mut rows = layout.body.iter().filter(|line| !line.is_lone()).peekable();
    (rows.peek().is_some() || !layout.has_header())
        && !are_quantities(layout.body.iter().map(|line| layout.get(line, Field::Name)))
        && rows.all(|line| {
            numbered(layout.get(line, Field::Name))
                .is_some_and(|(number, _)| !layout.has_header() || seen.insert(number))
        })
}

/// Whether a name alone on its row is a team. Without bibs, nothing but the user can tell.
fn has_heading_rows(layout: &Layout) -> Result<bool, ImportError> {
    let blocks: Vec<&[TableRow]> = layout.body.chunk_by(|_, next| !next.is_lone()).collect();
    let is_headed = |block: &&[TableRow]| matches!(block, [first, _, _, ..] if first.is_lone() && !layout.name(first).is_empty());
    match (layout.columns.choice(Field::Team), layout.body.first()) {
        (None, Some(first))
            if layout.is_open(Field::Team) && blocks.len() > 1 && blocks.iter().all(is_headed) =>
        {
            Err(ImportError::ListBlocksUnclear { line: first.number, text: first.excerpt() })
        }
        (choice, _) => Ok(choice == Some(&ColumnChoice::Headings)),
    }
}

/// Fills a column of merged cells: each value written once, above the rows that it covers.
fn fill_down<'t>(
    entries: &mut [RawEntrant<'t>],
    cell: impl for<'e> Fn(&'e mut RawEntrant<'t>) -> &'e mut &'t str,
) {
    let mut values = Vec::new();
    for (index, entry) in entries.iter_mut().enumerate() {
        match *cell(entry) {
            "" if index == 0 => return,
            "" => {}
            value => values.push(value),
        }
    }
    let written = values.len();
    if written < 2 || written * 2 > entries.len() {
        return;
    }
    let stacked = entries.iter_mut().take(written).all(|entry| !cell(entry).is_empty());
    values.sort_unstable();
    values.dedup();
    if values.len() == written && !stacked {
        let mut above = "";
        for entry in entries {
            match *cell(entry) {
                "" => *cell(entry) = above,
                value => above = clipped(value),
            }
        }
    }
}
