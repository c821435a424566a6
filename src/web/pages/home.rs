//! The front page. It lists no pools.

use askama::Template;
use axum::Extension;
use axum::http::StatusCode;
use axum::response::Response;

use crate::report::words::say;
use crate::web::Visitor;
use crate::web::frame::{Frame, respond};

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    frame: Frame,
}

pub async fn show(Extension(Visitor { language, .. }): Extension<Visitor>) -> Response {
    respond(StatusCode::OK, &Home { frame: Frame::new(language, say!(language, "web-tagline")) })
}
