//! What pages say of a pool's feed, and the stamp that changes with it.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::feed;
use crate::pool::Pool;
use crate::pool::rules::EventId;
use crate::report::{FeedStatus, MatchProvider, Stale};
use crate::store::feeds::{Chat, StoredFeed};
use crate::store::{Access, PoolKey, Role};
use crate::web::caching::cache::{Cache, CacheEntry};
use crate::web::{App, Fault};

pub const CACHE_BYTES: usize = 1 << 20;

/// By the pool's entries and the hash of the copy, so that no visit has to read a feed again.
pub type HeldEvents = Cache<PoolKey, (usize, Option<String>), Vec<EventId>>;

pub fn status(app: &App, key: PoolKey, pool: &Pool) -> Result<FeedStatus, Fault> {
    let Some(feed) = app.reader().feed(key)? else { return Ok(FeedStatus::default()) };
    let state = (pool.entries().len(), waiting_copy(&feed).cloned());
    let held = app.feeds.held.get(key, &state, || {
        let value = feed::held(&app.reader(), &feed, pool)?;
        Ok(CacheEntry { state: state.clone(), bytes: size_of_val(&*value), value })
    })?;
    Ok(FeedStatus { stale: feed::stale(&feed), provider: MatchProvider::at(&feed.source.address), held })
}

/// The hash of the copy, if anything in it waits.
fn waiting_copy(feed: &StoredFeed) -> Option<&String> {
    feed.state.content.as_ref().filter(|_| feed.waiting > 0)
}

/// Changes with all that a link's pages say of a feed or a chat. For players, a fetch that works is no change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeedStamp {
    pub stale: Option<Stale>,
    rest: u64,
}

impl FeedStamp {
    pub fn at(app: &App, access: Access) -> Self {
        let (store, mut hasher) = (app.reader(), DefaultHasher::new());
        let feed = store.feed(access.pool).ok().flatten();
        feed.as_ref().and_then(waiting_copy).hash(&mut hasher);
        feed.as_ref().and_then(|feed| MatchProvider::at(&feed.source.address)).hash(&mut hasher);
        if access.role == Role::Organiser {
            if let Some(StoredFeed { source, state, waiting, refusal, .. }) = &feed {
                (&source.address, state.worked_at, &state.failure, waiting, refusal).hash(&mut hasher);
            }
            if let Ok(Chat { settings, posted_at, failure, .. }) = store.chat(access.pool) {
                (settings, posted_at, failure).hash(&mut hasher);
            }
        }
        Self { stale: feed.as_ref().and_then(feed::stale), rest: hasher.finish() }
    }
}
