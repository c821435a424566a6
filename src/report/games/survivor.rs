//! The rules of last one standing, and how each player stands.

use serde_json::{Value, json};

use super::{ChoiceLine, ChoiceLines, GameReport};
use crate::games::Choice;
use crate::games::survivor::{OnDraw, Run, Survivor};
use crate::pool::rules::Points;
use crate::pool::{Pool, TimedSlot};
use crate::report::View;
use crate::words::say;

impl GameReport for Survivor {
    fn rules(&self, view: &View) -> Vec<String> {
        let language = view.language;
        vec![
            say!(language, "survivor-rules"),
            match self.draw {
                OnDraw::Loses => say!(language, "survivor-rules-draw-loses", lives = self.lives),
                OnDraw::Survives => say!(language, "survivor-rules-draw-survives", lives = self.lives),
            },
            say!(language, "survivor-rules-called-off"),
            say!(language, "survivor-rules-end"),
        ]
    }

    fn choice_lines<'a>(&'a self, pool: &'a Pool, timed: &'a TimedSlot) -> Option<ChoiceLines<'a>> {
        let (round, runs) = (timed.round?, self.runs(pool.state()));
        Some(Box::new(move |seat, choice| {
            let Choice::Team(team) = choice else { return Vec::new() };
            let outlasts = runs.by_seat[seat.0].out_in.is_none_or(|out| out > round);
            vec![ChoiceLine {
                subject: pool.subject(&timed.slot),
                prediction: pool.entrant(*team).to_string(),
                points: runs.decided.contains(&round).then_some(Points(outlasts.into())),
            }]
        }))
    }

    fn standing_notes(&self, view: &View) -> Vec<String> {
        let note = |run: &Run| match run.out_in {
            Some(round) => say!(view.language, "survivor-out-in", round = view.predicted().round_name(round)),
            None => say!(view.language, "survivor-lives", lives = run.lives),
        };
        self.runs(view.pool.state()).by_seat.iter().map(note).collect()
    }

    fn standing_keys(&self, view: &View) -> Vec<Value> {
        let label = |round| view.pool.agenda().round(round).label();
        let keys = |run: &Run| json!({ "lives": run.lives, "out_in": run.out_in.map(label) });
        self.runs(view.pool.state()).by_seat.iter().map(keys).collect()
    }
}
