//! The form's last one standing: the lives, and what a draw does.

use super::{points, predict};
use crate::games::survivor::{OnDraw, SurvivorDraft};
use crate::pool::rules::{RawValue, Rules, RulesDraft};
use crate::web::forms::data::FormData;
use crate::web::forms::form::FormField;
use crate::words::Language;

pub const LIVES: &str = "survivor-lives";
const DRAW: &str = "survivor-draw";

pub fn draw_field(language: Language) -> FormField {
    points::radios(DRAW, &OnDraw::ALL.map(OnDraw::word), language)
}

pub fn read(typed: &FormData) -> RulesDraft {
    let [lives, draw] = [LIVES, DRAW].map(|name| typed.given(name).map(RawValue::typed));
    RulesDraft {
        survivor: Some(SurvivorDraft { lives, draw }),
        ..points::table_alone(typed, predict::PREFIX)
    }
}

pub fn present(rules: &Rules) -> Vec<(String, String)> {
    let own = rules
        .survivor
        .iter()
        .flat_map(|it| [(LIVES, it.lives.to_string()), (DRAW, it.draw.word().to_owned())]);
    let own = own.map(|(name, value)| (name.to_owned(), value));
    points::present_table(rules, predict::PREFIX).into_iter().chain(own).collect()
}
