//! Every pool in turn, however many there are.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::thread;

use super::{PoolKey, Store, StoreError};
use crate::pool::Pool;

/// Fewer pools than this are not worth a thread.
const SHARE: usize = 32;

impl Store {
    pub fn count(&self) -> Result<usize, StoreError> {
        Ok(self.reading()?.query_row("SELECT count(*) FROM pools", [], |row| row.get::<_, u32>(0))? as usize)
    }

    /// The pools that changed last, by name.
    pub fn most_recent(&self, count: u32) -> Result<Vec<(PoolKey, String)>, StoreError> {
        let mut query =
            self.reading()?.prepare("SELECT id, name FROM pools ORDER BY active_at DESC LIMIT ?")?;
        let rows = query.query_map([count], |row| Ok((PoolKey(row.get(0)?), row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// What `describe` makes of each sound pool, oldest first, and what is wrong with each of the others.
    pub fn survey<T: Send>(
        &self,
        describe: impl Fn(&Pool) -> T + Sync,
    ) -> Result<(Vec<T>, Vec<StoreError>), StoreError> {
        self.visit(|store, key| store.load(key).map(|pool| describe(&pool)))
    }

    /// Each thread holds one pool at a time, and the database only while it copies that one.
    pub(super) fn visit<T: Send>(
        &self,
        look: impl Fn(&Self, PoolKey) -> Result<T, StoreError> + Sync,
    ) -> Result<(Vec<T>, Vec<StoreError>), StoreError> {
        let keys: Vec<PoolKey> = (self.reading()?.prepare("SELECT id FROM pools ORDER BY id")?)
            .query_map([], |row| row.get(0).map(PoolKey))?
            .collect::<Result<_, _>>()?;
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        let (place, caps) = (&self.place, self.caps);
        let look_at = |store: &Self, keys: &[PoolKey]| {
            let (mut sound, mut damaged) = (Vec::new(), Vec::new());
            for key in keys {
                match look(store, *key) {
                    Ok(seen) => sound.push(seen),
                    Err(StoreError::PoolGone) => {}
                    Err(fault) if fault.damaged_pool().is_some() => damaged.push(fault),
                    Err(fault) => return Err(fault),
                }
            }
            Ok((sound, damaged))
        };
        if self.is_copy() {
            return look_at(self, &keys);
        }
        thread::scope(|scope| {
            let shares = keys.chunks(keys.len().div_ceil(threads).max(SHARE));
            let workers: Vec<_> =
                shares.map(|keys| scope.spawn(|| look_at(&Self::at(place.clone(), caps), keys))).collect();
            let (mut sound, mut damaged) = (Vec::new(), Vec::new());
            for worker in workers {
                let (more_sound, more_damaged) =
                    worker.join().unwrap_or_else(|panic| resume_unwind(panic))?;
                sound.extend(more_sound);
                damaged.extend(more_damaged);
            }
            Ok((sound, damaged))
        })
    }
}
