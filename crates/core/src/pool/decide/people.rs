//! Joining, leaving, new names, and the deadline.

use jiff::Timestamp;

use super::close::decide_close_without_stragglers;
use crate::draw::{PlayerId, Round};
use crate::games::sweepstake::{self, LockTo, Opening};
use crate::name::Name;
use crate::pool::names::lookalike_key;
use crate::pool::{AtDeadline, ChoiceError, Fact, Joining, Pool, Refusal};

impl Pool {
    /// Why a pool whose deadline has passed is still open. None if nothing stands in its way.
    pub fn held_up(&self, now: Timestamp) -> Option<Refusal> {
        self.awaited_deadline().filter(|deadline| *deadline <= now)?;
        let fact = decide_deadline(self, &"0".repeat(64), None, now);
        fact.and_then(|fact| self.clone().record(fact, now)).err()
    }
}

pub(crate) fn decide_join(pool: &Pool, name: &str, seats: usize, now: Timestamp) -> Result<Fact, Refusal> {
    pool.need_joining(now)?;
    let person = free_name(pool, name, None)?;
    match pool.seats_left() {
        Some(left) if left > 0 && seats > left => Err(Refusal::FewSeatsLeft { left }),
        _ => Ok(Fact::Joined { person, seats }),
    }
}

/// A name that differs from another only in its case, its accents or its punctuation is taken too.
pub(super) fn free_name(pool: &Pool, text: &str, own: Option<PlayerId>) -> Result<Name, Refusal> {
    let name = Name::parse(text)?;
    let key = lookalike_key(&name);
    let mut others = pool.players().filter(|id| Some(*id) != own).map(|id| pool.player(id));
    let alike = others.find(|other| lookalike_key(other) == key);
    // A newcomer can be a former player who comes back, but a new name must not merge two accounts.
    let former = own.and(pool.former_called(&name)).filter(|former| former.has_money);
    match alike.or(former.map(|former| &former.name)) {
        _ if pool.is_reserved(&name) => Err(Refusal::ReservedName { name }),
        Some(taken) => Err(Refusal::NameTaken { name: taken.clone() }),
        None => Ok(name),
    }
}

pub(crate) fn decide_leave(pool: &Pool, seat: PlayerId) -> Result<Fact, Refusal> {
    pool.need_people_open()?;
    if pool.banker() == Some(seat) {
        return Err(Refusal::BankerLeaves { name: pool.player(seat).clone() });
    }
    need_prizes_kept(pool, |other| other == seat || pool.person(other) == seat)?;
    Ok(Fact::Left(vec![pool.player(seat).clone()]))
}

/// A leaver's prizes would pass to others, perhaps after they were paid.
pub(super) fn need_prizes_kept(pool: &Pool, leaves: impl Fn(PlayerId) -> bool) -> Result<(), Refusal> {
    let Some(first) = pool.players().find(|seat| leaves(*seat)).filter(|_| pool.is_under_way()) else {
        return Ok(());
    };
    let books = pool.books();
    let prizes = books.stages.iter().flat_map(|stage| &stage.awards).flat_map(|award| award.shares());
    let winner = prizes.map(|(winner, _)| winner).find(|winner| leaves(*winner));
    match winner.or(books.is_finished().then_some(first)) {
        Some(seat) => Err(ChoiceError::PrizesStand { player: pool.player(pool.person(seat)).clone() }.into()),
        None => Ok(()),
    }
}

pub(crate) fn decide_new_name(pool: &Pool, old: &str, new: &str) -> Result<Fact, Refusal> {
    pool.need_people_open()?;
    let person = pool.find_person(old)?;
    Ok(Fact::PersonRenamed { old: pool.player(person).clone(), new: free_name(pool, new, Some(person))? })
}

/// Where hands are dealt, a close only ends the joining, and the draw is the organiser's next step.
pub(crate) fn decide_end_of_joining(pool: &Pool, now: Timestamp) -> Result<Fact, Refusal> {
    pool.need_people_open()?;
    let joining = pool.joining();
    let closes = joining.closes.map_or(now, |closes| closes.min(now));
    Ok(Fact::Joining(Joining { closes: Some(closes), then: AtDeadline::Wait, ..joining }))
}

/// `value` deals if the organiser chose to deal at once.
pub(crate) fn decide_deadline(
    pool: &Pool,
    value: &str,
    latest: Option<Round>,
    now: Timestamp,
) -> Result<Fact, Refusal> {
    if pool.awaited_deadline().is_none_or(|deadline| deadline > now) {
        return Err(Refusal::DeadlineNotDue);
    }
    match pool.joining().then {
        _ if pool.is_picked() => decide_close_without_stragglers(pool),
        AtDeadline::Deal => sweepstake::decide_deal(pool, &Opening::Local(value.to_owned())),
        AtDeadline::Lock | AtDeadline::Wait => {
            sweepstake::decide_lock(pool, LockTo::Wait(None).source(now, latest)?)
        }
    }
}
