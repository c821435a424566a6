//! What a reader tells the search for a header about its own kind of table.

use crate::text::number::whole;
use crate::text::vocabulary::{HeaderWord, fold, listed, word};

/// What a cell says about whether its row is the header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    /// A header's word for whom or what a row is about.
    Key,
    /// Any other word of a header, which a row of the body might hold too.
    Word,
    Unknown,
    /// Nearly an entrant's name.
    Misspelt,
    /// A number or an entrant. It is data, unless it heads a column of a grid.
    Mention,
    /// What no header holds, such as a score or a time stamp.
    Value,
}

impl Sense {
    pub fn is_known(self) -> bool {
        matches!(self, Self::Key | Self::Word)
    }
}

pub struct Vocabulary<'v> {
    pub sense: &'v dyn Fn(&str) -> Sense,
    /// The table holds people's choices. Their names or a form's questions may head its columns, so there
    /// may be any number of those, and a first row in any words is the header. No message shows its cells.
    pub is_matrix: bool,
}

/// Of entrants, players or finishers.
pub const LIST: Vocabulary = Vocabulary { sense: &in_list, is_matrix: false };

fn in_list(cell: &str) -> Sense {
    match word(cell) {
        _ if whole(cell).is_some() => Sense::Mention,
        // These are also people's names.
        Some(_) if listed("nat pett dos", &fold(cell)) => Sense::Word,
        Some(word) if word.says_who() || word == HeaderWord::Event => Sense::Key,
        Some(_) => Sense::Word,
        None => Sense::Unknown,
    }
}
