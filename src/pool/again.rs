//! A new pool for the same people under the same rules, which can take over what they still owe.

use std::sync::Arc;

use jiff::Timestamp;

use super::rows::MatchRow;
use super::{Carry, Change, Fact, JoiningEdit, People, Pool, Refusal, Setup};
use crate::draw::{Entrant, Tier};
use crate::name::Name;

pub struct Again {
    pub name: Name,
    pub title: Name,
    pub entrants: Arc<Vec<Entrant>>,
    pub fixtures: Vec<MatchRow>,
    pub last_tier: Option<Tier>,
    pub joining: JoiningEdit,
    pub carry: bool,
}

impl Pool {
    /// The new pool, and what becomes of this one if there is anything to carry. Store both or neither.
    pub fn again(self, again: &Again, now: Timestamp) -> Result<(Self, Option<Change>), Refusal> {
        let old = &*self.setup;
        let joining = old.people.joining.map(|_| Default::default());
        let setup = Setup {
            title: again.title.clone(),
            players: old.players.clone(),
            entrants: again.entrants.clone(),
            last_tier: again.last_tier,
            fixtures: Setup::fixtures_of(&again.fixtures)?,
            rules: old.rules.clone(),
            people: People { seats: old.people.seats.clone(), joining: again.joining.applied(joining, now)? },
        };
        let new = Self::create(again.name.clone(), setup.finished()?, now)?;
        if !again.carry {
            return Ok((new, None));
        }
        let books = self.books();
        // Money that is still to be won belongs to nobody yet, so it cannot be anyone's debt.
        if books.unwon.is_positive() {
            return Err(Refusal::CarryBeforeEnd { unwon: self.money(books.unwon) });
        }
        // Carried over, a debt that may have been paid would be asked for again.
        if let Some(claim) = self.claims.first() {
            return Err(Refusal::ClaimWaiting { party: claim.payment.from.to_string() });
        }
        let debts = self.settlement(&books).transfers;
        if debts.is_empty() {
            return Ok((new, None));
        }
        let naming = |other: &Self| Carry {
            pool: other.name.clone(),
            title: other.setup.title.clone(),
            debts: debts.clone(),
        };
        let (brought, sent) = (Fact::CarriedIn(naming(&self)), Fact::CarriedOut(naming(&new)));
        Ok((new.record(brought, now)?.after, Some(self.record(sent, now)?)))
    }
}
