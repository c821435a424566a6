//! What the review points out, because it is allowed and probably not meant.

use crate::pool::{Pool, Slot, TimedSlot};
use crate::system;
use crate::words::{Language, say};

/// `before` is None for a new pool.
pub fn of(before: Option<&Pool>, after: &Pool, language: Language) -> Vec<String> {
    let (agenda, now) = (after.agenda(), system::now());
    let has_no_matches = after.rules().predict.is_some() && agenda.rounds.is_empty();
    // Unless it has a time of its own, a question that is added in mid-season closed with the first kick-off.
    let is_born_closed = |timed: &&TimedSlot| {
        let is_new = before.is_none_or(|before| before.agenda().position(&timed.slot).is_none());
        matches!(timed.slot, Slot::Question(_)) && is_new && !after.state().is_open(timed, now)
    };
    let closed = language.some(agenda.slots.iter().filter(is_born_closed).map(|it| after.subject(&it.slot)));
    let warnings = [
        has_no_matches.then(|| say!(language, "asking-no-fixtures")),
        (!closed.is_empty()).then(|| say!(language, "asking-closed-at-once", questions = closed)),
    ];
    warnings.into_iter().flatten().collect()
}
