//! The rounds, the questions, and the predictions that have closed.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::draw::PlayerId;
use crate::games::RoundState;
use crate::games::questions::right_answers;
use crate::pool::Slot;
use crate::pool::cup::{Match, RoundId};
use crate::report::Rounds;
use crate::report::SlotReports;
use crate::report::View;

/// Written a slot at a time, since a season has hundreds of thousands.
#[derive(Serialize)]
struct PredictionsJson<'a> {
    #[serde(flatten)]
    more: Value,
    #[serde(serialize_with = "write_predictions")]
    predictions: (&'a View<'a>, &'a [PlayerId]),
}

fn write_predictions<S: Serializer>((view, seats): &(&View, &[PlayerId]), to: S) -> Result<S::Ok, S::Error> {
    let mut is_wanted = vec![false; view.pool.setup.players.len()];
    seats.iter().for_each(|seat| is_wanted[seat.0] = true);
    to.collect_seq(view.predicted().all().filter(|it| is_wanted[it.seat.0]))
}

impl<'a> View<'a> {
    pub fn predictions_json(&'a self, seats: &'a [PlayerId]) -> impl Serialize + 'a {
        PredictionsJson { more: self.json(json!({})), predictions: (self, seats) }
    }

    /// The keys that only a pool with predictions or questions has.
    pub(super) fn agenda_json(&self) -> Value {
        let (pool, state) = (self.pool, self.pool.state());
        if !pool.has_agenda() {
            return json!({});
        }
        let round = |id: RoundId| {
            let stands = match state.round_state(id) {
                RoundState::Open => "open",
                RoundState::Decided(_) => "decided",
                RoundState::Void => "void",
            };
            let numbers: Vec<_> =
                SlotReports::of(self).in_round(Some(id)).iter().map(|slot| slot.number()).collect();
            json!({
                "name": state.agenda.round(id).label(), "state": stands, "winners": Rounds::of(self).winners(id),
                "matches": numbers,
            })
        };
        let questions = SlotReports::of(self).in_round(None).into_iter().filter_map(|slot| {
            let id = self.predicted().question(&slot.timed.slot)?;
            Some(json!({
                "name": pool.rules().question(id).name, "deadline": slot.timed.deadline,
                "closed": slot.is_closed(), "right": right_answers(state, id).map(|right| right.answers),
            }))
        });
        json!({
            "rounds": state.agenda.round_ids().map(round).collect::<Value>(),
            "questions": questions.collect::<Value>(),
        })
    }

    /// The keys that a match has in a pool of predictions.
    pub(in crate::report) fn deadline_json(&self, game: &Match) -> Value {
        if self.pool.rules().predict.is_none() {
            return json!({});
        }
        let slot = Slot::of_match(game).and_then(|slot| self.pool.agenda().position(&slot));
        let slot = slot.map(|position| SlotReports::of(self).at(position));
        json!({
            "closes": slot.as_ref().and_then(|slot| slot.timed.deadline),
            "closed": slot.map(|slot| slot.is_closed()),
        })
    }
}
