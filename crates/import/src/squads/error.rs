//! Why a file of picks was refused, and how one was understood.

use derive_more::From;
use serde::Serialize;

use crate::ImportError;

/// Why a file of picks cannot be read. Columns are written as `2 "Name"`.
#[derive(Clone, Debug, PartialEq, Eq, From, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum SquadsError {
    PicksFileWithoutPicks {
        columns: Vec<String>,
    },
    /// A long file, whose sample names no entrants.
    PicksFileOfStrangers,
    /// These columns hold entrants, and nothing says which of them are picks.
    PicksFileColumnsUnclear {
        columns: Vec<String>,
        count: usize,
    },
    PicksFileRepeatsPlayers {
        rows: Vec<Repeat>,
    },
    #[serde(untagged)]
    #[from]
    Import(ImportError),
}

/// Two answers under one name, of which neither plainly replaces the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "a variant names its message among all errors")]
pub enum Repeat {
    PicksFileAnsweredTwice { player: String, first: usize, line: usize },
    PicksFileNamesakes { player: String, first: usize, line: usize },
    PicksFileTwoSquads { player: String, first: usize, line: usize },
    PicksFileMoreRepeats { count: usize },
}

/// Something that the reader used or passed over, for the organiser to check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum SquadsNote {
    PlayersReadFrom { columns: Vec<String> },
    PicksReadFrom { columns: Vec<String> },
    ReservesReadFrom { columns: Vec<String> },
    JokerReadFrom { columns: Vec<String> },
    PicksOrderedBy { columns: Vec<String> },
    PicksReadByColumn,
    PicksReadFromMarks,
    PicksColumnsIgnored { columns: Vec<String> },
    PicksHeaderAssumed { line: usize },
    PicksLineIgnored { line: usize, text: String },
    PicksMoreLinesIgnored { count: usize },
    PicksAnswerReplaced { player: String, earlier: usize, later: usize },
}
