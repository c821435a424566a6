//! Which columns hold the events and the places, in a table of several events.

use std::collections::BTreeSet;

use super::{place_columns, places, podium};
use crate::format::NamedList;
use crate::layout::{ColumnContent, Layout};
use crate::text::cell::is_blank;
use crate::text::labels::is_measure_header;
use crate::text::number::whole;
use crate::text::subject::{EventLabel, ROUNDS};
use crate::text::vocabulary::{HeaderWord, fold, listed};
use crate::{Columns, Field, ImportError};
use zozketa_core::limits;
use zozketa_core::name::excerpt;

/// Picks the column by its header. "Round" is one only if its values repeat, or each row is a
/// result. So is a column of stages that leads a podium or is alone beside it, whatever its header.
pub fn pick_event(layout: &mut Layout) -> Result<(), ImportError> {
    layout.pick_headed(Field::Event, &[HeaderWord::Event])?;
    let podiums = podium::find(layout);
    let has_winners =
        !layout.headed(HeaderWord::Winner).is_empty() && layout.headed(HeaderWord::Place).is_empty();
    let is_round = |column: &usize| {
        let key = fold(layout.title(*column));
        listed(ROUNDS, &key)
            && key != "st"
            && (has_winners || !podiums.is_empty() || layout.profile(*column).repeats())
    };
    layout.pick_only(Field::Event, layout.free().filter(is_round).take(1).collect())?;
    if has_winners && layout.body.len() > 1 {
        layout.pick_headed(Field::Event, &[HeaderWord::Counter, HeaderWord::Number])?;
    }
    let is_place =
        |column: &usize| podiums.iter().flat_map(|podium| &podium.columns).any(|(_, at)| at == column);
    let others: Vec<usize> = layout.free().filter(|column| !is_place(column)).collect();
    let are_stages = |column: &usize| {
        let is_stage = |cell: &str| whole(cell).is_some() || EventLabel::of(cell).is_known();
        (others.len() == 1 && !podiums.is_empty() || *column == 0 && is_place(&1))
            && matches!(layout.word(*column), None | Some(HeaderWord::Counter | HeaderWord::Number))
            && layout.body.iter().take(5).all(|line| is_stage(line.cell(*column)))
    };
    layout.pick_only(Field::Event, others.iter().copied().filter(are_stages).collect())
}

/// Keeps the rows of the event that is wanted, in a table of several. Returns a table's only event if it is another.
pub fn keep_event(layout: &mut Layout) -> Result<Option<String>, ImportError> {
    pick_event(layout)?;
    // A column of winners has a row for each event, whatever counts them.
    let has_winners =
        !layout.headed(HeaderWord::Winner).is_empty() && layout.headed(HeaderWord::Place).is_empty();
    if has_winners && layout.body.len() > 1 && layout.is_open(Field::Event) {
        return Err(layout.missing(Field::Event));
    }
    let wanted = &layout.columns.event;
    let rows = layout.body.iter().filter(|line| !line.is_lone());
    let events: BTreeSet<&str> =
        rows.map(|line| layout.get(line, Field::Event)).filter(|event| !event.is_empty()).collect();
    if events.len() < 2 {
        return Ok(events
            .first()
            .filter(|event| EventLabel::of(event).contradicts(wanted))
            .map(|event| excerpt(event)));
    }
    let sureness: Vec<(Option<u8>, &str)> = events
        .iter()
        .take(limits::EVENTS)
        .map(|event| (EventLabel::of(event).names(wanted), *event))
        .collect();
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

/// Whether a list has a column of events, and says who finished in them.
pub fn has_events(list: &NamedList, columns: &Columns) -> bool {
    Layout::new(&list.table, columns).is_ok_and(|mut layout| {
        let says_who = layout.has_word(HeaderWord::says_who);
        let says_who = says_who || layout.has_name() || !podium::find(&layout).is_empty();
        says_who && (pick_event(&mut layout).is_err() || layout.column(Field::Event).is_some())
    })
}

/// Picks the columns of a table with a row for each finisher of each event.
pub fn pick(layout: &mut Layout) -> Result<(), ImportError> {
    pick_event(layout)?;
    if !layout.has_header() {
        layout.pick_only(Field::Event, layout.free().take(1).collect())?;
    }
    if layout.column(Field::Event).is_none() {
        return Err(layout.missing(Field::Event));
    }
    // Beside a column of stages, "GC Pos" is not the place in each.
    place_columns::pick_headed(layout, &EventLabel::of("stage"))?;
    if layout.is_open(Field::Place) && !layout.is_ranked_by_choice() {
        guess_place(layout)?;
    }
    layout.pick_mention(&[HeaderWord::Bib, HeaderWord::Number, HeaderWord::Counter])?;
    match layout.require_someone() {
        Ok(()) | Err(ImportError::ListHasNoRows) => Ok(()),
        Err(error) => Err(error),
    }
}

/// An unexplained column holds places if it counts up from 1 within every event.
fn guess_place(layout: &mut Layout) -> Result<(), ImportError> {
    let rows: Vec<_> = layout.body.iter().filter(|line| !line.is_lone()).collect();
    let events =
        || rows.chunk_by(|one, next| layout.get(one, Field::Event) == layout.get(next, Field::Event));
    let unexplained: Vec<usize> = layout
        .free()
        .filter(|column| matches!(layout.word(*column), None | Some(HeaderWord::Counter)))
        .filter(|column| !is_measure_header(layout.title(*column)))
        .collect();
    let counts_up = |column: &usize| {
        layout.profile(*column).content != ColumnContent::Text
            && events().all(|event| {
                event.iter().all(|line| is_blank(line.cell(*column)))
                    || places::judge(event.iter().map(|line| line.cell(*column))) == places::NumberRun::Places
            })
    };
    let numbers =
        unexplained.iter().copied().find(|column| layout.profile(*column).content == ColumnContent::Whole);
    let has_repeats = layout.column(Field::Event).is_some_and(|events| !layout.profile(events).is_unique());
    match (unexplained.iter().copied().find(counts_up), numbers) {
        (Some(column), _) if layout.free().count() > 1 => layout.pick(Field::Place, column),
        // Without places, an event's several rows would all be winners.
        (_, Some(column)) if has_repeats && layout.free().count() > 1 => {
            return Err(ImportError::ColumnRankOrBib { column: layout.candidate(column) });
        }
        _ => {}
    }
    Ok(())
}
