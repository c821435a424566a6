//! Applies choices, carries them through an edit, and closes them.

use std::sync::Arc;

use jiff::Timestamp;

use super::people::{add_seat, apply_leave};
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
    pub(crate) fn has_answers(&self) -> bool {
        self.players().any(|seat| self.choices.of(seat).next().is_some())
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
            apply_leave(self, without, true)?;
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

/// Blank picks are sealed, or else were left out of a record that was made before the close.
pub(super) fn apply_picks(pool: &mut Pool, picks: &[Picked]) -> Result<(), Refusal> {
    pool.choosing()?;
    pool.need_open()?;
    for picked in picks {
        let (slot, choice) = squads::chosen(picked);
        if let Some(choice) = &choice {
            pool.choosing()?.faults(pool.state(), slot, choice).pop().map_or(Ok(()), Err)?;
        }
        let seat = pool.player_id(&picked.player).map_or_else(|| add_seat(pool, &picked.player), Ok)?;
        let (is_answered, entry) = (choice.is_some() || picked.sealed, pool.next_entry());
        pool.choices.set(seat, slot, is_answered.then_some(Answer { choice, is_outdated: false, entry }));
    }
    Ok(pool.rules().check_stakes(pool.setup.players.len())?)
}

/// The choices under a new set-up. `places` gives each old entrant's position in a new list.
pub(super) fn choices_under(
    pool: &Pool,
    new: &Setup,
    places: Option<&[Option<EntrantId>]>,
) -> Result<Choices, Refusal> {
    let mut carried = Choices::default();
    let Some(game) = new.rules.game().play().choosing() else { return Ok(carried) };
    let fits = |places: &[Option<EntrantId>]| {
        places.len() == pool.setup.entrants.len()
            && places.iter().flatten().all(|id| id.0 < new.entrants.len())
    };
    let holds_nobody = || pool.players().all(|seat| chosen_hand(pool, seat).is_empty());
    if !places.map_or_else(|| new.entrants == pool.setup.entrants || holds_nobody(), fits) {
        return Err(Refusal::ImpossibleFact);
    }
    let (edit, slots) = (Relisting { old: &pool.setup, new, places }, game.slots(new));
    let is_stricter = game.is_outdated_by(&edit);
    carried.open(slots);
    for (seat, name) in (0..).map(PlayerId).zip(&new.players) {
        let answers = pool.player_called(name).into_iter().flat_map(|old| pool.choices.of(old));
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

fn chosen_hand(pool: &Pool, seat: PlayerId) -> Vec<EntrantId> {
    let Ok(game) = pool.choosing() else { return Vec::new() };
    pool.choices
        .of(seat)
        .flat_map(|(_, answer)| &answer.choice)
        .flat_map(|choice| game.hand(choice))
        .collect()
}

pub(super) fn apply_close(
    pool: &mut Pool,
    commitment: &str,
    without: &[Name],
    at: Timestamp,
) -> Result<(), Refusal> {
    pool.leave_out(without)?;
    let ticket = pool.freeze(&Source::Picks, commitment, at)?;
    pool.choices.slots().for_each(|slot| pool.choices.close(slot));
    let hands = pool.players().map(|seat| chosen_hand(pool, seat)).collect();
    let deal = Deal::new(&ticket, PICKS_VALUE);
    pool.draw = Some(Arc::new(Draw::new(deal, pool.setup.entrants.len(), Some(hands))));
    Ok(())
}
