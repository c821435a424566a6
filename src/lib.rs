//! A sweepstake among friends, from a draw that nobody can rig to the last cent paid.
//!
//! The product is the `zozketa` command. This library offers the parts that another program may
//! want, and keeps them working in every later release:
//!
//! - [`commitment`] and [`redo_deal`] check a draw from its ticket;
//! - [`fewest_transfers`] settles balances;
//! - [`dropout::judge`] answers the Drop Out contest problem;
//! - [`run`] is the whole command line.

#![warn(missing_docs)]

mod actions;
mod chat;
mod cli;
mod demo;
pub mod dropout;
mod feed;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod net;
mod relay;
mod report;
mod store;
mod system;
#[cfg(test)]
mod tests;
mod web;

use zozketa_core::{cards, draw, games, limits, money, name, occasion, pool, record};
use {zozketa_import as import, zozketa_words as words};

pub use cli::run;
pub use draw::{Hand, InvalidTicket, commitment, redo_deal};
pub use money::{Plan, Transfer, fewest_transfers};
