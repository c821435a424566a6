//! Starts a group's next pool, for the form and for the API.

use std::sync::Arc;

use crate::actions::{self, Sender};
use crate::import::StartList;
use crate::name::Name;
use crate::pool::{Again, JoiningEdit, Pool};
use crate::store::PoolKey;
use crate::web::{App, Fault, Visitor};

/// With no list, the old one serves again.
pub fn start(
    app: &App,
    visitor: &Visitor,
    (key, sender): &(PoolKey, Sender),
    old: &Pool,
    (title, list): (&str, Option<StartList>),
    carry: bool,
) -> Result<PoolKey, Fault> {
    let title = Name::parse(title)?;
    let (entrants, fixtures, last_tier) = match list {
        Some(list) => (Arc::new(list.entrants), list.fixtures, None),
        None => (old.setup.entrants.clone(), Vec::new(), old.setup.last_tier),
    };
    let name = super::new::name_for(&title)?;
    let again = Again { name, title, entrants, fixtures, last_tier, joining: JoiningEdit::default(), carry };
    let once = sender.stored_key();
    app.start_pool(visitor, once.as_deref(), |store| Ok(actions::run(store, *key, sender, &again)?))
}
