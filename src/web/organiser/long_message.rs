//! Keeps a message for the chat short enough to send, in a pool of thousands.

use crate::words::{Language, say};

/// Chats take about this many characters in one message.
const MESSAGE_BYTES: usize = 60_000;
const MESSAGE_LINES: usize = 30;

/// A message that no chat would take keeps its start, and its last paragraph if that is short.
pub fn shortened(message: String, language: Language) -> String {
    if message.len() <= MESSAGE_BYTES {
        return message;
    }
    let last = message.rfind("\n\n").filter(|at| message[*at..].lines().count() <= MESSAGE_LINES);
    let (body, end) = message.split_at(last.unwrap_or(message.len()));
    let start: Vec<&str> = body.lines().take(MESSAGE_LINES).collect();
    format!("{}\n{}{end}", start.join("\n"), say!(language, "web-rest-on-page"))
}
