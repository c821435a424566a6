//! A chat's settings in words and as JSON. Only the host of its address is ever shown again.

use serde_json::{Value, json};

use super::Destination;
use crate::net;
use crate::report::View;
use crate::store::feeds::Chat;
use crate::words::{Moment, say};

/// Where and when it posts, and when it last did.
pub fn progress(view: &View, to: &Destination, chat: &Chat) -> Vec<String> {
    let (language, place) = (view.language, format!("{} ({})", to.service.name(), net::host(&to.url)));
    let goes =
        say!(language, "chat-goes-to", place = place, clock = to.clock(), language = to.language.own_name());
    let posted =
        chat.posted_at.map(|time| say!(language, "chat-posted", time = view.moment(Moment::Minute(time))));
    let has_slots = !view.pool.agenda().slots.is_empty();
    [goes].into_iter().chain(has_slots.then(|| say!(language, "remind-by-itself"))).chain(posted).collect()
}

pub fn chat_json(view: &View, chat: &Chat) -> Value {
    let problem = |problem: &Value| view.language.refusal_json(problem, Vec::new())["error"].take();
    let to = Destination::stored(chat);
    view.json(json!({ "post_to": to.map(|to| json!({
        "service": to.service.name().to_lowercase(),
        "host": net::host(&to.url),
        "trusted": to.trusted,
        "hour": to.hour,
        "zone": to.zone.iana_name(),
        "language": to.language.code(),
        "posted": chat.posted_at,
        "error": chat.failure.as_ref().map(problem),
    })) }))
}
