//! Who finished where: one event's ranking, a day's, or a file of several events.

mod event_columns;
mod event_table;
mod finishers;
mod measures;
mod place_columns;
mod places;
mod podium;
mod ranked_lines;
mod ranked_table;
mod ranking;
mod results;
mod scores;

pub use ranking::ranking;
pub use results::{day, results};
