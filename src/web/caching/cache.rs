//! An LRU cache with a budget in bytes, whose values are built once for each version of their source.
//!
//! `moka` and `quick_cache` both refuse a value that is larger than the budget, so the largest pools would
//! be rebuilt for every reader.

use std::hash::Hash;
use std::sync::{Arc, Mutex};

use lru::LruCache;

use crate::web::Fault;
use crate::web::app::locked;

/// The bytes charged for each entry, on top of its value.
const OVERHEAD: usize = 512;

/// A value, the version of its source that it was built from, and its size.
pub struct CacheEntry<S, V> {
    pub state: S,
    pub value: V,
    pub bytes: usize,
}

/// Locked while its value is built, so that other readers wait instead of building it too.
type Slot<S, V> = Arc<Mutex<Option<(S, V)>>>;

/// The most recently used entry is never evicted, even if it alone exceeds the budget.
pub struct Cache<K, S, V> {
    budget: usize,
    entries: Mutex<Entries<K, S, V>>,
}

struct Entries<K, S, V> {
    slots: LruCache<K, (Slot<S, V>, usize)>,
    bytes: usize,
}

impl<K: Clone + Eq + Hash, S: PartialEq, V: Clone> Cache<K, S, V> {
    pub fn new(budget: usize) -> Self {
        Self { budget, entries: Mutex::new(Entries { slots: LruCache::unbounded(), bytes: 0 }) }
    }

    /// Never waits: a value that is still being built is `None`.
    pub fn ready(&self, key: &K, state: &S) -> Option<V> {
        let mut entries = locked(&self.entries);
        fresh(&*entries.slots.get(key)?.0.try_lock().ok()?, state)
    }

    pub fn get(
        &self,
        key: K,
        state: &S,
        make: impl FnOnce() -> Result<CacheEntry<S, V>, Fault>,
    ) -> Result<V, Fault> {
        let slot = {
            let mut entries = locked(&self.entries);
            let known = entries.slots.get(&key).map(|(slot, _)| slot.clone());
            known.unwrap_or_else(|| entries.put(key.clone(), Slot::default(), 0, self.budget))
        };
        let mut filled = locked(&slot);
        if let Some(value) = fresh(&filled, state) {
            return Ok(value);
        }
        // Frees the stale value first, so that a large pool is not in memory twice.
        *filled = None;
        let CacheEntry { state, value, bytes } = make()?;
        *filled = Some((state, value.clone()));
        locked(&self.entries).put(key, slot.clone(), bytes, self.budget);
        Ok(value)
    }
}

impl<K: Eq + Hash, S, V> Entries<K, S, V> {
    fn put(&mut self, key: K, slot: Slot<S, V>, bytes: usize, budget: usize) -> Slot<S, V> {
        self.bytes += bytes + OVERHEAD;
        self.bytes -= self.slots.put(key, (slot.clone(), bytes + OVERHEAD)).map_or(0, |(_, old)| old);
        while self.bytes > budget && self.slots.len() > 1 {
            self.bytes -= self.slots.pop_lru().map_or(0, |(_, (_, old))| old);
        }
        slot
    }
}

fn fresh<S: PartialEq, V: Clone>(slot: &Option<(S, V)>, state: &S) -> Option<V> {
    slot.as_ref().filter(|(made_from, _)| made_from == state).map(|(_, value)| value.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the value had to be made.
    fn ask(cache: &Cache<u32, u8, ()>, key: u32, state: u8, bytes: usize) -> bool {
        let mut was_made = false;
        let make = || {
            was_made = true;
            Ok(CacheEntry { state, value: (), bytes })
        };
        cache.get(key, &state, make).unwrap();
        was_made
    }

    #[test]
    fn a_value_is_made_once_for_each_state_and_the_least_used_goes_first() {
        let cache = Cache::new(35_000);
        let made = [(1, 0), (2, 0), (3, 0), (1, 0), (1, 1), (4, 0), (1, 1), (3, 0), (2, 0)]
            .map(|(key, state)| ask(&cache, key, state, 10_000));
        assert_eq!(made, [true, true, true, false, true, true, false, false, true]);
    }

    #[test]
    fn a_thousand_small_values_stay_and_so_does_one_that_is_too_large() {
        let cache = Cache::new(16 << 20);
        assert_eq!((0..2000).filter(|turn| ask(&cache, turn % 1000, 0, 10_000)).count(), 1000);
        assert_eq!([0, 0].map(|state| ask(&cache, 0, state + 1, 20 << 20)), [true, false]);
        assert_eq!(locked(&cache.entries).slots.len(), 1);
    }
}
