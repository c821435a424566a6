//! Dates, times of day and zones, as people and spreadsheets write them.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};

use super::number::Number;
use super::vocabulary::listed;
use zozketa_core::pool::names::fold;

const MONTHS: [&str; 12] = [
    "jan january ene enero urt urtarrila urtarrilak urtarrilaren janv janvier januari januar gen gennaio",
    "feb february febrero ots otsaila otsailak otsailaren fev fevr fevrier februari februar febbraio",
    "mar march marzo martxoa martxoak martxoaren mars mrt maart mrz marz",
    "apr april abr abril api apirila apirilak apirilaren avr avril aprile",
    "may mayo mai maiatza maiatzak maiatzaren mei mag maggio",
    "jun june junio eka ekaina ekainak ekainaren juin juni giu giugno",
    "jul july julio uzt uztaila uztailak uztailaren juil juillet juli lug luglio",
    "aug august ago agosto abu abuztua abuztuak abuztuaren aout augustus",
    "sep sept september septiembre setiembre ira iraila irailak irailaren septembre set settembre",
    "oct october octubre urr urria urriak urriaren octobre okt oktober ott ottobre",
    "nov november noviembre aza azaroa azaroak azaroaren novembre",
    "dec december dic diciembre abe abendua abenduak abenduaren decembre dez dezember dicembre",
];
/// Days of the week, and the small words of a date.
const FILLERS: &str = "mon monday tue tues tuesday wed wednesday thu thur thurs thursday fri friday sat saturday \
    sun sunday lun lunes martes mie miercoles jue jueves vie viernes sab sabado dom domingo astelehena asteartea \
    asteazkena osteguna ostirala larunbata igandea st nd rd th of at de del a an ko eko las t um om alle";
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
pub enum DateOrder {
    #[default]
    Unknown,
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    /// What a file's dates show, if they agree.
    pub fn of<'t>(dates: impl Iterator<Item = &'t str> + Clone) -> Self {
        let needs = |order: Self, other: Self| {
            dates.clone().any(|text| day(text, order).is_some() && day(text, other).is_none())
        };
        match (needs(Self::DayFirst, Self::MonthFirst), needs(Self::MonthFirst, Self::DayFirst)) {
            (true, false) => Self::DayFirst,
            (false, true) => Self::MonthFirst,
            _ => Self::Unknown,
        }
    }
}

pub fn month(word: &str) -> Option<i8> {
    MONTHS.iter().zip(1..).find_map(|(names, month)| listed(names, word).then_some(month))
}

/// The part before any time of day, and the rest.
pub fn split(text: &str) -> (&str, &str) {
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

/// The day that a text starts with, if it has a year.
pub fn day(text: &str, order: DateOrder) -> Option<Date> {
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
                DateOrder::DayFirst => day_first,
                DateOrder::MonthFirst => month_first,
                // Nobody puts the month first between dots.
                DateOrder::Unknown if day_first == month_first || text.contains('.') => day_first,
                DateOrder::Unknown => day_first.xor(month_first),
            }
        }
        _ => None,
    };
    // A spreadsheet keeps a bare time on the first day of its calendar.
    found.filter(|date| date.year() > 1904)
}

/// The moment that a spreadsheet's count of days stands for, if it is between 1954 and 2119.
pub fn from_serial(text: &str) -> Option<DateTime> {
    let (Number::Whole(days @ 20_000.0..80_000.0) | Number::Decimal(days @ 20_000.0..80_000.0)) =
        Number::parse(text)?
    else {
        return None;
    };
    let since = SignedDuration::from_secs((days * 86_400.0).round() as i64);
    jiff::civil::date(1899, 12, 30).at(0, 0, 0, 0).checked_add(since).ok()
}

/// A time stamp, which is good for comparing with others of its file: only ISO 8601's zones count.
pub fn stamp(text: &str, order: DateOrder) -> Option<DateTime> {
    let instant = match (text.parse(), text.len()) {
        (Ok(seconds), 10) => Timestamp::from_second(seconds),
        (Ok(milliseconds), 13) => Timestamp::from_millisecond(milliseconds),
        _ => text.parse(),
    };
    if let Some(moment) =
        instant.ok().map(|instant| Offset::UTC.to_datetime(instant)).or_else(|| from_serial(text))
    {
        return Some(moment);
    }
    let (date, time) = match split(text) {
        (date, "") => return Some(day(date, order)?.into()),
        // `10:15, 1/7/2026`
        ("", rest) => rest.split_once(", ").map(|(time, date)| (date, time))?,
        parts => parts,
    };
    // A chat leaves out the year. A leap year has every day.
    let date = day(date, order).or_else(|| day(&format!("{date} 2000"), order))?;
    Some(date.to_datetime(clock(time, false)?.0))
}

/// Whether a text has a month's name beside a number, or is a whole date.
pub fn is_unmistakable(text: &str) -> bool {
    parts(text).is_some_and(|(numbers, month)| !numbers.is_empty() && month.is_some())
        || [DateOrder::DayFirst, DateOrder::MonthFirst].into_iter().any(|order| day(text, order).is_some())
}

/// Whether a number is written as `05`, as those of dates and times are.
pub fn has_padding(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 2 && digits.starts_with('0'))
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

/// The time of day in a text, and what follows it. Where it is `alone`, `20.45` and `8pm` are times too.
pub fn clock(text: &str, alone: bool) -> Option<(Time, &str)> {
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
    let (second, rest) = rest.strip_prefix(':').map_or(("", rest), digits);
    let is_fraction = |c: char| !second.is_empty() && (c.is_ascii_digit() || c == '.');
    let rest = rest.trim_start_matches(is_fraction).trim();
    let after = |marks: &[&str]| marks.iter().find_map(|mark| rest.strip_prefix(mark)).map(str::trim_start);
    // Spanish parts the letters of `p. m.`, with any kind of space.
    let half = |letter: &str| {
        after(&[letter, &letter.to_uppercase()])?
            .trim_start_matches('.')
            .trim_start()
            .strip_prefix(['m', 'M'])
            .filter(|rest| !rest.starts_with(char::is_lowercase))
    };
    let hour: i8 = hour.parse().ok()?;
    let (hour, rest) =
        match ["a", "p"].map(|letter| half(letter).map(|rest| rest.trim_start_matches(['.', ' ']))) {
            [Some(rest), _] => (hour % 12, rest),
            [_, Some(rest)] => (hour % 12 + 12, rest),
            _ if marked.is_none() => return None,
            _ => (hour, after(&["hrs", "h.", "h"]).unwrap_or(rest)),
        };
    let time =
        Time::new(hour, minute.parse().ok().filter(|_| minute.len() == 2)?, second.parse().unwrap_or(0), 0)
            .ok()?;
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

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;

    #[test]
    fn a_stamp_is_read_as_forms_and_chats_write_it() {
        let moment = date(2026, 7, 1).at(13, 5, 0, 0);
        for text in [
            "2026/07/01 1:05:00 p.\u{a0}m. GMT+2",
            "1/7/26, 1:05\u{202f}PM",
            "13:05, 1/7/2026",
            "1 juil. 2026 à 13:05",
            "1. Juli 2026 um 13:05",
            "2026-07-01T15:05:00+02:00",
            "46204,545139",
            "1782911100",
        ] {
            assert_eq!(stamp(text, DateOrder::DayFirst), Some(moment), "{text}");
        }
        assert_eq!(stamp("1/7, 13:05", DateOrder::MonthFirst), Some(date(2000, 1, 7).at(13, 5, 0, 0)));
        assert_eq!(stamp("31/2/2026 13:05", DateOrder::DayFirst), None);
    }

    #[test]
    fn the_name_of_a_zone_is_not_the_morning() {
        assert_eq!(clock("20:00 America/Lima", false), Some((time(20, 0, 0, 0), "America/Lima")));
    }
}
