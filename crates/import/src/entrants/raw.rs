//! A start list as its file writes it, before anything is checked.

use std::borrow::Cow;

use crate::error::Faults;

/// An entrant as the file writes it.
#[derive(Default)]
pub struct RawEntrant<'t> {
    pub line: usize,
    pub number: &'t str,
    pub name: Cow<'t, str>,
    pub team: &'t str,
    pub tier: &'t str,
    pub price: &'t str,
    pub odds: &'t str,
}

/// The entries of a file so far, and the lines that gave none.
pub struct RawList<'t> {
    pub entries: Vec<RawEntrant<'t>>,
    pub skipped: Vec<(usize, String)>,
    pub faults: Faults,
}
