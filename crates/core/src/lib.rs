//! People, history, the draw, money and games. Nothing here touches a file, the clock or the network, and
//! nothing has words: an error is data. Its interface is internal to `zozketa`, and changes in any release.

pub mod cards;
pub mod draw;
pub mod games;
pub mod limits;
pub mod money;
pub mod name;
pub mod number;
pub mod occasion;
pub mod pool;
pub mod record;
#[cfg(test)]
mod testing;
