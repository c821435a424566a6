//! Each visitor's limits on new pools, joins, storage, time and concurrent requests.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::budget::{Budget, Reservation};
use super::rate::{HOUR, RateLimiter};
use crate::store::{PoolKey, Role, Store};
use crate::web::hosting::server::CONNECTIONS;
use crate::web::http::client::Client;
use crate::web::http::context::RequestContext;
use crate::web::{App, Fault, Settings, Visitor};

/// Enough for a whole office behind one address.
const JOINS_AN_HOUR: u64 = 1000;
/// Large uploads and downloads run one at a time, so one visitor may use only a quarter of that time.
const LARGE_JOB_TIME: Duration = Duration::from_secs(75);
const LARGE_JOB_PERIOD: Duration = Duration::from_secs(300);

pub struct VisitorQuotas {
    pools: RateLimiter,
    joins: RateLimiter,
    bytes: RateLimiter,
    milliseconds: RateLimiter,
    requests: Arc<Budget>,
}

impl VisitorQuotas {
    pub fn new(settings: &Settings) -> Self {
        Self {
            pools: RateLimiter::new(settings.pools_an_hour(), HOUR),
            joins: RateLimiter::new(JOINS_AN_HOUR, HOUR),
            bytes: RateLimiter::new(settings.bytes_a_day(), 24 * HOUR),
            milliseconds: RateLimiter::new(LARGE_JOB_TIME.as_secs() * 1000, LARGE_JOB_PERIOD),
            requests: Budget::new(CONNECTIONS),
        }
    }

    /// Hold the reservation until the request is answered. Behind a proxy, all connections come from one
    /// address, so a visitor's part of them is counted by requests.
    pub fn admit(&self, context: &RequestContext) -> Result<Reservation, Fault> {
        if context.may_write && !context.client.is_shared {
            self.bytes.check(context.client)?;
            if matches!(context.link, Some((Role::Join, _))) {
                self.joins.take(context.client)?;
            }
        }
        self.requests.reserve(context.client, 1).ok_or(Fault::ServerBusy)
    }

    /// Counts against a visitor the time for which their job keeps others waiting.
    pub fn timed<T>(&self, client: Client, job: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        if !client.is_shared {
            self.milliseconds.check(client)?;
        }
        let started = Instant::now();
        let outcome = job();
        self.milliseconds.add(client, started.elapsed().as_millis() as u64);
        outcome
    }
}

impl App {
    /// Creates a pool within the visitor's limits. A repeat of the idempotency key `once` gets the same pool.
    pub fn start_pool(
        &self,
        visitor: &Visitor,
        once: Option<&str>,
        create: impl FnOnce(&mut Store) -> Result<PoolKey, Fault>,
    ) -> Result<PoolKey, Fault> {
        let (VisitorQuotas { pools, bytes, .. }, client) = (&self.quotas, visitor.client);
        // One lock covers the look-up and the write, so a double tap cannot create two pools.
        let mut store = self.stores.turn(None);
        if let Some((_, key, _)) = once.map(|once| store.answered(once)).transpose()?.flatten() {
            return Ok(key);
        }
        if !client.is_shared {
            bytes.check(client)?;
        }
        pools.take(client)?;
        let key = create(&mut store).inspect_err(|_| pools.refund(client))?;
        bytes.add(client, size(&store, key));
        Ok(key)
    }

    /// Counts against a visitor what their job adds to a pool.
    pub(in crate::web) fn counting_growth<T>(
        &self,
        client: Client,
        pool: PoolKey,
        job: impl FnOnce(&Self) -> T,
    ) -> T {
        let before = size(&self.reader(), pool);
        let outcome = job(self);
        self.quotas.bytes.add(client, size(&self.reader(), pool).saturating_sub(before));
        outcome
    }
}

/// Zero for a pool that is gone.
fn size(store: &Store, pool: PoolKey) -> u64 {
    store.access_of(pool).map_or(0, |access| access.bytes)
}
