//! Finds the entrant or team that a person means, and refuses to guess.

mod mention;

pub use mention::Mention;
