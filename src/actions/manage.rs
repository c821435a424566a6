//! The actions on a pool itself: its successor, its feed, its chat and its end.

use super::rights::{Right, allow};
use super::{Action, Confirmation, Door, Stop};
use crate::chat::{self, Destination};
use crate::name::Name;
use crate::pool::{Again, Refusal};
use crate::report::View;
use crate::store::PoolKey;
use crate::store::feeds::FeedSource;
use crate::system;
use crate::words::say;

/// Puts off the expiry of an idle pool.
pub struct Keep;

pub struct Delete {
    /// What was typed to confirm it, which must be the pool's title. None where that was asked already.
    pub title: Option<String>,
}

pub struct SetFeed(pub Option<FeedSource>);

pub struct SetChat<'a>(pub Option<&'a Destination>);

impl Action for Again {
    type Reply = PoolKey;

    fn perform(&self, door: &mut Door) -> Result<PoolKey, Stop> {
        let sender = door.sender;
        allow(&sender.viewer, Right::Manage)?;
        if let Some((started, _)) = sender.answered(door.store)? {
            return Ok(started);
        }
        door.store.create_next(door.key, sender.stored_key().as_deref(), |old| {
            let (new, carried) = old.again(self, system::now())?;
            sender.confirm(|form| {
                let (view, language) = (View::new(&new, form.language), form.language);
                let mut lines = [vec![new.setup.title.to_string()], view.understood(None)].concat();
                let debts =
                    new.carried.iter().flat_map(|carried| &carried.debts).map(|debt| view.transfer(debt));
                lines.extend(
                    carried.as_ref().map(|_| say!(language, "again-debts", debts = language.some(debts))),
                );
                let doubts = carried.iter().map(|_| say!(language, "doubt-for-good")).collect();
                Some(Confirmation::new(doubts, lines.clone(), &(&new.setup, lines)))
            })?;
            Ok((new, carried))
        })
    }
}

impl Action for Keep {
    type Reply = ();

    fn perform(&self, door: &mut Door) -> Result<(), Stop> {
        allow(&door.sender.viewer, Right::Keep)?;
        Ok(door.store.keep(door.key)?)
    }
}

impl Action for Delete {
    type Reply = ();

    fn perform(&self, door: &mut Door) -> Result<(), Stop> {
        allow(&door.sender.viewer, Right::Manage)?;
        if let Some(typed) = &self.title {
            let title = door.store.load(door.key)?.setup.title.caseless();
            if !Name::sought(typed).is_ok_and(|typed| typed.caseless() == title) {
                return Err(Refusal::TitleDiffers.into());
            }
        }
        Ok(door.store.delete(door.key)?)
    }
}

impl Action for SetFeed {
    type Reply = ();

    fn perform(&self, door: &mut Door) -> Result<(), Stop> {
        allow(&door.sender.viewer, Right::Manage)?;
        Ok(door.store.set_feed(door.key, self.0.as_ref())?)
    }
}

impl Action for SetChat<'_> {
    type Reply = ();

    fn perform(&self, door: &mut Door) -> Result<(), Stop> {
        allow(&door.sender.viewer, Right::Manage)?;
        let pool = door.store.load(door.key)?;
        Ok(chat::set(door.store, door.key, &pool, self.0)?)
    }
}
