//! Posts a pool's news and reminders to its group's chat.
//!
//! A message leaves the stored outbox before it is sent, and goes back only if it certainly did not
//! arrive. So a crash or a timeout can lose one, but nothing is ever posted twice.

mod digest;
mod error;
mod plan;
mod remind;
mod report;
mod reveal;
mod service;
mod settings;
mod text;

use jiff::Timestamp;
use serde_json::json;

pub use error::ChatError;
pub use plan::plan;
pub use remind::reminder;
pub use report::{chat_json, progress};
pub use settings::{Asked, Destination, USUAL_HOUR, set, zones};

use crate::net::AllowedHost;
use crate::pool::Pool;
use crate::store::feeds::{Chat, ChatSettings};
use crate::store::{PoolKey, Store, StoreError};
use crate::system::{self, later};
use crate::words::say;
use service::Unsent;

/// Seconds that one process has to send a message, before another carries on with the next.
const LEASE: i64 = 60;
/// Tries at a message that a service keeps putting off, over about eight hours.
const TRIES: u32 = 10;

/// Takes a pool's posting one step on: queues what is due, and sends one message. `link` is the players'.
pub fn advance(
    store: &mut Store,
    key: PoolKey,
    link: Option<&str>,
    allowed: &[AllowedHost],
) -> Result<Option<ChatError>, StoreError> {
    let (before, now) = (store.chat(key)?, system::now());
    let planned = plan(store, key, &before, link, now)?;
    let taken = store.update_chat(key, |chat| {
        // Whoever changed the chat or the pool meanwhile has left it due.
        (*chat == before).then(|| *chat = planned)?;
        take(chat, now)
    })?;
    let Some((settings, message)) = taken else { return Ok(None) };
    let sent = Destination::of(&settings).map_err(Unsent::for_good).and_then(|to| to.send(&message, allowed));
    store.update_chat(key, |chat| {
        if chat.settings.as_ref().is_some_and(|now| now.address == settings.address) {
            note(chat, message, &sent, system::now());
        }
    })?;
    Ok(sent.err().map(|unsent| unsent.cause))
}

fn take(chat: &mut Chat, now: Timestamp) -> Option<(ChatSettings, String)> {
    let settings = chat.settings.clone()?;
    if chat.held > Some(now) {
        chat.due = chat.held;
        return None;
    }
    if std::mem::take(&mut chat.sending) {
        chat.failure = Some(json!(ChatError::ChatInterrupted));
    }
    let message = (!chat.outbox.is_empty()).then(|| chat.outbox.remove(0))?;
    (chat.sending, chat.held) = (true, Some(later(now, LEASE)));
    chat.due = chat.held;
    Some((settings, message))
}

fn note(chat: &mut Chat, message: String, sent: &Result<(), Unsent>, now: Timestamp) {
    // Slack takes one message a second.
    let mut pause = 2;
    match sent {
        Ok(()) => (chat.posted_at, chat.failures) = (Some(now), 0),
        Err(Unsent { may_retry: true, wait, .. }) if chat.failures + 1 < TRIES => {
            pause = wait.unwrap_or(60 << chat.failures).max(pause);
            chat.failures += 1;
            chat.outbox.insert(0, message);
        }
        // What follows would make little sense without it.
        Err(_) => (chat.outbox, chat.failures) = (Vec::new(), 0),
    }
    chat.failure = sent.as_ref().err().map(|unsent| json!(unsent.cause));
    (chat.sending, chat.held) = (false, Some(later(now, pause)));
    chat.due = chat.held;
}

/// Sends a message that shows the group what is coming.
pub fn trial(
    to: &Destination,
    pool: &Pool,
    link: Option<&str>,
    allowed: &[AllowedHost],
) -> Result<(), ChatError> {
    let text = say!(to.language, "chat-trial", title = pool.setup.title, clock = to.clock());
    let messages = to.messages(&text, link);
    messages.iter().try_for_each(|message| to.send(message, allowed)).map_err(|unsent| unsent.cause)
}

/// A trial has arrived, so whatever failed before is mended.
pub fn note_trial(store: &mut Store, key: PoolKey) -> Result<(), StoreError> {
    store.update_chat(key, |chat| (chat.posted_at, chat.failure) = (Some(system::now()), None))
}
