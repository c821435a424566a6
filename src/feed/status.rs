//! What anyone in a pool is told of its feed. None of it shows the address, the key or a failure's cause.

use super::{pace, unsettled};
use crate::pool::Pool;
use crate::pool::rules::EventId;
use crate::report::{FeedStatus, MatchProvider, Stale};
use crate::store::feeds::{Need, StoredFeed};
use crate::store::{PoolKey, Store, StoreError};
use crate::system;

pub fn status(store: &Store, key: PoolKey, pool: &Pool) -> Result<FeedStatus, StoreError> {
    let Some(feed) = store.feed(key)? else { return Ok(FeedStatus::default()) };
    Ok(FeedStatus {
        stale: stale(&feed),
        provider: MatchProvider::at(&feed.source.address),
        held: held(store, &feed, pool)?,
    })
}

/// Present while a pool in play is not getting its results.
pub fn stale(feed: &StoredFeed) -> Option<Stale> {
    let is_behind = || feed.problem().is_some() || pace::is_overdue(feed, system::now());
    // A reply that the pool refuses did not work for it, however new it is.
    let worked_at = feed.state.worked_at.filter(|_| feed.refusal.is_none());
    (feed.need == Need::Results && is_behind()).then_some(Stale { worked_at })
}

/// The events whose rows wait for the organiser. It reads the whole copy, if anything waits.
pub fn held(store: &Store, feed: &StoredFeed, pool: &Pool) -> Result<Vec<EventId>, StoreError> {
    Ok(if feed.waiting == 0 { Vec::new() } else { unsettled(store, feed, pool)?.held })
}
