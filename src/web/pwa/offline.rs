//! The service worker, and the page that it shows when it has no copy of what was asked for.

use std::sync::LazyLock;

use askama::Template;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::draw::sha256;
use crate::web::Fault;
use crate::web::layout::assets::{ASSETS, WORKER};
use crate::web::layout::frame::{Frame, render, respond};
use crate::words::{Language, say};

#[derive(Template)]
#[template(path = "pwa/offline.html")]
struct Offline {
    frame: Frame,
}

impl Offline {
    fn new(language: Language) -> Self {
        Self { frame: Frame::new(language, say!(language, "home-your-pools")) }
    }
}

/// A browser installs a worker again when its bytes change, so they include a hash of all that it keeps.
pub async fn worker() -> Response {
    static SCRIPT: LazyLock<String> = LazyLock::new(|| {
        let pages = Language::ALL.map(|language| render(&Offline::new(language)));
        let release = json!({
            "hash": &sha256(pages.concat())[..12],
            "assets": ASSETS.version,
            "languages": Language::ALL.map(Language::code),
        });
        format!("\"use strict\";\nconst RELEASE = {release};\n{WORKER}")
    });
    ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], SCRIPT.as_str()).into_response()
}

pub async fn page(Path(language): Path<String>) -> Result<Response, Fault> {
    Ok(respond(StatusCode::OK, &Offline::new(Language::from_tag(&language).ok_or(Fault::NoSuchPage)?)))
}
