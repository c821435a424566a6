//! When a reminder is posted: once for each day of deadlines, and only while it can still help.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Destination;
use super::plan::Step;
use crate::actions;
use crate::pool::{ChoiceError, Pool, Refusal};
use crate::report::deadlines::{self, ClosingDay, hour_on};
use crate::report::{Reminder, View};
use crate::store::feeds::Chat;
use crate::store::{PoolKey, Store, StoreError};
use crate::system::{self, later};

/// The fewest seconds before a deadline in which a reminder is worth posting.
const SHORTEST_NOTICE: i64 = 10 * 60;
const BEDTIME: i8 = 23;
const MORNING: i8 = 8;

/// Of what closes next, for the organiser to paste.
pub fn reminder(store: &Store, key: PoolKey, pool: &Pool) -> Result<Reminder, StoreError> {
    if !pool.has_agenda() {
        return Err(Refusal::from(ChoiceError::NothingToPredict).into());
    }
    of_slots(store, key, pool, deadlines::closing_next(pool, system::now()))
}

fn of_slots(store: &Store, key: PoolKey, pool: &Pool, slots: Vec<usize>) -> Result<Reminder, StoreError> {
    Ok(Reminder { missing: actions::missing(store, key, pool, &slots)?, slots })
}

pub fn step(
    store: &Store,
    key: PoolKey,
    chat: &mut Chat,
    to: &Destination,
    view: &View,
    now: Timestamp,
) -> Result<Step, StoreError> {
    for ClosingDay { day, first, slots } in
        deadlines::closing_days(view.pool, later(now, SHORTEST_NOTICE), &to.zone)
    {
        if Some(day) <= chat.reminded {
            continue;
        }
        let time = time_for(first, &to.zone, now);
        if now < time {
            return Ok(Step::Wait(Some(time)));
        }
        chat.reminded = Some(day);
        let reminder = of_slots(store, key, view.pool, slots)?;
        if reminder.is_needed() {
            return Ok(Step::Post { text: reminder.message(view, &to.zone), expires: Some(first) });
        }
    }
    Ok(Step::Wait(None))
}

/// One whose usual time was missed does not wake anyone if the morning will do.
fn time_for(deadline: Timestamp, zone: &TimeZone, now: Timestamp) -> Timestamp {
    let day = deadlines::day_of(deadline, zone);
    let morning = hour_on(day.tomorrow().unwrap_or(day), MORNING, zone);
    match now >= hour_on(day, BEDTIME, zone) && later(morning, 2 * SHORTEST_NOTICE) <= deadline {
        true => morning,
        false => deadlines::reminder_time(deadline, zone),
    }
}
