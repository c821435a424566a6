//! Pools as they stand, held for the pages that differ for every reader. Only what is the same
//! for all of them is held here, and never a page.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::cache::{Cache, Made};
use super::{App, Fault};
use crate::pool::{Payment, Pool};
use crate::store::{Access, Edition, PoolKey};

/// For small pools, and as much again for large ones, so that these cannot push those out.
const BYTES: usize = 32 << 20;
/// About how much more room a pool takes in memory than in the database.
const SWELL: usize = 6;
const LARGE_POOL_BYTES: u64 = 256 << 10;

pub fn is_large(access: Access) -> bool {
    access.bytes > LARGE_POOL_BYTES
}

pub struct Snapshot {
    pool: Pool,
    pub edition: Edition,
    plan: OnceLock<Vec<Payment>>,
}

impl Snapshot {
    /// The pool as a write has left it, for that write's answer. It keeps the older edition.
    pub fn changed_to(&self, pool: Pool) -> Self {
        Self { pool, edition: self.edition, plan: OnceLock::new() }
    }

    /// Who should pay whom. It is worked out once, however many phones ask.
    pub fn plan(&self) -> &[Payment] {
        self.plan.get_or_init(|| self.pool.settlement(&self.pool.books()).transfers)
    }
}

impl Deref for Snapshot {
    type Target = Pool;

    fn deref(&self) -> &Pool {
        &self.pool
    }
}

pub struct Snapshots {
    small: Cache<PoolKey, Edition, Arc<Snapshot>>,
    large: Cache<PoolKey, Edition, Arc<Snapshot>>,
}

impl Default for Snapshots {
    fn default() -> Self {
        Self { small: Cache::new(BYTES), large: Cache::new(BYTES) }
    }
}

impl App {
    /// The pool that a link opened, as it was then or later.
    pub fn snapshot(&self, access: Access) -> Result<Arc<Snapshot>, Fault> {
        let held = if is_large(access) { &self.snapshots.large } else { &self.snapshots.small };
        held.get(access.pool, &access.edition, || {
            let (pool, edition) = self.reader().load_edition(access.pool)?;
            let value = Arc::new(Snapshot { pool, edition, plan: OnceLock::new() });
            Ok(Made { state: edition, value, bytes: access.bytes as usize * SWELL })
        })
    }
}
