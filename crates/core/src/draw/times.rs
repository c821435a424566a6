//! When a draw says that things happened, and whether that could be so.

use jiff::Timestamp;
use serde::Serialize;

use super::{Source, Trust};

/// A draw's times, all by the organiser's clock.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// The latest time that the history had reached before the lock.
    pub before_lock: Option<Timestamp>,
    pub locked: Timestamp,
    pub dealt: Option<Timestamp>,
}

/// Why the time of a lock cannot be believed. With a wrong clock, the randomness may have been public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub enum TimeDoubt {
    DealtBeforeDue {
        dealt: Timestamp,
        due: Timestamp,
    },
    DealtBeforeLock {
        dealt: Timestamp,
        locked: Timestamp,
    },
    /// The round's time had already come, and then the clock went back.
    ClockSetBack {
        reached: Timestamp,
        due: Timestamp,
    },
}

impl Times {
    /// None where the source proves nothing in any case.
    pub fn doubt(&self, source: &Source) -> Option<TimeDoubt> {
        if source.trust(self.locked) == Trust::OnTrust {
            return None;
        }
        match (source.round().map(|round| round.due()), self.before_lock, self.dealt) {
            (Some(due), _, Some(dealt)) if dealt < due => Some(TimeDoubt::DealtBeforeDue { dealt, due }),
            (Some(due), Some(reached), _) if reached >= due => Some(TimeDoubt::ClockSetBack { reached, due }),
            (_, _, Some(dealt)) if dealt < self.locked => {
                Some(TimeDoubt::DealtBeforeLock { dealt, locked: self.locked })
            }
            _ => None,
        }
    }

    pub fn trust(&self, source: &Source) -> Trust {
        if self.doubt(source).is_some() { Trust::OnTrust } else { source.trust(self.locked) }
    }

    /// Whether an honest record could state this trust. Version 1 went by the time of the lock alone.
    pub fn explain(&self, source: &Source, stated: Trust) -> bool {
        stated == self.trust(source) || stated == source.trust(self.locked)
    }
}
