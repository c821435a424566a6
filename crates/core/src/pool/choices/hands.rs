//! Who has chosen their hand, in a game whose picks close together.

use super::{SeatAnswer, Slot};
use crate::draw::PlayerId;
use crate::games::Choosing;
use crate::pool::{Entry, Fact, Pool, Refusal};

/// All that others may know of a seat's choices. It never depends on what they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PickStatus {
    Missing,
    /// The limits have been tightened since, so everyone must save theirs again.
    Outdated,
    /// They count, even if someone in them has since left the list.
    Saved,
}

impl Pool {
    /// Whether players choose their hands in secret, until one close.
    pub fn is_picked(&self) -> bool {
        self.rules().game().is_picked()
    }

    pub(crate) fn choosing(&self) -> Result<&dyn Choosing, Refusal> {
        self.rules().game().play().choosing().ok_or(Refusal::HandsAreDealt)
    }

    pub fn pick_status(&self, seat: PlayerId) -> PickStatus {
        match self.choices.answer(seat, &Slot::Hand) {
            None => PickStatus::Missing,
            Some(SeatAnswer { is_outdated: true, .. }) => PickStatus::Outdated,
            Some(_) => PickStatus::Saved,
        }
    }

    pub fn has_picked(&self, seat: PlayerId) -> bool {
        self.pick_status(seat) == PickStatus::Saved
    }

    /// The entry that saved this seat's picks.
    pub fn picked_in(&self, seat: PlayerId) -> Option<&Entry> {
        Some(&self.entries[self.choices.answer(seat, &Slot::Hand)?.entry.0 - 1])
    }

    /// Whether a seat has picks that this pool's reader may not see.
    pub fn is_sealed(&self, seat: PlayerId) -> bool {
        self.choices.answer(seat, &Slot::Hand).is_some_and(|answer| answer.choice.is_none())
    }

    /// Whether the pool's reader can see a seat's picks, and they keep the present rules.
    pub fn has_sound_choices(&self, seat: PlayerId) -> bool {
        let picks = self.choosing().ok().zip(self.choices.get(seat, &Slot::Hand));
        picks.is_some_and(|(game, choice)| game.faults(self.state(), choice).is_empty())
    }

    /// Whether a close at the deadline keeps this seat. An outdated choice that is sealed is taken to be sound.
    pub(crate) fn counts_at_deadline(&self, seat: PlayerId) -> bool {
        match self.pick_status(seat) {
            PickStatus::Missing => false,
            PickStatus::Outdated => self.is_sealed(seat) || self.has_sound_choices(seat),
            PickStatus::Saved => true,
        }
    }

    /// Whether there are picks that nobody may see yet. They stay in the history if the game is changed.
    pub fn has_secrets(&self) -> bool {
        self.draw.is_none() && self.entries.iter().any(|entry| matches!(entry.fact, Fact::Picked(_)))
    }
}
