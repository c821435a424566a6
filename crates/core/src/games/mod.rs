//! The games. They differ only in what a player chooses and how it scores. The pool keeps the people, the
//! deadline, the secrecy and the money, which are the same for all.

mod choice;
mod credit;
pub mod hands;
pub mod predictions;
pub mod questions;
pub mod squads;
mod state;
pub mod sweepstake;

use jiff::Timestamp;

pub use choice::Choice;
pub(crate) use choice::ChoiceVisitor;
pub use credit::{Credit, Earned, Part};
pub(crate) use credit::{Scorecard, Scoring};
pub use state::GameState;
pub(crate) use state::Moves;

use crate::draw::EntrantId;
use crate::pool::cup::{Match, MatchRound};
use crate::pool::rows::PredictionRow;
use crate::pool::rules::Rules;
use crate::pool::{EntryNumber, Pool, Refusal, Setup, TimedSlot};

#[derive(Clone, Copy, Debug)]
pub enum Game<'a> {
    Sweepstake,
    Squads(&'a squads::Picks),
    Predictions(&'a predictions::Predict),
    /// With nothing else. Questions also go beside any other game.
    Questions,
}

impl Rules {
    pub fn game(&self) -> Game<'_> {
        match (&self.picks, &self.predict) {
            (Some(picks), _) => Game::Squads(picks),
            (_, Some(predict)) => Game::Predictions(predict),
            _ if self.events.is_empty() && !self.questions.is_empty() => Game::Questions,
            _ => Game::Sweepstake,
        }
    }
}

impl<'a> Game<'a> {
    pub(crate) fn play(self) -> &'a dyn Play {
        match self {
            Self::Sweepstake => &sweepstake::Sweepstake,
            Self::Squads(picks) => picks,
            Self::Predictions(predict) => predict,
            Self::Questions => &questions::Alone,
        }
    }

    /// Whether players choose their hands in secret, until one close.
    pub fn is_picked(self) -> bool {
        self.play().choosing().is_some()
    }

    /// Whether nobody holds anything. Such a pool has no draw and no close, and people can join until its end.
    pub fn starts_at_once(self) -> bool {
        self.play().hands().is_none()
    }
}

/// What the pool asks of a game.
pub(crate) trait Play: Scoring {
    /// None where players hold no entrants.
    fn hands(&self) -> Option<&dyn hands::Holding> {
        None
    }

    fn choosing(&self) -> Option<&dyn Choosing> {
        None
    }

    fn asking(&self) -> Option<&dyn Asking> {
        None
    }
}

/// What the pool asks of a game in which players choose their hands.
pub(crate) trait Choosing {
    /// Refuses a set-up under which nobody could choose.
    fn check_setup(&self, setup: &Setup) -> Result<(), Refusal>;

    /// Every rule that a choice breaks.
    fn faults(&self, state: GameState, choice: &Choice) -> Vec<Refusal>;

    /// Whether an edit could make some saved choice break a rule. It is given none, since the answer is public.
    fn is_outdated_by(&self, edit: &Relisting) -> bool;

    /// The same choice after an edit.
    fn carried_over(&self, edit: &Relisting, choice: &Choice) -> Choice;

    /// The entrants that a choice puts in its seat's hand at the close.
    fn hand(&self, choice: &Choice) -> Vec<EntrantId>;

    /// The lines that commit a ticket to everyone's choices.
    fn ticket_lines(&self, state: GameState) -> Vec<String>;
}

/// What the pool asks of a game that is played on rounds of matches, and whose slots close one by one.
pub(crate) trait Asking {
    fn counts(&self, setup: &Setup, game: &Match) -> bool;

    /// What there is to choose, in order, from the rounds of the matches that count.
    fn slots(&self, state: GameState, rounds: &[MatchRound]) -> Vec<TimedSlot>;

    /// When a match whose teams are not known yet is to close.
    fn expected_deadline(&self, state: GameState, round: &MatchRound, game: &Match) -> Option<Timestamp>;

    fn reader<'p>(&'p self, pool: &'p Pool) -> Box<dyn ChoiceReader + 'p>;

    fn round_state(&self, state: GameState, round: &MatchRound) -> RoundState;

    fn is_over(&self, state: GameState) -> bool;
}

pub(crate) trait ChoiceReader {
    /// The position in the agenda of the slot that a row is about, and its choice. None takes an earlier one back.
    fn read(&mut self, row: &PredictionRow) -> Result<(usize, Option<Choice>), Refusal>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundState {
    Open,
    /// By this entry.
    Decided(EntryNumber),
    /// None of its matches was played.
    Void,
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
