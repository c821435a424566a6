//! Drop Out, a card game: each round deals every active player a card, and the lowest drop out.
//!
//! [`judge`] answers the contest problem of that name (beecrowd 1327).

mod case;
mod error;
mod game;
mod judge;
mod scan;
mod stream;

pub use case::Decks;
pub use error::JudgeError;
pub use game::{Ending, Game, Rank, play};
pub use judge::judge;
