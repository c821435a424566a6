//! Closes each pool and each prediction at its deadline, deals each locked one when its round is due, and clears away idle ones.
//! It keeps nothing that a restart would lose, and no pool's trouble reaches another.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use crate::actions::{Reveal, Viewer};
use crate::draw::Round;
use crate::pool::{AtDeadline, Request};
use crate::store::{PoolKey, StoreError};
use crate::system;
use crate::web::app::locked;
use crate::web::hosting::log::contained;
use crate::web::{App, Fault};

const TICK: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const SWEEP_PAUSE: Duration = Duration::from_secs(60);

/// The deals that have failed.
#[derive(Default)]
pub struct Attempts(Mutex<HashMap<PoolKey, Failed<Round>>>);

/// A try at some state of a pool. It is made again after a pause that grows.
struct Failed<S> {
    state: S,
    cause: Fault,
    /// By the wall clock, so that a sleep counts towards the pause.
    at: Timestamp,
    pause: Duration,
}

impl Attempts {
    pub fn failure(&self, pool: PoolKey, round: Round) -> Option<Fault> {
        locked(&self.0).get(&pool).filter(|failed| failed.state == round).map(|failed| failed.cause.clone())
    }

    pub fn is_failing(&self, pool: PoolKey) -> bool {
        locked(&self.0).contains_key(&pool)
    }
}

pub fn start(app: Weak<App>) {
    thread::spawn(move || {
        let (unclosed, unrevealed, mut swept) = (Mutex::default(), Mutex::default(), Instant::now());
        while let Some(app) = app.upgrade() {
            let due = contained(None, || Ok(app.reader().to_reveal(system::now())?));
            try_each(due.unwrap_or_default(), &unrevealed, |pool, _| reveal(&app, pool));
            let overdue = contained(None, || to_close(&app));
            try_each(overdue.unwrap_or_default(), &unclosed, |pool, _| close(&app, pool));
            let mut due = contained(None, || Ok(app.reader().waiting()?)).unwrap_or_default();
            due.retain(|(_, round)| round.due() <= system::now());
            deal_each(&app, due);
            if swept.elapsed() >= SWEEP_PAUSE {
                sweep(&app);
                swept = Instant::now();
            }
            drop(app);
            thread::sleep(TICK);
        }
    });
}

pub fn sweep(app: &App) {
    drop(contained(None, || app.expiry.sweep(&mut app.reader())));
}

/// A pool that refuses, with too few players say, is tried again only once it has changed.
fn try_each<S: Copy + Eq + Hash>(
    due: Vec<(PoolKey, S)>,
    failures: &Mutex<HashMap<PoolKey, Failed<S>>>,
    mut act: impl FnMut(PoolKey, S) -> Result<(), Fault>,
) {
    let still_due: HashSet<&(PoolKey, S)> = due.iter().collect();
    locked(failures).retain(|pool, failed| still_due.contains(&(*pool, failed.state)));
    for &(pool, state) in &due {
        let pause = match locked(failures).get(&pool) {
            Some(failed) if Timestamp::now().duration_since(failed.at).unsigned_abs() < failed.pause => {
                continue;
            }
            Some(failed) => LONGEST_PAUSE.min(failed.pause * 2),
            None => TICK,
        };
        if let Err(cause) = contained(Some(pool), || act(pool, state)) {
            let refused = matches!(cause, Fault::Store(StoreError::Refused(_)));
            let pause = if refused { Duration::MAX } else { pause };
            locked(failures).insert(pool, Failed { state, cause, at: Timestamp::now(), pause });
        }
    }
}

/// The pools whose deadline has passed, but for those with a request that arrived before it and still waits.
fn to_close(app: &App) -> Result<Vec<(PoolKey, u32)>, Fault> {
    let store = app.reader();
    let mut overdue = store.overdue(system::now())?;
    overdue.retain(|(key, _)| {
        app.arrivals.earliest(*key).is_none_or(|time| store.is_overdue(*key, time).unwrap_or(false))
    });
    Ok(overdue)
}

/// It goes by the earliest request that still waits, so that one entry holds all who were in time.
fn reveal(app: &App, key: PoolKey) -> Result<(), Fault> {
    let reached = app.arrivals.earliest(key).unwrap_or_else(system::now);
    Ok(Viewer::Server.run(&mut app.turn(key), key, &Reveal(reached))?)
}

fn close(app: &App, key: PoolKey) -> Result<(), Fault> {
    let (pool, value) = (app.reader().load(key)?, system::local_value(None)?);
    let locks = !pool.is_picked() && pool.joining().then == AtDeadline::Lock;
    let request = Request::Deadline { value, latest: locks.then(|| app.relays.latest()).flatten() };
    Viewer::Server.run(&mut app.turn(key), key, &request)?;
    Ok(())
}

/// Pools that wait for one round share one request for it.
fn deal_each(app: &App, due: Vec<(PoolKey, Round)>) {
    let mut fetched = HashMap::new();
    try_each(due, &app.attempts.0, |pool, round| {
        let beacon = fetched.entry(round).or_insert_with(|| app.relays.fetch(round)).clone()?;
        Viewer::Server.run(&mut app.turn(pool), pool, &Request::Deal(beacon.into()))?;
        Ok(())
    });
}
