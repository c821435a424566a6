//! The kinds of list.

/// What a file is expected to hold, which decides what a word such as "Player" means in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Entrants,
    Players,
    Results,
    Ranking,
    Mentions,
    Hands,
    Picks,
    Matches,
}

impl FileKind {
    pub fn is_outcome(self) -> bool {
        matches!(self, Self::Results | Self::Ranking)
    }

    pub fn is_by_player(self) -> bool {
        matches!(self, Self::Hands | Self::Picks)
    }
}
