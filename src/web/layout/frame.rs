//! What surrounds every page.

use std::borrow::{Borrow, Cow};
use std::fmt::Display;

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use jiff::Timestamp;

use super::assets;
use super::live::Live;
use crate::pool::{Colour, Pool};
use crate::store::Role;
use crate::web::hosting::site;
use crate::web::http::cookies;
use crate::web::pwa::times;
use crate::words::{Language, Moment, Topic, isolated, unmarked};

pub struct Frame {
    pub language: Language,
    pub title: String,
    pub colour: Colour,
    /// For a file that needs no server: styles and scripts are inside it, and nothing is linked.
    pub standalone: bool,
    /// For a page of a pool, which then follows it.
    pub live: Option<Live>,
    /// The path of the players' page, which a phone shows in place of this one while it is offline.
    pub players: Option<String>,
    /// The id of a form that the language switch sends with `step=back`, to have it filled in again.
    pub form: Option<String>,
    /// What the language switch keeps of the address's query.
    pub query: String,
}

/// A name that the check compares with the ticket. A translated one carries the list's, which the check then shows.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<span class="{{ class }}"{% if let Some(listed) = listed %} data-listed="{{ listed }}"{% endif %}>{{ shown }}</span>"#
)]
pub struct ListedName<'a> {
    class: &'a str,
    listed: Option<&'a str>,
    shown: String,
}

impl Frame {
    pub fn new(language: Language, title: impl ToString) -> Self {
        Self {
            language,
            title: title.to_string(),
            colour: Colour::default(),
            standalone: false,
            live: None,
            players: None,
            form: None,
            query: String::new(),
        }
    }

    /// With the pool's title, colour and words.
    pub fn of(language: Language, pool: &Pool) -> Self {
        let colour = pool.setup.appearance.colour.unwrap_or(pool.occasion().colour());
        Self { colour, ..Self::new(language.about(Topic::of(pool)), &pool.setup.title) }
    }

    pub fn following(self, live: Live) -> Self {
        Self { live: Some(live), ..self }
    }

    /// For a page that leads to the players' page, and is not under their link.
    pub fn beside(self, players_token: &str) -> Self {
        Self { players: Some(site::path(Role::Player, players_token)), ..self }
    }

    /// The kind of link that the page is under.
    pub fn role(&self) -> Option<Role> {
        cookies::role_of(&self.live.as_ref()?.link)
    }

    pub fn players_path(&self) -> Option<&str> {
        let own = self.live.as_ref().filter(|_| self.role() == Some(Role::Player));
        own.map(|live| live.link.as_str()).or(self.players.as_deref())
    }

    /// Keeps the query through updates and a change of language.
    pub fn asking(mut self, query: String) -> Self {
        if let Some(live) = self.live.as_mut().filter(|_| !query.is_empty()) {
            live.page.extend(["?", &query]);
        }
        Self { query, ..self }
    }

    pub fn in_language(&self, language: &Language) -> String {
        let and = if self.query.is_empty() { "" } else { "&" };
        format!("?{}{and}lang={}", self.query, language.code())
    }

    pub fn say(&self, id: &str) -> String {
        self.language.say(id, &[])
    }

    /// A name that stands beside other text.
    pub fn isolated<'a>(&self, name: &'a str) -> Cow<'a, str> {
        isolated(name)
    }

    /// An entrant, or its name, as the reader calls it.
    pub fn entrant(&self, label: impl Display) -> String {
        self.language.entrant(label)
    }

    /// The same for the team that it belongs to.
    pub fn team(&self, name: &str) -> String {
        self.language.team(name)
    }

    pub fn listed<'a>(&self, class: &'a str, listed: &'a str, shown: String) -> ListedName<'a> {
        ListedName { class, listed: Some(listed).filter(|listed| unmarked(&shown) != *listed), shown }
    }

    /// To the second, in the reader's zone.
    pub fn time(&self, time: impl Borrow<Timestamp>) -> String {
        Moment::Exact(*time.borrow()).marked(self.language)
    }

    pub fn languages(&self) -> [Language; Language::ALL.len()] {
        Language::ALL.map(|language| language.about(self.language.topic()))
    }

    pub fn assets(&self) -> &'static assets::Assets {
        &assets::ASSETS
    }
}

/// A template writes to a string and holds only values that always display, so it cannot fail.
pub fn render(template: &impl Template) -> String {
    times::elements(template.render().unwrap_or_default())
}

pub fn respond(status: StatusCode, template: &impl Template) -> Response {
    (status, Html(render(template))).into_response()
}
