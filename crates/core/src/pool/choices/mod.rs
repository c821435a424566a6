//! What each seat has chosen for each slot. A game says what a choice is, and only this knows who may see one.
//!
//! A hand's picks are in the history from the start, and `secrets` takes them out for a reader. Any other slot has
//! a deadline of its own. Its choices are kept beside the history until then, and `reveal` brings them in.

mod agenda;
mod commitment;
mod error;
mod hands;
mod requests;
mod reveal;
mod secrets;
mod slot;

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;

pub use agenda::{Agenda, TimedSlot};
pub use error::ChoiceError;
pub use hands::PickStatus;
pub use requests::Predicting;
pub use reveal::{SavedChoice, standing};
pub use secrets::{OpenPicks, PickAccess, Unsealed};
pub use slot::{SeatChoices, Slot, SlotChoices};

use super::EntryNumber;
use crate::draw::PlayerId;
use crate::games::Choice;

#[derive(Clone, Debug)]
pub(crate) struct SeatAnswer {
    /// None while it is sealed.
    pub choice: Option<Choice>,
    pub is_outdated: bool,
    /// The organiser entered it after the close.
    pub is_late: bool,
    /// The entry that brought it.
    pub entry: EntryNumber,
}

#[derive(Clone, Copy, Debug)]
pub struct Close {
    pub at: Timestamp,
    /// Only what was saved before this counts. None where the close came first.
    pub as_of: Option<Timestamp>,
    /// Whether anything was saved after that.
    pub has_dropped: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choices(BTreeMap<Slot, SlotAnswers>);

#[derive(Clone, Debug, Default)]
struct SlotAnswers {
    close: Option<Close>,
    /// By seat, as far as anyone has answered.
    answers: Arc<Vec<Option<SeatAnswer>>>,
}

impl Choices {
    /// None too for one that is sealed.
    pub fn get(&self, seat: PlayerId, slot: &Slot) -> Option<&Choice> {
        self.answer(seat, slot)?.choice.as_ref()
    }

    pub fn answer(&self, seat: PlayerId, slot: &Slot) -> Option<&SeatAnswer> {
        self.0.get(slot)?.answers.get(seat.0)?.as_ref()
    }

    /// Everyone's, or only one seat's. Only what has closed may score, whoever is reading.
    pub fn closed_in(
        &self,
        slot: &Slot,
        only: Option<PlayerId>,
    ) -> impl Iterator<Item = (PlayerId, &Choice)> + use<'_> {
        let answers = self.0.get(slot).filter(|it| it.close.is_some()).map_or(&[][..], |it| &it.answers);
        let (first, count) = only.map_or((0, usize::MAX), |seat| (seat.0, 1));
        let seats = answers.iter().enumerate().skip(first).take(count);
        seats.filter_map(|(seat, answer)| Some((PlayerId(seat), answer.as_ref()?.choice.as_ref()?)))
    }

    pub fn close_of(&self, slot: &Slot) -> Option<Close> {
        self.0.get(slot)?.close
    }

    /// The slots with a deadline of their own in which anyone's choice counts.
    pub fn revealed(&self) -> impl Iterator<Item = &Slot> {
        self.0.keys().filter(|slot| **slot != Slot::Hand && self.closed_in(slot, None).next().is_some())
    }

    pub fn set(&mut self, slot: &Slot, answers: impl Iterator<Item = (PlayerId, Option<SeatAnswer>)>) {
        let all = Arc::make_mut(&mut self.0.entry(slot.clone()).or_default().answers);
        all.reserve(answers.size_hint().0.saturating_sub(all.len()));
        for (seat, answer) in answers {
            if all.len() <= seat.0 {
                all.resize(seat.0 + 1, None);
            }
            all[seat.0] = answer;
        }
    }

    /// With no close, it is open again.
    pub fn set_close(&mut self, slot: &Slot, close: Option<Close>) {
        self.0.entry(slot.clone()).or_default().close = close;
    }

    /// For a new list of seats, each given by its old position. `hand` says what becomes of picks.
    pub fn reseated(
        &self,
        seats: &[Option<PlayerId>],
        hand: impl Fn(&SeatAnswer) -> Option<SeatAnswer>,
    ) -> Self {
        let moved = |(slot, old): (&Slot, &SlotAnswers)| {
            let answers = seats.iter().map(|seat| {
                let answer = old.answers.get((*seat)?.0)?.as_ref()?;
                if *slot == Slot::Hand { hand(answer) } else { Some(answer.clone()) }
            });
            (slot.clone(), SlotAnswers { close: old.close, answers: Arc::new(answers.collect()) })
        };
        Self(self.0.iter().map(moved).collect())
    }

    /// The same, without what was chosen for any slot that is open.
    fn sealed(&self) -> Self {
        let mut sealed = self.clone();
        for slot in sealed.0.values_mut().filter(|slot| slot.close.is_none()) {
            let without =
                |answer: &Option<SeatAnswer>| answer.as_ref().map(|it| SeatAnswer { choice: None, ..*it });
            slot.answers = Arc::new(slot.answers.iter().map(without).collect());
        }
        sealed
    }
}
