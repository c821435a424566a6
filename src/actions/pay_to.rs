//! Stores or forgets how someone likes to be paid. The history says that it changed, and never to what.

use super::rights::{Right, allow};
use super::{Action, Door, Stop};
use crate::money::PayTo;
use crate::name::Name;
use crate::pool::{Change, Fact};
use crate::store::{PendingWrite, PersonUpdate};
use crate::system;

pub struct SetPayTo {
    pub person: String,
    pub details: Option<PayTo>,
}

impl Action for SetPayTo {
    /// With the person's name as the pool has it.
    type Reply = (Change, Name);

    fn perform(&self, door: &mut Door) -> Result<Self::Reply, Stop> {
        let (sender, stored) = (door.sender, door.store.pay_details(door.key)?);
        let change = door.write(|whole| {
            let pool = whole.sealed();
            let member = pool.find_member(&self.person)?;
            let (person, fact) = (member.key.clone(), Fact::PayDetails(member.name.clone()));
            // Before the comparison, or its answer would confirm a guess.
            allow(&sender.viewer, Right::Record(&pool, &fact, sender.arrived))?;
            let change = match stored.get(&person) == self.details.as_ref() {
                true => pool.unchanged_by(fact),
                false => sender.record(pool, fact, system::now())?,
            };
            Ok(PendingWrite { change, people: vec![(person, PersonUpdate::PayTo(self.details.clone()))] })
        })?;
        let name = change.after.find_member(&self.person)?.name.clone();
        Ok((change, name))
    }
}
