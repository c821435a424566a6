//! Deals each locked pool when its round is due. It keeps nothing that a restart would lose.

use std::collections::HashMap;
use std::sync::{Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::App;
use super::app::locked;
use crate::draw::Round;
use crate::pool::Opening;
use crate::relay::RelayError;
use crate::store::PoolKey;
use crate::system;

const TICK: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// The rounds that could not be fetched.
#[derive(Default)]
pub struct Attempts(Mutex<HashMap<Round, Failed>>);

struct Failed {
    cause: RelayError,
    at: Instant,
    pause: Duration,
}

impl Attempts {
    pub fn failure(&self, round: Round) -> Option<RelayError> {
        locked(&self.0).get(&round).map(|failed| failed.cause.clone())
    }

    fn is_resting(&self, round: Round) -> bool {
        locked(&self.0).get(&round).is_some_and(|failed| failed.at.elapsed() < failed.pause)
    }

    fn note(&self, round: Round, cause: RelayError) {
        let mut failures = locked(&self.0);
        let pause = failures.get(&round).map_or(TICK, |failed| LONGEST_PAUSE.min(failed.pause * 2));
        failures.insert(round, Failed { cause, at: Instant::now(), pause });
    }
}

pub fn start(app: Weak<App>) {
    thread::spawn(move || {
        while app.upgrade().map(|app| deal_what_is_due(&app)).is_some() {
            thread::sleep(TICK);
        }
    });
}

/// Whatever fails here leaves the pool waiting, so the next tick tries again.
fn deal_what_is_due(app: &App) {
    let waiting: Vec<(PoolKey, Round)> = app.store().waiting().unwrap_or_default();
    locked(&app.attempts.0).retain(|round, _| waiting.iter().any(|(_, awaited)| awaited == round));
    for (pool, round) in waiting {
        if round.due() > system::now() || app.attempts.is_resting(round) {
            continue;
        }
        match app.relays.fetch(round) {
            Ok(beacon) => {
                drop(app.store().write(pool, None, |pool, _| pool.decide_deal(Opening::Beacon(beacon))))
            }
            Err(cause) => app.attempts.note(round, cause),
        }
    }
}
