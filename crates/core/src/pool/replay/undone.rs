//! What is left of a result that was corrected, and then undone.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::name::Name;
use crate::pool::{Entry, EntryNumber, EventResult, Fact};

/// An event's first result fixes whose hands take its prizes. Undoing it changes nothing while a
/// correction stands, so such results are still applied, for the correction to overwrite.
pub(super) fn superseded(
    entries: &[Arc<Entry>],
    undone: &HashSet<EntryNumber>,
) -> HashMap<EntryNumber, Vec<EventResult>> {
    /// A run of entries during which an event was never without a result.
    struct Run<'a> {
        first: (EntryNumber, &'a EventResult),
        standing: usize,
    }
    let results_of = |number: EntryNumber| match number.0.checked_sub(1).and_then(|at| entries.get(at)) {
        Some(entry) if let Fact::Results(results) = &entry.fact => results.as_slice(),
        _ => &[],
    };
    let mut runs: HashMap<&Name, Run> = HashMap::new();
    for entry in entries.iter().filter(|_| !undone.is_empty()) {
        for result in results_of(entry.number) {
            runs.entry(&result.event)
                .or_insert(Run { first: (entry.number, result), standing: 0 })
                .standing += 1;
        }
        let Fact::Undone(target) = entry.fact else { continue };
        for result in results_of(target) {
            if runs.get_mut(&result.event).is_some_and(|run| {
                run.standing -= 1;
                run.standing == 0
            }) {
                runs.remove(&result.event);
            }
        }
    }
    let mut kept: HashMap<EntryNumber, Vec<EventResult>> = HashMap::new();
    for (entry, result) in runs.into_values().map(|run| run.first).filter(|(entry, _)| undone.contains(entry))
    {
        kept.entry(entry).or_default().push(result.clone());
    }
    kept
}
