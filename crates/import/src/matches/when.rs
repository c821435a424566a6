//! Dates and times of kick-off. What cannot be read for certain is left out.

use jiff::Unit;
use jiff::civil::Time;

use crate::text::date;
use crate::text::date::{DateOrder, clock, is_day, zone};
use zozketa_core::pool::cup::KickOff;

/// A kick-off as a file writes it. The day may hold the time, and the time may hold the zone.
#[derive(Clone, Default)]
pub struct When {
    pub day: String,
    pub time: String,
    pub zone: String,
}

impl When {
    pub fn kick_off(&self, order: DateOrder) -> Option<KickOff> {
        let day = date::day(&self.day, order)?;
        let Some((time, rest)) = clock(&self.time, true).or_else(|| clock(date::split(&self.day).1, false))
        else {
            return Some(KickOff::Day(day));
        };
        let zone = zone(if rest.is_empty() { &self.zone } else { rest });
        let instant = zone.and_then(|zone| zone.to_timestamp(day.to_datetime(time)).ok());
        Some(instant.map_or(KickOff::Local(day, time), KickOff::At))
    }
}

/// A spreadsheet's count of days as the text of a date, to the nearest minute.
pub fn from_serial(text: &str) -> Option<String> {
    let moment = date::from_serial(text)?.round(Unit::Minute).ok()?;
    Some(if moment.time() == Time::midnight() { moment.date().to_string() } else { moment.to_string() })
}

/// Whether a text is a time at which a match might start. `2:1` and `02:01` are not.
pub fn is_time(text: &str) -> bool {
    let is_dotted =
        matches!(text.as_bytes(), [_, _, b'.' | b'h', _, _] | [_, _, b'.' | b'h', _, _, b' ', ..]);
    clock(text, is_dotted).is_some_and(|(time, rest)| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && !is_day(text)
            && (time.minute() % 5 == 0 && time.hour() >= 10 || is_dotted || !rest.is_empty())
            // The "West" of a team's name is no zone.
            && (rest.is_empty() || zone(rest).is_some() && (rest.contains('/') || rest == rest.to_uppercase()))
    })
}

/// Whether a text is what a spreadsheet makes of a score: `2-Jan`, `02/01/2026` or `02:01`.
pub fn is_converted(text: &str) -> bool {
    let is_clock = text.matches(':').count() == 2 && !text.contains([' ', '(']);
    is_day(text) || is_clock || date::has_padding(text)
}
