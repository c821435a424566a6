//! The kinds of value that request bodies share.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::ApiError;
use crate::import::Columns;
use crate::limits;
use crate::name::Name;
use crate::pool::DoubtAnswer;
use crate::web::Fault;

/// The body of a request that takes nothing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

/// A name or a label as it would be typed. A bib or a stage may also come as a number.
pub struct TextField(pub String);

impl<'de> Deserialize<'de> for TextField {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(WordVisitor)
    }
}

struct WordVisitor;

impl Visitor<'_> for WordVisitor {
    type Value = TextField;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string or a whole number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<TextField, E> {
        Ok(TextField(text.to_owned()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<TextField, E> {
        Ok(TextField(number.to_string()))
    }
}

/// An array of words. It has a limit, since millions of empty ones take far more memory than text.
#[derive(Default)]
pub struct Words(pub Vec<String>);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Words {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "an array of at most {} items", limits::PLAYERS)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(TextField(word)) = items.next_element()? {
            if self.0.len() == limits::PLAYERS {
                return Err(A::Error::invalid_length(limits::PLAYERS + 1, &self));
            }
            self.0.push(word);
        }
        Ok(self)
    }
}

impl Words {
    pub fn is_given(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn columns(&self) -> Result<Columns, Fault> {
        Ok(Columns::parse(&self.0)?)
    }

    pub fn names(&self) -> Result<Vec<Name>, Fault> {
        Ok(self.0.iter().map(|name| Name::parse(name)).collect::<Result<_, _>>()?)
    }
}

/// An object from each doubtful text to what it means. `null` is "not in our pool".
#[derive(Default)]
pub struct MeansField(pub Vec<DoubtAnswer>);

impl<'de> Deserialize<'de> for MeansField {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for MeansField {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "an object of at most {} answers", limits::ANSWERS)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut pairs: A) -> Result<Self, A::Error> {
        while let Some((text, meaning)) = pairs.next_entry::<String, Option<TextField>>()? {
            if self.0.len() == limits::ANSWERS {
                return Err(A::Error::invalid_length(limits::ANSWERS + 1, &self));
            }
            self.0.push(DoubtAnswer { text, meaning: meaning.map(|word| word.0) });
        }
        Ok(self)
    }
}

pub fn name(text: Option<&str>) -> Result<Option<Name>, Fault> {
    Ok(text.map(Name::parse).transpose()?)
}

/// Each choice is a key, and whether it was given.
pub fn one_of(choices: &[(&'static str, bool)]) -> Result<(), ApiError> {
    allow(choices, 1)
}

pub fn at_most_one_of(choices: &[(&'static str, bool)]) -> Result<(), ApiError> {
    allow(choices, 0)
}

fn allow(choices: &[(&'static str, bool)], least: usize) -> Result<(), ApiError> {
    match (least..=1).contains(&choices.iter().filter(|(_, given)| *given).count()) {
        true => Ok(()),
        false => Err(ApiError::NeedsOneOf { candidates: choices.iter().map(|(key, _)| *key).collect() }),
    }
}
