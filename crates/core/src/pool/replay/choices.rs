//! Applies choices, carries them through an edit, and closes them.

use std::sync::Arc;

use jiff::Timestamp;

use crate::draw::{Deal, EntrantId, PlayerId, Source};
use crate::games::hands::Draw;
use crate::games::{Relisting, squads};
use crate::name::Name;
use crate::pool::choices::Answer;
use crate::pool::{Choices, Picked, Pool, Refusal, Setup};

/// Stands in for the value. The seats that it gives decide only odd cents and games of Drop Out.
const PICKS_VALUE: &str = "picks";
/// The most players named in a refusal.
const LISTED: usize = 20;

impl Pool {
    /// Blank picks are sealed, or else were left out of a record that was made before the close.
    pub(super) fn apply_picks(&mut self, picks: &[Picked]) -> Result<(), Refusal> {
        self.choosing()?;
        self.need_open()?;
        for picked in picks {
            let (slot, choice) = squads::chosen(picked);
            if let Some(choice) = &choice {
                self.choosing()?.faults(self.state(), slot, choice).pop().map_or(Ok(()), Err)?;
            }
            let seat = self.player_id(&picked.player).map_or_else(|| self.add_seat(&picked.player), Ok)?;
            let (is_answered, entry) = (choice.is_some() || picked.sealed, self.next_entry());
            self.choices.set(seat, slot, is_answered.then_some(Answer { choice, is_outdated: false, entry }));
        }
        Ok(self.rules().check_stakes(self.setup.players.len())?)
    }

    /// The choices under a new set-up. `places` gives each old entrant's position in a new list.
    pub(super) fn choices_under(
        &self,
        new: &Setup,
        places: Option<&[Option<EntrantId>]>,
    ) -> Result<Choices, Refusal> {
        let mut carried = Choices::default();
        let Some(game) = new.rules.game().play().choosing() else { return Ok(carried) };
        let fits = |places: &[Option<EntrantId>]| {
            places.len() == self.setup.entrants.len()
                && places.iter().flatten().all(|id| id.0 < new.entrants.len())
        };
        let holds_nobody = || self.players().all(|seat| self.chosen_hand(seat).is_empty());
        if !places.map_or_else(|| new.entrants == self.setup.entrants || holds_nobody(), fits) {
            return Err(Refusal::ImpossibleFact);
        }
        let (edit, slots) = (Relisting { old: &self.setup, new, places }, game.slots(new));
        let is_stricter = game.is_outdated_by(&edit);
        carried.open(slots);
        for (seat, name) in (0..).map(PlayerId).zip(&new.players) {
            let answers = self.player_called(name).into_iter().flat_map(|old| self.choices.of(old));
            for (slot, answer) in answers.filter(|(slot, _)| slot.0 < slots) {
                let choice = answer.choice.as_ref().map(|choice| game.carried_over(&edit, choice));
                carried.set(
                    seat,
                    slot,
                    Some(Answer { choice, is_outdated: answer.is_outdated || is_stricter, ..*answer }),
                );
            }
        }
        Ok(carried)
    }

    pub(crate) fn has_answers(&self) -> bool {
        self.players().any(|seat| self.choices.of(seat).next().is_some())
    }

    fn chosen_hand(&self, seat: PlayerId) -> Vec<EntrantId> {
        let Ok(game) = self.choosing() else { return Vec::new() };
        self.choices
            .of(seat)
            .flat_map(|(_, answer)| &answer.choice)
            .flat_map(|choice| game.hand(choice))
            .collect()
    }

    pub(super) fn apply_close(
        &mut self,
        commitment: &str,
        without: &[Name],
        at: Timestamp,
    ) -> Result<(), Refusal> {
        self.leave_out(without)?;
        let ticket = self.freeze(&Source::Picks, commitment, at)?;
        self.choices.slots().for_each(|slot| self.choices.close(slot));
        let hands = self.players().map(|seat| self.chosen_hand(seat)).collect();
        let deal = Deal::new(&ticket, PICKS_VALUE);
        self.draw = Some(Arc::new(Draw::new(deal, self.setup.entrants.len(), Some(hands))));
        Ok(())
    }

    /// Drops these seats, and checks that the rest can close. A person's first seat cannot go alone, so where
    /// only a further one has chosen, that one goes and the first takes its choices.
    pub(crate) fn leave_out(&mut self, without: &[Name]) -> Result<(), Refusal> {
        for seat in without.iter().filter_map(|seat| self.player_id(seat)).collect::<Vec<_>>() {
            let person = self.person(seat);
            if self.counts_at_deadline(seat) && !self.counts_at_deadline(person) {
                for slot in self.choices.slots() {
                    self.choices.set(person, slot, self.choices.answer(seat, slot).cloned());
                }
            }
        }
        if !without.is_empty() {
            self.apply_leave(without, true)?;
        }
        self.check_close(Self::counts_at_deadline)
    }

    pub(crate) fn check_close(&self, is_in: fn(&Self, PlayerId) -> bool) -> Result<(), Refusal> {
        self.choosing()?;
        self.need_open()?;
        let mut missing = self.players().filter(|player| !is_in(self, *player));
        let players: Vec<Name> = missing.by_ref().take(LISTED).map(|id| self.player(id).clone()).collect();
        if !players.is_empty() {
            return Err(Refusal::PicksMissing { players, more: missing.count() });
        }
        if self.setup.players.len() < 2 {
            return Err(Refusal::TooFewSquads);
        }
        self.setup.check_table()
    }
}
