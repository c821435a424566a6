//! A new pool for the same people under the same rules, which can take over what they still owe.

use std::sync::Arc;

use jiff::Timestamp;

use super::rows::MatchRow;
use super::{Carried, Carry, Change, Fact, JoiningEdit, People, Pool, Refusal, Setup};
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
        old.rules.check_order()?;
        let joining = old.people.joining.map(|_| Default::default());
        // Whoever missed the deadline is still one of the group.
        let left_out = self.former().iter().filter(|former| former.was_left_out);
        // These two were about the old list's matches and dates.
        let mut rules = old.rules.clone();
        rules.predict.iter_mut().for_each(|predict| predict.only.skip.clear());
        rules.questions.iter_mut().for_each(|question| question.closes = None);
        let setup = Setup {
            title: again.title.clone(),
            players: old.players.iter().chain(left_out.map(|former| &former.name)).cloned().collect(),
            entrants: again.entrants.clone(),
            last_tier: again.last_tier,
            fixtures: Setup::fixtures_of(&again.fixtures)?,
            zone: old.zone.clone(),
            appearance: old.appearance.clone(),
            rules,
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

    /// The pool whose debts this one took over, unless they have moved on again.
    pub fn carried_from(&self) -> Option<&Name> {
        self.carried.last().filter(|last| last.came_in).and(self.carried.first()).map(|first| &first.pool)
    }

    /// For a pool that was deleted and is imported again: what gives up the debts that went back to `old` then.
    pub fn debts_left_with(&self, old: &Self) -> Option<Fact> {
        let back =
            old.carried.iter().rfind(|carried| carried.pool == self.name).filter(|last| last.came_in)?;
        let debts = self.carried.first().filter(|own| own.debts == back.debts)?.debts.clone();
        Some(Fact::CarriedOut(Carry { pool: old.name.clone(), title: old.setup.title.clone(), debts }))
    }

    /// What puts back the debts that went to a pool which is to be deleted. None if nothing would be lost.
    pub fn debts_back_from(&self, deleted: &Self) -> Result<Option<Fact>, Refusal> {
        let sent = self.carried.iter().rfind(|carried| carried.pool == deleted.name);
        let Some(Carried { pool, title, debts, .. }) = sent.filter(|carried| !carried.came_in).cloned()
        else {
            return Ok(None);
        };
        if deleted.payments.is_empty() && deleted.claims.is_empty() {
            return Ok(Some(Fact::CarriedIn(Carry { pool, title, debts })));
        }
        // Nothing says whether a payment there was for the old debts or for the new bets.
        match deleted.settlement(&deleted.books()).transfers.is_empty() {
            true => Ok(None),
            false => Err(Refusal::HoldsCarriedDebts { title: self.setup.title.clone() }),
        }
    }
}
