//! A sweepstake among friends, from a draw that nobody can rig to the last cent paid.
//!
//! The product is the `zozketa` command. This library offers the parts that another program may
//! want, and keeps them working in every later release:
//!
//! - [`commitment`] and [`redo_deal`] check a draw from its ticket;
//! - [`fewest_transfers`] settles balances;
//! - [`dropout::judge`] answers the Drop Out contest problem;
//! - [`run`] is the whole command line.

mod chat;
mod cli;
mod demo;
mod draw;
pub mod dropout;
mod feed;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod import;
mod limits;
mod money;
mod name;
mod net;
mod pool;
mod record;
mod relay;
mod report;
mod store;
mod system;
#[cfg(test)]
mod testing;
mod web;

pub use cli::run;
pub use draw::{Hand, InvalidTicket, commitment, redo_deal};
pub use money::{Plan, Transfer, fewest_transfers};

/// Lets `?` carry one error inside another.
macro_rules! wraps {
    ($outer:ty: $($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}
pub(crate) use wraps;
