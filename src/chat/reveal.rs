//! When everyone's predictions are posted: once, as they close, and only while that is news.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;

use super::plan::Step;
use crate::pool::cup::Match;
use crate::pool::{Entry, Fact, Slot, TimedSlot};
use crate::report::View;
use crate::store::feeds::Chat;
use crate::system::later;

/// Seconds after a deadline, by which its match is over.
const IS_NEWS: i64 = 2 * 3600;

pub fn step(chat: &mut Chat, view: &View, now: Timestamp) -> Step {
    let (pool, state) = (view.pool, view.pool.state());
    let (told, untold) = pool.entries().split_at(chat.revealed.unwrap_or(0).min(pool.entries().len()));
    let (told, untold) = (closed_in(told), closed_in(untold));
    if untold.is_empty() {
        return Step::Wait(None);
    }
    chat.revealed = Some(pool.entries().len());
    let has_choices = |timed: &TimedSlot| {
        let expected = state.expected_in(timed);
        state.revealed(&timed.slot).any(|(seat, _)| expected[seat.0])
    };
    let is_news = |timed: &&TimedSlot| {
        let closed = state.close_of(&timed.slot).map(|close| close.as_of.unwrap_or(close.at));
        !told.contains(&timed.slot)
            && closed.is_some_and(|time| now < later(time, IS_NEWS))
            && !view.predicted().game(timed).is_some_and(Match::is_over)
            && has_choices(timed)
    };
    let slots: Vec<&TimedSlot> = pool.agenda().slots.iter().filter(is_news).collect();
    if slots.is_empty() || pool.happened.abandoned.is_some() {
        return Step::Wait(None);
    }
    Step::Post { text: view.reveal_message(&slots), expires: Some(later(now, IS_NEWS)) }
}

fn closed_in(entries: &[Arc<Entry>]) -> HashSet<&Slot> {
    let slots = entries.iter().flat_map(|entry| match &entry.fact {
        Fact::Revealed { slots, .. } => &slots[..],
        _ => &[],
    });
    slots.map(|it| &it.slot).collect()
}
