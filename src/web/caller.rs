//! The request that is being answered, for what must hold on every route: turns, logs and the notice of expiry.

use std::sync::{Arc, Mutex};

use axum::http::Request;

use super::app::locked;
use super::client::Client;
use super::expiry::Term;
use super::shares::Share;
use super::{Fault, site};
use crate::store::{PoolKey, Role};

tokio::task_local! {
    pub static CALLER: Arc<Caller>;
}

pub struct Caller {
    pub client: Client,
    /// The link that the address is under, which may open nothing.
    pub link: Option<(Role, String)>,
    pub may_write: bool,
    learnt: Mutex<Learnt>,
}

#[derive(Default)]
pub struct Learnt {
    /// What the link was found to open.
    pub pool: Option<PoolKey>,
    pub term: Option<Term>,
    /// Whether acting on what was sent may take much time or memory.
    pub is_bulky: bool,
    /// Why the body was not read to its end.
    pub cut_short: Option<Fault>,
    /// What was sent stays in memory until it has been acted on.
    pub received: Vec<Share>,
}

impl Caller {
    pub fn new<B>(client: Client, request: &Request<B>) -> Arc<Self> {
        let link = site::link_of(request.uri().path()).map(|(role, token)| (role, token.to_owned()));
        Arc::new(Self { client, link, may_write: !request.method().is_safe(), learnt: Mutex::default() })
    }

    pub fn current() -> Option<Arc<Self>> {
        CALLER.try_with(Arc::clone).ok()
    }

    /// None on a thread of the server's own, as well as under no link.
    pub fn pool() -> Option<PoolKey> {
        Self::current()?.learnt(|learnt| learnt.pool)
    }

    pub fn learnt<T>(&self, with: impl FnOnce(&mut Learnt) -> T) -> T {
        with(&mut locked(&self.learnt))
    }
}
