//! How the server is shared among its visitors.

pub mod bodies;
pub mod budget;
pub mod queues;
pub mod rate;
pub mod visitors;
