//! The forms of the feed's page.

use std::collections::BTreeSet;

use askama::Template;

use crate::chat::{self, Destination};
use crate::pool::{Doubt, Pool};
use crate::store::feeds::StoredFeed;
use crate::web::forms::data::FormData;
use crate::web::forms::doubts::DoubtList;
use crate::web::forms::form::{Control, Form, FormField, FormOffer};
use crate::words::{Language, say};

const SUGGESTIONS: usize = 2000;

pub fn feed(old: Option<&StoredFeed>, language: Language) -> Form {
    let (address, key) = (FormField::new("feed-address", Control::Line("url")), FormField::token("feed-key"));
    match old {
        None => Form::new("feed", language).with(address.required()).with(key),
        Some(_) => Form {
            second: Some(("feed-off", say!(language, "feed-stop"))),
            ..Form::new("feed-change", language).with(address).with(key).folded()
        },
    }
}

pub fn chat(old: Option<&Destination>, pools_zone: Option<&str>, language: Language) -> Form {
    let (zones, zone) = chat::zones(old.and_then(|old| old.zone.iana_name()).or(pools_zone));
    let zones = zones.iter().map(|name| FormOffer::new(name, name.replace('_', " ")));
    let hours = (0..24).map(|hour| FormOffer::new(hour, format!("{hour:02}:00")));
    let languages = Language::ALL.map(|language| FormOffer::new(language.code(), language.own_name()));
    let address = FormField::token("chat-address");
    let form = match old {
        None => Form::new("post-to", language).with(address.required()),
        Some(_) => Form {
            second: Some(("post-off", say!(language, "chat-stop"))),
            ..Form::new("post-change", language).with(address)
        },
    };
    form.with(FormField::select("chat-hour", hours).holding(old.map_or(chat::USUAL_HOUR, |old| old.hour)))
        .with(FormField::select("chat-zone", zones).holding(zone))
        .with(
            FormField::select("chat-language", languages)
                .holding(old.map_or(language, |old| old.language).code()),
        )
        .folded()
}

/// The names and rounds that wait, with one button for all their answers.
#[derive(Template)]
#[template(path = "feeds/waiting.html")]
pub struct WaitingForm {
    language: Language,
    target: String,
    seen: usize,
    list: DoubtList,
}

/// `typed` is this form, if it has come back.
pub fn waiting(
    doubts: &[Doubt],
    typed: &FormData,
    pool: &Pool,
    target: &str,
    language: Language,
) -> Option<WaitingForm> {
    let list = DoubtList::new(doubts, typed, language)?;
    Some(WaitingForm { language, target: target.to_owned(), seen: pool.entries().len(), list })
}

/// The entrants and teams that an answer can name, with a word about each.
pub fn suggestions(pool: &Pool) -> Vec<(String, String)> {
    let entrants = || pool.happened.lineup.entrants.iter().take(SUGGESTIONS);
    let teams: BTreeSet<&str> = entrants().filter_map(|entrant| entrant.team.as_deref()).collect();
    let riders = entrants()
        .map(|entrant| (entrant.to_string(), entrant.team.as_deref().unwrap_or_default().to_owned()));
    riders.chain(teams.into_iter().map(|team| (format!("team:{team}"), String::new()))).collect()
}
