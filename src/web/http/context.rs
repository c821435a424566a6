//! What is known of the current request, kept in a task-local so that queues, logs and the notice of
//! expiry work on every route without each handler passing it on.

use std::sync::{Arc, Mutex, Weak};

use axum::http::Request;
use jiff::{SignedDuration, Timestamp};

use super::client::Client;
use super::cookies;
use crate::draw::sha256;
use crate::store::{PoolKey, Role};
use crate::web::Fault;
use crate::web::app::locked;
use crate::web::hosting::site;
use crate::web::jobs::expiry::Term;
use crate::web::quotas::budget::Reservation;

tokio::task_local! {
    pub static CONTEXT: Arc<RequestContext>;
}

pub struct RequestContext {
    pub client: Client,
    /// The role and token in the path. The token has not been checked.
    pub link: Option<(Role, String)>,
    pub may_write: bool,
    /// The hash of the secret in the browser's cookie.
    pub browser: Option<String>,
    began: Timestamp,
    state: Mutex<RequestState>,
}

/// What is found out while the request is handled.
#[derive(Default)]
pub struct RequestState {
    /// The pool that the link opens.
    pub pool: Option<PoolKey>,
    /// When that pool expires.
    pub term: Option<Term>,
    /// Whether acting on what was sent may take much time or memory.
    pub is_bulky: bool,
    /// Why the body was not read to its end.
    pub body_error: Option<Fault>,
    /// The upload's memory, which stays reserved until the request is done.
    pub received: Vec<Reservation>,
    /// How long the server has had to wait for the body.
    delay: SignedDuration,
}

impl RequestContext {
    pub fn new<B>(client: Client, request: &Request<B>) -> Arc<Self> {
        let link = site::link_of(request.uri().path()).map(|(role, token)| (role, token.to_owned()));
        let (may_write, browser) =
            (!request.method().is_safe(), cookies::browser_secret(request.headers()).map(sha256));
        Arc::new(Self { client, link, may_write, browser, began: Timestamp::now(), state: Mutex::default() })
    }

    /// When the last byte of the request arrived, to the second, for comparing with a deadline.
    /// A slow upload makes this later, and a wait in the server's queues does not.
    pub fn arrived(&self) -> Timestamp {
        let whole = self.began.checked_add(self.with_state(|state| state.delay)).unwrap_or(Timestamp::MAX);
        Timestamp::from_second(whole.as_second()).unwrap_or(whole)
    }

    /// Awaits `body`, and adds the time that it takes to [`Self::arrived`]. That is by the wall clock, since
    /// the monotonic one stands still while a laptop sleeps.
    pub async fn receiving<T>(body: impl Future<Output = T>) -> T {
        let (started, body) = (Timestamp::now(), body.await);
        let taken = Timestamp::now().duration_since(started).max(SignedDuration::ZERO);
        Self::current().inspect(|context| context.with_state(|state| state.delay += taken));
        body
    }

    pub fn current() -> Option<Arc<Self>> {
        CONTEXT.try_with(Arc::clone).ok()
    }

    /// The current request's pool. `None` in a background job, or if no link has been opened.
    pub fn pool() -> Option<PoolKey> {
        Self::current()?.with_state(|state| state.pool)
    }

    pub fn with_state<T>(&self, with: impl FnOnce(&mut RequestState) -> T) -> T {
        with(&mut locked(&self.state))
    }
}

/// Writes that have arrived and are not done. A deadline waits for those that arrived in time.
#[derive(Default)]
pub struct InFlightWrites(Mutex<Vec<Weak<RequestContext>>>);

impl InFlightWrites {
    pub fn note(&self, context: &Arc<RequestContext>) {
        if context.may_write && context.link.is_some() {
            let mut waiting = locked(&self.0);
            waiting.retain(|context| context.strong_count() > 0);
            waiting.push(Arc::downgrade(context));
        }
    }

    /// The earliest arrival of a write to `pool`. A write whose pool is not yet known counts too.
    pub fn earliest(&self, pool: PoolKey) -> Option<Timestamp> {
        let waiting: Vec<Arc<RequestContext>> = locked(&self.0).iter().filter_map(Weak::upgrade).collect();
        let is_for_it = |context: &&Arc<RequestContext>| {
            context.with_state(|state| state.pool).is_none_or(|own| own == pool)
        };
        waiting.iter().filter(is_for_it).map(|context| context.arrived()).min()
    }
}
