//! The points of each prediction that has closed.

use std::cmp::Ordering;

use super::{Ask, Case, Forecast, Predict, Prediction, ScoreAfter};
use crate::draw::PlayerId;
use crate::games::{Choice, Credit, Earned, GameState, Part, Scorecard, Scoring};
use crate::pool::TimedSlot;
use crate::pool::cup::Match;
use crate::pool::rules::Points;

/// What a match's predictions are held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchVerdict {
    ToCome,
    Void,
    /// It is over, and the score that counts is not known.
    InDoubt,
    Ended(Forecast),
}

impl Predict {
    pub fn verdict(&self, game: &Match) -> MatchVerdict {
        let Some(ending) = game.result() else { return MatchVerdict::ToCome };
        let score = match (self.score_after, ending.penalties) {
            _ if game.is_cancelled() => return MatchVerdict::Void,
            (ScoreAfter::Ninety, _) => game.score_after_90(),
            (ScoreAfter::Penalties, Some(kicks)) => {
                ending.score.map(|score| [0, 1].map(|side| score[side].saturating_add(kicks[side])))
            }
            (ScoreAfter::Penalties, None) => ending.score.filter(|[a, b]| a != b || ending.winner.is_none()),
            (ScoreAfter::ExtraTime, _) => ending.score,
        };
        let outcome = || match (score, self.score_after, ending.score) {
            (Some([one, other]), ..) => Some(one.cmp(&other)),
            (None, ScoreAfter::Penalties, _) | (None, _, None) => ending.outcome(true),
            // A single match that ended level was level after 90 minutes too.
            (None, _, Some([one, other])) => (one == other && game.earlier == 0).then_some(Ordering::Equal),
        };
        let ended = match self.ask {
            Ask::Score => score.map(Forecast::Score),
            Ask::Result => outcome().map(Forecast::Outcome),
        };
        ended.map_or(MatchVerdict::InDoubt, MatchVerdict::Ended)
    }

    /// `factor` is the match's own.
    pub fn score(&self, prediction: Prediction, ended: Forecast, factor: u32) -> (Case, Points) {
        let (case, joker) = (prediction.forecast.against(ended), self.joker.filter(|_| prediction.joker));
        (case, self.points_for(case).times(factor * joker.unwrap_or(1)))
    }

    /// Every closed prediction of some matches that have ended, or only one seat's.
    fn judge<'a>(
        &self,
        state: GameState,
        slots: impl Iterator<Item = &'a TimedSlot>,
        only: Option<PlayerId>,
        mut each: impl FnMut(Credit, Case),
    ) {
        for TimedSlot { slot, round, fixture, .. } in slots {
            let Some((round, at)) = round.zip(*fixture) else { continue };
            let game = &state.happened.cup.fixtures[at].game;
            let MatchVerdict::Ended(ended) = self.verdict(game) else { continue };
            let (factor, part) = (self.factor(game), Part::Round(round));
            for (seat, choice) in state.choices.closed_in(slot, only) {
                let &Choice::Prediction(prediction) = choice else { continue };
                let (case, points) = self.score(prediction, ended, factor);
                let earned = Earned::Prediction(prediction, case);
                each(Credit { seat, part, fixture: *fixture, points, earned }, case);
            }
        }
    }
}

impl Scoring for Predict {
    fn credits_in(&self, card: Scorecard, part: Part, each: &mut dyn FnMut(Credit)) {
        self.judge(card.state, card.state.agenda.slots_in(part), None, |credit, _| {
            if credit.points != Points::ZERO {
                each(credit);
            }
        });
    }

    fn credits_of(&self, card: Scorecard, seat: PlayerId) -> Vec<Credit> {
        let mut credits = Vec::new();
        self.judge(card.state, card.state.agenda.slots.iter(), Some(seat), |credit, _| credits.push(credit));
        credits.retain(|credit| credit.points != Points::ZERO);
        credits
    }

    /// An exact score is what a countback goes by.
    fn finishes(&self, card: Scorecard, part: Part, _: usize) -> Vec<(PlayerId, usize)> {
        let best = if self.ask == Ask::Score { Case::Exact } else { Case::Result };
        let mut exact = Vec::new();
        self.judge(card.state, card.state.agenda.slots_in(part), None, |credit, case| {
            exact.extend((case == best).then_some((credit.seat, 1)));
        });
        exact
    }
}
