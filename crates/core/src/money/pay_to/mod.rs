//! How a person, the pot or the charity likes to be paid.

mod account;
mod free_text;
mod link;
mod phone;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Money;
use crate::name::{Name, is_control};
use account::Account;
use free_text::FreeText;
use link::Link;
use phone::Phone;

/// Characters in what is typed.
const LONGEST: usize = 300;

/// An IBAN, a phone number, a payment link or a note. It is stored as it is shown, and checked again when read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PayTo(Way);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Way {
    Account(Account),
    Phone(Phone),
    Link(Link),
    FreeText(FreeText),
}

/// None repeats the text, which may be private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum PayToError {
    PayDetailsUnknown,
    PayDetailsTooLong { limit: usize },
    IbanMistyped,
    IbanHolderUnreadable,
    IbanBicMistyped,
    PhoneMistyped,
    SortCodeMistyped,
    PayLinkNotHttps,
    PayLinkMalformed,
}

impl PayTo {
    pub fn parse(text: &str) -> Result<Self, PayToError> {
        let too_long = PayToError::PayDetailsTooLong { limit: LONGEST };
        if text.len() > 8 * LONGEST {
            return Err(too_long);
        }
        // Phones wrap what is copied from them in marks of direction.
        let is_wrapping = |c| {
            matches!(
                c,
                '\u{200b}'
                    | '\u{200e}'
                    | '\u{200f}'
                    | '\u{202a}'
                    | '\u{202c}'
                    | '\u{202d}'
                    | '\u{2066}'
                    | '\u{2069}'
                    | '\u{feff}'
            )
        };
        let text = text.replace(is_wrapping, "").split_whitespace().collect::<Vec<_>>().join(" ");
        let way = if text.contains(is_control) {
            return Err(PayToError::PayDetailsUnknown);
        } else if let Some(link) = Link::read(&text) {
            Way::Link(link?)
        } else if let Some(account) = Account::read(&text) {
            Way::Account(account?)
        } else if let Some(note) = FreeText::read_british(&text) {
            Way::FreeText(note?)
        } else if let Some(phone) = Phone::read(&text) {
            Way::Phone(phone?)
        } else {
            Way::FreeText(FreeText::read_words(&text)?)
        };
        Some(Self(way)).filter(|details| details.to_string().chars().count() <= LONGEST).ok_or(too_long)
    }

    /// What to paste into a bank's app: the IBAN or the number alone and without spaces, the link or the handle.
    pub fn copyable(&self) -> String {
        match &self.0 {
            Way::Account(account) => account.iban().to_owned(),
            Way::Phone(phone) => phone.digits(),
            Way::Link(link) => link.to_string(),
            Way::FreeText(note) => note.copyable.clone(),
        }
    }

    /// The address to open, if this is a link. It has the amount where the service documents a way.
    pub fn link(&self, money: Money) -> Option<String> {
        let Way::Link(link) = &self.0 else { return None };
        Some(link.asking_for(money).unwrap_or_else(|| link.to_string()))
    }

    /// The text of an EPC QR code, for euros to a SEPA account. The account's holder, if given, stands
    /// in for `payee`. The standard needs a name, and outside the EEA a BIC.
    pub fn epc(&self, payee: Option<&Name>, money: Money, note: &str) -> Option<String> {
        let Way::Account(account) = &self.0 else { return None };
        account.epc(payee, money, note)
    }
}

impl fmt::Display for PayTo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Way::Account(account) => account.fmt(f),
            Way::Phone(phone) => phone.fmt(f),
            Way::Link(link) => link.fmt(f),
            Way::FreeText(note) => note.fmt(f),
        }
    }
}

impl TryFrom<String> for PayTo {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).map_err(|_| "invalid pay details")
    }
}

impl From<PayTo> for String {
    fn from(details: PayTo) -> Self {
        details.to_string()
    }
}
