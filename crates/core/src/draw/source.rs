//! Where a draw's randomness comes from, and what that proves.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Round;
use super::beacon::CHAIN;
use crate::name::{Name, excerpt};

/// The source of randomness that a ticket names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The organiser's own machine.
    Local,
    /// A real hat. Its hands are recorded, and cannot be derived.
    Hat,
    /// None: the players picked their hands, which are in the ticket.
    Picks,
    /// Numbers that someone else will draw in public.
    Public(Name),
    /// A round of drand quicknet.
    Drand(Round),
}

/// What a draw proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trust {
    OnTrust,
    PublicNumbers,
    Beacon,
}

impl Source {
    /// The ticket's `source` line.
    pub fn line(&self) -> String {
        match self {
            Self::Local => "source local".to_owned(),
            Self::Hat => "source hat".to_owned(),
            Self::Picks => "source picks".to_owned(),
            Self::Public(text) => format!("source public {text}"),
            Self::Drand(round) => format!("source drand {CHAIN} {round}"),
        }
    }

    /// The inverse of [`Self::line`].
    pub fn from_line(line: &str) -> Option<Self> {
        let rest = line.strip_prefix("source ")?;
        let source = match rest.split_once(' ').unwrap_or((rest, "")) {
            ("local", _) => Self::Local,
            ("hat", _) => Self::Hat,
            ("picks", _) => Self::Picks,
            ("public", text) => Self::Public(Name::try_from(text.to_owned()).ok()?),
            ("drand", rest) => Self::Drand(Round::new(rest.split_once(' ')?.1.parse().ok()?).ok()?),
            _ => return None,
        };
        (source.line() == line).then_some(source)
    }

    pub fn round(&self) -> Option<Round> {
        if let Self::Drand(round) = self { Some(*round) } else { None }
    }

    /// What the lock alone promises; [`super::Times::trust`] weighs the other times too.
    /// A round that was already due at the lock proves no more than the organiser's own machine.
    pub fn trust(&self, locked_at: Timestamp) -> Trust {
        match self {
            Self::Public(_) => Trust::PublicNumbers,
            Self::Drand(round) if round.due() > locked_at => Trust::Beacon,
            Self::Local | Self::Hat | Self::Picks | Self::Drand(_) => Trust::OnTrust,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum NumbersError {
    NoPublicNumbers,
    BadPublicNumber { text: String },
}

/// Public numbers as a value: in decimal, ascending, joined by single spaces. However they are
/// typed, the same numbers give the same deal.
pub fn public_value(typed: &str) -> Result<String, NumbersError> {
    let mut numbers: Vec<u64> = typed
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '-' | '–' | '+'))
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().map_err(|_| NumbersError::BadPublicNumber { text: excerpt(word) }))
        .collect::<Result<_, _>>()?;
    if numbers.is_empty() {
        return Err(NumbersError::NoPublicNumbers);
    }
    if typed.trim_start().starts_with('-') || typed.contains(" -") && !typed.contains("- ") {
        return Err(NumbersError::BadPublicNumber { text: excerpt(typed) });
    }
    numbers.sort_unstable();
    Ok(numbers.iter().map(u64::to_string).collect::<Vec<String>>().join(" "))
}
