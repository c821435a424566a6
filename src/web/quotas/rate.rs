//! A fixed-window rate limiter for each visitor.
//!
//! `governor` cannot refund a use, charge for one after it has run, or cap how many visitors it tracks.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use lru::LruCache;

use crate::web::Fault;
use crate::web::app::locked;
use crate::web::http::client::Client;

/// Beyond this many, the visitor who was seen longest ago is forgotten.
const VISITORS: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

pub const HOUR: Duration = Duration::from_secs(3600);

/// A visitor's period starts with their first use.
pub struct RateLimiter {
    most: u64,
    period: Duration,
    used: Mutex<LruCache<Client, (Instant, u64)>>,
}

impl RateLimiter {
    pub fn new(most: u64, period: Duration) -> Self {
        Self { most, period, used: Mutex::new(LruCache::sparse(VISITORS)) }
    }

    pub fn take(&self, client: Client) -> Result<(), Fault> {
        self.update(client, |used, left| {
            self.allow(*used, left)?;
            *used += 1;
            Ok(())
        })
    }

    /// Refunds a use that should not count.
    pub fn refund(&self, client: Client) {
        self.update(client, |used, _| *used = used.saturating_sub(1));
    }

    /// Checks without charging, for a use whose cost is known only afterwards. Charge it with [`Self::add`].
    pub fn check(&self, client: Client) -> Result<(), Fault> {
        self.update(client, |used, left| self.allow(*used, left))
    }

    pub fn add(&self, client: Client, amount: u64) {
        self.update(client, |used, _| *used = used.saturating_add(amount));
    }

    fn allow(&self, used: u64, left: Duration) -> Result<(), Fault> {
        if used < self.most { Ok(()) } else { Err(Fault::TooOften { minutes: left.as_secs() / 60 + 1 }) }
    }

    /// `change` is given what the visitor has used, and what is left of their period.
    fn update<T>(&self, client: Client, change: impl FnOnce(&mut u64, Duration) -> T) -> T {
        let mut visitors = locked(&self.used);
        let (since, used) = visitors.get_or_insert_mut(client, || (Instant::now(), 0));
        if *used == 0 || since.elapsed() >= self.period {
            (*since, *used) = (Instant::now(), 0);
        }
        change(used, self.period.saturating_sub(since.elapsed() + Duration::from_nanos(1)))
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    fn visitor(number: u32) -> Client {
        Client::at(Ipv4Addr::from_bits(number).into())
    }

    #[test]
    fn an_allowance_comes_back_after_its_period() {
        let (hourly, instant) = (RateLimiter::new(1, HOUR), RateLimiter::new(1, Duration::ZERO));
        assert!(hourly.take(visitor(1)).is_ok());
        assert!(matches!(hourly.take(visitor(1)), Err(Fault::TooOften { minutes: 60 })));
        assert!(instant.take(visitor(1)).is_ok() && instant.take(visitor(1)).is_ok());
    }

    #[test]
    fn a_flood_of_visitors_takes_bounded_memory_and_shuts_nobody_out() {
        let rate = RateLimiter::new(1, HOUR);
        assert!((0..30_000).all(|number| rate.take(visitor(number)).is_ok()));
        assert_eq!(locked(&rate.used).len(), VISITORS.get());
    }
}
