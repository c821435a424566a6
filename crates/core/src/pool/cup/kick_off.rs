//! When a match starts. Its JSON is stored.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

/// As much as the source says. Only an instant can be put into a reader's zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum KickOff {
    Day(Date),
    /// By the clock at the ground, in a zone that is not given.
    Local(Date, Time),
    At(Timestamp),
}

impl KickOff {
    /// `2027-06-11`, perhaps with a time, and perhaps with that time's offset.
    pub fn written(text: &str) -> Option<Self> {
        let local = || {
            let time: DateTime = text.trim().parse().ok()?;
            Some(if text.contains(':') {
                Self::Local(time.date(), time.time())
            } else {
                Self::Day(time.date())
            })
        };
        text.trim().parse().map(Self::At).ok().or_else(local)
    }

    /// A time with no zone is taken to be in this one.
    pub(crate) fn in_zone(self, zone: &TimeZone) -> Self {
        match self {
            Self::Local(day, time) => zone.to_timestamp(day.to_datetime(time)).map_or(self, Self::At),
            Self::Day(_) | Self::At(_) => self,
        }
    }

    /// The earliest that it can be: a day with no time is its start.
    pub(crate) fn earliest(self, zone: &TimeZone) -> Option<Timestamp> {
        match self {
            Self::At(instant) => Some(instant),
            Self::Local(day, time) => zone.to_timestamp(day.to_datetime(time)).ok(),
            Self::Day(day) => zone.to_timestamp(day.into()).ok(),
        }
    }

    /// For putting matches in order. Where no zone is given, it may be hours out.
    pub fn roughly(self) -> Timestamp {
        let in_utc = |day: Date, time: Time| TimeZone::UTC.to_timestamp(day.to_datetime(time));
        match self {
            Self::At(instant) => instant,
            Self::Local(day, time) => in_utc(day, time).unwrap_or_default(),
            Self::Day(day) => in_utc(day, Time::constant(12, 0, 0, 0)).unwrap_or_default(),
        }
    }

    pub fn hours_from(self, other: Self) -> i64 {
        (self.roughly().as_second() - other.roughly().as_second()).abs() / 3600
    }

    /// The newer of two, unless it only says less about the same day.
    pub fn updated(self, newer: Self) -> Self {
        let is_vaguer = matches!(
            (self, newer),
            (Self::At(_), Self::Local(..)) | (Self::At(_) | Self::Local(..), Self::Day(_))
        );
        if is_vaguer && self.hours_from(newer) < 20 { self } else { newer }
    }
}

/// The inverse of [`KickOff::written`].
impl fmt::Display for KickOff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(f),
            Self::Local(day, time) => day.to_datetime(*time).fmt(f),
            Self::At(instant) => instant.fmt(f),
        }
    }
}
