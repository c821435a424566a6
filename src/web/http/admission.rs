//! Whether a request is meant for this server, and comes from its own pages.

use axum::extract::Request;
use axum::http::header;

use super::middleware::text;
use crate::web::{App, Fault, Site};

/// Refuses DNS rebinding, which shows in `Host`, and cross-site request forgery, which shows in `Origin`
/// or `Sec-Fetch-Site`. Returns the address to use in links.
pub fn admit(app: &App, request: &Request) -> Result<Site, Fault> {
    let headers = request.headers();
    let asked = text(headers, "host")
        .and_then(|host| Site::parse(&format!("http://{host}")))
        .ok_or(Fault::UnknownHost)?;
    let site = match &app.public {
        Some(public) if public.has_host_of(&asked) || asked.is_literal() => public.clone(),
        None if asked.is_literal() => asked.clone(),
        _ => return Err(Fault::UnknownHost),
    };
    let fetched_from = text(headers, "sec-fetch-site");
    let ours = match headers.get(header::ORIGIN) {
        None => fetched_from.is_none_or(|from| from == "same-origin"),
        // What a browser sends where a proxy or a setting of its own forbids referrers.
        Some(hidden) if hidden == "null" => fetched_from == Some("same-origin"),
        Some(origin) => (origin.to_str().ok().and_then(Site::parse))
            .is_some_and(|from| from == site || from == asked && asked.is_literal()),
    };
    if ours || request.method().is_safe() { Ok(site) } else { Err(Fault::OtherSite) }
}
