//! A pool.

pub mod names;
pub mod rows;
