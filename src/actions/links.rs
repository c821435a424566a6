//! Replaces links. The old ones stop working at once.

use serde::Deserialize;

use super::rights::{Right, allow};
use super::{Action, Confirmation, Door, Stop};
use crate::pool::{Change, Fact};
use crate::store::{PendingWrite, PersonUpdate, Role};
use crate::system::{self, random_hex};
use crate::words::say;

/// One of the links that a pool has just one of.
#[derive(Clone, Copy, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum SharedLink {
    Organiser,
    Players,
    Join,
}

impl SharedLink {
    pub fn role(self) -> Role {
        match self {
            Self::Organiser => Role::Organiser,
            Self::Players => Role::Player,
            Self::Join => Role::Join,
        }
    }
}

/// None is replaced unless every name is known.
#[derive(Default)]
pub struct ReplaceLinks {
    pub shared: Vec<SharedLink>,
    pub people: Vec<String>,
    /// The organiser's new token, where they have been shown it beforehand.
    pub next: Option<String>,
}

impl Action for ReplaceLinks {
    /// It has an entry if anyone's personal link was replaced.
    type Reply = Change;

    fn perform(&self, door: &mut Door) -> Result<Change, Stop> {
        let sender = door.sender;
        allow(&sender.viewer, Right::Manage)?;
        sender.confirm(|form| {
            let doubt = |link: &SharedLink| match link {
                SharedLink::Organiser => say!(form.language, "doubt-own-link"),
                SharedLink::Players => say!(form.language, "doubt-players-link"),
                SharedLink::Join => say!(form.language, "doubt-join-link"),
            };
            (!self.shared.is_empty())
                .then(|| Confirmation::new(self.shared.iter().map(doubt).collect(), Vec::new(), &()))
        })?;
        let change = door.write(|whole| {
            let pool = whole.sealed();
            let members =
                self.people.iter().map(|name| pool.find_member(name)).collect::<Result<Vec<_>, _>>()?;
            let people = members.iter().map(|member| (member.key.clone(), PersonUpdate::NewLinks)).collect();
            let fact = Fact::Relinked(members.iter().map(|member| member.name.clone()).collect());
            Ok(PendingWrite { change: sender.record(pool, fact, system::now())?, people })
        })?;
        for link in &self.shared {
            let given = self.next.clone().filter(|_| *link == SharedLink::Organiser);
            door.store.replace_token(door.key, link.role(), &given.map_or_else(random_hex::<16>, Ok)?)?;
        }
        Ok(change)
    }
}
