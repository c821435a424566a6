//! Gives one pool the copy of its feed.

use serde_json::json;

use super::pace::FRESH;
use crate::actions::Viewer;
use crate::import;
use crate::pool::rows::FeedRows;
use crate::pool::{Change, Phase, Pool, Refusal, Request, Unsettled};
use crate::store::feeds::{Feed, Findings};
use crate::store::{PoolKey, Store, StoreError};
use crate::system::{self, later};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// Leaves alone a pool that is over, whose money may have been paid.
    Routine,
    Asked,
}

pub struct Reviewed {
    /// As it is afterwards.
    pub pool: Pool,
    /// Only if something was recorded.
    pub change: Option<Change>,
    pub unsettled: Unsettled,
    /// Why the pool could take none of it.
    pub refusal: Option<Refusal>,
}

/// None if the pool has no feed.
pub fn review(store: &mut Store, key: PoolKey, occasion: Occasion) -> Result<Option<Reviewed>, StoreError> {
    let Some(mut feed) = store.feed(key)? else { return Ok(None) };
    let (mut pool, now) = (store.load(key)?, system::now());
    let is_fresh = feed.state.worked_at.is_some_and(|time| now < later(time, FRESH));
    feed.offered = pool.has_hands() && (feed.offered || is_fresh);

    let (mut change, mut refusal, mut unsettled) = (None, None, Unsettled::default());
    if let Some(rows) = rows(store, &feed)? {
        if occasion == Occasion::Asked || is_playing(&pool) {
            match Viewer::Server.run(store, key, &Request::Feed(rows.clone())) {
                Ok(made) if made.entry().is_some() => (pool, change) = (made.after.clone(), Some(made)),
                Ok(made) => pool = made.after,
                Err(StoreError::Refused(cause)) => refusal = Some(cause),
                Err(fault) => return Err(fault),
            }
        }
        unsettled = pool.unsettled(&rows);
    }

    (feed.playing, feed.waiting) = (is_playing(&pool), unsettled.waiting.len());
    feed.refusal = refusal.as_ref().filter(|_| feed.playing).map(|cause| json!(cause));
    let found = Findings {
        revision: pool.entries().len(),
        kick_offs: pool.happened.kick_offs(),
        wanted: feed.state.tried_at.map_or(now, |time| later(time, FRESH).max(now)),
    };
    store.note_review(key, &feed, &found)?;
    Ok(Some(Reviewed { pool, change, unsettled, refusal }))
}

/// Where a pool and the copy of its feed differ.
pub fn unsettled(store: &Store, feed: &Feed, pool: &Pool) -> Result<Unsettled, StoreError> {
    Ok(rows(store, feed)?.filter(|_| pool.has_hands()).map(|rows| pool.unsettled(&rows)).unwrap_or_default())
}

fn rows(store: &Store, feed: &Feed) -> Result<Option<FeedRows>, StoreError> {
    let copy = if feed.offered { store.copy(&feed.source)? } else { None };
    Ok(copy.and_then(|bytes| import::feed(&bytes).ok()))
}

pub(super) fn is_playing(pool: &Pool) -> bool {
    pool.phase() == Phase::Playing && !pool.books().is_finished()
}
