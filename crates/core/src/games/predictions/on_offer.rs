//! The points that predictions can still bring.

use std::ops::RangeInclusive;

use super::{MatchVerdict, Predict};
use crate::games::{Choice, GameState};
use crate::pool::Slot;
use crate::pool::cup::CupRound;

impl Predict {
    /// By seat. An open match counts in full for everyone, whatever they have saved. None while a cup has matches
    /// that nobody has listed.
    pub(super) fn on_offer(&self, state: GameState) -> Option<Vec<RangeInclusive<i64>>> {
        let cup = &state.happened.cup;
        let rounds = || state.agenda.rounds.iter();
        if cup.awaits_final() && !rounds().any(|round| round.kind == CupRound::Final) {
            return None;
        }
        let worths = || self.points.iter().map(|points| points.0).chain([0]);
        let (least, most, joker) = (worths().min()?, worths().max()?, i64::from(self.joker.unwrap_or(1)));
        let (mut own, mut open) = (vec![0; state.setup.players.len()], 0);
        for round in rounds() {
            let mut dearest = 0;
            let undecided =
                |game: &&_| matches!(self.verdict(game), MatchVerdict::ToCome | MatchVerdict::InDoubt);
            for game in round.matches(cup).filter(undecided) {
                let factor = i64::from(self.factor(game));
                let Some(slot) = Slot::of_match(game).filter(|slot| state.close_of(slot).is_some()) else {
                    (open, dearest) = (open + factor, dearest.max(factor));
                    continue;
                };
                for (seat, choice) in state.revealed(&slot) {
                    own[seat.0] += if Choice::has_joker(choice) { factor * joker } else { factor };
                }
            }
            open += dearest * (joker - 1);
        }
        Some(own.into_iter().map(|own| (own + open) * least..=(own + open) * most).collect())
    }
}
