//! The state that all requests share, and how they run blocking work.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use axum::extract::Request;
use tokio::sync::oneshot;

use super::caching::snapshot;
use super::caching::snapshot::Snapshots;
use super::feeds::Feeds;
use super::forms::data::FormData;
use super::http::client::TrustedProxies;
use super::http::context::{CONTEXT, InFlightWrites, RequestContext};
use super::http::key::Key;
use super::jobs::catch_up::CatchUp;
use super::jobs::expiry::Expiry;
use super::jobs::scheduler::Attempts;
use super::layout::live::Banners;
use super::pages::{download, pool};
use super::quotas::bodies::BodyLimits;
use super::quotas::queues::{JobKind, WorkQueues};
use super::quotas::visitors::VisitorQuotas;
use super::setup::HeldKeys;
use super::{Exposure, Fault, PublicAddress, Server};
use crate::pool::Pool;
use crate::relay::Relays;
use crate::store::{Access, Lent, PoolKey, Role, Stores};
use crate::words::Language;

pub struct App {
    pub stores: Stores,
    pub relays: Relays,
    pub public: PublicAddress,
    pub proxies: TrustedProxies,
    pub key: Option<Key>,
    pub language: Language,
    pub pages: pool::Pages,
    pub downloads: download::Downloads,
    pub snapshots: Snapshots,
    pub attempts: Attempts,
    pub arrivals: InFlightWrites,
    pub held_keys: HeldKeys,
    pub banners: Banners,
    pub feeds: Feeds,
    pub expiry: Expiry,
    pub catch_up: CatchUp,
    pub quotas: VisitorQuotas,
    pub bodies: BodyLimits,
    queues: WorkQueues,
}

impl App {
    pub fn new(Server { store, relays, public, key, language, settings, feeds }: Server) -> Self {
        Self {
            stores: Stores::new(store.with_caps(settings.caps())),
            relays,
            proxies: TrustedProxies::new(&settings, public.exposure == Exposure::Proxy),
            public,
            key,
            language,
            pages: pool::Pages::new(pool::CACHE_BYTES),
            downloads: download::Downloads::new(download::CACHE_BYTES),
            snapshots: Snapshots::default(),
            attempts: Attempts::default(),
            arrivals: InFlightWrites::default(),
            held_keys: HeldKeys::default(),
            banners: Banners::default(),
            feeds: Feeds::new(feeds),
            expiry: Expiry::new(settings.expire_days()),
            catch_up: CatchUp::new(),
            quotas: VisitorQuotas::new(&settings),
            bodies: BodyLimits::new(settings.file_bytes()),
            queues: WorkQueues::default(),
        }
    }

    /// A database connection that locks one pool, so that no other request comes between a read and a write.
    /// It blocks: hold one at a time, and only in [`Self::work`] or on a thread of your own.
    pub fn turn(&self, pool: PoolKey) -> Lent<'_> {
        self.stores.turn(Some(pool))
    }

    /// A database connection that locks no pool.
    pub fn reader(&self) -> Lent<'_> {
        self.stores.get()
    }

    /// Queues database and rendering work, and runs it off the threads that serve connections.
    pub async fn work<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.queued(None, job).await
    }

    /// Like [`Self::work`], but in the queue for files that may take long to make.
    pub async fn download<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.queued(Some(JobKind::Download), job).await
    }

    /// Like [`Self::work`], but skips the queues. Only for look-ups whose cost does not grow with the pool.
    pub async fn glance<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        tokio::task::spawn_blocking(self.bound(job)).await.unwrap_or(Err(Fault::ServerFailed))
    }

    /// Wraps `job` so that it finds this request's context on whichever thread runs it.
    pub(super) fn bound<T, J: FnOnce(&Self) -> T>(
        self: &Arc<Self>,
        job: J,
    ) -> impl FnOnce() -> T + use<T, J> {
        let (app, context) = (self.clone(), RequestContext::current());
        move || match context {
            Some(context) => CONTEXT.sync_scope(context, || job(&app)),
            None => job(&app),
        }
    }

    async fn queued<T: Send + 'static>(
        self: &Arc<Self>,
        kind: Option<JobKind>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let context = RequestContext::current().ok_or(Fault::ServerFailed)?;
        let access = match context.link.clone() {
            Some((role, token)) => self.glance(move |app| app.access(role, &token)).await?,
            None => None,
        };
        let kind = kind.unwrap_or(match access {
            _ if context.with_state(|state| state.is_bulky) => JobKind::LargeForm,
            Some(access) if snapshot::is_large(access) => JobKind::LargePool,
            _ => JobKind::Ordinary,
        });
        let permits = self.queues.acquire(kind, context.client, access.map(|access| access.pool)).await;
        // The job owns the permits, because it runs on even if the visitor disconnects.
        let job = move |app: &Self| {
            let _permits = permits;
            let counted = || match access.filter(|_| context.may_write) {
                Some(access) => app.counting_growth(context.client, access.pool, job),
                None => job(app),
            };
            match kind {
                JobKind::LargeForm | JobKind::Download => app.quotas.timed(context.client, counted),
                JobKind::Ordinary | JobKind::LargePool => counted(),
            }
        };
        if kind == JobKind::Ordinary {
            return self.glance(job).await;
        }
        // The allocator caches freed memory for each thread, and releases it for reuse when the thread ends.
        // On the long-lived blocking threads, large jobs would leave one such cache behind on each.
        let ((answer, answered), job) = (oneshot::channel(), self.bound(job));
        let thread = thread::Builder::new().spawn(move || drop(answer.send(job())));
        thread.map_err(|_| Fault::ServerBusy)?;
        answered.await.unwrap_or(Err(Fault::ServerFailed))
    }

    /// Reads a form that may hold a file.
    pub async fn read_form(&self, request: Request) -> Result<FormData, Fault> {
        let typed = FormData::read(request, FormData::LARGE).await?;
        if let Some(context) = RequestContext::current().filter(|_| typed.may_swell()) {
            context.with_state(|state| state.is_bulky = true);
        }
        Ok(typed)
    }

    /// Finds the pool that a link opens. A valid token under another role's path is treated as unknown.
    pub fn open(&self, role: Role, token: &str) -> Result<Access, Fault> {
        self.access(role, token)?.ok_or(Fault::NoSuchPage)
    }

    pub fn load(&self, role: Role, token: &str) -> Result<Pool, Fault> {
        let access = self.open(role, token)?;
        Ok(self.reader().load(access.pool)?)
    }

    fn access(&self, role: Role, token: &str) -> Result<Option<Access>, Fault> {
        let access = match role {
            Role::Person => self.reader().person(token)?.map(|(access, _)| access),
            _ => self.reader().access(token)?.filter(|access| access.role == role),
        };
        if let (Some(access), Some(context)) = (access, RequestContext::current())
            && context.link.as_ref().is_some_and(|(_, own)| own == token)
        {
            let term = self.expiry.term(access);
            context.with_state(|state| (state.pool, state.term) = (Some(access.pool), term));
        }
        Ok(access)
    }
}

/// Ignores poisoning, so use it only for data that a panic cannot leave half updated.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::store::Store;
    use crate::web::http::client::Client;
    use crate::web::{FeedOptions, Settings};

    #[derive(Parser)]
    struct Options {
        #[arg(long)]
        key: Option<String>,
        #[command(flatten)]
        settings: Settings,
        #[command(flatten)]
        feeds: FeedOptions,
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_job_and_gives_back_its_turn() {
        let Options { settings, feeds, .. } = Options::parse_from(["serve"]);
        let (store, relays) = (Store::in_memory().unwrap(), Relays::new(&[]).unwrap());
        let (language, public) = (Language::English, PublicAddress::new(Exposure::Direct, None));
        let app = Arc::new(App::new(Server { store, relays, public, key: None, language, settings, feeds }));
        let context = RequestContext::new(Client::at([203, 0, 113, 1].into()), &Request::new(()));
        let job = |fails: bool| {
            app.download(move |app| {
                let _turn = app.stores.turn(None);
                assert!(!fails);
                Ok(())
            })
        };
        let outcomes = CONTEXT.scope(context, async { (job(true).await, job(false).await) }).await;
        assert!(matches!(outcomes, (Err(Fault::ServerFailed), Ok(()))));
    }
}
