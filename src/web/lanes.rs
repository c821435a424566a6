//! Work waits only behind work of its own size, and there visitors take turns.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::app::locked;
use super::client::Client;
use crate::store::PoolKey;

/// Queues that nobody is in are cleared away once there are this many.
const QUEUES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    Ordinary,
    LargePool,
    LargeForm,
    Download,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Whose {
    /// One visitor's, on one pool. So a busy pool does not hold up another in the same office.
    Errand(Client, Option<PoolKey>),
    Visitor(Client),
    Everyone,
}

impl Lane {
    /// How many jobs run at once. Those that take much memory go one at a time.
    fn width(self, whose: Whose) -> usize {
        match (self, whose) {
            (Self::Ordinary, Whose::Everyone) => 6,
            (Self::Ordinary, Whose::Visitor(_)) => 4,
            (Self::Ordinary, Whose::Errand(..)) | (Self::LargePool, Whose::Visitor(_) | Whose::Everyone) => 2,
            _ => 1,
        }
    }
}

#[derive(Default)]
pub struct Lanes(Mutex<HashMap<(Lane, Whose), Weak<Semaphore>>>);

impl Lanes {
    /// A visitor queues first behind their own requests, so only a few of them are ever ahead of another's.
    pub async fn turn(&self, lane: Lane, client: Client, pool: Option<PoolKey>) -> Vec<OwnedSemaphorePermit> {
        let visitor = (!client.is_crowd).then_some(Whose::Visitor(client));
        let mut turn = Vec::new();
        for whose in [Some(Whose::Errand(client, pool)), visitor, Some(Whose::Everyone)].into_iter().flatten()
        {
            turn.extend(self.queue(lane, whose).acquire_owned().await.ok());
        }
        turn
    }

    fn queue(&self, lane: Lane, whose: Whose) -> Arc<Semaphore> {
        let mut queues = locked(&self.0);
        if queues.len() >= QUEUES {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        let known = queues.entry((lane, whose)).or_default();
        known.upgrade().unwrap_or_else(|| {
            let queue = Arc::new(Semaphore::new(lane.width(whose)));
            *known = Arc::downgrade(&queue);
            queue
        })
    }
}

#[cfg(test)]
mod tests {
    use std::pin::{Pin, pin};
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn now<F: Future>(future: Pin<&mut F>) -> Option<F::Output> {
        match future.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }

    #[test]
    fn a_newcomer_goes_before_a_greedy_visitors_queue_and_other_lanes_stay_free() {
        let lanes = Lanes::default();
        let [greedy, newcomer] = [1, 2].map(|last| Client::at([203, 0, 113, last].into()));
        let running = now(pin!(lanes.turn(Lane::Download, greedy, None))).unwrap();
        let mut second = pin!(lanes.turn(Lane::Download, greedy, None));
        let mut later = pin!(lanes.turn(Lane::Download, newcomer, None));
        assert!(now(second.as_mut()).is_none() && now(later.as_mut()).is_none());
        assert!(now(pin!(lanes.turn(Lane::Ordinary, greedy, None))).is_some());

        drop(running);
        assert!(now(second.as_mut()).is_none());
        assert!(now(later).is_some());
        assert!(now(second).is_some());
    }
}
