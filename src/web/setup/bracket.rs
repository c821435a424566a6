//! The form's bracket: the points for each round.

use super::{points, predict, present};
use crate::games::bracket::BracketDraft;
use crate::pool::rules::{Rules, RulesDraft};
use crate::web::forms::data::FormData;

pub const POINTS: &str = "bracket-points";

pub fn read(typed: &FormData) -> RulesDraft {
    let bracket = BracketDraft { points: points::numbers(typed.text(POINTS)) };
    RulesDraft { bracket: Some(bracket), ..points::table_alone(typed, predict::PREFIX) }
}

/// The first round follows from the list, and has no box.
pub fn carry_over(rules: &mut Rules, present: &Rules) {
    if let Some((new, old)) = rules.bracket.as_mut().zip(present.bracket.as_ref()) {
        new.first_round = old.first_round;
    }
}

pub fn present(rules: &Rules) -> Vec<(String, String)> {
    let scale = present::listed(rules.bracket.iter().flat_map(|bracket| &bracket.points));
    [points::present_table(rules, predict::PREFIX), vec![(POINTS.to_owned(), scale)]].concat()
}
