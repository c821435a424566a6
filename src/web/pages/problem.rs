//! A failure that belongs to no form.

use askama::Template;
use axum::response::Response;

use crate::web::Fault;
use crate::web::forms::advice::advice;
use crate::web::layout::frame::{Frame, respond};
use crate::words::{Language, say};

#[derive(Template)]
#[template(path = "problem.html")]
struct Problem {
    frame: Frame,
    problem: String,
}

pub fn page(fault: &Fault, language: Language) -> Response {
    let frame = Frame::new(language, say!(language, "web-problem"));
    respond(fault.status(), &Problem { frame, problem: advice(fault, language) })
}
