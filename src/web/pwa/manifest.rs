//! The manifest, by which a phone adds the site to its home screen.

use axum::extract::Path;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::web::Fault;
use crate::web::hosting::site;
use crate::web::http::cookies;
use crate::web::http::cookies::LIST_PATH;
use crate::words::{Language, say};

/// It holds no link, because Chrome on Android sends the manifest to Google to be made into an app.
pub async fn shared(Path(language): Path<String>) -> Result<Response, Fault> {
    manifest(&language, LIST_PATH)
}

/// Only Apple's browsers ask for this one. Their app may start with none of the browser's storage, so
/// its address brings the link along, after a `#`. assets/install.js opens it once.
pub async fn of_link(uri: Uri, Path((token, language)): Path<(String, String)>) -> Result<Response, Fault> {
    let role = cookies::role_of(uri.path()).filter(|_| cookies::is_secret(&token));
    manifest(&language, &format!("{LIST_PATH}#{}", site::path(role.ok_or(Fault::NoSuchPage)?, &token)))
}

fn manifest(language: &str, start: &str) -> Result<Response, Fault> {
    let language = Language::from_tag(language).ok_or(Fault::NoSuchPage)?;
    let icon = |name: &str, size: u32, purpose: &str| {
        json!({
            "src": format!("/assets/{name}-{size}.png"),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let manifest = json!({
        "id": "/",
        "name": "zozketa",
        "short_name": "zozketa",
        "description": say!(language, "web-lead"),
        "lang": language.code(),
        "start_url": start,
        "scope": "/",
        "display": "standalone",
        "theme_color": "#ffd21f",
        "background_color": "#ffd21f",
        "icons": [icon("icon", 192, "any"), icon("icon", 512, "any"), icon("full", 512, "maskable")],
        "shortcuts": [{ "name": say!(language, "web-start"), "url": "/new" }],
    });
    Ok(([(header::CONTENT_TYPE, "application/manifest+json")], manifest.to_string()).into_response())
}
