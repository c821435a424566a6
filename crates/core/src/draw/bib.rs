//! An entrant's race number.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A number, with a letter where two entrants share one: `1` and `1A` are different bibs.
/// In JSON a plain bib is a number, and one with a letter is a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bib {
    number: u32,
    /// A capital in ASCII.
    letter: Option<u8>,
}

impl Bib {
    pub fn number(self) -> u32 {
        self.number
    }
}

impl From<u32> for Bib {
    fn from(number: u32) -> Self {
        Self { number, letter: None }
    }
}

impl FromStr for Bib {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letter = text.bytes().last().filter(u8::is_ascii_alphabetic);
        let number = text[..text.len() - usize::from(letter.is_some())].parse()?;
        Ok(Self { number, letter: letter.map(|letter| letter.to_ascii_uppercase()) })
    }
}

impl fmt::Display for Bib {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.letter {
            None => self.number.fmt(f),
            Some(letter) => f.pad(&format!("{}{}", self.number, char::from(letter))),
        }
    }
}

impl Serialize for Bib {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.letter {
            None => serializer.serialize_u32(self.number),
            Some(_) => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Bib {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Stored)
    }
}

/// Accepts only the one form that is written, so that a record has one spelling.
struct Stored;

impl Visitor<'_> for Stored {
    type Value = Bib;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a race number such as 1 or \"1A\"")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Bib, E> {
        u32::try_from(number)
            .map(Bib::from)
            .map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Bib, E> {
        let bib = text.parse::<Bib>().ok().filter(|bib| bib.letter.is_some() && bib.to_string() == text);
        bib.ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

#[cfg(test)]
mod tests {
    use super::Bib;

    #[test]
    fn only_a_bib_with_a_letter_is_stored_as_text() {
        let mut bibs: Vec<Bib> = ["2", "1a", "01"].map(|text| text.parse().unwrap()).into();
        bibs.sort();
        let json = serde_json::to_string(&bibs).unwrap();
        assert_eq!(json, r#"[1,"1A",2]"#);
        assert_eq!(serde_json::from_str::<Vec<Bib>>(&json).unwrap(), bibs);
        for other in [r#""1""#, r#""1a""#, r#""A""#, r#""1AB""#, "-1", "4294967296"] {
            assert!(serde_json::from_str::<Bib>(other).is_err(), "{other}");
        }
    }
}
