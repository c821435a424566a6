//! Where the organiser lands once a pool is gone.

use askama::Template;
use axum::Extension;
use axum::http::StatusCode;
use axum::response::Response;

use crate::web::Visitor;
use crate::web::layout::frame::{Frame, respond};
use crate::words::say;

pub const PATH: &str = "/deleted";

#[derive(Template)]
#[template(path = "organiser/deleted.html")]
struct DeletedPage {
    frame: Frame,
}

pub async fn show(Extension(Visitor { language, .. }): Extension<Visitor>) -> Response {
    respond(StatusCode::OK, &DeletedPage { frame: Frame::new(language, say!(language, "deleted-heading")) })
}
