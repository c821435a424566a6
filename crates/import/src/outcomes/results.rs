//! A file of several results: a list for each event, a table of events, or both.

use super::event_columns::has_events;
use super::event_table;
use super::ranking::ranked;
use crate::format::{IsEvent, NamedList, NamedLists};
use crate::kind::FileKind;
use crate::text::vocabulary::fold;
use crate::{Columns, ImportError, Read, Reading, source};
use zozketa_core::pool::rows::ResultRow;

/// A list's position in its file, and its event unless its rows name their own.
type EventList = (usize, Option<String>);

/// Reads each event's finishers. An event with nobody beside it is still to come, and is left out.
/// So are the standings after a stage, which are not yet final.
pub fn results(bytes: &[u8], columns: &Columns) -> Result<Read<ResultRow>, ImportError> {
    let lists = source::lists(bytes, columns, FileKind::Results, &|_| false)?;
    let marked = || lists.all.iter().filter(|list| list.table.is_data);
    let has_table = marked().any(|list| has_events(list, columns));
    // A result that names no event may be a stage's, and the lists beside it that day's standings.
    let is_one_day =
        !has_table && marked().any(|list| list.label.is_empty() && list.subject().stage_label().is_none());
    let event = |list: &NamedList| {
        let subject = list.subject();
        match subject.stage_label() {
            _ if !list.table.is_data || has_events(list, columns) => None,
            Some(stage) if list.is_finish() && subject.class.is_none() => Some(stage.to_owned()),
            Some(stage) => columns.sheet.as_ref().map(|_| format!("{stage}/{}", list.label)),
            None if has_table && subject.class.is_none() || !source::may_rank(list, columns) => None,
            None if is_one_day && columns.sheet.is_none() => None,
            None => Some(list.label.clone()).filter(|label| !label.is_empty()),
        }
    };
    let is_wanted = |list: &NamedList| {
        list.table.is_data
            && !list.subject().is_aside()
            && (event(list).is_some() || has_events(list, columns))
    };
    let mut wanted: Vec<usize> = (0..lists.all.len()).filter(|at| is_wanted(&lists.all[*at])).collect();
    if wanted.is_empty() || columns.sheet.is_some() {
        wanted = vec![source::position(&lists, columns, FileKind::Results)?];
    }
    let wanted = wanted.into_iter().map(|at| (at, event(&lists.all[at]))).collect();
    read_all(lists, wanted, columns)
}

/// Reads one day of a race: the stage's finishers and the classifications. Each list's event is its
/// name, or else a word for the same thing that `is_event` accepts. It is empty for a list that
/// does not say which stage it is.
pub fn day(bytes: &[u8], columns: &Columns, is_event: IsEvent) -> Result<Vec<ResultRow>, ImportError> {
    let lists = source::lists(bytes, &columns.for_event("stage"), FileKind::Ranking, is_event)?;
    let is_wanted = |list: &NamedList| {
        !list.hidden && !list.is_empty() && (!list.subject().is_aside() || is_event(&list.label))
    };
    let wanted: Vec<usize> = match columns.sheet {
        Some(_) => vec![source::position(&lists, columns, FileKind::Ranking)?],
        None => (0..lists.all.len()).filter(|at| is_wanted(&lists.all[*at])).collect(),
    };
    let event = |list: &NamedList| {
        let subject = list.subject();
        let known = match subject.class {
            _ if has_events(list, columns) => return None,
            _ if !list.label.is_empty() && is_event(&list.label) => None,
            Some(class) => class.names().find(|name| is_event(name)),
            None if list.is_finish() || wanted.len() == 1 && !subject.is_heading() => {
                Some(subject.stage_label().unwrap_or_default())
            }
            None => None,
        };
        Some(known.unwrap_or(&list.label).to_owned())
    };
    let wanted = wanted.iter().map(|at| (*at, event(&lists.all[*at]))).collect();
    let rows = read_all(lists, wanted, columns)?.rows;
    if rows.is_empty() { Err(ImportError::ListHasNoRows) } else { Ok(rows) }
}

/// One list for each event. A classification's leader may be named again above its table.
fn without_twins(lists: &NamedLists, wanted: Vec<EventList>) -> Result<Vec<EventList>, ImportError> {
    let is_full = |at: usize| !lists.all[at].is_summary && lists.all[at].table.lines().len() > 1;
    let keys: Vec<Option<String>> = wanted.iter().map(|(_, event)| event.as_deref().map(fold)).collect();
    let mut kept = Vec::new();
    for ((at, event), key) in wanted.iter().zip(&keys) {
        let twins =
            || wanted.iter().zip(&keys).filter(|(_, other)| *other == key).map(|((twin, _), _)| *twin);
        let is_replaced = |at: usize| key.is_some() && lists.all[at].is_summary && twins().any(is_full);
        if key.is_some() && twins().filter(|twin| !is_replaced(*twin)).count() > 1 {
            return Err(lists.unclear(twins()));
        }
        kept.extend((!is_replaced(*at)).then(|| (*at, event.clone())));
    }
    Ok(kept)
}

fn read_all(
    mut lists: NamedLists,
    wanted: Vec<EventList>,
    columns: &Columns,
) -> Result<Read<ResultRow>, ImportError> {
    let mut all = Read { rows: Vec::new(), reading: Reading::default() };
    for (at, event) in without_twins(&lists, wanted)? {
        let list = std::mem::take(&mut lists.all[at]);
        let daily = (list.table.is_data && list.subject().class.is_some()).then(|| list.label.clone());
        let table = source::visible(list.into_table()?, columns, FileKind::Ranking)?;
        let Some(event) = event else {
            let mut read = event_table::read(&table, columns)?;
            if let Some(daily) = daily {
                read.rows.iter_mut().for_each(|row| row.event = format!("{}/{daily}", row.event));
            }
            all.append(read);
            continue;
        };
        match ranked(&table, &columns.for_event(if event.is_empty() { "stage" } else { &event })) {
            Err(ImportError::ListHasNoRows) => {}
            read => all.append(event_table::of_event(&event, read?)),
        }
    }
    Ok(all)
}
