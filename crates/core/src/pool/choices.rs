//! What each seat has chosen for each slot. A game says what a choice is, and only this knows who may see one.

use std::sync::Arc;

use super::{Entry, EntryNumber, Fact, Pool, Refusal};
use crate::draw::PlayerId;
use crate::games::{Choice, Choosing};

/// Something to choose, by its position among its game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub usize);

/// All that others may know of a seat's choices. It never depends on what they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PickStatus {
    Missing,
    /// The limits have been tightened since, so everyone must save theirs again.
    Outdated,
    /// They count, even if someone in them has since left the list.
    Saved,
}

#[derive(Clone, Debug)]
pub(super) struct Answer {
    /// None while it is sealed.
    pub choice: Option<Choice>,
    pub is_outdated: bool,
    /// The entry that saved it.
    pub entry: EntryNumber,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// By slot.
    slots: Vec<SlotAnswers>,
}

#[derive(Clone, Debug, Default)]
struct SlotAnswers {
    is_closed: bool,
    /// By seat, as far as anyone has answered.
    answers: Arc<Vec<Option<Answer>>>,
}

impl Choices {
    /// None too for one that is sealed.
    pub fn get(&self, seat: PlayerId, slot: Slot) -> Option<&Choice> {
        self.answer(seat, slot)?.choice.as_ref()
    }

    /// Only what has closed may score, whoever is reading.
    pub fn closed(&self, seat: PlayerId, slot: Slot) -> Option<&Choice> {
        self.get(seat, slot).filter(|_| self.slots[slot.0].is_closed)
    }

    pub(super) fn answer(&self, seat: PlayerId, slot: Slot) -> Option<&Answer> {
        self.slots.get(slot.0)?.answers.get(seat.0)?.as_ref()
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.slots.len()).map(Slot)
    }

    /// A seat's answers, for those slots that it has answered.
    pub(super) fn of(&self, seat: PlayerId) -> impl Iterator<Item = (Slot, &Answer)> {
        self.slots().filter_map(move |slot| Some((slot, self.answer(seat, slot)?)))
    }

    pub(super) fn set(&mut self, seat: PlayerId, slot: Slot, answer: Option<Answer>) {
        let answers = Arc::make_mut(&mut self.slots[slot.0].answers);
        answers.resize(answers.len().max(seat.0 + 1), None);
        answers[seat.0] = answer;
    }

    /// Leaves so many slots, all open.
    pub(super) fn open(&mut self, slots: usize) {
        self.slots.resize(slots, SlotAnswers::default());
        self.slots.iter_mut().for_each(|slot| slot.is_closed = false);
    }

    pub(super) fn close(&mut self, slot: Slot) {
        self.slots[slot.0].is_closed = true;
    }

    /// The same, without what was chosen for any slot that is open.
    pub(super) fn sealed(&self) -> Self {
        let mut sealed = self.clone();
        for slot in sealed.slots.iter_mut().filter(|slot| !slot.is_closed) {
            let without =
                |answer: &Option<Answer>| answer.as_ref().map(|answer| Answer { choice: None, ..*answer });
            slot.answers = Arc::new(slot.answers.iter().map(without).collect());
        }
        sealed
    }
}

impl Pool {
    /// Whether players choose in secret until a close. Otherwise the pool begins with a draw.
    pub fn has_choices(&self) -> bool {
        self.rules().game().has_choices()
    }

    pub(super) fn choosing(&self) -> Result<&dyn Choosing, Refusal> {
        self.rules().game().play().choosing().ok_or(Refusal::HandsAreDealt)
    }

    /// That of the slot in which the seat is furthest behind.
    pub fn pick_status(&self, seat: PlayerId) -> PickStatus {
        let status = |slot| match self.choices.answer(seat, slot) {
            None => PickStatus::Missing,
            Some(Answer { is_outdated: true, .. }) => PickStatus::Outdated,
            Some(_) => PickStatus::Saved,
        };
        self.choices.slots().map(status).min().unwrap_or(PickStatus::Missing)
    }

    pub fn has_picked(&self, seat: PlayerId) -> bool {
        self.pick_status(seat) == PickStatus::Saved
    }

    /// The latest entry that saved a choice of this seat's.
    pub fn picked_in(&self, seat: PlayerId) -> Option<&Entry> {
        let latest = self.choices.of(seat).map(|(_, answer)| answer.entry).max()?;
        Some(&self.entries[latest.0 - 1])
    }

    /// Whether a seat has choices that this pool's reader may not see.
    pub fn is_sealed(&self, seat: PlayerId) -> bool {
        self.choices.of(seat).any(|(_, answer)| answer.choice.is_none())
    }

    /// Whether the pool's reader can see all of a seat's choices, and they keep the present rules.
    pub fn has_sound_choices(&self, seat: PlayerId) -> bool {
        self.choosing().is_ok_and(|game| {
            self.choices.slots().all(|slot| {
                self.choices
                    .get(seat, slot)
                    .is_some_and(|choice| game.faults(self.state(), slot, choice).is_empty())
            })
        })
    }

    /// Whether a close at the deadline keeps this seat. An outdated choice that is sealed is taken to be sound.
    pub(super) fn counts_at_deadline(&self, seat: PlayerId) -> bool {
        match self.pick_status(seat) {
            PickStatus::Missing => false,
            PickStatus::Outdated => self.is_sealed(seat) || self.has_sound_choices(seat),
            PickStatus::Saved => true,
        }
    }

    /// Whether there are choices that nobody may see yet. They stay in the history if the game is changed.
    pub fn has_secrets(&self) -> bool {
        let is_open = !self.has_hands() || self.choices.slots.iter().any(|slot| !slot.is_closed);
        is_open && self.entries.iter().any(|entry| matches!(entry.fact, Fact::Picked(_)))
    }
}
