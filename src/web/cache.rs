//! What is made once for each state of a pool, and kept within a budget of bytes.

use std::hash::Hash;
use std::sync::{Arc, Mutex};

use lru::LruCache;

use super::Fault;
use super::app::locked;

/// What it costs to hold anything at all.
const OVERHEAD: usize = 512;

/// A value, the state that it was made from, and its size.
pub struct Made<S, V> {
    pub state: S,
    pub value: V,
    pub bytes: usize,
}

/// Whoever finds a slot stale fills it, and the others wait for that one.
type Slot<S, V> = Arc<Mutex<Option<(S, V)>>>;

/// What was used longest ago goes first. The latest stays, whatever its size.
pub struct Cache<K, S, V> {
    budget: usize,
    held: Mutex<Held<K, S, V>>,
}

struct Held<K, S, V> {
    slots: LruCache<K, (Slot<S, V>, usize)>,
    bytes: usize,
}

impl<K: Clone + Eq + Hash, S: PartialEq, V: Clone> Cache<K, S, V> {
    pub fn new(budget: usize) -> Self {
        Self { budget, held: Mutex::new(Held { slots: LruCache::unbounded(), bytes: 0 }) }
    }

    /// It does not wait for a value that is being made.
    pub fn ready(&self, key: &K, state: &S) -> Option<V> {
        let mut held = locked(&self.held);
        fresh(&*held.slots.get(key)?.0.try_lock().ok()?, state)
    }

    pub fn get(
        &self,
        key: K,
        state: &S,
        make: impl FnOnce() -> Result<Made<S, V>, Fault>,
    ) -> Result<V, Fault> {
        let slot = {
            let mut held = locked(&self.held);
            let known = held.slots.get(&key).map(|(slot, _)| slot.clone());
            known.unwrap_or_else(|| held.put(key.clone(), Slot::default(), 0, self.budget))
        };
        let mut filled = locked(&slot);
        if let Some(value) = fresh(&filled, state) {
            return Ok(value);
        }
        *filled = None;
        let Made { state, value, bytes } = make()?;
        *filled = Some((state, value.clone()));
        locked(&self.held).put(key, slot.clone(), bytes, self.budget);
        Ok(value)
    }
}

impl<K: Eq + Hash, S, V> Held<K, S, V> {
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
            Ok(Made { state, value: (), bytes })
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
        assert_eq!(locked(&cache.held).slots.len(), 1);
    }
}
