//! What a chat is to be told next, and when to look again.

use jiff::Timestamp;

use super::{Destination, digest, remind, reveal};
use crate::feed;
use crate::report::View;
use crate::store::feeds::Chat;
use crate::store::{PoolKey, Store, StoreError};

/// What one kind of message asks for. It notes in the chat what it has covered.
pub enum Step {
    Post {
        text: String,
        expires: Option<Timestamp>,
    },
    /// Until this time, or until the pool changes.
    Wait(Option<Timestamp>),
}

/// The chat with one text in its outbox, if any is due. The next is planned when that has gone.
pub fn plan(
    store: &Store,
    key: PoolKey,
    before: &Chat,
    link: Option<&str>,
    now: Timestamp,
) -> Result<Chat, StoreError> {
    let mut chat = before.clone();
    let Some(to) = Destination::stored(&chat) else {
        return Ok(Chat { due: None, outbox: Vec::new(), ..chat });
    };
    if chat.held > Some(now) {
        return Ok(chat);
    }
    if chat.expires.take_if(|time| *time <= now).is_some() {
        (chat.outbox, chat.failures) = (Vec::new(), 0);
    }
    if !chat.outbox.is_empty() {
        return Ok(chat);
    }
    let pool = store.load(key)?;
    let view = View::new(&pool, to.language).with_feed(feed::status(store, key, &pool)?);
    let step = reveal::step(&mut chat, &view, now)
        .or(|| Ok(digest::step(&mut chat, &to, &view, now)))?
        .or(|| remind::step(store, key, &mut chat, &to, &view, now))?;
    Ok(match step {
        Step::Post { text, expires } => {
            Chat { outbox: to.messages(&text, link), expires, due: Some(now), ..chat }
        }
        Step::Wait(due) => Chat { due, expires: None, ..chat },
    })
}

impl Step {
    fn or(self, next: impl FnOnce() -> Result<Self, StoreError>) -> Result<Self, StoreError> {
        let Self::Wait(until) = self else { return Ok(self) };
        Ok(match next()? {
            Self::Wait(other) => Self::Wait(until.into_iter().chain(other).min()),
            post => post,
        })
    }
}
