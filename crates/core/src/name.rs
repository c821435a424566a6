//! One line of a user's text, safe in a ticket and on a terminal.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::limits;

/// Text that is not empty, is in NFC, has single spaces and holds no control character.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(Arc<str>);

/// Why a text cannot be a [`Name`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum NameError {
    BlankName,
    InvisibleName { code: String },
    LongName { start: String, limit: usize },
    ControlInName { text: String },
}

impl Name {
    /// Tidies typed or pasted text: trims it, joins its white space and drops invisible marks.
    /// Something visible must be left.
    pub fn parse(text: &str) -> Result<Self, NameError> {
        let name = Self::sought(text)?;
        match name.chars().next() {
            Some(first) if name.chars().all(shows_nothing) => {
                Err(NameError::InvisibleName { code: format!("U+{:04X}", u32::from(first)) })
            }
            _ => Ok(name),
        }
    }

    /// Tidies a text that is to be looked for among stored names, which need not be visible.
    pub fn sought(text: &str) -> Result<Self, NameError> {
        if is_plainly_tidy(text) {
            return Ok(Self(text.into()));
        }
        let mut tidy = String::with_capacity(text.len());
        for word in text.split_whitespace() {
            let before = tidy.len();
            if before > 0 {
                tidy.push(' ');
            }
            let start = tidy.len();
            if word.is_ascii() {
                tidy.push_str(word);
            } else {
                tidy.extend(word.chars().filter(|c| !is_invisible(*c)).nfc());
            }
            if tidy.len() == start {
                tidy.truncate(before);
            }
        }
        Self::checked(tidy)
    }

    fn checked(text: String) -> Result<Self, NameError> {
        if text.is_empty() {
            Err(NameError::BlankName)
        } else if text.len() > limits::NAME_CHARS && text.chars().count() > limits::NAME_CHARS {
            Err(NameError::LongName { start: excerpt(&text), limit: limits::NAME_CHARS })
        } else if text.chars().any(is_control) {
            Err(NameError::ControlInName { text })
        } else {
            Ok(Self(text.into()))
        }
    }

    /// What two names share when they differ only in letter case.
    pub fn caseless(&self) -> String {
        self.0.to_lowercase()
    }
}

/// Stored names are checked but never tidied again: a newer Unicode must not change an old ticket.
impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::checked(text).map_err(|_| "invalid name")
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A quick test that most names pass: short, with single spaces between printable ASCII and Latin
/// letters, which are all in NFC.
fn is_plainly_tidy(text: &str) -> bool {
    let mut before = ' ';
    let fits = |c: char| {
        let after_space = std::mem::replace(&mut before, c) == ' ';
        matches!(c, '!'..='~' | '\u{c0}'..='\u{24f}') || c == ' ' && !after_space
    };
    text.len() <= limits::NAME_CHARS && text.chars().all(fits) && before != ' '
}

/// Whether a character could move a terminal's cursor or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Marks that come along when text is copied from a page or a chat. Joiners stay, because emoji
/// and some scripts need them.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

/// Whether a character leaves no mark by itself: Unicode's default-ignorable code points, the other
/// format characters and blanks, and marks that need a letter to sit on.
fn shows_nothing(c: char) -> bool {
    c == ' '
        || is_invisible(c)
        || is_combining_mark(c)
        || matches!(
            c,
            '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{2061}'..='\u{206f}'
                | '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}'
                | '\u{13430}'..='\u{13442}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}'
                | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
        )
}

/// The start of a text that may be too long to quote whole.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_is_tidied() {
        let name = Name::parse("\u{feff} In\u{303}aki \u{200b}\t de\u{a0}Loiola\r\n").unwrap();
        assert_eq!(&*name, "Iñaki de Loiola");
    }

    #[test]
    fn what_is_plainly_tidy_is_what_tidying_would_give() {
        for c in '\0'..='\u{36f}' {
            for text in [format!("{c}"), format!("a{c}"), format!("{c} a"), format!("a {c}a")] {
                // The tab sends the text the long way.
                assert_eq!(Name::parse(&text), Name::parse(&format!("\t{text}")));
            }
        }
    }

    #[test]
    fn a_name_with_nothing_visible_is_refused_unless_it_is_already_stored() {
        let blanks = "\u{200d}\u{200c}\u{3164}\u{115f}\u{1160}\u{ffa0}\u{2800}\u{34f}\u{17b4}\u{180b}\u{180e}\
                      \u{2063}\u{fe0f}\u{301}\u{1d173}\u{e0041}\u{e0100}";
        for c in blanks.chars() {
            for text in [format!("{c}"), format!("{c} {c}\u{200d}")] {
                assert!(matches!(Name::parse(&text), Err(NameError::InvisibleName { .. })), "{c:?}");
                assert_eq!(Name::sought(&text).ok(), Some(Name::try_from(text).unwrap()));
            }
        }
        for text in ["👩\u{200d}🚀", "❤\u{fe0f}", "می\u{200c}نا", "한", "⠁", "."] {
            assert_eq!(&*Name::parse(text).unwrap(), text);
        }
    }

    #[test]
    fn blank_long_and_escaped_names_are_refused() {
        assert_eq!(Name::parse(" \u{200b} "), Err(NameError::BlankName));
        assert!(Name::parse(&"ñ".repeat(200)).is_ok());
        assert!(matches!(Name::parse(&"ñ".repeat(201)), Err(NameError::LongName { .. })));
        assert!(matches!(Name::parse("Ane\u{1b}[2J"), Err(NameError::ControlInName { .. })));
        assert!(serde_json::from_str::<Name>(r#""Ane\nplayer Jon""#).is_err());
    }
}
