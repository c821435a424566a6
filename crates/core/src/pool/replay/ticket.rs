//! Freezes a pool into a ticket, and gives one up.

use std::sync::Arc;

use jiff::Timestamp;

use super::people::retier;
use super::set_up;
use crate::draw::{Beacon, Round, Source, Ticket, Times};
use crate::name::Name;
use crate::pool::{EarlierDraw, Fact, Lock, Pool, Randomness, Refusal, Setup};

impl Pool {
    pub(crate) fn freeze(
        &mut self,
        source: &Source,
        commitment: &str,
        at: Timestamp,
    ) -> Result<Arc<Ticket>, Refusal> {
        self.need_open()?;
        self.setup.check_table()?;
        retier(self);
        let ticket = Arc::new(self.ticket_for(source));
        if ticket.commitment() != commitment {
            return Err(Refusal::CommitmentDiffers);
        }
        let times = Times { before_lock: time_reached(self), locked: at, dealt: None };
        self.lock = Some(Lock { ticket: ticket.clone(), source: source.clone(), times });
        Ok(ticket)
    }

    /// The drand round that this pool is waiting for.
    pub fn awaited_round(&self) -> Option<Round> {
        self.lock.as_ref()?.source.round().filter(|_| self.draw.is_none())
    }

    /// Says which source would deal.
    pub fn wrong_source(&self) -> Refusal {
        match self.lock.as_ref().map(|lock| &lock.source) {
            Some(Source::Drand(round)) => Refusal::NeedsBeacon { round: round.number() },
            Some(Source::Public(source)) => Refusal::NeedsNumbers { source: source.clone() },
            _ => Refusal::NeedsLock,
        }
    }

    pub(crate) fn decide_unlock(&self, reason: &str) -> Result<Fact, Refusal> {
        self.check_unlock()?;
        Ok(Fact::Unlocked { reason: Name::parse(reason).map_err(Refusal::of_reason)? })
    }

    /// Verifies every drand signature in the history. A replay skips this, because a pairing is slow
    /// and a signature is verified before it is stored.
    pub fn check_signatures(&self) -> Result<(), Refusal> {
        let mut round = None;
        for entry in &self.entries {
            match (&entry.fact, round) {
                (Fact::Locked { source: Source::Drand(locked), .. }, _) => round = Some(*locked),
                (Fact::Dealt { randomness: Randomness::Signature(signature), .. }, Some(round)) => {
                    Beacon::verify(round, signature)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The latest time in the history. A round that dealt shows that its own time had come.
fn time_reached(pool: &Pool) -> Option<Timestamp> {
    let mut round = None;
    let times = pool.entries.iter().map(|entry| {
        if let Fact::Locked { source, .. } = &entry.fact {
            round = source.round();
        }
        let is_signed = matches!(entry.fact, Fact::Dealt { randomness: Randomness::Signature(_), .. });
        round.filter(|_| is_signed).map_or(entry.at, |round| entry.at.max(round.due()))
    });
    times.max()
}

/// Substitutes and new names carry over to the next draw. Swaps and marks do not.
pub(super) fn apply_unlock(pool: &mut Pool, reason: &Name) -> Result<(), Refusal> {
    pool.check_unlock()?;
    let lock = pool.lock.take().ok_or(Refusal::NotLocked)?;
    pool.draw = None;
    pool.earlier
        .push(EarlierDraw { commitment: lock.ticket.commitment().to_owned(), reason: reason.clone() });
    pool.happened.abandoned = None;
    let mut setup = Setup { entrants: pool.happened.lineup.entrants.clone(), ..Setup::clone(&pool.setup) };
    // A deadline that has passed would only close the pool again.
    setup.people.joining.iter_mut().for_each(|joining| joining.closes = None);
    set_up(pool, Arc::new(setup))
}
