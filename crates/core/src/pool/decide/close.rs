//! The close, which publishes everyone's choices.

use crate::draw::{PlayerId, Source};
use crate::name::Name;
use crate::pool::{Fact, Pool, Refusal};

impl Pool {
    /// It goes by who has picked, and never by what, so that a refusal gives nothing away.
    pub(crate) fn decide_close(&self) -> Result<Fact, Refusal> {
        self.check_close(Self::has_picked)?;
        Ok(self.closed_without(Vec::new()))
    }

    /// The close at a deadline, which leaves out the seats whose picks do not count. It must be possible
    /// without the outdated choices, or a pool that stayed open would show that one of them breaks a limit.
    pub(super) fn decide_close_without_stragglers(&self) -> Result<Fact, Refusal> {
        self.clone().leave_out(&self.stragglers(Self::has_picked))?;
        let (mut rest, without) = (self.clone(), self.stragglers(Self::counts_at_deadline));
        rest.leave_out(&without)?;
        Ok(rest.closed_without(without))
    }

    fn stragglers(&self, counts: fn(&Self, PlayerId) -> bool) -> Vec<Name> {
        let mut goes: Vec<bool> = self.players().map(|seat| !counts(self, seat)).collect();
        for seat in self.players().filter(|seat| counts(self, *seat)) {
            if std::mem::take(&mut goes[self.person(seat).0]) {
                goes[seat.0] = true;
            }
        }
        self.players().filter(|seat| goes[seat.0]).map(|seat| self.player(seat).clone()).collect()
    }

    fn closed_without(&self, without: Vec<Name>) -> Fact {
        Fact::Closed { commitment: self.ticket_for(&Source::Picks).commitment().to_owned(), without }
    }
}
