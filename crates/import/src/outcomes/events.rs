//! A table's column of events.

use std::collections::BTreeSet;

use crate::layout::Layout;
use crate::text::subject::{ROUNDS, Subject};
use crate::text::vocabulary::{Word, fold, listed};
use crate::{Field, ImportError};
use zozketa_core::limits;
use zozketa_core::name::excerpt;

/// Picks the column by its header. "Round" or "Classification" is one only if its values repeat, or its rows are podiums.
pub fn pick_event(layout: &mut Layout) -> Result<(), ImportError> {
    layout.pick_headed(Field::Event, &[Word::Event])?;
    let has_podiums = !super::podium::columns(layout).is_empty() || !layout.headed(Word::Winner).is_empty();
    let is_event = |column: &usize| {
        let key = fold(layout.header.map_or("", |header| header.cell(*column)));
        let are_classes =
            || layout.body.iter().take(50).all(|line| Subject::of(line.cell(*column)).is_heading());
        listed(ROUNDS, &key) && key != "st" && (has_podiums || layout.profile(*column).repeats())
            || listed("classification clasificacion classement sailkapena type category jersey", &key)
                && are_classes()
    };
    let found = layout.free().filter(is_event).take(1).collect();
    layout.pick_only(Field::Event, found)
}

/// Keeps the rows of the event that is wanted, in a table of several. Returns a table's only event if it is another.
pub fn keep_event(layout: &mut Layout) -> Result<Option<String>, ImportError> {
    pick_event(layout)?;
    // A column of winners has a row for each event, whatever counts them.
    if layout.body.len() > 1
        && !layout.headed(Word::Winner).is_empty()
        && layout.headed(Word::Place).is_empty()
    {
        layout.pick_headed(Field::Event, &[Word::Counter, Word::Number])?;
        if layout.is_open(Field::Event) {
            return Err(layout.missing(Field::Event));
        }
    }
    let wanted = &layout.columns.event;
    let rows = layout.body.iter().filter(|line| !line.is_lone());
    let events: BTreeSet<&str> =
        rows.map(|line| layout.get(line, Field::Event)).filter(|event| !event.is_empty()).collect();
    if events.len() < 2 {
        return Ok(events
            .first()
            .filter(|event| Subject::of(event).contradicts(wanted))
            .map(|event| excerpt(event)));
    }
    let sureness: Vec<(Option<u8>, &str)> =
        events.iter().take(limits::EVENTS).map(|event| (Subject::of(event).names(wanted), *event)).collect();
    let surest = sureness.iter().filter_map(|(sure, _)| *sure).max();
    let mut named = sureness.iter().filter(|(sure, _)| sure.is_some() && *sure == surest);
    let (Some((_, event)), None, Some(column)) = (named.next(), named.next(), layout.column(Field::Event))
    else {
        return Err(ImportError::ListOfSeveralEvents {
            events: events.into_iter().take(3).map(excerpt).collect(),
        });
    };
    // Merged cells write an event once, above its rows.
    let mut above = "";
    layout.retain(|line| {
        above = Some(line.cell(column)).filter(|own| !own.is_empty()).unwrap_or(above);
        above == *event
    });
    Ok(None)
}
