//! The listeners, the ways to reach them over HTTPS, and what the server's owner sets and is told.

pub mod acme;
pub mod connection;
pub mod log;
pub mod public;
pub mod server;
pub mod settings;
pub mod site;
pub mod tunnel;
