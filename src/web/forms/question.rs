//! The page that asks a question. It holds the whole form, hidden, with a yes and a no.

use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;

use super::data::FormData;
use crate::actions::Confirmation;
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::live::Live;
use crate::words::{Language, say};

#[derive(Template)]
#[template(path = "question.html")]
struct QuestionPage<'a> {
    frame: Frame,
    target: &'a str,
    question: &'a Confirmation,
    /// The link that a yes starts, to be kept beforehand.
    link: Option<String>,
    fields: Vec<(String, String)>,
}

pub fn page(
    question: &Confirmation,
    language: Language,
    live: Live,
    typed: FormData,
    link: Option<String>,
) -> Response {
    let target = &live.page.clone();
    let fields = typed.into_fields().filter(|(name, _)| name != "sure" && name != "step").collect();
    let frame =
        Frame { form: Some("question".to_owned()), ..Frame::new(language, say!(language, "web-review")) };
    respond(
        StatusCode::CONFLICT,
        &QuestionPage { frame: frame.following(live), target, question, link, fields },
    )
}
