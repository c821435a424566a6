//! Reads lists as people save them: bytes in, data out. docs/lists.md describes the forms.
//!
//! `source` turns any format into a table, `layout` finds its header and what its columns hold,
//! and each kind of list then reads the rows. Whatever could be read two ways is refused.

mod cell;
mod columns;
mod entrants;
mod error;
mod hands;
mod layout;
mod matches;
mod mentions;
mod offers;
mod outcomes;
mod pasted;
mod players;
mod reading;
mod seats;
mod source;
mod squads;
mod subject;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use columns::{Columns, Field};
pub use entrants::{StartList, start_list};
pub use error::ImportError;
pub use hands::hands;
pub use layout::headings;
pub use matches::{feed, matches, score};
pub use mentions::mentions;
pub use offers::Offer;
pub use outcomes::{day, ranking, results};
pub use players::{people, seated, seated_people};
pub use reading::{Read, Reading};
pub use source::text;
pub use squads::{Expected, SquadsError, squads};

/// What a file is expected to hold, which decides what a word such as "Player" means in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Entrants,
    Players,
    Results,
    Ranking,
    Mentions,
    Hands,
    Matches,
}
