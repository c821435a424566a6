//! What every request passes through: whose it is, in what language, and with what headers it leaves.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::admission::admit;
use super::caller::{CALLER, Caller};
use super::client::Client;
use super::remembered::Jar;
use super::window::Window;
use super::{App, Fault, Site, address, api, live, log, pages};
use crate::report::words::Language;

pub const REQUEST_TIME: Duration = Duration::from_secs(90);
const LANGUAGE_COOKIE: &str = "zozketa-lang";

const HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    // Keeps links out of referrers. Under `no-referrer`, browsers would hide a form's origin too.
    ("referrer-policy", "strict-origin"),
    ("cache-control", "no-store"),
    ("x-content-type-options", "nosniff"),
    ("x-robots-tag", "noindex"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

#[derive(Clone)]
pub struct Visitor {
    pub client: Client,
    pub language: Language,
    /// The address to put in links.
    pub site: Site,
    /// The part of a long list that is asked for.
    pub window: Window,
}

/// The other end of the connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn check(
    State(app): State<Arc<App>>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let caller = Caller::new(app.proxies.client(peer, request.headers()), &request);
    let (site, request) = (admit(&app, peer, &request), app.meter.receive(request, &caller));
    CALLER.scope(caller.clone(), answer(&app, &caller, site, request, next)).await
}

async fn answer(
    app: &App,
    caller: &Caller,
    site: Result<Site, Fault>,
    mut request: Request,
    next: Next,
) -> Response {
    let query = request.uri().query().unwrap_or_default();
    let chosen = query.split('&').find_map(|pair| Language::from_tag(pair.strip_prefix("lang=")?));
    let window = Window::parse(query);
    let remembered = || Language::from_tag(cookie(request.headers(), LANGUAGE_COOKIE)?);
    let language =
        chosen.or_else(remembered).or_else(|| preferred(request.headers())).unwrap_or(app.language);

    // A browser that names no page of ours was sent the address by someone else, whose choice it was.
    let referrer = text(request.headers(), "referer").and_then(Site::parse);
    let switched = chosen.is_some()
        && referrer
            .is_some_and(|from| site.as_ref().is_ok_and(|site| site.has_host_of(&from) || from.is_literal()));
    let is_api = api::is_api(request.uri().path());
    let is_browser = !is_api && accepted(request.headers(), "accept").any(|kind| kind == "text/html");
    let passed_on = !switched && is_browser;
    let visited =
        (is_browser && !live::is_update(request.headers())).then(|| request.uri().path().to_owned());

    let answer = async {
        let (site, _share) = (site?, app.allowances.admit(caller)?);
        if let Some(tidy) =
            address::tidied(request.uri(), switched).filter(|_| request.method().is_safe() && !is_api)
        {
            return Ok(Redirect::to(&tidy).into_response());
        }
        // A link has one spelling, so that it is the same pool's here as in the route.
        if caller.link.as_ref().is_some_and(|(_, token)| token.contains('%')) {
            return Err(Fault::NoSuchPage);
        }
        request.extensions_mut().insert(Visitor {
            client: caller.client,
            language,
            site: site.clone(),
            window,
        });
        let mut response =
            tokio::time::timeout(REQUEST_TIME, next.run(request)).await.map_err(|_| Fault::TooSlow)?;
        if let Some(path) = visited.filter(|_| response.status().is_success()) {
            Jar { site: &site, response: &mut response }.keep(&path);
        }
        let cut_short =
            caller.learnt(|learnt| learnt.cut_short.take()).filter(|_| response.status().is_client_error());
        match cut_short.or_else(|| response.extensions_mut().remove::<Fault>()) {
            Some(fault) => Err(fault),
            None => app.meter.send(response, caller.client),
        }
    };
    let mut response = answer.await.unwrap_or_else(|fault| {
        let wait = fault.seconds_to_wait().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        if !is_api {
            return (wait, pages::problem::page(&fault, language)).into_response();
        }
        log::fault(&fault, caller.learnt(|learnt| learnt.pool));
        (wait, api::refusal(&fault, language)).into_response()
    });

    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    let remember = |language: Language| {
        format!("{LANGUAGE_COOKIE}={}; Path=/; Max-Age=31536000; SameSite=Lax", language.code())
    };
    if let Some(Ok(value)) = chosen.filter(|_| !passed_on).map(remember).map(HeaderValue::try_from) {
        headers.append(header::SET_COOKIE, value);
    }
    response
}

pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    cookies(headers).find_map(|(given, value)| (given == name).then_some(value))
}

/// Names and values. Another site on the same host may have left one that is not text.
pub fn cookies(headers: &HeaderMap) -> impl Iterator<Item = (&str, &str)> {
    let pairs = headers
        .get_all(header::COOKIE)
        .into_iter()
        .flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    pairs.filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
}

/// The choices of an `Accept-…` header that are not refused, best first.
pub fn accepted<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a str> {
    let mut choices: Vec<(&str, f32)> = (text(headers, name).unwrap_or_default().split(','))
        .map(|choice| match choice.split_once(';') {
            Some((word, weight)) => {
                (word.trim(), weight.trim().trim_start_matches("q=").parse().unwrap_or(0.0))
            }
            None => (choice.trim(), 1.0),
        })
        .collect();
    choices.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    choices.into_iter().filter(|(_, weight)| *weight > 0.0).map(|(word, _)| word)
}

fn preferred(headers: &HeaderMap) -> Option<Language> {
    accepted(headers, "accept-language").find_map(Language::from_tag)
}
