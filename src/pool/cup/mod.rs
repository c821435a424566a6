//! A cup: its matches, and the tables that follow from them.

mod game;
mod round;
pub mod scorers;

pub use game::{Goal, KickOff, Minute, Played};
pub use round::CupRound;
