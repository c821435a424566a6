//! The connections that a server's threads share.

use std::collections::HashSet;
use std::mem;
use std::ops::{Deref, DerefMut};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::{Caps, Place, PoolKey, Store, StoreError};

/// Connections that are kept open between uses.
const SPARE: usize = 8;

pub struct Stores {
    place: Place,
    caps: Caps,
    spare: Mutex<Vec<Store>>,
    turns: Mutex<HashSet<Option<PoolKey>>>,
    turn_ended: Condvar,
}

/// A connection, until it is dropped.
pub struct Lent<'a> {
    store: Store,
    from: &'a Stores,
    turn: Option<Option<PoolKey>>,
}

impl Stores {
    /// Further connections have the first one's caps.
    pub fn new(first: Store) -> Self {
        let (place, caps) = (first.place.clone(), first.caps);
        Self {
            place,
            caps,
            spare: Mutex::new(vec![first]),
            turns: Mutex::default(),
            turn_ended: Condvar::new(),
        }
    }

    /// A connection to the file that is there now. It never waits for another to be given back.
    pub fn get(&self) -> Lent<'_> {
        let spare = locked(&self.spare).pop();
        let store = match spare {
            Some(mut store) => {
                store.refresh();
                store
            }
            None => Store::at(self.place.clone(), self.caps),
        };
        Lent { store, from: self, turn: None }
    }

    /// The same, for several steps that nobody else with a turn at this pool may come between, such as
    /// [`Store::answered`] and then a write. `None` is the turn for starting a pool.
    pub fn turn(&self, pool: Option<PoolKey>) -> Lent<'_> {
        let free = self.turn_ended.wait_while(locked(&self.turns), |turns| turns.contains(&pool));
        free.unwrap_or_else(PoisonError::into_inner).insert(pool);
        let mut lent = self.get();
        lent.turn = Some(pool);
        lent
    }

    /// Waits until no turn is in progress.
    pub fn finish(&self) {
        drop(self.turn_ended.wait_while(locked(&self.turns), |turns| !turns.is_empty()));
    }
}

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        let connection = mem::replace(&mut self.store.connection, Err(StoreError::DatabaseGone));
        let Stores { place, caps, spare, turns, turn_ended } = self.from;
        let mut spare = locked(spare);
        if spare.len() < SPARE {
            spare.push(Store { connection, seen: self.store.seen.take(), place: place.clone(), caps: *caps });
        }
        if let Some(turn) = self.turn {
            locked(turns).remove(&turn);
            turn_ended.notify_all();
        }
    }
}

impl Deref for Lent<'_> {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl DerefMut for Lent<'_> {
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.store
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
