//! What each visitor may ask for, so that none uses up another's.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::caller::Caller;
use super::client::Client;
use super::rate::{HOUR, Rate};
use super::server::CONNECTIONS;
use super::shares::{Share, Shares};
use super::{App, Fault, Settings, Visitor};
use crate::store::{PoolKey, Role, Store, StoreError};

/// Enough for a whole office behind one address.
const JOINS_AN_HOUR: u64 = 1000;
/// Of the work that is done one piece at a time, one visitor may take a quarter.
const EFFORT: Duration = Duration::from_secs(75);
const EFFORT_PERIOD: Duration = Duration::from_secs(300);

pub struct Allowances {
    pools: Rate,
    joins: Rate,
    bytes: Rate,
    milliseconds: Rate,
    requests: Arc<Shares>,
}

impl Allowances {
    pub fn new(settings: &Settings) -> Self {
        Self {
            pools: Rate::new(settings.pools_an_hour(), HOUR),
            joins: Rate::new(JOINS_AN_HOUR, HOUR),
            bytes: Rate::new(settings.bytes_a_day(), 24 * HOUR),
            milliseconds: Rate::new(EFFORT.as_secs() * 1000, EFFORT_PERIOD),
            requests: Shares::new(CONNECTIONS),
        }
    }

    /// The share is to be held until the request is answered: behind a proxy, each takes one of its connections.
    pub fn admit(&self, caller: &Caller) -> Result<Share, Fault> {
        if caller.may_write && !caller.client.is_crowd {
            self.bytes.check(caller.client)?;
            if matches!(caller.link, Some((Role::Join, _))) {
                self.joins.take(caller.client)?;
            }
        }
        self.requests.take(caller.client, 1).ok_or(Fault::ServerBusy)
    }

    /// Counts against a visitor the time for which their job keeps others waiting.
    pub fn timed<T>(&self, client: Client, job: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        if !client.is_crowd {
            self.milliseconds.check(client)?;
        }
        let started = Instant::now();
        let outcome = job();
        self.milliseconds.add(client, started.elapsed().as_millis() as u64);
        outcome
    }
}

impl App {
    /// Stores a pool within the visitor's allowance, unless the form known by `once` has done so already.
    pub fn start_pool(
        &self,
        visitor: &Visitor,
        once: Option<&str>,
        create: impl FnOnce(&mut Store) -> Result<PoolKey, StoreError>,
    ) -> Result<PoolKey, Fault> {
        let (Allowances { pools, bytes, .. }, client) = (&self.allowances, visitor.client);
        // One turn covers the look-up and the write, so two taps cannot both be first.
        let mut store = self.stores.turn(None);
        if let Some((key, _)) = once.map(|once| store.answered(once)).transpose()?.flatten() {
            return Ok(key);
        }
        if !client.is_crowd {
            bytes.check(client)?;
        }
        pools.take(client)?;
        let key = create(&mut store).inspect_err(|_| pools.give_back(client))?;
        bytes.add(client, size(&store, key));
        Ok(key)
    }

    /// Counts against a visitor what their job adds to a pool.
    pub(super) fn counting_growth<T>(
        &self,
        client: Client,
        pool: PoolKey,
        job: impl FnOnce(&Self) -> T,
    ) -> T {
        let before = size(&self.reader(), pool);
        let outcome = job(self);
        self.allowances.bytes.add(client, size(&self.reader(), pool).saturating_sub(before));
        outcome
    }
}

/// Nought for a pool that is gone.
fn size(store: &Store, pool: PoolKey) -> u64 {
    store.access_of(pool).map_or(0, |access| access.bytes)
}
