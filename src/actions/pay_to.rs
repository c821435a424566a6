//! Stores or forgets how someone likes to be paid. The history says that it changed, and never to what.

use super::rights::{Right, allow};
use super::{Action, Door, Stop};
use crate::money::PayTo;
use crate::pool::{Change, Fact, Party, PersonKey, Pool, Refusal};
use crate::store::{PendingWrite, PersonUpdate, payees};
use crate::system;

pub struct SetPayTo {
    /// Or `@pot` or `@charity`. A banker keeps the pot, so its details are theirs.
    pub person: String,
    pub details: Option<PayTo>,
}

impl SetPayTo {
    fn payee(&self, pool: &Pool) -> Result<(Party, PersonKey), Refusal> {
        let named = match pool.find_party(&self.person)? {
            Party::Pot => pool.till(),
            party => party,
        };
        payees(pool)
            .find(|(party, _)| *party == named)
            .ok_or(Refusal::NoSuchAccount { party: named.to_string() })
    }
}

impl Action for SetPayTo {
    /// With whose they are.
    type Reply = (Change, Party);

    fn perform(&self, door: &mut Door) -> Result<Self::Reply, Stop> {
        let (sender, stored) = (door.sender, door.store.pay_details(door.key)?);
        let change = door.write(|whole| {
            let pool = whole.sealed();
            let (payee, person) = self.payee(&pool)?;
            let fact = Fact::PayDetails(payee);
            // Before the comparison, or its answer would confirm a guess.
            allow(&sender.viewer, Right::Record(&pool, &fact, sender.arrived))?;
            let change = match stored.get(&person) == self.details.as_ref() {
                true => pool.unchanged_by(fact),
                false => sender.record(pool, fact, system::now())?,
            };
            Ok(PendingWrite { change, people: vec![(person, PersonUpdate::PayTo(self.details.clone()))] })
        })?;
        let (payee, _) = self.payee(&change.after)?;
        Ok((change, payee))
    }
}
