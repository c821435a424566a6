//! A feed's results, an event at a time.

use std::collections::BTreeMap;

use super::{LISTED, Unsettled};
use crate::pool::cup::CupError;
use crate::pool::decide::events::unknown_event;
use crate::pool::decide::results::{outcomes_of, winner};
use crate::pool::names::Directory;
use crate::pool::rows::ResultRow;
use crate::pool::rules::{EventFinder, EventId};
use crate::pool::{By, EventResult, Fact, Outcome, Pool, Recorded, Refusal};

pub(super) fn sift_results(pool: &Pool, rows: &[ResultRow], unsettled: &mut Unsettled) -> Vec<EventResult> {
    let (finder, directory) = (EventFinder::new(pool.rules()), pool.directory());
    let mut events: BTreeMap<EventId, Vec<ResultRow>> = BTreeMap::new();
    for row in rows {
        match finder.find(&row.event) {
            Some(id) => events.entry(id).or_default().push(row.clone()),
            None if unsettled.waiting.len() < LISTED => {
                unsettled.wait(&row.event, unknown_event(pool, &row.event))
            }
            None => {}
        }
    }
    let undone = pool.entries.iter().filter(|entry| pool.is_undone(entry.number));
    let undone: Vec<&EventResult> =
        undone.flat_map(|entry| if let Fact::Results(it) = &entry.fact { &it[..] } else { &[] }).collect();
    let mut results = Vec::new();
    for (id, rows) in events {
        let Some(outcome) = certain_part(pool, &finder, &directory, id, rows, unsettled) else { continue };
        let event = pool.rules().event(id).label.clone();
        let adds_to = |other: &Outcome| outcome == *other || outcome.extends(other);
        let was_undone = undone.iter().any(|it| it.event == event && adds_to(&it.outcome));
        let theirs =
            organisers_result(pool, id).map(|it| adds_to(&it.outcome) || it.outcome.extends(&outcome));
        let result = EventResult { event: event.clone(), outcome, complete: false, feed: true };
        match theirs {
            _ if pool.already_has(&result) => {}
            Some(true) => {}
            Some(false) => unsettled.keep(CupError::ResultKept { event }),
            None if was_undone => unsettled.keep(CupError::ResultUndone { event }),
            None => results.push(result),
        }
    }
    results
}

fn organisers_result(pool: &Pool, id: EventId) -> Option<&Recorded> {
    pool.happened.results.get(&id).filter(|result| result.by == By::Organiser)
}

/// The places ahead of a name that waits can go in, but must not cut short a result that stands.
fn certain_part(
    pool: &Pool,
    finder: &EventFinder,
    directory: &Directory,
    id: EventId,
    mut rows: Vec<ResultRow>,
    unsettled: &mut Unsettled,
) -> Option<Outcome> {
    let outcome = |rows: &[ResultRow]| {
        outcomes_of(pool, finder, directory, rows).map(|mut all| all.pop().map(|(_, outcome)| outcome))
    };
    let faults = match outcome(&rows) {
        Err(Refusal::RefusedRows { rows, .. }) if organisers_result(pool, id).is_none() => rows,
        whole => return whole.ok()?,
    };
    unsettled.held.push(id);
    let (event, mut first) = (pool.rules().event(id), u32::MAX);
    for fault in faults {
        let Refusal::RefusedRow { line, cause } = fault else { continue };
        let is_at_fault = |row: &&ResultRow| {
            row.ranked.row.line == line && winner(pool, directory, id, &row.ranked.row.who).is_err()
        };
        let named = rows.iter().find(is_at_fault).filter(|_| matches!(*cause, Refusal::Lookup(_)));
        first = first.min(named.map_or(0, |row| row.ranked.place));
        unsettled
            .wait(&named.map_or_else(|| event.label.to_string(), |row| row.ranked.row.who.written()), *cause);
    }
    let stands = pool.happened.results.get(&id).is_some_and(|result| result.by == By::Feed);
    rows.retain(|row| row.ranked.place < first && !stands && !event.last_place);
    outcome(&rows).ok()?
}
