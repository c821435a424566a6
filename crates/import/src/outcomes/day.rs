//! One day of a race in one paste: the stage's finishers, and then the classifications.

use super::ranking::ranked;
use super::results::results;
use crate::format::{self, IsEvent, List};
use crate::kind::Kind;
use crate::layout::Layout;
use crate::text::subject::{FINISHES, Subject};
use crate::text::vocabulary::{Word, fold};
use crate::{Columns, Field, ImportError, source};
use zozketa_core::pool::rows::ResultRow;

/// Reads each block as one event's ranking. The event is its heading, or else a word for the same
/// thing that `is_event` accepts. It is empty for a block that does not say which stage it is.
pub fn day(bytes: &[u8], columns: &Columns, is_event: IsEvent) -> Result<Vec<ResultRow>, ImportError> {
    let lists = source::lists(bytes, columns, Kind::Ranking, is_event)?;
    let has_events = |list: &List| {
        Layout::new(&list.table, columns).is_ok_and(|layout| {
            layout.column(Field::Event).is_some() || !layout.headed(Word::Event).is_empty()
        })
    };
    if matches!(&lists.all[..], [only] if has_events(only)) {
        return Ok(results(bytes, columns)?.rows);
    }
    if columns.sheet.is_some() {
        let table = source::choose(lists, columns, Kind::Ranking)?;
        let event =
            event_of(&List { name: table.name.clone().unwrap_or_default(), ..List::default() }, is_event);
        let rows = ranked(&table, &columns.for_event(&event))?.rows;
        return Ok(rows.into_iter().map(|ranked| ResultRow { event: event.clone(), ranked }).collect());
    }
    let names: Vec<String> = lists.all.iter().map(|list| list.name.clone()).collect();
    let mut blocks: Vec<(usize, String, List)> = Vec::new();
    for (at, list) in lists.all.into_iter().enumerate() {
        if list.hidden || list.is_empty() || list.subject().is_aside() && !is_event(&list.name) {
            continue;
        }
        let event = event_of(&list, is_event);
        // A classification's leader may be named again above its table.
        let is_leader = |list: &List| list.is_summary || list.table.lines().len() == 1;
        match blocks.iter().position(|(_, other, _)| fold(other) == fold(&event)) {
            None => blocks.push((at, event, list)),
            Some(twin) if list.is_summary && !is_leader(&blocks[twin].2) => {}
            Some(twin) if blocks[twin].2.is_summary && !is_leader(&list) => blocks[twin] = (at, event, list),
            Some(twin) => {
                let names: Vec<&str> = names.iter().map(String::as_str).collect();
                return Err(format::unclear(&names, [blocks[twin].0, at].into_iter()));
            }
        }
    }
    let mut rows = Vec::new();
    for (_, event, list) in blocks {
        let table = source::visible(list.into_table()?, columns, Kind::Ranking)?;
        let read = ranked(&table, &columns.for_event(if event.is_empty() { "stage" } else { &event }))?;
        rows.extend(read.rows.into_iter().map(|ranked| ResultRow { event: event.clone(), ranked }));
    }
    if rows.is_empty() { Err(ImportError::ListHasNoRows) } else { Ok(rows) }
}

fn event_of(list: &List, is_event: IsEvent) -> String {
    let (subject, own) = (list.subject(), Subject::of(&list.name));
    let is_finish = own.stage.is_some() || own.has(FINISHES) || list.name.is_empty();
    let known = match (subject.class, subject.stage_label()) {
        _ if !list.name.is_empty() && is_event(&list.name) => None,
        (Some(class), _) => class.names().find(|name| is_event(name)),
        (None, label) if is_finish => Some(label.unwrap_or_default()),
        (None, _) => None,
    };
    known.unwrap_or(&list.name).to_owned()
}
