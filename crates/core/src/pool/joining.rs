//! Until when, and how many, may join or pick. None of it is in the ticket.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Span, SpanRelativeTo, Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::{ChoiceError, Phase, Pool, Refusal, Setting};
use crate::limits;
use crate::name::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    pub closes: Option<Timestamp>,
    /// The most seats in all.
    pub cap: Option<usize>,
    /// The most that one person can take through the link.
    pub seats_each: usize,
    pub then: AtDeadline,
}

/// What a server does at the deadline. Picks are closed under either of the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AtDeadline {
    /// Locks to a drand round ten minutes ahead.
    Lock,
    /// Deals at once, on trust.
    Deal,
    /// Leaves it to the organiser.
    Wait,
}

impl Default for Joining {
    fn default() -> Self {
        Self { closes: None, cap: None, seats_each: 1, then: AtDeadline::Lock }
    }
}

/// Whatever it does not mention stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct JoiningEdit {
    pub closes: Setting<Timestamp>,
    pub cap: Setting<usize>,
    pub seats_each: Option<usize>,
    pub then: Option<AtDeadline>,
}

impl JoiningEdit {
    /// A pool that says nothing of joining stays so until something is set.
    pub fn applied(&self, present: Option<Joining>, now: Timestamp) -> Result<Option<Joining>, Refusal> {
        let old = present.unwrap_or_default();
        let joining = Joining {
            closes: self.closes.applied(old.closes),
            cap: self.cap.applied(old.cap),
            seats_each: self.seats_each.unwrap_or(old.seats_each),
            then: self.then.unwrap_or(old.then),
        };
        if joining.closes != old.closes && joining.closes.is_some_and(|closes| closes <= now) {
            return Err(Refusal::DeadlineInPast);
        }
        Ok((present.is_some() || joining != old).then_some(joining))
    }
}

impl Joining {
    pub(super) fn check(&self, seats: usize) -> Result<(), Refusal> {
        match self.cap {
            _ if !(1..=limits::SEATS_EACH).contains(&self.seats_each) => {
                Err(Refusal::BadSeats { most: limits::SEATS_EACH })
            }
            Some(cap) if !(2..=limits::PLAYERS).contains(&cap) => {
                Err(Refusal::BadCap { most: limits::PLAYERS })
            }
            Some(cap) if seats > cap => Err(Refusal::OverCap { cap, seats }),
            _ => Ok(()),
        }
    }
}

/// `2027-07-03 12:00` in `zone`, a time with its own offset, or a wait such as `2h` or `3 days`.
/// A date alone is refused, since it could mean the day's start or its end.
pub fn deadline(text: &str, now: Timestamp, zone: &TimeZone) -> Result<Timestamp, Refusal> {
    let text = text.trim();
    let local = || {
        let time: DateTime = text.parse().ok().filter(|_| text.contains(':'))?;
        zone.to_timestamp(time).ok()
    };
    let ahead = || {
        let span: Span = text.parse().ok().filter(|_| !text.contains(':'))?;
        now.checked_add(span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?).ok()
    };
    (text.parse().ok().or_else(|| text.parse::<ZonedDateTime>().ok().map(|time| time.timestamp())))
        .or_else(local)
        .or_else(ahead)
        .ok_or_else(|| Refusal::BadDeadline { text: excerpt(text) })
}

impl Pool {
    pub fn joining(&self) -> Joining {
        self.setup.people.joining.unwrap_or_default()
    }

    /// Refuses once players may no longer join, leave or pick by themselves, whether or not a server
    /// was there to close the pool.
    pub fn need_joining(&self, now: Timestamp) -> Result<(), Refusal> {
        self.need_people_open()?;
        let (state, slots) = (self.state(), &self.agenda().slots);
        let is_over = || state.are_rounds_over() && !slots.iter().any(|timed| state.is_open(timed, now));
        let game = self.rules().game().play().asking();
        match self.joining().closes {
            _ if self.starts_at_once() && is_over() => Err(ChoiceError::PoolOver.into()),
            _ if game.is_some_and(|game| !game.takes_newcomers(state, now)) => {
                Err(ChoiceError::JoiningOver.into())
            }
            Some(closes) if closes <= now => Err(Refusal::DeadlinePassed),
            _ => Ok(()),
        }
    }

    /// None without a cap.
    pub fn seats_left(&self) -> Option<usize> {
        self.joining().cap.map(|cap| cap.saturating_sub(self.setup.players.len()))
    }

    /// When something is to happen by itself.
    pub fn awaited_deadline(&self) -> Option<Timestamp> {
        let joining = self.joining();
        joining.closes.filter(|_| self.phase() == Phase::Open && joining.then != AtDeadline::Wait)
    }
}
