//! The games. They differ only in what a player chooses and how it scores. The pool keeps the people, the
//! deadline, the secrecy and the money, which are the same for all.

mod credit;
pub mod hands;
pub mod squads;
mod state;
pub mod sweepstake;

pub use credit::{Credit, Earned};
pub(crate) use credit::{Scorecard, Scoring};
pub use state::GameState;
pub(crate) use state::Moves;

use crate::draw::EntrantId;
use crate::pool::rules::Rules;
use crate::pool::{Refusal, Setup, Slot};

#[derive(Clone, Copy, Debug)]
pub enum Game<'a> {
    Sweepstake,
    Squads(&'a squads::Picks),
}

/// One seat's answer for one slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Squad(squads::Squad),
}

impl Rules {
    pub fn game(&self) -> Game<'_> {
        self.picks.as_ref().map_or(Game::Sweepstake, Game::Squads)
    }
}

impl<'a> Game<'a> {
    pub(crate) fn play(self) -> &'a dyn Play {
        match self {
            Self::Sweepstake => &sweepstake::Sweepstake,
            Self::Squads(picks) => picks,
        }
    }

    /// Whether players choose in secret until a close. Otherwise the pool begins with a draw.
    pub fn has_choices(self) -> bool {
        self.play().choosing().is_some()
    }
}

/// What the pool asks of a game.
pub(crate) trait Play: Scoring {
    fn choosing(&self) -> Option<&dyn Choosing>;

    /// None where players hold no entrants.
    fn hands(&self) -> Option<&dyn hands::Holding>;
}

/// What the pool asks of a game in which players choose.
pub(crate) trait Choosing {
    /// How many things there are to choose.
    fn slots(&self, setup: &Setup) -> usize;

    /// Refuses a set-up under which nobody could choose.
    fn check_setup(&self, setup: &Setup) -> Result<(), Refusal>;

    /// Every rule that a choice breaks.
    fn faults(&self, state: GameState, slot: Slot, choice: &Choice) -> Vec<Refusal>;

    /// Whether an edit could make some saved choice break a rule. It is given none, since the answer is public.
    fn is_outdated_by(&self, edit: &Relisting) -> bool;

    /// The same choice after an edit.
    fn carried_over(&self, edit: &Relisting, choice: &Choice) -> Choice;

    /// The entrants that a choice puts in its seat's hand at the close.
    fn hand(&self, choice: &Choice) -> Vec<EntrantId>;

    /// The lines that commit a ticket to everyone's choices.
    fn ticket_lines(&self, state: GameState) -> Vec<String>;
}

/// An edit of the set-up.
pub(crate) struct Relisting<'a> {
    pub old: &'a Setup,
    pub new: &'a Setup,
    /// Each old entrant's position in the new list. None where the list is the same.
    pub places: Option<&'a [Option<EntrantId>]>,
}

impl Relisting<'_> {
    /// None for someone who has left the list.
    pub fn place_of(&self, entrant: EntrantId) -> Option<EntrantId> {
        self.places.map_or(Some(entrant), |places| *places.get(entrant.0)?)
    }
}
