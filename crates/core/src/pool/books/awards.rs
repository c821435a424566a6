//! Who takes which prize, after ties, voids and roll-overs.

use super::finishers::{Finisher, paid_groups};
use super::placing::Placing;
use super::{Award, Contest, Scored, Status, Taker};
use crate::draw::PlayerId;
use crate::games::GameState;
use crate::games::hands::Holders;
use crate::money::Amount;
use crate::pool::rules::{EventId, NoWinner, NobodyHolds, Purse};

/// Takes a run of contests in racing order, since a stage may pass its prizes on.
pub(super) struct Awarder<'a> {
    state: GameState<'a>,
    holders: &'a Holders,
    /// What the next stage inherits, by place.
    carry: Vec<Purse>,
    /// Pot money that nobody will win.
    pub refund: Amount,
    /// Those who take no part in the next contest.
    pub absent: Vec<PlayerId>,
}

impl<'a> Awarder<'a> {
    pub fn new(state: GameState<'a>, holders: &'a Holders) -> Self {
        Self { state, holders, carry: Vec::new(), refund: Amount::ZERO, absent: Vec::new() }
    }

    pub fn contest(&mut self, contest: Contest, placing: &Placing, mut purses: Vec<Purse>) -> Scored {
        let stage = contest.event().filter(|id| self.state.rules().event(*id).stage);
        let carry = if stage.is_some() { std::mem::take(&mut self.carry) } else { Vec::new() };
        purses.resize(purses.len().max(usize::from(!carry.is_empty())), Purse::default());
        for (place, purse) in carry.iter().enumerate() {
            let place = place.min(purses.len() - 1);
            purses[place] = purses[place] + *purse;
        }
        let mut scored = Scored {
            contest,
            status: Status::ToCome,
            carried: carry.into_iter().sum(),
            awards: Vec::new(),
            passed_over: Vec::new(),
            tiebreaks: Vec::new(),
            absent: std::mem::take(&mut self.absent),
        };
        let next = stage.and_then(|id| self.state.rules().next_stage(id)).filter(|_| !purses.is_empty());
        let when = self.state.rules().when;
        match placing {
            Placing::Waiting => {}
            Placing::Cancelled => {
                self.release(&purses, 0, None);
                scored.status = Status::Cancelled;
            }
            Placing::Void => {
                let next = next.filter(|_| when.no_winner == NoWinner::RollOver);
                self.release(&purses, 0, next);
                scored.status = next.map_or(Status::Void, Status::RolledOver);
            }
            Placing::Ranked { groups, complete } => {
                let (next, mut filled) = (next.filter(|_| when.nobody_holds == NobodyHolds::RollOver), 0);
                for group in paid_groups(self.state, self.holders, groups, purses.len(), &mut scored) {
                    let end = purses.len().min(filled + group.len());
                    let payers = self.state.setup.players.len() - scored.absent.len();
                    scored.awards.push(self.award(next, filled, &purses[filled..end], payers, group));
                    filled = end;
                }
                let open = filled < purses.len() && !complete;
                scored.status = if open { Status::OpenFrom(filled + 1) } else { Status::Decided };
                if !open {
                    self.release(&purses[filled..], filled, None);
                }
            }
        }
        scored
    }

    /// Tied places are pooled, split among the finishers, then among whoever holds each.
    fn award(
        &mut self,
        next: Option<EventId>,
        first: usize,
        purses: &[Purse],
        payers: usize,
        group: Vec<Finisher>,
    ) -> Award {
        let struck = group.iter().filter(|finisher| finisher.disqualified).count();
        let held = group.iter().any(|finisher| !finisher.holders.is_empty());
        // Where the finishers' parts go different ways, the purse is collected and then divided.
        let divided = held || next.is_some() && (1..group.len()).contains(&struck);
        let purse = if divided { purses.iter().copied().sum() } else { Purse::default() };
        if !divided {
            self.release(purses, first, next.filter(|_| struck == 0));
        }
        let mut award = Award { place: first + 1, purse, takers: Vec::new(), rolled_to: None };
        let parts = purse.total(payers).split(group.len());
        for (finisher, part) in group.into_iter().zip(parts) {
            if finisher.holders.is_empty() {
                let next = next.filter(|_| !finisher.disqualified);
                self.release(&[Purse { each_pays: Amount::ZERO, pot: part }], first, next);
                award.rolled_to = award.rolled_to.or(next);
            }
            let shares = finisher.shares(part);
            award.takers.push(Taker { who: finisher.who, disqualified: finisher.disqualified, shares });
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
}
