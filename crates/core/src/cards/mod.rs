//! Drop Out among friends, and as a tiebreak: the card game, with decks that follow from a seed.

mod friendly;
mod series;

pub use friendly::{Friendly, PlayError};
pub use series::{Card, PlayedDeck, Series};
pub use zozketa_dropout::{Ending, Game, Rank};
