//! A pool's links, for its organiser.

use serde::{Deserialize, Serialize};

use super::call::{Answer, Call, Reply};
use super::fields::Words;
use crate::name::Name;
use crate::pool::{PersonKey, Pool};
use crate::report::words::{Language, say};
use crate::store::{PoolKey, Role, Store, StoreError};
use crate::web::Site;

/// One of the links that a pool has just one of.
#[derive(Clone, Copy, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum SharedLink {
    Organiser,
    Players,
    Join,
}

#[derive(Serialize)]
pub struct Links {
    organiser: String,
    players: String,
    pub join: String,
    pub personal: Vec<Personal>,
}

#[derive(Serialize)]
pub struct Personal {
    pub player: Name,
    pub link: String,
}

impl Links {
    /// A pool of version 1 gets its personal links when they are first asked for, unless it is read-only.
    pub fn of(store: &mut Store, key: PoolKey, pool: &Pool, site: &Site) -> Result<Self, StoreError> {
        let people: Vec<&PersonKey> = pool.people().map(|person| pool.person_key(person)).collect();
        let tokens = match store.personal_tokens(key, &people) {
            Err(StoreError::ReadOnlyDatabase) => Vec::new(),
            tokens => tokens?,
        };
        let personal = (pool.people().zip(tokens)).map(|(person, token)| Personal {
            player: pool.player(person).clone(),
            link: site.link(Role::Person, &token),
        });
        let link = |role: Role| store.token(key, role).map(|token| site.link(role, &token));
        Ok(Self {
            organiser: link(Role::Organiser)?,
            players: link(Role::Player)?,
            join: link(Role::Join)?,
            personal: personal.collect(),
        })
    }

    pub fn text(&self, language: Language) -> String {
        say!(language, "links", organiser = self.organiser, players = self.players)
    }

    /// Replaces none unless every name is known.
    pub fn replace(
        store: &mut Store,
        key: PoolKey,
        pool: &Pool,
        shared: &[SharedLink],
        people: &[String],
    ) -> Result<(), StoreError> {
        for person in people.iter().map(|name| pool.find_person(name)).collect::<Result<Vec<_>, _>>()? {
            store.replace_personal_token(key, pool.person_key(person))?;
        }
        for (link, role) in [
            (SharedLink::Players, Role::Player),
            (SharedLink::Join, Role::Join),
            (SharedLink::Organiser, Role::Organiser),
        ] {
            if shared.contains(&link) {
                store.replace_token(key, role)?;
            }
        }
        Ok(())
    }
}

pub fn show(call: &Call) -> Answer {
    let pool = call.pool()?;
    Reply::of(&Links::of(&mut call.app.reader(), call.access.pool, &pool, &call.visitor.site)?)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Replace {
    replace: Vec<SharedLink>,
    replace_personal: Words,
}

pub fn replace(call: &Call) -> Answer {
    let (Replace { replace, replace_personal }, pool) = (call.body()?, call.pool()?);
    let (key, mut store) = (call.access.pool, call.app.turn(call.access.pool));
    Links::replace(&mut store, key, &pool, &replace, &replace_personal.0)?;
    Reply::of(&Links::of(&mut store, key, &pool, &call.visitor.site)?)
}
