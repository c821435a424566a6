//! The forms of the feed's page.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::chat::{self, Destination};
use crate::pool::names::LookupError::{AmbiguousEntrant, AmbiguousName, NearName, UnknownEntrant};
use crate::pool::{Pool, Refusal, Waiting};
use crate::store::feeds::Feed;
use crate::web::forms::form::{Control, Field, Form, Offer};
use crate::web::forms::marks;
use crate::words::{Language, say, sentence};

const SUGGESTIONS: usize = 2000;

pub fn feed(old: Option<&Feed>, language: Language) -> Form {
    let (address, key) = (Field::new("feed-address", Control::Line("url")), Field::token("feed-key"));
    match old {
        None => Form::new("feed", language).with(address.required()).with(key),
        Some(_) => Form {
            second: Some(("feed-off", say!(language, "feed-stop"))),
            ..Form::new("feed-change", language).with(address).with(key).folded()
        },
    }
}

pub fn chat(old: Option<&Destination>, language: Language) -> Form {
    let (zones, zone) = chat::zones(old.and_then(|old| old.zone.iana_name()));
    let zones = zones.iter().map(|name| Offer::new(name, name.replace('_', " ")));
    let hours = (0..24).map(|hour| Offer::new(hour, format!("{hour:02}:00")));
    let languages = Language::ALL.map(|language| Offer::new(language.code(), language.own_name()));
    let address = Field::token("chat-address");
    let form = match old {
        None => Form::new("post-to", language).with(address.required()),
        Some(_) => Form {
            second: Some(("post-off", say!(language, "chat-stop"))),
            ..Form::new("post-change", language).with(address)
        },
    };
    form.with(Field::select("chat-hour", hours).holding(old.map_or(chat::USUAL_HOUR, |old| old.hour)))
        .with(Field::select("chat-zone", zones).holding(zone))
        .with(
            Field::select("chat-language", languages)
                .holding(old.map_or(language, |old| old.language).code()),
        )
        .folded()
}

/// Something that waits for the organiser.
pub struct Question {
    pub text: String,
    /// Whether the text says more than the question and its buttons do.
    pub needs_text: bool,
    /// The name, if saying whom it means would settle it.
    pub name: Option<String>,
    /// Whom it may mean: as they can be typed, and as the page says them.
    pub candidates: Vec<(String, String)>,
}

impl Question {
    pub fn new(Waiting { name, cause, unknown_name }: &Waiting, language: Language) -> Self {
        let problem = serde_json::to_value(cause).unwrap_or_default();
        let candidates = problem["candidates"].as_array().into_iter().flatten().filter_map(Value::as_str);
        Self {
            text: marks::shown(&sentence(&language.explain(cause)), language),
            needs_text: !matches!(
                cause,
                Refusal::Lookup(
                    UnknownEntrant { .. }
                        | NearName { .. }
                        | AmbiguousEntrant { more: 0, .. }
                        | AmbiguousName { more: 0, .. }
                )
            ),
            name: unknown_name.then(|| name.clone()),
            candidates: candidates.map(|who| (who.to_owned(), marks::shown(who, language))).collect(),
        }
    }
}

/// The entrants and teams that an answer can name, with a word about each.
pub fn suggestions(pool: &Pool) -> Vec<(String, String)> {
    let entrants = || pool.happened.lineup.entrants.iter().take(SUGGESTIONS);
    let teams: BTreeSet<&str> = entrants().filter_map(|entrant| entrant.team.as_deref()).collect();
    let riders = entrants()
        .map(|entrant| (entrant.to_string(), entrant.team.as_deref().unwrap_or_default().to_owned()));
    riders.chain(teams.into_iter().map(|team| (format!("team:{team}"), String::new()))).collect()
}
