//! Divides a fixed resource, such as connections or memory, among visitors.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::web::app::locked;
use crate::web::http::client::Client;

/// One visitor can reserve at most half of what the other visitors are not using, so some is always free.
pub struct Budget {
    total: usize,
    held: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    all: usize,
    by_client: HashMap<Client, usize>,
}

/// Released when it is dropped.
pub struct Reservation {
    budget: Arc<Budget>,
    client: Client,
    amount: usize,
}

impl Budget {
    pub fn new(total: usize) -> Arc<Self> {
        Arc::new(Self { total, held: Mutex::default() })
    }

    pub fn reserve(self: &Arc<Self>, client: Client, amount: usize) -> Option<Reservation> {
        let mut held = locked(&self.held);
        let own = held.by_client.get(&client).copied().unwrap_or(0);
        let left = self.total - (held.all - own);
        if own + amount > if client.is_shared { left } else { left.div_ceil(2) } {
            return None;
        }
        held.all += amount;
        held.by_client.insert(client, own + amount);
        Some(Reservation { budget: self.clone(), client, amount })
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut held = locked(&self.budget.held);
        held.all -= self.amount;
        let own = held.by_client.remove(&self.client).unwrap_or(0);
        if own > self.amount {
            held.by_client.insert(self.client, own - self.amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn each_greedy_visitor_leaves_half_and_all_comes_back() {
        let budget = Budget::new(100);
        let grab = |last: u8| -> Vec<Reservation> {
            iter::from_fn(|| budget.reserve(Client::at([203, 0, 113, last].into()), 1)).collect()
        };
        let held = [1, 2, 3].map(grab);
        assert_eq!(held.each_ref().map(Vec::len), [50, 25, 13]);
        drop(held);
        assert!(locked(&budget.held).by_client.is_empty());
        assert_eq!(grab(3).len(), 50);
    }
}
