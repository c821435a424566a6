//! What every request passes through on its way in and out.

pub mod address;
pub mod admission;
pub mod client;
pub mod compressed;
pub mod context;
pub mod cookies;
pub mod key;
pub mod middleware;
pub mod person;
