//! One view of a pool for the terminal, JSON, the chat and HTML.

pub mod words;
