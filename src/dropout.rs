//! Drop Out, a card game: each round deals every active player a card, and the lowest drop out.
//!
//! [`judge`] answers the contest problem of that name (beecrowd 1327).

pub use zozketa_dropout::{Decks, JudgeError, judge};
