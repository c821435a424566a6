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
    /// A team that is not listed has the fixtures of one that the file lacks. With `renames`, that one
    /// was only keeping its place.
    TakesPlace {
        text: String,
        entrant: String,
        renames: bool,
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
    /// `text` is any name that came with it, and `candidates` whoever has that name.
    UnknownBib {
        number: String,
        text: String,
        candidates: Vec<String>,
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

impl LookupError {
    /// What an answer is filed under. None where nothing was written.
    pub fn text(&self) -> Option<String> {
        Some(match self {
            Self::BlankMention => return None,
            Self::UnknownEntrant { text }
            | Self::UnknownTeam { text }
            | Self::NearName { text, .. }
            | Self::TakesPlace { text, .. }
            | Self::ListHasNoNames { text }
            | Self::AmbiguousEntrant { text, .. }
            | Self::AmbiguousName { text, .. }
            | Self::ListHasNoBibs { number: text } => text.clone(),
            Self::UnknownBib { number, text, .. } => format!("{number} {text}").trim_end().to_owned(),
            Self::BibIsNotName { number, text, .. }
            | Self::BibAndNameDisagree { number, text, .. }
            | Self::TwoBibsInMention { number, text } => format!("{number} {text}"),
            Self::EntrantInOtherTeam { entrant, given, .. } => format!("{entrant} ({given})"),
        })
    }

    /// Who may have been meant, as they can be typed.
    pub fn suggestions(&self) -> Vec<String> {
        let bearer = |number: &Bib, entrant: &str| match number.to_string() {
            number if number == entrant => number,
            number => format!("{number} {entrant}"),
        };
        match self {
            Self::NearName { candidates, .. }
            | Self::AmbiguousEntrant { candidates, .. }
            | Self::AmbiguousName { candidates, .. }
            | Self::UnknownBib { candidates, .. } => candidates.clone(),
            Self::TakesPlace { entrant, .. } | Self::EntrantInOtherTeam { entrant, .. } => {
                vec![entrant.clone()]
            }
            Self::BibIsNotName { number, entrant, .. } => vec![bearer(number, entrant)],
            Self::BibAndNameDisagree { number, entrant, named, .. } => {
                vec![bearer(number, entrant), named.clone()]
            }
            Self::BlankMention
            | Self::UnknownEntrant { .. }
            | Self::UnknownTeam { .. }
            | Self::ListHasNoNames { .. }
            | Self::ListHasNoBibs { .. }
            | Self::TwoBibsInMention { .. } => Vec::new(),
        }
    }

    /// The same refusal, without the candidates that cannot have been meant.
    pub(crate) fn without(mut self, is_ruled_out: impl Fn(&str) -> bool) -> Self {
        if let Self::NearName { text, candidates }
        | Self::AmbiguousEntrant { text, candidates, .. }
        | Self::AmbiguousName { text, candidates, .. } = &mut self
        {
            candidates.retain(|candidate| !is_ruled_out(candidate));
            if candidates.is_empty() {
                return Self::UnknownEntrant { text: std::mem::take(text) };
            }
        }
        self
    }
}
