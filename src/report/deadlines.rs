//! Deadlines a day at a time, which is how people are reminded of them.

use std::collections::BTreeMap;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::pool::{Pool, Slot};

/// A deadline before this hour belongs to the evening before.
const DAY_STARTS: SignedDuration = SignedDuration::from_hours(10);
const NOTICE: SignedDuration = SignedDuration::from_hours(3);
const EARLIEST_HOUR: i8 = 9;
const LATEST_HOUR: i8 = 21;

/// The open slots that close on one day.
pub struct ClosingDay {
    pub day: Date,
    pub first: Timestamp,
    /// Positions in the agenda, soonest first.
    pub slots: Vec<usize>,
}

pub fn day_of(deadline: Timestamp, zone: &TimeZone) -> Date {
    zone.to_datetime(deadline).saturating_sub(DAY_STARTS).date()
}

pub fn hour_on(day: Date, hour: i8, zone: &TimeZone) -> Timestamp {
    let time = Time::new(hour, 0, 0, 0).unwrap_or_default();
    zone.to_timestamp(day.to_datetime(time)).unwrap_or(Timestamp::MAX)
}

/// Some hours before a deadline, while people are awake. It is at least an hour before.
pub fn reminder_time(deadline: Timestamp, zone: &TimeZone) -> Timestamp {
    let (day, usual) = (day_of(deadline, zone), deadline.checked_sub(NOTICE).unwrap_or(deadline));
    usual.max(hour_on(day, EARLIEST_HOUR, zone)).min(hour_on(day, LATEST_HOUR, zone))
}

/// The days of the slots that will still be open at `time`, in order.
pub fn closing_days(pool: &Pool, time: Timestamp, zone: &TimeZone) -> impl Iterator<Item = ClosingDay> {
    let slots = &pool.agenda().slots;
    let mut dated: Vec<(Timestamp, usize)> =
        open_at(pool, time).filter_map(|at| Some((slots[at].deadline?, at))).collect();
    dated.sort_unstable();
    let mut days = BTreeMap::new();
    for (first, at) in dated {
        let day = day_of(first, zone);
        days.entry(day).or_insert(ClosingDay { day, first, slots: Vec::new() }).slots.push(at);
    }
    days.into_values()
}

/// The next day's slots. Where nothing has a deadline, the first open round and the questions.
pub fn closing_next(pool: &Pool, now: Timestamp) -> Vec<usize> {
    let undated = || {
        let slots = &pool.agenda().slots;
        let round = open_at(pool, now).next().and_then(|at| slots[at].round);
        let is_next = |at: &usize| slots[*at].round == round || matches!(slots[*at].slot, Slot::Question(_));
        open_at(pool, now).filter(is_next).collect()
    };
    closing_days(pool, now, &zone_of(pool)).next().map_or_else(undated, |day| day.slots)
}

/// The pool's, or else this machine's.
pub fn zone_of(pool: &Pool) -> TimeZone {
    pool.setup.time_zone().unwrap_or_else(TimeZone::system)
}

/// Positions in the agenda. A game can be over before its last rounds are played.
pub fn open_at(pool: &Pool, time: Timestamp) -> impl Iterator<Item = usize> {
    let (slots, is_over) = (&pool.agenda().slots, pool.state().are_rounds_over());
    let is_wanted = move |at: &usize| !is_over || slots[*at].round.is_none();
    (0..slots.len()).filter(is_wanted).filter(move |at| pool.state().is_open(&slots[*at], time))
}
