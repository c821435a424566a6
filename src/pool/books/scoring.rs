//! Turns each event's result into awards, in the rules' order.

use super::placing::{Finisher, Placing};
use super::{Award, Scored, Status, Taker};
use crate::money::Amount;
use crate::pool::rules::{Abandoned, EventId, NoWinner, NobodyHolds, Purse};
use crate::pool::{Outcome, Pool, Recorded};

pub(super) struct Season {
    pub events: Vec<Scored>,
    pub charity_share: Amount,
    /// Pot money that nobody will win.
    pub refund: Amount,
}

pub(super) fn score(pool: &Pool) -> Season {
    let purses = pool.rules().purses(pool.setup.players.len());
    let undo_all = pool.abandoned.is_some() && pool.rules().when.abandoned == Abandoned::Refund;
    let mut scorer = Scorer { pool, placing: Placing::new(pool), carry: Vec::new(), refund: Amount::ZERO };

    let mut events = Vec::with_capacity(purses.events.len());
    for (id, own) in pool.rules().event_ids().zip(purses.events) {
        events.push(scorer.event(id, own, pool.results.get(&id).filter(|_| !undo_all)));
    }
    let mut season = Season { events, charity_share: purses.charity, refund: scorer.refund };
    if undo_all {
        season.refund += std::mem::take(&mut season.charity_share);
    }
    if !season.events.iter().any(|event| event.status.is_open()) {
        season.refund += purses.spare;
    }
    season
}

struct Scorer<'a> {
    pool: &'a Pool,
    placing: Placing<'a>,
    /// What the next stage inherits, by place.
    carry: Vec<Purse>,
    refund: Amount,
}

impl Scorer<'_> {
    fn event(&mut self, id: EventId, mut purses: Vec<Purse>, result: Option<&Recorded>) -> Scored {
        let carry = std::mem::take(&mut self.carry);
        let last_place = purses.len() - 1;
        for (place, purse) in carry.iter().enumerate() {
            purses[place.min(last_place)] = purses[place.min(last_place)] + *purse;
        }
        let mut scored = Scored {
            status: Status::ToCome,
            carried: carry.into_iter().sum(),
            awards: Vec::new(),
            passed_over: Vec::new(),
            tiebreaks: Vec::new(),
        };
        let abandoned = self.pool.abandoned.is_some();
        match result {
            None if abandoned => {
                self.release(&purses, 0, None);
                scored.status = Status::Cancelled;
            }
            None => {}
            Some(Recorded { outcome: Outcome::Void, .. }) => {
                let next =
                    self.next_stage(id).filter(|_| self.pool.rules().when.no_winner == NoWinner::RollOver);
                self.release(&purses, 0, next);
                scored.status = next.map_or(Status::Void, Status::RolledOver);
            }
            Some(result) => {
                let mut filled = 0;
                for group in self.placing.groups(id, result, &mut scored) {
                    let end = purses.len().min(filled + group.len());
                    scored.awards.push(self.award(id, filled, &purses[filled..end], group));
                    filled = end;
                }
                let open = filled < purses.len() && !abandoned;
                scored.status = if open { Status::OpenFrom(filled + 1) } else { Status::Decided };
                if !open {
                    self.release(&purses[filled..], filled, None);
                }
            }
        }
        scored
    }

    /// Tied places are pooled, split among the finishers, then among whoever holds each.
    fn award(&mut self, id: EventId, first: usize, purses: &[Purse], group: Vec<Finisher>) -> Award {
        let next =
            self.next_stage(id).filter(|_| self.pool.rules().when.nobody_holds == NobodyHolds::RollOver);
        let struck = group.iter().filter(|finisher| finisher.disqualified).count();
        let held = group.iter().any(|finisher| !finisher.holders.is_empty());
        // Where the finishers' parts go different ways, the purse is collected and then divided.
        let divided = held || next.is_some() && (1..group.len()).contains(&struck);
        let purse = if divided { purses.iter().copied().sum() } else { Purse::default() };
        if !divided {
            self.release(purses, first, next.filter(|_| struck == 0));
        }
        let mut award = Award { place: first + 1, purse, takers: Vec::new(), rolled_to: None };
        let parts = purse.total(self.pool.setup.players.len()).split(group.len());
        for (finisher, part) in group.into_iter().zip(parts) {
            if finisher.holders.is_empty() {
                let next = next.filter(|_| !finisher.disqualified);
                self.release(&[Purse { each_pays: Amount::ZERO, pot: part }], first, next);
                award.rolled_to = award.rolled_to.or(next);
            }
            let shares = finisher.shares(part);
            award.takers.push(Taker { winner: finisher.winner, disqualified: finisher.disqualified, shares });
        }
        award
    }

    /// Passes on purses that nobody takes. Without a next stage, their stakes are never charged and
    /// their pot money goes back.
    fn release(&mut self, purses: &[Purse], first: usize, next: Option<EventId>) {
        if next.is_none() {
            self.refund += purses.iter().map(|purse| purse.pot).sum();
            return;
        }
        self.carry.resize(self.carry.len().max(first + purses.len()), Purse::default());
        for (carried, purse) in self.carry[first..].iter_mut().zip(purses) {
            *carried = *carried + *purse;
        }
    }

    fn next_stage(&self, id: EventId) -> Option<EventId> {
        let events = &self.pool.rules().events;
        (events[id.0].stage && events.get(id.0 + 1)?.stage).then_some(EventId(id.0 + 1))
    }
}
