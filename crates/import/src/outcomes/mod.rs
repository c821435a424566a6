//! Who finished where: one event's ranking, a day's, or a file of several events.

mod day;
mod events;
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

pub use day::day;
pub use ranking::ranking;
pub use results::results;
