//! Why a mention was refused.

use serde::Serialize;

use crate::draw::Bib;

/// Why nobody was chosen. Candidates are written as they can be typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum LookupError {
    BlankMention,
    UnknownEntrant {
        text: String,
    },
    UnknownTeam {
        text: String,
    },
    /// Nothing fits, but these come near.
    NearName {
        text: String,
        candidates: Vec<String>,
    },
    /// A name was given, and the list has only numbers.
    ListHasNoNames {
        text: String,
    },
    /// `more` counts the candidates that are not shown.
    AmbiguousEntrant {
        text: String,
        candidates: Vec<String>,
        more: usize,
    },
    /// Some candidate is a team, or has no number.
    AmbiguousName {
        text: String,
        candidates: Vec<String>,
        more: usize,
    },
    UnknownBib {
        number: String,
    },
    /// A number was given, and the list has only names.
    ListHasNoBibs {
        number: String,
    },
    /// The name fits nobody, or several others.
    BibIsNotName {
        number: Bib,
        entrant: String,
        text: String,
    },
    /// The name fits one other entrant.
    BibAndNameDisagree {
        number: Bib,
        entrant: String,
        text: String,
        named: String,
    },
    TwoBibsInMention {
        number: Bib,
        text: String,
    },
    /// The name's only bearer is in another of the list's teams.
    EntrantInOtherTeam {
        entrant: String,
        team: String,
        given: String,
    },
}
