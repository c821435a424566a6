//! What the owner of a server is told, on standard error. A line holds codes and pool numbers, and
//! never a link, a name, a key, an address or anything that a visitor wrote.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{io, mem, panic};

use axum::http::StatusCode;
use tracing::level_filters::LevelFilter;

use crate::store::{PoolKey, StoreError};
use crate::web::Fault;
use crate::web::app::locked;
use crate::words::Language;

/// In each period, a code is logged once for each pool, and for at most `POOLS_A_CODE` pools.
const PERIOD: Duration = Duration::from_secs(60);
const POOLS_A_CODE: usize = 5;

static THROTTLES: Mutex<BTreeMap<String, Throttle>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Level {
    Off,
    Error,
    Warn,
    #[value(alias = "debug", alias = "trace")]
    Info,
}

#[derive(Default)]
struct Throttle {
    since: Option<Instant>,
    pools: Vec<Option<PoolKey>>,
    skipped: u64,
}

/// A program that runs the server as a library keeps its own subscriber and panic hook.
pub fn start(level: Level) {
    let filter = match level {
        Level::Off => LevelFilter::OFF,
        Level::Error => LevelFilter::ERROR,
        Level::Warn => LevelFilter::WARN,
        Level::Info => LevelFilter::INFO,
    };
    let subscriber = tracing_subscriber::fmt().with_max_level(filter).with_writer(io::stderr);
    if subscriber.with_target(false).log_internal_errors(false).try_init().is_ok() {
        // A panic's own message may quote what a visitor sent.
        panic::set_hook(Box::new(|panic| {
            if let Some(skipped) = admit("panic", None) {
                tracing::error!(code = %"panic", at = panic.location().map(tracing::field::display), skipped);
            }
        }));
    }
}

/// Ordinary mistakes, such as a mistyped form, are not logged.
pub fn fault(fault: &Fault, pool: Option<PoolKey>) {
    let level = match (fault, fault.status()) {
        (Fault::UnknownHost | Fault::ServerBusy | Fault::Relay(_) | Fault::Beacon(_) | Fault::Feed(_), _)
        | (_, StatusCode::INSUFFICIENT_STORAGE) => Level::Warn,
        (_, status) if status.is_server_error() => Level::Error,
        (Fault::Store(StoreError::PoolTooLarge { .. } | StoreError::PoolTooLong { .. }), _)
        | (Fault::Store(StoreError::PoolHasTooManyEvents { .. }), _)
        | (Fault::WrongKey | Fault::OtherSite | Fault::TooSlow, _)
        | (_, StatusCode::TOO_MANY_REQUESTS | StatusCode::PAYLOAD_TOO_LARGE) => Level::Info,
        _ => return,
    };
    let code = Language::code_of(fault);
    let Some(skipped) = admit(&code, pool) else { return };
    let pool = pool.map(tracing::field::display);
    match level {
        Level::Error => tracing::error!(%code, pool, skipped),
        Level::Warn => tracing::warn!(%code, pool, skipped),
        Level::Info | Level::Off => tracing::info!(%code, pool, skipped),
    }
}

/// Runs a background job, logs its failure, and turns a panic into a failure.
pub fn contained<T>(pool: Option<PoolKey>, job: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(job)).unwrap_or(Err(Fault::ServerFailed));
    outcome.inspect_err(|cause| fault(cause, pool))
}

/// `None` if the line should be skipped. Otherwise its `skipped` field, which is absent when zero.
fn admit(code: &str, pool: Option<PoolKey>) -> Option<Option<u64>> {
    let mut codes = locked(&THROTTLES);
    let throttle = codes.entry(code.to_owned()).or_default();
    if throttle.since.is_none_or(|since| since.elapsed() >= PERIOD) {
        (throttle.since, throttle.pools) = (Some(Instant::now()), Vec::new());
    }
    if throttle.pools.len() >= POOLS_A_CODE || throttle.pools.contains(&pool) {
        throttle.skipped += 1;
        return None;
    }
    throttle.pools.push(pool);
    Some(Some(mem::take(&mut throttle.skipped)).filter(|skipped| *skipped > 0))
}
