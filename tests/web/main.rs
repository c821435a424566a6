//! The server, as a real process on loopback.

mod access;
mod again;
mod api;
mod asking;
mod browser;
#[path = "../common/mod.rs"]
mod common;
mod confirmations;
mod cup;
mod deadline;
mod doubts;
mod feeds;
mod filled;
mod joining;
mod mine;
mod organiser;
mod pages;
mod phone;
mod picking;
mod picks;
mod predicting;
mod pwa;
mod recipes;
mod reference;
mod roster;
mod rounds;
mod running;
mod secrets;
mod server;
mod setup;
mod stale;
mod standing;
mod strangers;
mod table;
mod ways_on;
mod written;
