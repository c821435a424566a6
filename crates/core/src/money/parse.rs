//! Amounts as people type them.

use serde::Serialize;

use super::{Amount, Currency, Money};
use crate::name::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum AmountError {
    NotAnAmount { text: String },
    NegativeAmount { text: String },
    AmbiguousAmount { text: String, thousands: String },
    TooManyDecimals { text: String, currency: String, decimals: usize },
    AmountTooLarge { limit: Money },
}

const MARKS: [char; 2] = ['.', ','];
const SPACES: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

impl Currency {
    /// Reads major units with either decimal mark: `2.50`, `86,40`, `1.234,56`, `€5`.
    ///
    /// `1,234` and `1.234` are a thousand to some people and one to others, so they are refused.
    /// The exception is a point in a currency with three decimals, which has no other spelling.
    pub fn amount(self, typed: &str) -> Result<Amount, AmountError> {
        let text = || excerpt(typed.trim());
        let lower = typed.trim().to_lowercase();
        let number = self.without_unit(&lower);
        if number.starts_with(['-', '−']) {
            return Err(AmountError::NegativeAmount { text: text() });
        }
        let (grouped, fraction) = match number.rfind(MARKS).map(|at| number.split_at(at)) {
            Some((before, after)) if !before.contains(&after[..1]) => (before, &after[1..]),
            _ => (number, ""),
        };
        let whole = ungrouped(grouped)
            .filter(|whole| is_digits(fraction) && whole.len() + fraction.len() > 0)
            .ok_or_else(|| AmountError::NotAnAmount { text: text() })?;

        let could_be_thousands =
            fraction.len() == 3 && (1..=3).contains(&grouped.len()) && !whole.starts_with('0');
        if could_be_thousands && !(self.decimals() >= 3 && number.contains('.')) {
            return Err(AmountError::AmbiguousAmount {
                text: text(),
                thousands: format!("{whole}{fraction}"),
            });
        }
        let (fraction, decimals) = (fraction.trim_end_matches('0'), self.decimals());
        if fraction.len() > decimals {
            return Err(AmountError::TooManyDecimals {
                text: text(),
                currency: self.code().to_owned(),
                decimals,
            });
        }
        format!("0{whole}{fraction:0<decimals$}")
            .parse()
            .ok()
            .map(Amount)
            .filter(|amount| amount.is_in_range())
            .ok_or(AmountError::AmountTooLarge { limit: self.of(Amount::LIMIT) })
    }

    /// Only this currency's own unit is dropped: `£5` is no amount in euros.
    fn without_unit(self, text: &str) -> &str {
        let units = [self.symbol(), Some(self.code()), Some(self.abbreviation())];
        units
            .into_iter()
            .flatten()
            .map(str::to_lowercase)
            .find_map(|unit| text.strip_prefix(&unit).or_else(|| text.strip_suffix(&unit)))
            .unwrap_or(text)
            .trim()
    }
}

/// The digits of `1234567`, `1,234,567` or `1 234 567`.
fn ungrouped(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return Some(text.to_owned());
    };
    let mut groups = text.split(separator);
    let first = groups.next()?;
    let regular = (MARKS.contains(&separator) || SPACES.contains(&separator))
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group));
    regular.then(|| text.replace(separator, ""))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|b| b.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(code: &str, text: &str) -> Result<i64, AmountError> {
        Currency::parse(code).unwrap().amount(text).map(|amount| amount.0)
    }

    #[test]
    fn either_decimal_mark_and_the_currencys_own_unit_are_read() {
        for (code, text, minor) in [
            ("EUR", "86,40", 8640),
            ("EUR", "2.5", 250),
            ("EUR", ".50", 50),
            ("EUR", "0,500", 50),
            ("EUR", "1.234,56 €", 123_456),
            ("eur", "EUR 1,234.56", 123_456),
            ("EUR", "1 234", 123_400),
            ("GBP", "£5", 500),
            ("ESP", "5 pta", 5),
            ("ESP", "5.00", 5),
            ("ESP", "1.000.000", 1_000_000),
            ("JPY", "1500", 1500),
            ("KWD", "1.234", 1234),
            ("KWD", "0,125", 125),
        ] {
            assert_eq!(read(code, text), Ok(minor), "{text} in {code}");
        }
    }

    #[test]
    fn one_mark_before_three_digits_is_ambiguous() {
        for (code, text) in [("EUR", "1,234"), ("EUR", "2.500"), ("ESP", "1.000"), ("KWD", "1,234")] {
            assert!(matches!(read(code, text), Err(AmountError::AmbiguousAmount { .. })), "{text} in {code}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for text in ["", ".", "five", "£5", "1e3", "1,23,4", "1.2.3", "1 2", "٥", "NaN", "5-"] {
            assert!(matches!(read("EUR", text), Err(AmountError::NotAnAmount { .. })), "{text}");
        }
        assert!(matches!(read("EUR", "-5"), Err(AmountError::NegativeAmount { .. })));
        assert!(matches!(read("EUR", "1.2345"), Err(AmountError::TooManyDecimals { .. })));
        assert!(matches!(read("ESP", "2,5"), Err(AmountError::TooManyDecimals { .. })));
        for text in ["92233720368547758.07", "10000000000000.01", "999999999999999999999999"] {
            assert!(matches!(read("EUR", text), Err(AmountError::AmountTooLarge { .. })), "{text}");
        }
    }
}
