//! What the server does by itself, when it is due.

pub mod catch_up;
pub mod expiry;
pub mod scheduler;
