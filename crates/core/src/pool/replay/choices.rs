//! Applies choices, carries them through an edit, and closes them.

use std::sync::Arc;

use jiff::Timestamp;

use super::people::{add_seat, apply_leave};
use crate::draw::{Deal, EntrantId, PlayerId, Source};
use crate::games::hands::Draw;
use crate::games::{Relisting, squads};
use crate::name::Name;
use crate::pool::choices::SeatAnswer;
use crate::pool::rules::Rules;
use crate::pool::{ChoiceError, Choices, Close, Entry, Picked, Pool, Refusal, Setup, Slot, SlotChoices};

/// Stands in for the value. The seats that it gives decide only odd cents and games of Drop Out.
const PICKS_VALUE: &str = "picks";
/// The most players named in a refusal.
const LISTED: usize = 20;

impl Pool {
    pub(crate) fn has_answers(&self) -> bool {
        self.players().any(|seat| self.choices.answer(seat, &Slot::Hand).is_some())
    }

    /// Drops these seats, and checks that the rest can close. A person's first seat cannot go alone, so where
    /// only a further one has chosen, that one goes and the first takes its choices.
    pub(crate) fn leave_out(&mut self, without: &[Name]) -> Result<(), Refusal> {
        for seat in without.iter().filter_map(|seat| self.player_id(seat)).collect::<Vec<_>>() {
            let person = self.person(seat);
            if self.counts_at_deadline(seat) && !self.counts_at_deadline(person) {
                let picks = self.choices.answer(seat, &Slot::Hand).cloned();
                self.choices.set(&Slot::Hand, [(person, picks)].into_iter());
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
        let choice = squads::chosen(picked);
        if let Some(choice) = &choice {
            pool.choosing()?.faults(pool.state(), choice).pop().map_or(Ok(()), Err)?;
        }
        let seat = pool.player_id(&picked.player).map_or_else(|| add_seat(pool, &picked.player), Ok)?;
        let (is_answered, entry) = (choice.is_some() || picked.sealed, pool.next_entry());
        let answer = is_answered.then_some(SeatAnswer { choice, is_outdated: false, is_late: false, entry });
        pool.choices.set(&Slot::Hand, [(seat, answer)].into_iter());
    }
    Ok(pool.rules().check_stakes(pool.setup.players.len())?)
}

pub(super) fn apply_predicted(
    pool: &mut Pool,
    newcomers: &[Name],
    late: &[SlotChoices],
    entry: &Entry,
) -> Result<(), Refusal> {
    for name in newcomers {
        pool.need_people_open()?;
        add_seat(pool, name)?;
    }
    pool.rules().check_stakes(pool.setup.players.len())?;
    pool.apply_revealed(late, entry, true)
}

/// The choices under a new set-up. `places` gives each old entrant's position in a new list.
pub(super) fn choices_under(
    pool: &Pool,
    new: &Setup,
    places: Option<&[Option<EntrantId>]>,
) -> Result<Choices, Refusal> {
    check_standing(pool, new)?;
    let seats: Vec<Option<PlayerId>> = new.players.iter().map(|name| pool.player_called(name)).collect();
    let Some(game) = new.rules.game().play().choosing() else {
        return Ok(pool.choices.reseated(&seats, |_| None));
    };
    let fits = |places: &[Option<EntrantId>]| {
        places.len() == pool.setup.entrants.len()
            && places.iter().flatten().all(|id| id.0 < new.entrants.len())
    };
    let holds_nobody = || pool.players().all(|seat| chosen_hand(pool, seat).is_empty());
    if !places.map_or_else(|| new.entrants == pool.setup.entrants || holds_nobody(), fits) {
        return Err(Refusal::ImpossibleFact);
    }
    let edit = Relisting { old: &pool.setup, new, places };
    let is_stricter = game.is_outdated_by(&edit);
    Ok(pool.choices.reseated(&seats, |answer| {
        let choice = answer.choice.as_ref().map(|choice| game.carried_over(&edit, choice));
        Some(SeatAnswer { choice, is_outdated: answer.is_outdated || is_stricter, ..*answer })
    }))
}

/// Predictions go by the teams' places on the list, and whatever has become public keeps the rules that it was
/// made under. Questions can still be added, and open matches left out.
fn check_standing(pool: &Pool, new: &Setup) -> Result<(), Refusal> {
    let (old, game) = (&*pool.setup, new.rules.game());
    if pool.starts_at_once() && (old.entrants != new.entrants || !game.starts_at_once()) {
        return Err(ChoiceError::ListStands.into());
    }
    let terms = |setup: &Setup| {
        let mut rules = Rules { banker: None, ..setup.rules.clone() };
        rules.predict.iter_mut().for_each(|it| (it.only, it.rounds) = Default::default());
        rules
            .questions
            .retain(|it| pool.choices.revealed().any(|slot| *slot == Slot::Question(it.name.clone())));
        let questions = std::mem::take(&mut rules.questions);
        (questions, pool.starts_at_once().then_some(rules))
    };
    let is_changed = old.rules != new.rules && pool.state().has_revealed() && terms(old) != terms(new);
    if is_changed { Err(ChoiceError::RulesStand.into()) } else { Ok(()) }
}

fn chosen_hand(pool: &Pool, seat: PlayerId) -> Vec<EntrantId> {
    let picks = pool.choosing().ok().zip(pool.choices.get(seat, &Slot::Hand));
    picks.map(|(game, choice)| game.hand(choice)).unwrap_or_default()
}

pub(super) fn apply_close(
    pool: &mut Pool,
    commitment: &str,
    without: &[Name],
    at: Timestamp,
) -> Result<(), Refusal> {
    pool.leave_out(without)?;
    let ticket = pool.freeze(&Source::Picks, commitment, at)?;
    pool.choices.set_close(&Slot::Hand, Some(Close { at, as_of: None, has_dropped: false }));
    let hands = pool.players().map(|seat| chosen_hand(pool, seat)).collect();
    let deal = Deal::new(&ticket, PICKS_VALUE);
    pool.draw = Some(Arc::new(Draw::new(deal, pool.setup.entrants.len(), Some(hands))));
    Ok(())
}
