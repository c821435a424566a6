//! Whether a request is meant for this server, and comes from its own pages.

use std::net::IpAddr;
use std::sync::Once;

use axum::extract::Request;
use axum::http::{HeaderMap, Version, header};

use super::guard::text;
use super::{App, Fault, Site};

const FORWARDING: [&str; 6] =
    ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];

/// A stranger's page can reach this server in two ways: under the stranger's own host name, or by
/// posting a form to it. The first shows in `Host` and the second in `Origin`.
pub fn admit(app: &App, peer: IpAddr, request: &Request) -> Result<Site, Fault> {
    let (headers, is_named) = (request.headers(), app.proxies.is_named(peer));
    let asked = text(headers, "host")
        .and_then(|host| Site::parse(&format!("http://{host}")))
        .ok_or(Fault::UnknownHost)?;
    let site = match &app.public {
        Some(public) if public.has_host_of(&asked) || asked.is_literal() => public.clone(),
        // Through a proxy that nobody declared, the whole world would count as loopback.
        None if asked.is_literal() && (is_named || !looks_proxied(request)) => asked.clone(),
        _ => return Err(Fault::UnknownHost),
    };
    if !is_named && headers.contains_key("x-forwarded-for") {
        static TOLD: Once = Once::new();
        TOLD.call_once(|| tracing::warn!(code = %"unnamed-proxy"));
    }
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

/// nginx adds no header unless it is told to. But it speaks HTTP/1.0 or, in later versions, passes on a
/// browser's request without the `Connection: keep-alive` that every browser sends.
fn looks_proxied(request: &Request) -> bool {
    let headers = request.headers();
    let keeps_alive = text(headers, "connection").is_some_and(|how| how.eq_ignore_ascii_case("keep-alive"));
    request.version() < Version::HTTP_11
        || FORWARDING.iter().any(|name| headers.contains_key(*name))
        || is_browsers(headers) && !keeps_alive
}

fn is_browsers(headers: &HeaderMap) -> bool {
    text(headers, "user-agent").is_some_and(|agent| agent.starts_with("Mozilla/"))
        && ["sec-fetch-mode", "upgrade-insecure-requests"].iter().any(|name| headers.contains_key(*name))
}
