//! Who may do what. Every action asks here, so a command, its form and its API call cannot differ.

use jiff::Timestamp;

use super::Viewer;
use crate::name::Name;
use crate::pool::{ChoiceError, Fact, Member, Party, Payment, Pool, Refusal};

pub(super) enum Right<'a> {
    /// To add a fact to this pool, for a request that arrived at this time.
    Record(&'a Pool, &'a Fact, Timestamp),
    /// Over the pool itself: its links, its feed, its chat, its successor and its end.
    Manage,
    Keep,
}

pub(super) fn allow(viewer: &Viewer, right: Right) -> Result<(), Refusal> {
    match (viewer, right) {
        (Viewer::Owner | Viewer::Organiser, _) | (Viewer::Person { .. }, Right::Keep) => Ok(()),
        (Viewer::Person { .. }, Right::Record(pool, fact, arrived)) => {
            person(viewer.member(pool).ok_or(Refusal::NoLongerPlaying)?, pool, fact, arrived)
        }
        (Viewer::Newcomer, Right::Record(pool, Fact::Joined { person, seats }, _)) => {
            match (pool.joining().seats_each, pool.former_called(person)) {
                (most, _) if *seats > most => Err(Refusal::BadSeats { most }),
                // Whoever has that name has that money.
                (_, Some(former)) if former.has_money => Err(Refusal::SitsOut { name: former.name.clone() }),
                _ => Ok(()),
            }
        }
        (Viewer::Server, Right::Record(_, fact, _)) => own(matches!(
            fact,
            Fact::Closed { .. }
                | Fact::Locked { .. }
                | Fact::Dealt { .. }
                | Fact::Results(_)
                | Fact::Matches(_)
                | Fact::Leaderboard(_)
        )),
        (Viewer::Person { .. } | Viewer::Newcomer | Viewer::Spectator | Viewer::Server, _) => own(false),
    }
}

fn person(member: Member, pool: &Pool, fact: &Fact, arrived: Timestamp) -> Result<(), Refusal> {
    let is_theirs = |name: &Name| pool.member_called(name).is_some_and(|whose| whose.key == member.key);
    let is_them = |party: &Party| matches!(party, Party::Player(name) if is_theirs(name));
    match fact {
        Fact::Picked(picks) => {
            own(member.seat.is_some() && picks.iter().all(|picked| is_theirs(&picked.player)))
        }
        Fact::Left(_) if pool.claims.iter().any(|claim| is_them(&claim.payment.from)) => {
            Err(Refusal::ClaimWaiting { party: member.name.to_string() })
        }
        Fact::Predicted { newcomers, players, late, .. } => {
            own(newcomers.is_empty() && late.is_empty() && players.iter().all(is_theirs))
        }
        // Whoever has seen how they are doing stays in.
        Fact::Left(_)
            if member.seat.is_some_and(|person| pool.state().has_predicted(&pool.seats(person))) =>
        {
            Err(ChoiceError::HasPredicted.into())
        }
        Fact::Left(seats) => own(seats.iter().all(is_theirs)).and_then(|()| pool.need_joining(arrived)),
        Fact::PayDetails(payee) => own(is_them(payee)),
        Fact::Claimed(payment) => own(is_them(&payment.from)),
        Fact::Declined(payment) => own(is_them(&payment.from) || is_them(&payment.to)),
        Fact::Paid { payments, .. } => {
            own(payments.iter().all(|paid| is_them(&paid.to) && paid.from != Party::Charity))?;
            payments.iter().all(|paid| is_due(pool, paid)).then_some(()).ok_or(Refusal::NotOwedToYou)
        }
        _ => own(false),
    }
}

/// A receipt counts on one person's word. Beyond the plan or a claim, it would let them make anyone their
/// creditor, and so read that person's pay details.
fn is_due(pool: &Pool, paid: &Payment) -> bool {
    let covers =
        |line: &Payment| (&line.from, &line.to) == (&paid.from, &paid.to) && line.amount >= paid.amount;
    pool.claims.iter().any(|claim| claim.payment == *paid)
        || pool.settlement(&pool.books()).transfers.iter().any(covers)
}

fn own(is_own: bool) -> Result<(), Refusal> {
    is_own.then_some(()).ok_or(Refusal::NotYours)
}
