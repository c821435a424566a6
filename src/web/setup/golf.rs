//! The form's boxes for a pool that counts strokes.

use super::points;
use super::present::listed;
use crate::games::strokes::{BestOf, MissedRound, StrokesDraft};
use crate::pool::rules::{RawValue, Rules, RulesDraft};
use crate::web::forms::data::FormData;
use crate::web::forms::form::FormField;
use crate::words::Language;

pub fn best_of(language: Language) -> FormField {
    points::radios("best-of", &BestOf::ALL.map(BestOf::word), language)
}

pub fn hands(language: Language) -> FormField {
    points::radios("hands", &["picked", "dealt"], language)
}

/// With no strokes for a missed round, it costs the field's worst.
pub fn read(typed: &FormData) -> RulesDraft {
    let written = |name: &str| typed.given(name).map(RawValue::typed);
    let strokes = StrokesDraft {
        par: written("par"),
        rounds: written("golf-rounds"),
        best: written("best"),
        best_of: written("best-of"),
        missed_round: written("missed-round").or(Some(RawValue::typed(&MissedRound::Worst.written()))),
    };
    let mut draft =
        RulesDraft { strokes: Some(strokes), picks: points::picks(typed), ..points::table_alone(typed, "") };
    draft.table.iter_mut().for_each(|table| table.order = None);
    draft
}

pub fn present(rules: &Rules) -> Vec<(String, String)> {
    let Some(strokes) = &rules.strokes else { return Vec::new() };
    let missed = Some(strokes.missed_round).filter(|missed| *missed != MissedRound::Worst);
    let fields = [
        ("par", strokes.par.to_string()),
        ("golf-rounds", strokes.rounds.to_string()),
        ("best", listed(strokes.best)),
        ("best-of", strokes.best_of.word().to_owned()),
        ("missed-round", listed(missed.map(MissedRound::written))),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(points::present(rules)).collect()
}
