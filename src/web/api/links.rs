//! A pool's links, for its organiser.

use serde::{Deserialize, Serialize};

use super::call::{Answer, Call, Reply};
use super::fields::Words;
use crate::actions::{self, ReplaceLinks, SharedLink, Viewer};
use crate::name::Name;
use crate::pool::{Member, Pool};
use crate::store::{PoolKey, Role, Store, StoreError};
use crate::web::Site;
use crate::words::{Language, say};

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
    pub fn of(
        store: &mut Store,
        key: PoolKey,
        viewer: &Viewer,
        pool: &Pool,
        site: &Site,
    ) -> Result<Self, StoreError> {
        let members: Vec<Member> = pool.members().collect();
        let tokens = actions::personal_tokens(store, key, viewer, &members)?;
        let personal = members.iter().zip(tokens).filter_map(|(member, token)| {
            Some(Personal { player: member.name.clone(), link: site.link(Role::Person, &token?) })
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
}

pub fn show(call: &Call) -> Answer {
    reply(call, &*call.pool()?)
}

fn reply(call: &Call, pool: &Pool) -> Answer {
    let (key, sender) = &call.from;
    Reply::of(&Links::of(&mut call.app.reader(), *key, &sender.viewer, pool, &call.visitor.site)?)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Replace {
    replace: Vec<SharedLink>,
    replace_personal: Words,
}

pub fn replace(call: &Call) -> Answer {
    let Replace { replace, replace_personal } = call.body()?;
    reply(call, &call.run(&ReplaceLinks { shared: replace, people: replace_personal.0, next: None })?.after)
}
