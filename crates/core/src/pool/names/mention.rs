//! How someone pointed at an entrant or a team.

use serde::{Deserialize, Serialize};

use crate::draw::Bib;

/// What a table's row, or a typed word, says about who is meant. A bib or a name is present.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mention {
    /// From a column of bibs.
    pub number: Option<Bib>,
    /// Free text: a name, a bib, both, a team, or `team:NAME`.
    pub name: Option<String>,
    /// From a column of teams, to tell namesakes apart.
    pub team: Option<String>,
}

impl Mention {
    /// A mention that someone typed.
    pub fn typed(text: &str) -> Self {
        Self { name: Some(text.to_owned()), ..Self::default() }
    }

    /// Its name, or else its number.
    pub fn written(&self) -> String {
        self.name.clone().or(self.number.map(|number| number.to_string())).unwrap_or_default()
    }

    /// The same, but a list of numbers such as `1,11 21` is several.
    pub fn all_in(text: &str) -> Vec<Self> {
        let parts = || text.split([',', ';', ' ']).filter(|part| !part.is_empty());
        match parts().all(|part| part.parse::<Bib>().is_ok()) {
            true => parts().map(Self::typed).collect(),
            false => vec![Self::typed(text)],
        }
    }
}
