//! Squads: each player picks entrants within limits, and scores what they score.

mod limits;
mod requests;
mod reserves;
mod rules;
mod ticket;
mod tightening;

pub use limits::SquadError;
pub(crate) use requests::{decide_pick, decide_picks, decide_squad};
pub use rules::Picks;

use super::hands::{Draw, Holding, Stint};
use super::{Choice, Choosing, GameState, Play, Relisting};
use crate::draw::{EntrantId, PlayerId, Price};
use crate::name::Name;
use crate::pool::rules::EventId;
use crate::pool::{Picked, Pool, Refusal, Setup, Slot};

/// The one thing that there is to choose.
const SQUAD: Slot = Slot(0);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Squad {
    /// Those who score, then the reserves in order.
    pub entrants: Vec<EntrantId>,
    /// A stage's label.
    pub joker: Option<Name>,
}

impl Squad {
    pub fn cost(&self, setup: &Setup) -> Price {
        self.entrants.iter().filter_map(|id| setup.entrants[id.0].price).sum()
    }
}

pub fn rules_of(pool: &Pool) -> Result<&Picks, Refusal> {
    pool.rules().picks.as_ref().ok_or(Refusal::HandsAreDealt)
}

/// None for one that is sealed.
pub fn squad<'a>(state: GameState<'a>, seat: PlayerId) -> Option<&'a Squad> {
    state.choices.get(seat, SQUAD).map(as_squad)
}

fn as_squad(Choice::Squad(squad): &Choice) -> &Squad {
    squad
}

/// What stored picks choose. None where they are blank.
pub(crate) fn chosen(Picked { entrants, joker, .. }: &Picked) -> (Slot, Option<Choice>) {
    let squad = Squad { entrants: entrants.clone(), joker: joker.clone() };
    (SQUAD, (squad != Squad::default()).then_some(Choice::Squad(squad)))
}

impl Play for Picks {
    fn choosing(&self) -> Option<&dyn Choosing> {
        Some(self)
    }

    fn hands(&self) -> Option<&dyn Holding> {
        Some(self)
    }
}

impl Choosing for Picks {
    fn slots(&self, _: &Setup) -> usize {
        1
    }

    fn check_setup(&self, setup: &Setup) -> Result<(), Refusal> {
        if setup.has_odds() && (!self.per_tier.is_empty() || setup.last_tier.is_some()) {
            return Err(Refusal::TiersMoveUnderPicks);
        }
        Ok(self.check_list(
            &setup.entrants.iter().filter(|entrant| setup.is_in_play(entrant)).collect::<Vec<_>>(),
        )?)
    }

    fn faults(&self, state: GameState, _: Slot, choice: &Choice) -> Vec<Refusal> {
        let squad = as_squad(choice);
        if squad.entrants.iter().any(|id| id.0 >= state.setup.entrants.len()) {
            return vec![Refusal::ImpossibleFact];
        }
        self.squad_faults(state, squad).into_iter().map(Refusal::from).collect()
    }

    fn is_outdated_by(&self, edit: &Relisting) -> bool {
        tightening::tightens(edit)
    }

    /// A reserve moves up for someone who has left the list, as they would once the race is on.
    fn carried_over(&self, edit: &Relisting, choice: &Choice) -> Choice {
        let Squad { entrants, joker } = as_squad(choice);
        Choice::Squad(Squad {
            entrants: entrants.iter().filter_map(|id| edit.place_of(*id)).collect(),
            joker: joker.clone().filter(|_| self.joker.is_some()),
        })
    }

    fn hand(&self, choice: &Choice) -> Vec<EntrantId> {
        as_squad(choice).entrants.clone()
    }

    fn ticket_lines(&self, state: GameState) -> Vec<String> {
        ticket::lines(self, state)
    }
}

impl Holding for Picks {
    fn members(&self, _: GameState, draw: &Draw, seat: PlayerId) -> Vec<EntrantId> {
        draw.hand(seat).to_vec()
    }

    fn has_bench(&self) -> bool {
        self.reserves > 0
    }

    fn stints(&self, state: GameState, seat: PlayerId, members: &[EntrantId]) -> Vec<Stint> {
        let (starters, reserves) = members.split_at(self.count.min(members.len()));
        let starters = starters.iter().map(|starter| Stint::throughout(seat, *starter)).collect();
        reserves::step_in(&state.happened.lineup, starters, reserves)
    }

    fn joker(&self, state: GameState, seat: PlayerId) -> Option<(EventId, u32)> {
        let label = as_squad(state.choices.closed(seat, SQUAD)?).joker.as_ref()?;
        state.event_ids.get(label).copied().zip(self.joker)
    }
}
