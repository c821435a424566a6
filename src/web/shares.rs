//! Something of which the server has only so much at once: connections, or bytes on their way in or out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::app::locked;
use super::client::Client;

/// A visitor may hold half of what the others have left, so there is always some for the next one.
pub struct Shares {
    total: usize,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    all: usize,
    by: HashMap<Client, usize>,
}

/// Given back when it is dropped.
pub struct Share {
    of: Arc<Shares>,
    client: Client,
    amount: usize,
}

impl Shares {
    pub fn new(total: usize) -> Arc<Self> {
        Arc::new(Self { total, held: Mutex::default() })
    }

    pub fn take(self: &Arc<Self>, client: Client, amount: usize) -> Option<Share> {
        let mut held = locked(&self.held);
        let own = held.by.get(&client).copied().unwrap_or(0);
        let left = self.total - (held.all - own);
        if own + amount > if client.is_crowd { left } else { left.div_ceil(2) } {
            return None;
        }
        held.all += amount;
        held.by.insert(client, own + amount);
        Some(Share { of: self.clone(), client, amount })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut held = locked(&self.of.held);
        held.all -= self.amount;
        let own = held.by.remove(&self.client).unwrap_or(0);
        if own > self.amount {
            held.by.insert(self.client, own - self.amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn each_greedy_visitor_leaves_half_and_all_comes_back() {
        let shares = Shares::new(100);
        let grab = |last: u8| -> Vec<Share> {
            iter::from_fn(|| shares.take(Client::at([203, 0, 113, last].into()), 1)).collect()
        };
        let held = [1, 2, 3].map(grab);
        assert_eq!(held.each_ref().map(Vec::len), [50, 25, 13]);
        drop(held);
        assert!(locked(&shares.held).by.is_empty());
        assert_eq!(grab(3).len(), 50);
    }
}
