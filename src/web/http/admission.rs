//! Whether a request is meant for this server, and comes from its own pages.

use axum::extract::Request;
use axum::http::header;

use super::middleware::text;
use crate::web::{App, Entrance, Exposure, Fault, Site};

pub struct Admitted {
    /// The address to use in links.
    pub site: Site,
    /// Whether the browser speaks HTTPS. Beside a tunnel, the owner's can use plain HTTP on their own computer.
    pub is_secure: bool,
}

/// Refuses DNS rebinding, which shows in `Host`, and cross-site request forgery, which shows in `Origin`
/// or `Sec-Fetch-Site`.
pub fn admit(app: &App, entrance: &Entrance, request: &Request) -> Result<Admitted, Fault> {
    let headers = request.headers();
    let scheme = if matches!(entrance, Entrance::Plain) { "http" } else { "https" };
    let asked = text(headers, "host")
        .and_then(|host| Site::parse(&format!("{scheme}://{host}")))
        .ok_or(Fault::UnknownHost)?;
    let site = match app.public.site() {
        Some(public) if public.has_host_of(&asked) || asked.is_literal() => public,
        None if asked.is_literal() => asked.clone(),
        _ => return Err(Fault::UnknownHost),
    };
    let is_secure = asked.is_secure()
        || site.is_secure() && (app.public.exposure == Exposure::Proxy || !asked.is_literal());
    let is_own_page = |from: Site| match entrance {
        Entrance::Plain => from == site || from == asked && asked.is_literal(),
        Entrance::Tls(_) => from == site || from == asked,
        Entrance::Tunnel => from == site,
    };
    let fetched_from = text(headers, "sec-fetch-site");
    let ours = match headers.get(header::ORIGIN) {
        None => fetched_from.is_none_or(|from| from == "same-origin"),
        // What a browser sends where a proxy or a setting of its own forbids referrers.
        Some(hidden) if hidden == "null" => fetched_from == Some("same-origin"),
        Some(origin) => origin.to_str().ok().and_then(Site::parse).is_some_and(is_own_page),
    };
    if ours || request.method().is_safe() { Ok(Admitted { site, is_secure }) } else { Err(Fault::OtherSite) }
}
