//! The middleware around every route: it identifies the visitor, picks the language, applies the limits,
//! renders errors and adds the security headers.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::address;
use super::admission::admit;
use super::client::Client;
use super::context::{CONTEXT, RequestContext};
use super::cookies::{self, CookieWriter, PoolLanguage};
use crate::web::hosting::connection::Peer;
use crate::web::hosting::log;
use crate::web::layout::live;
use crate::web::layout::pagination::Pagination;
use crate::web::{App, Fault, Site, api, pages};
use crate::words::Language;

pub const REQUEST_TIME: Duration = Duration::from_secs(90);

const HSTS: &str = "max-age=31536000";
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
    pub window: Pagination,
}

pub async fn check(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let context = RequestContext::new(app.proxies.visitor(&peer, request.headers()), &request);
    app.arrivals.note(&context);
    let admitted = admit(&app, &peer.entrance, &request);
    let is_secure = admitted.as_ref().is_ok_and(|admitted| admitted.is_secure);
    let (site, request) = (admitted.map(|admitted| admitted.site), app.bodies.receive(request, &context));
    let mut response = CONTEXT.scope(context.clone(), answer(&app, &context, site, request, next)).await;
    if is_secure {
        cookies::keep_to_https(&mut response);
    }
    if is_secure && app.public.exposure.owns_the_name() {
        response.headers_mut().insert(header::STRICT_TRANSPORT_SECURITY, HeaderValue::from_static(HSTS));
    }
    response
}

async fn answer(
    app: &Arc<App>,
    context: &RequestContext,
    site: Result<Site, Fault>,
    mut request: Request,
    next: Next,
) -> Response {
    let query = request.uri().query().unwrap_or_default();
    let chosen = query.split('&').find_map(|pair| Language::from_tag(pair.strip_prefix("lang=")?));
    let window = Pagination::parse(query);
    let remembered = cookies::language(request.headers());
    let mut language = chosen.or(remembered).or_else(|| preferred(request.headers())).unwrap_or(app.language);

    // `?lang=` is for the whole site only if it was chosen on one of our pages. In a shared link, it was
    // the sender's choice, and holds for that pool.
    let referrer = text(request.headers(), "referer").and_then(Site::parse);
    let switched = chosen.is_some()
        && referrer
            .is_some_and(|from| site.as_ref().is_ok_and(|site| site.has_host_of(&from) || from.is_literal()));
    let is_api = api::is_api(request.uri().path());
    let is_browser = !is_api && accepted(request.headers(), "accept").any(|kind| kind == "text/html");
    let passed_on = !switched && is_browser;
    let visited =
        (is_browser && !live::is_update(request.headers())).then(|| request.uri().path().to_owned());

    let mut to_keep = None;
    let answer = async {
        let (site, _reservation) = (site?, app.quotas.admit(context)?);
        if let Some((role, token)) = context.link.clone() {
            // Each route has its own answer to a link that opens nothing.
            let topic = app.topic(role, token).await.unwrap_or_default();
            let pool = context.with_state(|state| state.pool);
            let kept = pool.and_then(|pool| PoolLanguage::read(request.headers(), pool));
            let is_shared_link = !switched && visited.is_some() && request.method().is_safe();
            match (kept, chosen) {
                _ if switched => to_keep = pool.zip(Some(PoolLanguage::Own)),
                (Some(PoolLanguage::Own), _) if is_shared_link => language = remembered.unwrap_or(language),
                (_, Some(chosen)) if is_shared_link => to_keep = pool.zip(Some(PoolLanguage::Link(chosen))),
                (Some(PoolLanguage::Link(kept)), None) => language = kept,
                _ => {}
            }
            language = language.about(topic);
        }
        if let Some(tidy) =
            address::tidied(request.uri(), switched).filter(|_| request.method().is_safe() && !is_api)
        {
            return Ok(Redirect::to(&tidy).into_response());
        }
        // The router percent-decodes a token and the context does not, so they could disagree on the pool.
        if context.link.as_ref().is_some_and(|(_, token)| token.contains('%')) {
            return Err(Fault::NoSuchPage);
        }
        request.extensions_mut().insert(Visitor { client: context.client, language, site, window });
        let mut response =
            tokio::time::timeout(REQUEST_TIME, next.run(request)).await.map_err(|_| Fault::TooSlow)?;
        if let Some(path) = visited.filter(|_| response.status().is_success()) {
            CookieWriter(&mut response).keep(&path);
        }
        let body_error = context
            .with_state(|state| state.body_error.take())
            .filter(|_| response.status().is_client_error());
        match body_error.or_else(|| response.extensions_mut().remove::<Fault>()) {
            Some(fault) => Err(fault),
            None => app.bodies.send(response, context.client),
        }
    };
    let mut response = answer.await.unwrap_or_else(|fault| {
        let wait = fault.seconds_to_wait().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        if !is_api {
            return (wait, pages::problem::page(&fault, language)).into_response();
        }
        log::fault(&fault, context.with_state(|state| state.pool));
        (wait, api::refusal(&fault, language)).into_response()
    });

    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    if let Some(language) = chosen.filter(|_| !passed_on) {
        cookies::set_language(&mut response, language);
    }
    if let Some((pool, kept)) = to_keep {
        kept.set(&mut response, pool);
    }
    response
}

pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The values of an `Accept…` header, most preferred first, without those at `q=0`.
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
