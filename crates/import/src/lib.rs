//! Reads lists as people save them: bytes in, data out. docs/files.md describes the forms.
//!
//! Reading goes one way, and each step uses only those before it:
//!
//! 1. `text` says what one cell or line means: a number, a date, a header's word.
//! 2. `format` turns bytes into the tables that a file holds.
//! 3. `layout` finds a table's header, given the words of its kind, and what its columns hold.
//! 4. `source` chooses the table that is meant.
//! 5. `entrants`, `players`, `squads`, `outcomes`, `matches` and the like read its rows.
//!
//! Whatever could be read two ways is refused, with the choices that would settle it.

mod columns;
mod entrants;
mod error;
mod feed;
mod format;
mod hands;
mod kind;
mod layout;
mod leaderboard;
mod matches;
mod mentions;
mod offers;
mod outcomes;
mod players;
mod predictions;
mod reading;
mod seats;
mod source;
mod squads;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use columns::{Columns, Field};
pub use entrants::{StartList, start_list};
pub use error::ImportError;
pub use feed::feed;
pub use format::text;
pub use hands::hands;
pub use leaderboard::leaderboard;
pub use matches::{matches, score};
pub use mentions::mentions;
pub use offers::Offer;
pub use outcomes::{day, ranking, results};
pub use players::{people, seated, seated_people};
pub use predictions::{PredictionsRead, predictions};
pub use reading::{Read, Reading};
pub use source::headings;
pub use squads::{SquadsError, squads};
