//! What a piece of text says by itself, whatever file or table it is in.

pub mod cell;
pub mod date;
pub mod labels;
pub mod number;
pub mod pasted;
pub mod questions;
pub mod stamps;
pub mod subject;
pub mod vocabulary;

use zozketa_core::limits;

/// Enough of a text to tell that it is too long for a name. A value that many rows inherit is
/// clipped first, so that its size is not paid for on each.
pub fn clipped(text: &str) -> &str {
    &text[..text.floor_char_boundary(5 * limits::NAME_CHARS)]
}
