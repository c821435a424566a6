//! What surrounds every page.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use super::assets;
use crate::report::words::Language;

pub struct Frame {
    pub language: Language,
    pub title: String,
    /// For a file that needs no server: styles and scripts are inside it, and nothing is linked.
    pub standalone: bool,
}

impl Frame {
    pub fn new(language: Language, title: impl ToString) -> Self {
        Self { language, title: title.to_string(), standalone: false }
    }

    pub fn say(&self, id: &str) -> String {
        self.language.say(id, &[])
    }

    pub fn languages(&self) -> [Language; Language::ALL.len()] {
        Language::ALL
    }

    pub fn assets(&self) -> &'static assets::Assets {
        &assets::ASSETS
    }
}

/// A template writes to a string and holds only values that always display, so it cannot fail.
pub fn render(template: &impl Template) -> String {
    template.render().unwrap_or_default()
}

pub fn respond(status: StatusCode, template: &impl Template) -> Response {
    (status, Html(render(template))).into_response()
}
