//! How far a pool has got, which decides what can be asked of it.

use super::{ChoiceError, Pool, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The players, the list and the rules can still change.
    Open,
    /// The ticket is frozen, and waits for its randomness.
    Locked,
    /// Everyone has a hand, or the game has none. The books say whether any event is still to come.
    Playing,
    CalledOff,
}

impl Pool {
    pub fn phase(&self) -> Phase {
        match (&self.lock, &self.draw, &self.happened.abandoned) {
            (None, ..) if !self.starts_at_once() => Phase::Open,
            (Some(_), None, _) => Phase::Locked,
            (.., None) => Phase::Playing,
            (.., Some(_)) => Phase::CalledOff,
        }
    }

    /// Whether it has no draw and no close, and takes people until its end.
    pub fn starts_at_once(&self) -> bool {
        self.rules().game().starts_at_once()
    }

    /// Whether it has, or will have, matches to predict or questions to answer.
    pub fn has_agenda(&self) -> bool {
        self.starts_at_once() || !self.rules().questions.is_empty()
    }

    /// Refuses once the organiser can no longer change the pool, or who is in it.
    pub fn need_people_open(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Playing if self.starts_at_once() => Ok(()),
            Phase::CalledOff if self.starts_at_once() => Err(Refusal::RaceAbandoned),
            _ => self.need_open(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.need_dealt().is_ok()
    }

    pub fn need_open(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Open => Ok(()),
            _ if self.starts_at_once() => Err(ChoiceError::NothingIsDealt.into()),
            Phase::Locked => Err(Refusal::AlreadyLocked),
            Phase::Playing | Phase::CalledOff if self.is_picked() => Err(Refusal::AlreadyClosed),
            Phase::Playing | Phase::CalledOff => Err(Refusal::AlreadyDealt),
        }
    }

    pub(crate) fn need_deal(&self) -> Result<(), Refusal> {
        match self.is_picked() {
            _ if self.starts_at_once() => Err(ChoiceError::NothingIsDealt.into()),
            true => Err(Refusal::HandsArePicked),
            false => Ok(()),
        }
    }

    pub fn need_undealt(&self) -> Result<(), Refusal> {
        self.need_deal()?;
        match self.phase() {
            Phase::Open | Phase::Locked => Ok(()),
            Phase::Playing | Phase::CalledOff => Err(Refusal::AlreadyDealt),
        }
    }

    pub fn need_dealt(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Open if self.is_picked() => Err(Refusal::NotClosed),
            Phase::Open | Phase::Locked => Err(Refusal::NotDealt),
            Phase::Playing | Phase::CalledOff => Ok(()),
        }
    }
}
