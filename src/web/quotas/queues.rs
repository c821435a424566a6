//! Queues for blocking work. Each kind has its own, so a small job never waits behind a large one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::store::PoolKey;
use crate::web::app::locked;
use crate::web::http::client::Client;

/// Empty queues are removed once there are this many queues.
const QUEUES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum JobKind {
    Ordinary,
    LargePool,
    LargeForm,
    Download,
}

/// Whose jobs one semaphore counts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    /// Keeps a busy pool from holding up another pool whose players share its address, as in an office.
    VisitorAndPool(Client, Option<PoolKey>),
    Visitor(Client),
    Everyone,
}

impl JobKind {
    /// How many jobs run at once. Those that take much memory go one at a time.
    fn concurrency(self, scope: Scope) -> usize {
        match (self, scope) {
            (Self::Ordinary, Scope::Everyone) => 6,
            (Self::Ordinary, Scope::Visitor(_)) => 4,
            (Self::Ordinary, Scope::VisitorAndPool(..))
            | (Self::LargePool, Scope::Visitor(_) | Scope::Everyone) => 2,
            _ => 1,
        }
    }
}

#[derive(Default)]
pub struct WorkQueues(Mutex<HashMap<(JobKind, Scope), Weak<Semaphore>>>);

impl WorkQueues {
    /// A visitor queues first behind their own requests, so only a few of them are ever ahead of another's.
    pub async fn acquire(
        &self,
        kind: JobKind,
        client: Client,
        pool: Option<PoolKey>,
    ) -> Vec<OwnedSemaphorePermit> {
        let visitor = (!client.is_shared).then_some(Scope::Visitor(client));
        let mut permits = Vec::new();
        for scope in
            [Some(Scope::VisitorAndPool(client, pool)), visitor, Some(Scope::Everyone)].into_iter().flatten()
        {
            permits.extend(self.queue(kind, scope).acquire_owned().await.ok());
        }
        permits
    }

    fn queue(&self, kind: JobKind, scope: Scope) -> Arc<Semaphore> {
        let mut queues = locked(&self.0);
        if queues.len() >= QUEUES {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        let known = queues.entry((kind, scope)).or_default();
        known.upgrade().unwrap_or_else(|| {
            let queue = Arc::new(Semaphore::new(kind.concurrency(scope)));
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
    fn a_newcomer_goes_before_a_greedy_visitors_queue_and_other_queues_stay_free() {
        let queues = WorkQueues::default();
        let [greedy, newcomer] = [1, 2].map(|last| Client::at([203, 0, 113, last].into()));
        let running = now(pin!(queues.acquire(JobKind::Download, greedy, None))).unwrap();
        let mut second = pin!(queues.acquire(JobKind::Download, greedy, None));
        let mut later = pin!(queues.acquire(JobKind::Download, newcomer, None));
        assert!(now(second.as_mut()).is_none() && now(later.as_mut()).is_none());
        assert!(now(pin!(queues.acquire(JobKind::Ordinary, greedy, None))).is_some());

        drop(running);
        assert!(now(second.as_mut()).is_none());
        assert!(now(later).is_some());
        assert!(now(second).is_some());
    }
}
