//! Who finished where: one event's ranking, or a file of several events.

mod finishers;
mod places;
mod ranked_lines;
mod ranking;
mod results;

pub use ranking::ranking;
pub use results::results;
