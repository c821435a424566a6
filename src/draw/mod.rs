//! The ticket, the sources of randomness and the deal, as docs/fairness.md specifies them.

mod entrant;

pub use entrant::{Bib, Entrant, EntrantId, Tier};
