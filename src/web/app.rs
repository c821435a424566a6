//! What every request shares.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::Request;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::cache::PageCache;
use super::dealer::Attempts;
use super::feeds::Feeds;
use super::key::Key;
use super::live::Banners;
use super::snapshot::Snapshots;
use super::typed::Typed;
use super::{Fault, Server, Site};
use crate::pool::Pool;
use crate::relay::Relays;
use crate::report::words::Language;
use crate::store::{Access, Role, Store};

/// Large forms that may be in memory at once. One can hold a 20 MB list.
const UPLOADS: usize = 8;
const POOLS_AN_HOUR: usize = 60;

/// A large form's turn, to be held until the form has been acted on.
pub type Place<'a> = Option<SemaphorePermit<'a>>;

pub struct App {
    store: Mutex<Store>,
    pub relays: Relays,
    pub public: Option<Site>,
    pub key: Option<Key>,
    pub language: Language,
    pub pages: PageCache,
    pub snapshots: Snapshots,
    pub attempts: Attempts,
    pub banners: Banners,
    pub feeds: Feeds,
    pub creations: Rate,
    uploads: Semaphore,
}

impl App {
    pub fn new(Server { store, relays, public, key, language, feeds }: Server) -> io::Result<Self> {
        Ok(Self {
            store: Mutex::new(store),
            relays,
            public,
            key: key.as_deref().map(Key::new).transpose()?,
            language,
            pages: PageCache::default(),
            snapshots: Snapshots::default(),
            attempts: Attempts::default(),
            banners: Banners::default(),
            feeds: Feeds::new(feeds),
            creations: Rate::new(POOLS_AN_HOUR, Duration::from_secs(3600)),
            uploads: Semaphore::new(UPLOADS),
        })
    }

    /// Blocks, so call it only from [`Self::work`] or a thread of one's own.
    pub fn store(&self) -> MutexGuard<'_, Store> {
        locked(&self.store)
    }

    /// Runs database and rendering work away from the threads that serve connections.
    pub async fn work<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let app = self.clone();
        tokio::task::spawn_blocking(move || job(&app)).await.unwrap_or(Err(Fault::ServerFailed))
    }

    /// A small form takes no turn, so slow uploads never hold up a result.
    pub async fn read_form(&self, request: Request) -> Result<(Typed, Place<'_>), Fault> {
        let small = Typed::stated_length(&request).is_some_and(|length| length <= Typed::SMALL as u64);
        let place = if small { None } else { self.uploads.acquire().await.ok() };
        Ok((Typed::read(request, if small { Typed::SMALL } else { Typed::LARGE }).await?, place))
    }

    /// The only way from a link to a pool. A token of the other role is as unknown as a wrong one.
    pub fn open(&self, role: Role, token: &str) -> Result<Access, Fault> {
        self.store().access(token)?.filter(|access| access.role == role).ok_or(Fault::NoSuchPage)
    }

    pub fn load(&self, role: Role, token: &str) -> Result<Pool, Fault> {
        let access = self.open(role, token)?;
        Ok(self.store().load(access.pool)?)
    }
}

/// A panic under one of these locks leaves nothing half done: a transaction rolls back as it unwinds.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// At most so many times in any period. It counts all visitors together, since a proxy hides who is who.
pub struct Rate {
    most: usize,
    period: Duration,
    recent: Mutex<VecDeque<Instant>>,
}

impl Rate {
    pub fn new(most: usize, period: Duration) -> Self {
        Self { most, period, recent: Mutex::default() }
    }

    pub fn take(&self) -> Result<(), Fault> {
        let mut recent = locked(&self.recent);
        recent.retain(|time| time.elapsed() < self.period);
        if recent.len() >= self.most {
            return Err(Fault::TooOften);
        }
        recent.push_back(Instant::now());
        Ok(())
    }
}
