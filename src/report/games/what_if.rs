//! "If it ends 2-1": the table that would follow a match that has closed.

use serde::Serialize;
use serde_json::{Value, json};

use super::rounds::{RoundRow, compared};
use crate::games::predictions::{Forecast, PredictionReader};
use crate::name::excerpt;
use crate::pool::cup::MatchNumber;
use crate::pool::{ChoiceError, Refusal, Slot, TimedSlot};
use crate::report::SlotReports;
use crate::report::View;
use crate::words::say;

pub struct WhatIf {
    /// The match's position in the agenda.
    pub position: usize,
    pub number: MatchNumber,
    pub score: [u8; 2],
    /// `If it ends Aldwick 2-1 Brisa`.
    pub heading: String,
    /// Against the table as it stands.
    pub rows: Vec<RoundRow>,
}

/// None unless the match has closed and has no result.
pub fn what_if(view: &View, timed: &TimedSlot, score: [u8; 2]) -> Option<WhatIf> {
    let Slot::Match(number, [home, away]) = &timed.slot else { return None };
    let position = view
        .pool
        .agenda()
        .position(&timed.slot)
        .filter(|at| SlotReports::of(view).at(*at).awaits_result())?;
    let (now, then) = (view.books.tally.as_ref()?, view.pool.supposing(&timed.slot, score)?.books().tally?);
    let ending = format!("{} {} {}", view.team(home), Forecast::Score(score), view.team(away));
    Some(WhatIf {
        position,
        number: *number,
        score,
        heading: say!(view.language, "what-if-heading", ending = ending),
        rows: compared(view, (&then.totals, &then.ranking), (&now.totals, &now.ranking)),
    })
}

/// The same for a match and a score as someone types them, with the goals in the order of the teams as typed.
pub fn what_if_typed(view: &View, subject: &str, score: &str) -> Result<WhatIf, Refusal> {
    let rules = view.pool.rules().predict.as_ref().ok_or(ChoiceError::NoMatchesToPredict)?;
    let (position, is_reversed) = PredictionReader::new(rules, view.pool).find(subject)?;
    let Some(Forecast::Score([one, other])) = Forecast::score(score) else {
        return Err(ChoiceError::BadScore { text: excerpt(score) }.into());
    };
    let timed = &view.pool.agenda().slots[position];
    what_if(view, timed, if is_reversed { [other, one] } else { [one, other] })
        .ok_or_else(|| ChoiceError::NotInPlay { subject: view.pool.subject(&timed.slot) }.into())
}

impl WhatIf {
    pub fn json(&self, view: &View) -> Value {
        #[derive(Serialize)]
        struct Row<'a> {
            #[serde(flatten)]
            row: &'a RoundRow,
            prediction: Option<String>,
            joker: bool,
            late: bool,
        }
        let slot = SlotReports::of(view).at(self.position);
        let rows = self.rows.iter().map(|row| {
            let judged = slot.judged(row.seat);
            let (joker, late) = judged.as_ref().map_or((false, false), |it| (it.joker, it.late));
            Row { row, prediction: judged.map(|it| it.said), joker, late }
        });
        let (number, rows) = (self.number.to_string(), rows.collect::<Vec<Row>>());
        view.json(json!({ "match": number, "score": self.score, "standings": rows }))
    }

    /// Each row's prediction in words, with its joker and whether it came late.
    pub fn prediction_of(&self, view: &View, row: &RoundRow) -> String {
        let (state, slot) = (view.pool.state(), &view.pool.agenda().slots[self.position].slot);
        let said = state.revealed_of(slot, row.seat).map(|choice| view.predicted().said(slot, choice));
        let late = state.is_late(slot, row.seat).then(|| say!(view.language, "predicted-late"));
        said.into_iter().chain(late).collect::<Vec<String>>().join(", ")
    }
}
