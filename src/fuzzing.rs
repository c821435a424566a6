//! What the targets in fuzz/ assert about private modules. Each function panics on a fault.

mod lists;
mod pools;

use serde::Serialize;

pub use lists::{lists, names};
pub use pools::{history, record, rules};

use crate::money::Currency;
use crate::name::is_control;
use crate::words::Language;

/// An amount that is accepted has the digits that were typed, and can be typed back.
pub fn amount(typed: &str) {
    let significant = |text: &str| -> String {
        text.chars().filter(char::is_ascii_digit).collect::<String>().trim_matches('0').to_owned()
    };
    for code in ["ESP", "EUR", "KWD"] {
        let currency = Currency::parse(code).unwrap();
        let Some(amount) = accepted(currency.amount(typed)) else { continue };
        assert!(amount.is_in_range() && !amount.is_negative());
        assert_eq!(significant(&amount.0.to_string()), significant(typed));
        assert_eq!(currency.amount(&currency.of(amount).plain()), Ok(amount));
        for language in Language::ALL {
            let shown = language.money(currency.of(amount));
            assert!(currency.amount(&shown).ok().is_none_or(|again| again == amount), "{shown}");
        }
    }
}

/// The value, once any refusal has been put into words in every language.
fn accepted<T>(result: Result<T, impl Serialize>) -> Option<T> {
    let explain = |fault| {
        for words in Language::ALL.map(|language| language.explain(&fault)) {
            assert!(!words.is_empty());
            assert_printable([words]);
        }
    };
    result.map_err(explain).ok()
}

fn assert_printable(texts: impl IntoIterator<Item = String>) {
    for text in texts {
        assert!(!text.contains(|c| c != '\n' && is_control(c)), "{text:?}");
    }
}
