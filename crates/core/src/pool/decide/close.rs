//! The close, which publishes everyone's choices.

use crate::draw::{PlayerId, Source};
use crate::name::Name;
use crate::pool::{Fact, Pool, Refusal};

/// It goes by who has picked, and never by what, so that a refusal gives nothing away.
pub(crate) fn decide_close(pool: &Pool) -> Result<Fact, Refusal> {
    pool.check_close(Pool::has_picked)?;
    Ok(closed_without(pool, Vec::new()))
}

/// The close at a deadline, which leaves out the seats whose picks do not count. It must be possible
/// without the outdated choices, or a pool that stayed open would show that one of them breaks a limit.
pub(super) fn decide_close_without_stragglers(pool: &Pool) -> Result<Fact, Refusal> {
    pool.clone().leave_out(&stragglers(pool, Pool::has_picked))?;
    let (mut rest, without) = (pool.clone(), stragglers(pool, Pool::counts_at_deadline));
    rest.leave_out(&without)?;
    Ok(closed_without(&rest, without))
}

fn stragglers(pool: &Pool, counts: fn(&Pool, PlayerId) -> bool) -> Vec<Name> {
    let mut goes: Vec<bool> = pool.players().map(|seat| !counts(pool, seat)).collect();
    for seat in pool.players().filter(|seat| counts(pool, *seat)) {
        if std::mem::take(&mut goes[pool.person(seat).0]) {
            goes[seat.0] = true;
        }
    }
    pool.players().filter(|seat| goes[seat.0]).map(|seat| pool.player(seat).clone()).collect()
}

fn closed_without(pool: &Pool, without: Vec<Name>) -> Fact {
    Fact::Closed { commitment: pool.ticket_for(&Source::Picks).commitment().to_owned(), without }
}
