//! Notices that the computer has slept. For a short while after that, and after a start, much is due at once
//! and the network may not be up.

use std::sync::Mutex;

use jiff::Timestamp;

use crate::system::{self, later};
use crate::web::app::locked;

/// Seconds in which no job ran, although one runs twice a second.
const SLEEP: i64 = 45;
/// Seconds that catching up may take.
const PERIOD: i64 = 120;

pub struct CatchUp(Mutex<Sightings>);

struct Sightings {
    latest: Timestamp,
    started: Timestamp,
    woke: Option<Timestamp>,
}

impl CatchUp {
    pub fn new() -> Self {
        Self(Mutex::new(Sightings { latest: system::now(), started: system::now(), woke: None }))
    }

    /// Each job calls it before its work, so whichever runs first after a wake notices.
    pub fn tick(&self) {
        let mut seen = locked(&self.0);
        let now = system::now();
        if now > later(seen.latest, SLEEP) {
            seen.woke = Some(now);
        }
        seen.latest = now;
    }

    pub fn has_just_woken(&self) -> bool {
        self.tick();
        locked(&self.0).woke.is_some_and(is_recent)
    }

    pub fn is_under_way(&self) -> bool {
        self.has_just_woken() || is_recent(locked(&self.0).started)
    }
}

fn is_recent(time: Timestamp) -> bool {
    (time..later(time, PERIOD)).contains(&system::now())
}
