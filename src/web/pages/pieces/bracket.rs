//! Draws any bracket. A phone shows two rounds at a time, chosen with radio buttons, so it needs no script.

use askama::Template;

use crate::report::cup::bracket::Bracket;
use crate::web::layout::frame::Frame;

#[derive(Template)]
#[template(path = "pool/pieces/bracket.html")]
pub struct BracketTree<'a> {
    frame: &'a Frame,
    /// Tells it from any other on the page.
    id: &'static str,
    bracket: Bracket,
    /// The round on a phone's left at first.
    start: usize,
}

impl<'a> BracketTree<'a> {
    pub fn new(frame: &'a Frame, id: &'static str, bracket: Bracket) -> Self {
        Self { frame, id, start: bracket.current().min(bracket.rounds.len().saturating_sub(2)), bracket }
    }
}
