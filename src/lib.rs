//! A sweepstake among friends, from a draw that nobody can rig to the last cent paid.

mod draw;
pub mod dropout;
mod import;
mod limits;
mod money;
mod name;
mod pool;
mod report;
