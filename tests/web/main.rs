//! The server, as a real process on loopback.

mod access;
mod api;
mod browser;
#[path = "../common/mod.rs"]
mod common;
mod cup;
mod doubts;
mod feeds;
mod filled;
mod handset;
mod joining;
mod mine;
mod organiser;
mod pages;
mod phone;
mod picking;
mod picks;
mod recipes;
mod roster;
mod running;
mod server;
mod setup;
mod stale;
mod standing;
mod strangers;
mod table;
mod ways_on;
mod written;
