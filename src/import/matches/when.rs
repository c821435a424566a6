//! Dates and times of kick-off. What cannot be read for certain is left out.

use jiff::SignedDuration;
use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};

use crate::import::vocabulary::listed;
use crate::pool::cup::KickOff;
use crate::pool::names::fold;

const MONTHS: [&str; 12] = [
    "jan january ene enero urt urtarrila urtarrilak urtarrilaren",
    "feb february febrero ots otsaila otsailak otsailaren",
    "mar march marzo martxoa martxoak martxoaren",
    "apr april abr abril api apirila apirilak apirilaren",
    "may mayo mai maiatza maiatzak maiatzaren",
    "jun june junio eka ekaina ekainak ekainaren",
    "jul july julio uzt uztaila uztailak uztailaren",
    "aug august ago agosto abu abuztua abuztuak abuztuaren",
    "sep sept september septiembre setiembre ira iraila irailak irailaren",
    "oct october octubre urr urria urriak urriaren",
    "nov november noviembre aza azaroa azaroak azaroaren",
    "dec december dic diciembre abe abendua abenduak abenduaren",
];
/// Days of the week, and the small words of a date.
const FILLERS: &str = "mon monday tue tues tuesday wed wednesday thu thur thurs thursday fri friday sat saturday \
    sun sunday lun lunes martes mie miercoles jue jueves vie viernes sab sabado dom domingo astelehena asteartea \
    asteazkena osteguna ostirala larunbata igandea st nd rd th of at de del a an ko eko las t";
/// Abbreviations that mean one offset in football. CST and IST do not.
const ZONES: [(&str, i8); 17] = [
    ("UTC", 0),
    ("GMT", 0),
    ("Z", 0),
    ("WET", 0),
    ("BST", 1),
    ("WEST", 1),
    ("CET", 1),
    ("CEST", 2),
    ("EET", 2),
    ("EEST", 3),
    ("MSK", 3),
    ("BRT", -3),
    ("EDT", -4),
    ("EST", -5),
    ("CDT", -5),
    ("PDT", -7),
    ("PST", -8),
];

/// Which comes first in `03/04/2026`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Unknown,
    DayFirst,
    MonthFirst,
}

impl Order {
    /// What a file's dates show, if they agree.
    pub fn of<'t>(dates: impl Iterator<Item = &'t str> + Clone) -> Self {
        let needs = |order: Self, other: Self| {
            dates.clone().any(|text| date(text, order).is_some() && date(text, other).is_none())
        };
        match (needs(Self::DayFirst, Self::MonthFirst), needs(Self::MonthFirst, Self::DayFirst)) {
            (true, false) => Self::DayFirst,
            (false, true) => Self::MonthFirst,
            _ => Self::Unknown,
        }
    }
}

/// A kick-off as a file writes it. The day may hold the time, and the time may hold the zone.
#[derive(Clone, Default)]
pub struct When {
    pub day: String,
    pub time: String,
    pub zone: String,
}

impl When {
    pub fn kick_off(&self, order: Order) -> Option<KickOff> {
        let day = date(&self.day, order)?;
        let Some((time, rest)) = clock(&self.time, true).or_else(|| clock(split(&self.day).1, false)) else {
            return Some(KickOff::Day(day));
        };
        let zone = zone(if rest.is_empty() { &self.zone } else { rest });
        let instant = zone.and_then(|zone| zone.to_timestamp(day.to_datetime(time)).ok());
        Some(instant.map_or(KickOff::Local(day, time), KickOff::At))
    }
}

fn month(word: &str) -> Option<i8> {
    MONTHS.iter().zip(1..).find_map(|(names, month)| listed(names, word).then_some(month))
}

/// The part before any time of day, and the rest.
fn split(text: &str) -> (&str, &str) {
    let hour = |colon: usize| text[..colon].trim_end().trim_end_matches(|c: char| c.is_ascii_digit()).len();
    text.split_at(text.find(':').map_or(text.len(), hour))
}

/// The numbers and the named month of a text that holds nothing else.
fn parts(text: &str) -> Option<(Vec<&str>, Option<i8>)> {
    if text.len() > 60 {
        return None;
    }
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut named = None;
    for word in text.split(|c: char| !c.is_alphabetic()).map(fold) {
        if !word.is_empty() && !listed(FILLERS, &word) {
            // The last, because "mar" is also a Tuesday.
            named = Some(month(&word)?);
        }
    }
    Some((numbers.collect(), named))
}

fn date(text: &str, order: Order) -> Option<Date> {
    let text = split(text).0;
    let (numbers, named) = parts(text)?;
    let of = |year: &str, month: i8, day: &str| {
        let century = match year.len() {
            2 => 2000,
            4 => 0,
            _ => return None,
        };
        Date::new(century + year.parse::<i16>().ok()?, month, day.parse().ok()?).ok()
    };
    let found = match (&numbers[..], named) {
        ([year, day], Some(month)) if year.len() == 4 => of(year, month, day),
        ([day, year, ..], Some(month)) => of(year, month, day),
        ([year, month, day], None) if year.len() == 4 => of(year, month.parse().ok()?, day),
        ([one, other, year], None) => {
            let (day_first, month_first) =
                (of(year, other.parse().ok()?, one), of(year, one.parse().ok()?, other));
            match order {
                Order::DayFirst => day_first,
                Order::MonthFirst => month_first,
                // Nobody puts the month first between dots.
                Order::Unknown if day_first == month_first || text.contains('.') => day_first,
                Order::Unknown => day_first.xor(month_first),
            }
        }
        _ => None,
    };
    // A spreadsheet keeps a bare time on the first day of its calendar.
    found.filter(|date| date.year() > 1904)
}

/// The date that a spreadsheet's count of days stands for, if it is between 1954 and 2119.
pub fn from_serial(text: &str) -> Option<String> {
    let days =
        text.replace(',', ".").parse::<f64>().ok().filter(|days| (20_000.0..80_000.0).contains(days))?;
    let since = SignedDuration::from_mins((days * 1440.0).round() as i64);
    let moment = jiff::civil::date(1899, 12, 30).at(0, 0, 0, 0).checked_add(since).ok()?;
    Some(if days.fract() == 0.0 { moment.date().to_string() } else { moment.to_string() })
}

/// Whether a text is a day, with or without its year and time.
pub fn is_day(text: &str) -> bool {
    let (text, time) = split(text);
    let is_all_time =
        time.is_empty() || clock(time, false).is_some_and(|(_, rest)| rest.len() < 5 || zone(rest).is_some());
    is_all_time
        && parts(text).is_some_and(|(numbers, named)| match numbers.len() {
            0 => false,
            1 => named.is_some(),
            2 => named.is_some() || text.contains('/'),
            count => count == 3 && (named.is_some() || text.trim().matches(['/', '-', '.']).count() == 2),
        })
}

/// Whether a text is a time at which a match might start. `2:1` and `02:01` are not.
pub fn is_time(text: &str) -> bool {
    clock(text, false).is_some_and(|(time, rest)| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && !is_day(text)
            && time.minute() % 5 == 0
            && time.hour() >= 10
            && (rest.is_empty() || zone(rest).is_some())
    })
}

/// Whether a text is what a spreadsheet makes of a score: `2-Jan`, `02/01/2026` or `02:01`.
pub fn is_converted(text: &str) -> bool {
    let is_padded = |digits: &str| digits.len() == 2 && digits.starts_with('0');
    let is_clock = text.matches(':').count() == 2 && !text.contains([' ', '(']);
    is_day(text) || is_clock || text.split(|c: char| !c.is_ascii_digit()).any(is_padded)
}

/// The time of day in a text, and what follows it. Where it is `alone`, `20.45` and `8pm` are times too.
fn clock(text: &str, alone: bool) -> Option<(Time, &str)> {
    fn digits(text: &str) -> (&str, &str) {
        let text = text.trim_start();
        text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
    }
    let (before, timed) = split(text);
    // The colon of `8pm UTC+5:30` is the zone's.
    let (hour, rest) =
        digits(if timed.is_empty() || before.ends_with(['+', '-']) && alone { text } else { timed });
    let marked = rest.trim_start().strip_prefix(|c| c == ':' || alone && matches!(c, '.' | 'h'));
    let (minute, rest) = marked.map_or(("00", rest), digits);
    let minute = if minute.is_empty() { "00" } else { minute };
    let rest = rest
        .strip_prefix(':')
        .map_or(rest, |seconds| seconds.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.'));
    let rest = rest.trim();
    let after =
        |marks: [&str; 3]| marks.into_iter().find_map(|mark| rest.strip_prefix(mark)).map(str::trim_start);
    let hour: i8 = hour.parse().ok()?;
    let (hour, rest) = match (after(["am", "AM", "a.m."]), after(["pm", "PM", "p.m."])) {
        (Some(rest), _) => (hour % 12, rest),
        (_, Some(rest)) => (hour % 12 + 12, rest),
        _ if marked.is_none() => return None,
        _ => (hour, after(["hrs", "h.", "h"]).unwrap_or(rest)),
    };
    let time = Time::new(hour, minute.parse().ok().filter(|_| minute.len() == 2)?, 0, 0).ok()?;
    Some((time, rest))
}

/// `UTC-6`, `+02:00`, `CEST` or `Europe/Madrid`.
pub fn zone(text: &str) -> Option<TimeZone> {
    let text = text.trim().trim_matches(['(', ')']);
    if text.contains('/') {
        return TimeZone::get(text).ok();
    }
    let (name, shift) = text.split_at(text.find(['+', '-', '−', '–', '±']).unwrap_or(text.len()));
    let name = name.trim().to_uppercase();
    let hours = match &*name {
        "ET" => return TimeZone::get("America/New_York").ok(),
        "" if !shift.is_empty() => 0,
        _ => ZONES.iter().find(|(known, _)| *known == name)?.1,
    };
    let mut seconds = i32::from(hours) * 3600;
    if let Some(sign) = shift.chars().next() {
        let figures = shift[sign.len_utf8()..].trim();
        let (hours, minutes) = match figures.split_once(':') {
            Some(parts) => parts,
            None if figures.len() == 4 => figures.split_at_checked(2)?,
            None => (figures, "0"),
        };
        let size = i32::from(hours.parse::<u8>().ok()?) * 3600 + i32::from(minutes.parse::<u8>().ok()?) * 60;
        seconds += if sign == '+' { size } else { -size };
    }
    Offset::from_seconds(seconds).ok().map(TimeZone::fixed)
}
