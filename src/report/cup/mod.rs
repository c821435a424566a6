//! A cup in words: its matches, its tables, and the prizes that follow from them.

pub mod bracket;
mod calendar;
mod deadline_calendar;
mod digest;
mod groups;
mod history;
mod json;
mod matches;
mod prizes;
mod rules;
pub mod sources;

pub use groups::GroupTables;
pub use matches::{MatchList, MatchReport};
