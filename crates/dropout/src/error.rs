//! Why the judge stopped.

use std::{fmt, io};

use serde::Serialize;

/// Why [`judge`](super::judge()) stopped before the end of its input.
///
/// `line` counts from 1. `token` is the offending text, shortened if long, and may hold control
/// characters; `Display` escapes them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum JudgeError {
    /// The input could not be read.
    #[non_exhaustive]
    JudgeRead {
        /// The class of the failure.
        #[serde(skip)]
        kind: io::ErrorKind,
        /// The system's description of it.
        cause: String,
    },
    /// The output could not be written.
    #[non_exhaustive]
    JudgeWrite {
        /// The class of the failure.
        #[serde(skip)]
        kind: io::ErrorKind,
        /// The system's description of it.
        cause: String,
    },
    /// A case starts with something other than a number from 2 to 20, or the final 0.
    #[non_exhaustive]
    JudgeBadCount {
        /// The token's line.
        line: u64,
        /// What stands in place of the count.
        token: String,
    },
    /// A name holds a control character or is not UTF-8.
    #[non_exhaustive]
    JudgeBadName {
        /// The name's line.
        line: u64,
        /// The name.
        token: String,
    },
    /// A card is not a number from 1 to 13.
    #[non_exhaustive]
    JudgeBadRank {
        /// The token's line.
        line: u64,
        /// What stands in place of the card.
        token: String,
    },
    /// A deck that must be [standard](super::Decks::Standard) holds a fifth card of one rank.
    #[non_exhaustive]
    JudgeFifthCard {
        /// The fifth card's line.
        line: u64,
        /// The card.
        token: String,
    },
    /// The input ends inside a case.
    #[non_exhaustive]
    JudgeCutOff {
        /// The last token's line.
        line: u64,
        /// The last token.
        token: String,
        /// How many of the case's 52 cards are there.
        cards: usize,
    },
    /// A token is too long to be a name or a number.
    #[non_exhaustive]
    JudgeLongToken {
        /// The token's line.
        line: u64,
        /// The token's start.
        token: String,
        /// The most bytes that a token may have.
        limit: usize,
    },
}

impl JudgeError {
    pub(super) fn reading(error: io::Error) -> Self {
        Self::JudgeRead { kind: error.kind(), cause: error.to_string() }
    }

    pub(super) fn writing(error: io::Error) -> Self {
        Self::JudgeWrite { kind: error.kind(), cause: error.to_string() }
    }
}

impl fmt::Display for JudgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for JudgeError {}
