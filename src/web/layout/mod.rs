//! What pages have in common.

pub mod assets;
pub mod frame;
pub mod live;
pub mod pagination;
