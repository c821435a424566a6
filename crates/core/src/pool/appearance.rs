//! How a pool is presented. None of it is in the ticket, so it can change at any time.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rules::RulesError;
use super::{Refusal, Setting};
use crate::limits;
use crate::name::{Name, NameError, excerpt, is_control};
use crate::occasion::Occasion;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// None where it was never chosen. [`super::Pool::occasion`] always has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<OrganiserNote>,
    /// None leaves it to [`Occasion::colour`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

impl Appearance {
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AppearanceEdit {
    pub occasion: Option<Occasion>,
    pub note: Setting<OrganiserNote>,
    pub colour: Setting<Colour>,
}

impl AppearanceEdit {
    /// What is not given stays as it is. An empty note or colour is taken away.
    pub fn parse(occasion: Option<&str>, note: Option<&str>, colour: Option<&str>) -> Result<Self, Refusal> {
        let colour = colour.map(|text| (!text.trim().is_empty()).then(|| Colour::parse(text)).transpose());
        Ok(Self {
            occasion: occasion.map(Occasion::parse).transpose()?,
            note: note.map(OrganiserNote::parse).transpose()?.map_or(Setting::Keep, Setting::exactly),
            colour: colour.transpose()?.map_or(Setting::Keep, Setting::exactly),
        })
    }

    pub fn applied(&self, present: &Appearance) -> Appearance {
        Appearance {
            occasion: self.occasion.or(present.occasion),
            note: self.note.applied(present.note.clone()),
            colour: self.colour.applied(present.colour),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    #[default]
    Yellow,
    Orange,
    Red,
    Pink,
    Purple,
    Blue,
    Teal,
    Green,
}

impl Colour {
    pub const ALL: [Self; 8] = [
        Self::Yellow,
        Self::Orange,
        Self::Red,
        Self::Pink,
        Self::Purple,
        Self::Blue,
        Self::Teal,
        Self::Green,
    ];

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        one_of("colour", text, &Self::ALL, Self::word)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Yellow => "yellow",
            Self::Orange => "orange",
            Self::Red => "red",
            Self::Pink => "pink",
            Self::Purple => "purple",
            Self::Blue => "blue",
            Self::Teal => "teal",
            Self::Green => "green",
        }
    }
}

/// The value of `key` that a text names, in any letter case.
pub(crate) fn one_of<T: Copy>(
    key: &str,
    text: &str,
    all: &[T],
    word: fn(T) -> &'static str,
) -> Result<T, Refusal> {
    all.iter().copied().find(|value| word(*value).eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        let candidates = all.iter().copied().map(word).collect();
        RulesError::UnknownChoice { key: key.to_owned(), text: excerpt(text), candidates }.into()
    })
}

/// The organiser's words to the players: one or more lines, each tidied as a [`Name`] is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct OrganiserNote(Arc<str>);

impl OrganiserNote {
    /// None for a blank text.
    pub fn parse(text: &str) -> Result<Option<Self>, NameError> {
        let too_long = || NameError::LongName { start: excerpt(text), limit: limits::NOTE_CHARS };
        let mut note = String::new();
        for line in text.lines() {
            let mut gap = '\n';
            for word in
                line.split_whitespace().map(Name::sought).filter(|it| *it != Err(NameError::BlankName))
            {
                note.extend((!note.is_empty()).then_some(gap));
                note += &word?;
                gap = ' ';
            }
        }
        (!note.is_empty()).then(|| Self::try_from(note).map_err(|_| too_long())).transpose()
    }
}

impl TryFrom<String> for OrganiserNote {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let fits = (1..=limits::NOTE_CHARS).contains(&text.chars().count());
        let is_plain = text.chars().all(|c| c == '\n' || !is_control(c));
        (fits && is_plain).then(|| Self(text.into())).ok_or("invalid note")
    }
}

impl Deref for OrganiserNote {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_keeps_its_lines_and_has_a_limit() {
        let note = OrganiserNote::parse(" Pay  Ane\u{200b} \r\n\r\nby Friday\n").unwrap();
        assert_eq!(note.as_deref(), Some("Pay Ane\nby Friday"));
        assert_eq!(OrganiserNote::parse(" \n\u{feff}"), Ok(None));
        assert!(OrganiserNote::parse(&"año ".repeat(125)).is_ok());
        assert!(matches!(
            OrganiserNote::parse(&"año ".repeat(126)),
            Err(NameError::LongName { limit: 500, .. })
        ));
        assert!(OrganiserNote::parse("Ane\u{1b}[2J").is_err());
    }
}
