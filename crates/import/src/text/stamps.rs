//! Time stamps, read only so far as to tell which of two answers is the later.

use std::cmp::Ordering;

use jiff::civil::DateTime;

use crate::text::date::{self, DateOrder};
use crate::text::pasted::is_dated;

const ORDERS: [DateOrder; 2] = [DateOrder::DayFirst, DateOrder::MonthFirst];

/// Whether a cell is a date with a time or a full year, which a run of bibs such as `1/11/21` is not.
pub fn is_stamp(cell: &str) -> bool {
    (8..=48).contains(&cell.len())
        && (cell.contains(':') || is_dated(cell) && cell.contains(['/', '-', '.', ' ']))
        && ORDERS.into_iter().any(|order| date::stamp(cell, order).is_some())
}

/// The stamps of a file's answers, in each order of day and month that the file allows.
pub struct Stamps(Vec<StampOrder>);

/// Each answer's moment, in one order of day and month.
struct StampOrder {
    moments: Vec<Option<DateTime>>,
    /// The stamps rise as in a form or a chat, so the rows order the answers of one minute.
    is_log: bool,
}

impl StampOrder {
    fn new(moments: Vec<Option<DateTime>>) -> Self {
        let known = || moments.iter().flatten();
        Self { is_log: known().is_sorted() && !known().rev().is_sorted(), moments }
    }

    fn understood(&self) -> usize {
        self.moments.iter().flatten().count()
    }

    fn compare(&self, one: usize, other: usize) -> Option<Ordering> {
        let by_moment = (*self.moments.get(one)?)?.cmp(&(*self.moments.get(other)?)?);
        Some(if self.is_log { one.cmp(&other) } else { by_moment })
    }
}

impl Stamps {
    pub fn new<'t>(stamps: impl Iterator<Item = &'t str> + Clone) -> Self {
        let read = |order| StampOrder::new(stamps.clone().map(|stamp| date::stamp(stamp, order)).collect());
        let mut timelines = Vec::from(ORDERS.map(read));
        let most = timelines.iter().map(StampOrder::understood).max().unwrap_or(0);
        timelines.retain(|timeline| timeline.understood() == most);
        // Two stamps rise in one order or the other by chance, but a longer log shows which is meant.
        if most > 2 && timelines.iter().any(|timeline| timeline.is_log) {
            timelines.retain(|timeline| timeline.is_log);
        }
        Self(timelines)
    }

    /// The latest that an answer's stamp can mean. One with no year can mean any time.
    pub fn latest(&self, answer: usize) -> DateTime {
        let moment = |timeline: &StampOrder| {
            timeline.moments.get(answer).copied().flatten().filter(|it| it.year() != 2000)
        };
        self.0.iter().map(|timeline| moment(timeline).unwrap_or(DateTime::MAX)).max().unwrap_or(DateTime::MAX)
    }

    /// Which of two answers is the later, if that is certain.
    pub fn later(&self, one: usize, other: usize) -> Option<usize> {
        let mut orders = self.0.iter().map(|timeline| timeline.compare(one, other));
        let first = orders.next()??;
        match first {
            _ if orders.any(|order| order != Some(first)) => None,
            Ordering::Less => Some(other),
            Ordering::Greater => Some(one),
            Ordering::Equal => None,
        }
    }
}
