//! A refusal as a page says it: the problem, then any `form-advice-` that the catalogue has for its code.
//! The command line has its own advice, in the `hint-` messages.

use super::data::FormData;
use super::marks;
use crate::import::{Columns, Offer};
use crate::pool::Refusal;
use crate::pool::cup::CupRound;
use crate::web::Fault;
use crate::web::hosting::log;
use crate::web::http::context::RequestContext;
use crate::words::{Language, say, sentence};

/// Every fault that a page shows comes through here, in a form or on its own, so this is where it is logged.
pub fn advice(fault: &Fault, language: Language) -> String {
    log::fault(fault, RequestContext::pool());
    let mut lines = vec![sentence(&language.explain(fault))];
    lines.extend(language.advice("form-advice-", fault));
    marks::shown(&lines.join("\n"), language)
}

/// The same above a list of doubts, which speak for themselves. `rest` is whatever else is wrong.
pub fn advice_beside_doubts(
    fault: &Fault,
    count: usize,
    rest: Option<Refusal>,
    language: Language,
) -> String {
    let asking = say!(language, "doubts-asking", count = count);
    match rest {
        Some(rest) => format!("{}\n{asking}", advice(&rest.into(), language)),
        None => {
            log::fault(fault, RequestContext::pool());
            asking
        }
    }
}

/// The ways in which a refused file could be read, as the values and labels of a form's buttons.
pub fn choices(fault: &Fault, typed: &FormData, language: Language) -> Vec<(String, String)> {
    let label = |Offer { field, value, name }: &Offer| match (*field, value.as_str(), name) {
        ("sheet", _, Some(name)) => say!(language, "choice-list", position = value, name = name),
        (Offer::ROUND, word, _) if let Some(round) = CupRound::named(word) => language.round(round),
        ("rounds", ..) => say!(language, "choice-rounds-skip"),
        ("shape", ..) => say!(language, "choice-shape-ok"),
        ("hidden", "keep", _) => say!(language, "choice-hidden-keep"),
        ("hidden", ..) => say!(language, "choice-hidden-skip"),
        (_, "headings", None) => say!(language, "choice-headings"),
        (_, "all", None) => say!(language, "choice-every-cell"),
        (field, _, name) => {
            let what = say!(language, "choice-field", field = field);
            match name {
                Some(name) => say!(language, "choice-column", what = what, position = value, name = name),
                None => say!(language, "choice-no-column", what = what),
            }
        }
    };
    let given = Columns::parse(&typed.column_choices()).unwrap_or_default();
    offers(fault, &given).iter().map(|offer| (offer.choice(), label(offer))).collect()
}

pub fn is_about_columns(fault: &Fault) -> bool {
    !offers(fault, &Columns::default()).is_empty()
}

fn offers(fault: &Fault, given: &Columns) -> Vec<Offer> {
    if let Fault::Import(error) = fault { error.offers(given) } else { Vec::new() }
}
