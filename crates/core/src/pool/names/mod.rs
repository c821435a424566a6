//! Finds the entrant or team that a person means, and refuses to guess.
//!
//! A text is cut into words (`phrase`), the words are paired with a listed name's (`pairing`), and
//! what is left over decides how well the two fit (`fit`). docs/files.md has the rules for users.

mod country;
mod directory;
mod error;
mod fit;
mod fold;
mod index;
mod longer;
pub mod marks;
mod meanings;
mod mention;
mod pairing;
mod phrase;
mod respelling;
mod roles;
pub mod rounds;
mod search;
mod suggest;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use country::{Country, Translations, are_countries, country, translations};
pub use directory::{Directory, Found, Prefer};
pub use error::LookupError;
pub use fold::fold;
pub(crate) use fold::lookalike_key;
pub(crate) use meanings::Meanings;
pub use mention::Mention;
