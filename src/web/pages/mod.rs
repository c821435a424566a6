//! The pages that change nothing.

mod chart;
pub mod download;
pub mod dropout;
pub mod home;
pub mod pool;
pub mod print;
pub mod problem;

use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;
use qrcode::QrCode;
use qrcode::render::svg;

use super::Fault;
use super::form::Form;
use super::frame::{Frame, respond};

#[derive(Template)]
#[template(path = "single-form.html")]
struct SingleForm {
    frame: Frame,
    form: Form,
}

pub fn single_form(title: String, form: Form, fault: Option<&Fault>) -> Response {
    respond(
        fault.map_or(StatusCode::OK, Fault::status),
        &SingleForm { frame: Frame::new(form.language, title), form },
    )
}

/// A link as an `svg` element, which holds shapes and none of the link's text.
pub fn qr_code(link: &str) -> String {
    let image = QrCode::new(link)
        .map(|code| code.render::<svg::Color>().module_dimensions(1, 1).build())
        .unwrap_or_default();
    image.find("<svg").map(|start| image[start..].to_owned()).unwrap_or_default()
}
