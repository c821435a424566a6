//! When a match starts. Its JSON is stored.

use jiff::Timestamp;
use jiff::civil::{Date, Time};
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
