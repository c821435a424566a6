//! The listener, and what the server's owner sets and is told.

pub mod log;
pub mod server;
pub mod settings;
pub mod site;
