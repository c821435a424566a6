//! The only way from a personal link to a pool, and to the one person whom it may act for.

use std::sync::Arc;

use super::snapshot::Snapshot;
use super::{App, Fault};
use crate::draw::PlayerId;
use crate::pool::{Own, Party, Request};
use crate::store::Access;

pub struct Person {
    pub access: Access,
    pub pool: Arc<Snapshot>,
    /// Their first seat.
    pub id: PlayerId,
}

impl Person {
    /// The link of someone who has left is as unknown as a wrong one.
    pub fn open(app: &App, token: &str) -> Result<Self, Fault> {
        let (access, key) = app.reader().person(token)?.ok_or(Fault::NoSuchPage)?;
        let pool = app.snapshot(access)?;
        Ok(Self { id: pool.person_with(&key).ok_or(Fault::NoSuchPage)?, access, pool })
    }

    pub fn party(&self) -> Party {
        Party::Player(self.pool.player(self.id).clone())
    }

    /// The pool checks again, inside the write, that the wish is theirs to make.
    pub fn request(&self, wish: Own) -> Request {
        Request::Own { person: self.pool.person_key(self.id).clone(), wish }
    }
}
