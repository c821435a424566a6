//! The reports and requests as JSON, under a pool's links.

mod error;

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};

pub use error::ApiError;

use super::{App, Fault};
use crate::report::words::Language;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
}

/// Whether a path is a link followed by `/api`, whatever else is wrong with it.
pub fn is_api(path: &str) -> bool {
    path.split('/').nth(3) == Some("api")
}

pub fn refusal(fault: &Fault, language: Language) -> Response {
    let body = language.refusal_json(fault, Vec::new()).to_string();
    (fault.status(), [(header::CONTENT_TYPE, "application/json")], body).into_response()
}
