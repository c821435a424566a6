//! What every request shares.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use axum::extract::Request;
use tokio::sync::oneshot;

use super::allowances::Allowances;
use super::caller::{CALLER, Caller};
use super::client::Proxies;
use super::dealer::Attempts;
use super::expiry::Expiry;
use super::feeds::Feeds;
use super::handset::preview;
use super::key::Key;
use super::lanes::{Lane, Lanes};
use super::live::Banners;
use super::meter::Meter;
use super::pages::{download, pool};
use super::snapshot::{self, Snapshots};
use super::typed::Typed;
use super::{Fault, Server, Site};
use crate::pool::Pool;
use crate::relay::Relays;
use crate::report::words::Language;
use crate::store::{Access, Lent, PoolKey, Role, Stores};

pub struct App {
    pub stores: Stores,
    pub relays: Relays,
    pub public: Option<Site>,
    pub proxies: Proxies,
    pub key: Option<Key>,
    pub language: Language,
    pub pages: pool::Pages,
    pub downloads: download::Downloads,
    pub snapshots: Snapshots,
    pub attempts: Attempts,
    pub banners: Banners,
    pub feeds: Feeds,
    pub expiry: Expiry,
    pub allowances: Allowances,
    pub meter: Meter,
    lanes: Lanes,
}

impl App {
    pub fn new(Server { store, relays, public, key, language, settings, feeds }: Server) -> Self {
        public.iter().for_each(preview::publish_at);
        Self {
            stores: Stores::new(store.with_caps(settings.caps())),
            relays,
            proxies: Proxies::new(&settings, public.is_some()),
            public,
            key,
            language,
            pages: pool::Pages::new(pool::CACHE_BYTES),
            downloads: download::Downloads::new(download::CACHE_BYTES),
            snapshots: Snapshots::default(),
            attempts: Attempts::default(),
            banners: Banners::default(),
            feeds: Feeds::new(feeds),
            expiry: Expiry::new(settings.expire_days()),
            allowances: Allowances::new(&settings),
            meter: Meter::new(settings.file_bytes()),
            lanes: Lanes::default(),
        }
    }

    /// A connection, with the turn at the pool that the request's link opens. While it is held, no other
    /// request comes between a look and a write. Hold one at a time, in [`Self::work`] or a thread of one's own.
    pub fn store(&self) -> Lent<'_> {
        Caller::pool().map_or_else(|| self.reader(), |pool| self.turn(pool))
    }

    pub fn turn(&self, pool: PoolKey) -> Lent<'_> {
        self.stores.turn(Some(pool))
    }

    /// A connection that waits for nobody's turn.
    pub fn reader(&self) -> Lent<'_> {
        self.stores.get()
    }

    /// Runs database and rendering work in its turn, away from the threads that serve connections.
    pub async fn work<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.in_turn(None, job).await
    }

    /// The same, for a file that may take long to make.
    pub async fn download<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.in_turn(Some(Lane::Download), job).await
    }

    /// The same with no wait, for a look-up that takes no longer in a large pool. A panic ends only its job.
    pub async fn glance<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        tokio::task::spawn_blocking(self.bound(job)).await.unwrap_or(Err(Fault::ServerFailed))
    }

    /// The job, ready to run on any thread as part of this request.
    fn bound<T, J: FnOnce(&Self) -> T>(self: &Arc<Self>, job: J) -> impl FnOnce() -> T + use<T, J> {
        let (app, caller) = (self.clone(), Caller::current());
        move || match caller {
            Some(caller) => CALLER.sync_scope(caller, || job(&app)),
            None => job(&app),
        }
    }

    async fn in_turn<T: Send + 'static>(
        self: &Arc<Self>,
        lane: Option<Lane>,
        job: impl FnOnce(&Self) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let caller = Caller::current().ok_or(Fault::ServerFailed)?;
        let access = match caller.link.clone() {
            Some((role, token)) => self.glance(move |app| app.access(role, &token)).await?,
            None => None,
        };
        let lane = lane.unwrap_or(match access {
            _ if caller.learnt(|learnt| learnt.is_bulky) => Lane::LargeForm,
            Some(access) if snapshot::is_large(access) => Lane::LargePool,
            _ => Lane::Ordinary,
        });
        let turn = self.lanes.turn(lane, caller.client, access.map(|access| access.pool)).await;
        // The job keeps its turn even if its visitor leaves.
        let job = move |app: &Self| {
            let _turn = turn;
            let counted = || match access.filter(|_| caller.may_write) {
                Some(access) => app.counting_growth(caller.client, access.pool, job),
                None => job(app),
            };
            match lane {
                Lane::LargeForm | Lane::Download => app.allowances.timed(caller.client, counted),
                Lane::Ordinary | Lane::LargePool => counted(),
            }
        };
        if lane == Lane::Ordinary {
            return self.glance(job).await;
        }
        // The allocator keeps what a thread has freed for that thread, and hands an ended thread's to the
        // next. So on threads of their own, large jobs use the same memory again and again.
        let ((answer, answered), job) = (oneshot::channel(), self.bound(job));
        let thread = thread::Builder::new().spawn(move || drop(answer.send(job())));
        thread.map_err(|_| Fault::ServerBusy)?;
        answered.await.unwrap_or(Err(Fault::ServerFailed))
    }

    /// Reads a form that may hold a file.
    pub async fn read_form(&self, request: Request) -> Result<Typed, Fault> {
        let typed = Typed::read(request, Typed::LARGE).await?;
        if let Some(caller) = Caller::current().filter(|_| typed.may_swell()) {
            caller.learnt(|learnt| learnt.is_bulky = true);
        }
        Ok(typed)
    }

    /// The only way from a link to a pool. A token of another role is as unknown as a wrong one.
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
        if let (Some(access), Some(caller)) = (access, Caller::current())
            && caller.link.as_ref().is_some_and(|(_, own)| own == token)
        {
            let term = self.expiry.term(access);
            caller.learnt(|learnt| (learnt.pool, learnt.term) = (Some(access.pool), term));
        }
        Ok(access)
    }
}

/// A panic under one of these locks leaves nothing half done.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::store::Store;
    use crate::web::client::Client;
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
        let language = Language::English;
        let app =
            Arc::new(App::new(Server { store, relays, public: None, key: None, language, settings, feeds }));
        let caller = Caller::new(Client::at([203, 0, 113, 1].into()), &Request::new(()));
        let job = |fails: bool| {
            app.download(move |app| {
                let _turn = app.stores.turn(None);
                assert!(!fails);
                Ok(())
            })
        };
        let outcomes = CALLER.scope(caller, async { (job(true).await, job(false).await) }).await;
        assert!(matches!(outcomes, (Err(Fault::ServerFailed), Ok(()))));
    }
}
