//! The pages that change nothing.

pub mod chances;
pub mod download;
pub mod dropout;
pub mod entrant;
mod extent;
pub mod home;
pub mod lists;
pub mod pieces;
pub mod player;
pub mod pool;
pub mod print;
pub mod problem;
pub mod qr_code;
pub mod scene;
pub mod shortcuts;
pub mod tabs;

use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;

use super::Fault;
use super::forms::form::Form;
use super::layout::frame::{Frame, respond};

#[derive(Template)]
#[template(path = "single-form.html")]
struct SingleForm {
    frame: Frame,
    form: Form,
}

pub fn single_form(title: String, form: Form, fault: Option<&Fault>) -> Response {
    framed_form(Frame::new(form.language, title), form, fault)
}

pub fn framed_form(frame: Frame, form: Form, fault: Option<&Fault>) -> Response {
    respond(fault.map_or(StatusCode::OK, Fault::status), &SingleForm { frame, form })
}
