//! Pages and pools that are kept between requests.

pub mod cache;
pub mod snapshot;
