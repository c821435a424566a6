//! Drop Out.
