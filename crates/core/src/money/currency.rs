//! Currencies and their decimals.

use serde::{Deserialize, Serialize};

use super::Amount;
use crate::name::excerpt;

/// A currency. Its decimals are stored with it, so that a change to ISO 4217 changes no old pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Currency {
    code: [u8; 3],
    decimals: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    code: String,
    decimals: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum CurrencyError {
    UnknownCurrency { text: String },
}

/// An amount with its currency, ready to be put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money {
    pub amount: Amount,
    pub currency: Currency,
}

impl Currency {
    pub const EURO: Self = Self { code: *b"EUR", decimals: 2 };

    /// An ISO 4217 code in any case, the peseta's `ESP`, `€` or `£`.
    pub fn parse(text: &str) -> Result<Self, CurrencyError> {
        let code = match text.trim() {
            "€" => "EUR".to_owned(),
            "£" => "GBP".to_owned(),
            code => code.to_ascii_uppercase(),
        };
        let decimals = match code.as_str() {
            "ESP" => Some(0),
            code => iso_currency::Currency::from_code(code).and_then(iso_currency::Currency::exponent),
        };
        decimals
            .and_then(|decimals| Self::try_from(Stored { code, decimals: u8::try_from(decimals).ok()? }).ok())
            .ok_or_else(|| CurrencyError::UnknownCurrency { text: excerpt(text) })
    }

    pub fn code(&self) -> &str {
        std::str::from_utf8(&self.code).unwrap_or_default()
    }

    pub fn decimals(self) -> usize {
        self.decimals.into()
    }

    /// The sign, for the few currencies whose sign everyone knows.
    pub fn symbol(self) -> Option<&'static str> {
        match &self.code {
            b"EUR" => Some("€"),
            b"GBP" => Some("£"),
            b"USD" => Some("$"),
            b"JPY" => Some("¥"),
            _ => None,
        }
    }

    /// The word that stands in for a sign.
    pub fn abbreviation(&self) -> &str {
        if &self.code == b"ESP" { "pta" } else { self.code() }
    }

    pub fn of(self, amount: Amount) -> Money {
        Money { amount, currency: self }
    }
}

impl Money {
    /// The digits before and after the decimal mark, without a sign.
    pub fn digits(self) -> (String, String) {
        let decimals = self.currency.decimals();
        let mut whole = format!("{:0width$}", self.amount.0.unsigned_abs(), width = decimals + 1);
        let fraction = whole.split_off(whole.len() - decimals);
        (whole, fraction)
    }

    /// As it can be typed back: `-1234.50`.
    pub fn plain(self) -> String {
        let (whole, fraction) = self.digits();
        let sign = if self.amount.is_negative() { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { "." };
        format!("{sign}{whole}{point}{fraction}")
    }
}

impl TryFrom<Stored> for Currency {
    type Error = &'static str;

    fn try_from(Stored { code, decimals }: Stored) -> Result<Self, Self::Error> {
        match <[u8; 3]>::try_from(code.as_bytes()) {
            Ok(code) if code.iter().all(u8::is_ascii_uppercase) && decimals <= 4 => {
                Ok(Self { code, decimals })
            }
            _ => Err("invalid currency"),
        }
    }
}

impl From<Currency> for Stored {
    fn from(currency: Currency) -> Self {
        Self { code: currency.code().to_owned(), decimals: currency.decimals }
    }
}
