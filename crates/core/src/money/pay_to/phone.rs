//! A phone number, for the services that pay to one.

use std::fmt;

use super::PayToError;
use super::free_text::figures;

/// As it was written, with any word or two before it, as in `Bizum 600 12 34 56`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phone {
    label: String,
    number: String,
}

impl Phone {
    /// Nothing, unless the text is meant for a phone number.
    pub fn read(text: &str) -> Option<Result<Self, PayToError>> {
        let (label, number) = text.split_at(text.find(|c: char| c.is_ascii_digit() || "+(".contains(c))?);
        let label = label.trim_end_matches([' ', ':', '.']);
        let number = number.replace(['‐', '‑', '–'], "-");
        let is_label = label.len() <= 30 && label.chars().all(|c| c.is_alphabetic() || c == ' ');
        if !is_label || !number.chars().all(|c| c.is_ascii_digit() || " +-./()".contains(c)) {
            return None;
        }
        // `Cash at desk 12`.
        if !label.is_empty() && figures(&number) < 5 {
            return None;
        }
        let phone = Self { label: label.to_owned(), number };
        let dialled = phone.digits();
        // E.164 allows 15 digits. Without a country's prefix, that many would be a card.
        let (digits, most) = match dialled.strip_prefix('+').or(dialled.strip_prefix("00")) {
            Some(digits) => (digits, 15),
            None => (dialled.as_str(), 13),
        };
        let is_whole = (7..=most).contains(&digits.len()) && !digits.contains('+');
        Some(is_whole.then_some(phone).ok_or(PayToError::PhoneMistyped))
    }

    pub fn digits(&self) -> String {
        // The 0 of "+44 (0)20" is dialled only without the prefix.
        let is_abroad = self.number.starts_with('+') || self.number.starts_with("00");
        let mut number = if is_abroad { self.number.replace("(0)", "") } else { self.number.clone() };
        number.retain(|c| c.is_ascii_digit() || c == '+');
        number
    }
}

impl fmt::Display for Phone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.label.is_empty() { "" } else { " " };
        write!(f, "{}{gap}{}", self.label, self.number)
    }
}
