//! What the server does by itself, when it is due.

pub mod expiry;
pub mod scheduler;
