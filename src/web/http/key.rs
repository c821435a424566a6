//! The key that starting a pool needs, and the start link that carries it.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{RawQuery, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::cookies::{self, CookieWriter};
use super::middleware;
use crate::draw::sha256;
use crate::store::Store;
use crate::system::{SystemError, random_hex};
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Form, FormField};
use crate::web::layout::frame::Frame;
use crate::web::quotas::rate::RateLimiter;
use crate::web::{App, Fault, Site, Visitor, pages};
use crate::words::{Language, say};

pub const START_PATH: &str = "/start";
const SETUP_PATH: &str = "/new";
const TO_HOME: &str = "to=home";
const WRONG_TRIES_A_MINUTE: u64 = 10;
const SECRET: &str = "key-secret";

/// Secrets are compared by their hashes, so the time taken says nothing of them.
pub struct Key {
    hash: String,
    /// The cookie that the right key earns. It is signed with the database's secret: otherwise a visitor
    /// could compute one for each guess, and get round the limit on wrong keys.
    pass: String,
    wrong_tries: RateLimiter,
}

impl Key {
    /// Also returns the key's text. If none is given, it is derived from the database's secret, so that
    /// both the key and the cookie survive a restart.
    pub fn new(store: &mut Store, given: Option<&str>) -> Result<(Self, String), SystemError> {
        let secret = match store.setting(SECRET) {
            Ok(Some(secret)) => secret,
            unset => {
                let secret = random_hex::<32>()?;
                // If the secret cannot be saved, no pool can be saved either.
                drop(unset.and_then(|_| store.set_setting(SECRET, Some(&secret))));
                secret
            }
        };
        let signed = |text: &str| {
            let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("a key may have any length");
            hex::encode(mac.chain_update(text).finalize().into_bytes())
        };
        let key = given.map_or_else(|| signed("key")[..16].to_owned(), |given| given.trim().to_owned());
        let wrong_tries = RateLimiter::new(WRONG_TRIES_A_MINUTE, Duration::from_secs(60));
        let made = Self { hash: sha256(&key), pass: signed(&format!("pass {key}")), wrong_tries };
        Ok((made, key))
    }

    /// The link to the form for a new pool. It carries the key, unless the server is open to all.
    pub fn start_link(site: &Site, key: Option<&str>) -> String {
        let Some(key) = key else { return format!("{site}{SETUP_PATH}") };
        let query = form_urlencoded::Serializer::new(String::new()).append_pair("key", key).finish();
        format!("{site}{START_PATH}?{query}")
    }

    /// The same, to the front page.
    pub fn home_link(site: &Site, key: Option<&str>) -> String {
        key.map_or_else(|| format!("{site}/"), |_| format!("{}&{TO_HOME}", Self::start_link(site, key)))
    }

    fn is_held(&self, headers: &HeaderMap) -> bool {
        cookies::passes(headers).any(|pass| sha256(pass) == sha256(&self.pass))
    }

    /// Only wrong keys count against the visitor's limit.
    fn check(&self, visitor: &Visitor, given: Option<&str>) -> Result<(), Fault> {
        let given = given.ok_or(Fault::WrongKey)?;
        self.wrong_tries.take(visitor.client)?;
        if sha256(given) != self.hash {
            return Err(Fault::WrongKey);
        }
        self.wrong_tries.refund(visitor.client);
        Ok(())
    }

    /// Adds the cookie that spares the browser from giving the key again.
    fn with_pass(&self, response: impl IntoResponse) -> Response {
        let mut response = response.into_response();
        CookieWriter(&mut response).hold_pass(&self.pass);
        response
    }
}

pub fn may_create(app: &App, headers: &HeaderMap) -> bool {
    app.key.as_ref().is_none_or(|key| key.is_held(headers))
}

/// A script gives the key as `Authorization: Bearer KEY`.
pub fn check_bearer(app: &App, visitor: &Visitor, headers: &HeaderMap) -> Result<(), Fault> {
    let given = middleware::text(headers, "authorization").and_then(|value| value.strip_prefix("Bearer "));
    app.key.as_ref().map_or(Ok(()), |key| key.check(visitor, given.map(str::trim)))
}

/// Answers a form at `target` that starts a pool. If the key is needed first, the page that asks for it
/// holds all that was typed and uploaded, and sends it again.
pub async fn form(
    app: &Arc<App>,
    visitor: &Visitor,
    request: Request,
    target: &'static str,
    act: impl FnOnce(&App, FormData) -> Result<Response, Fault> + Send + 'static,
) -> Result<Response, Fault> {
    let (is_let_in, visitor) = (may_create(app, request.headers()), visitor.clone());
    let sent = app.read_form(request).await?;
    app.work(move |app| {
        let Some(key) = app.key.as_ref().filter(|_| !is_let_in) else { return act(app, sent.released()) };
        match key.check(&visitor, sent.given("key")) {
            Ok(()) => Ok(key.with_pass(act(app, sent.released()))),
            Err(_) if !sent.fits_a_page() => Err(Fault::WrongKey),
            Err(fault) => {
                let fault = sent.given("key").map(|_| &fault);
                let status = fault.map_or(StatusCode::FORBIDDEN, Fault::status);
                Ok((status, page(visitor.language, target, sent.released(), fault)).into_response())
            }
        }
    })
    .await
}

/// Asks for the key when there is no submitted form to carry along.
pub fn first_page(language: Language) -> Response {
    page(language, "/key", FormData::default(), None)
}

fn page(language: Language, target: &str, waiting: FormData, fault: Option<&Fault>) -> Response {
    let mut form = Form::new("key", language).with(FormField::secret("key")).posting_to(target);
    if let Some(fault) = fault {
        form.refuse(&FormData::default(), fault);
    }
    let mut frame = Frame::new(language, say!(language, "web-start"));
    let held: Vec<FormField> = waiting.held().map(|(name, value)| FormField::hidden(&name, value)).collect();
    if !held.is_empty() {
        form.hint = Some(format!("{} {}", form.hint.unwrap_or_default(), say!(language, "key-work-kept")));
        form.fields.extend(held);
        frame.form = Some("send-key".to_owned());
    }
    pages::framed_form(frame, form, fault)
}

pub async fn enter(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Result<Response, Fault> {
    let key = app.key.as_ref().ok_or(Fault::NoSuchPage)?;
    Ok(match key.check(&visitor, FormData::read(request, FormData::SMALL).await?.given("key")) {
        Ok(()) => key.with_pass(Redirect::to(SETUP_PATH)),
        Err(fault) => page(visitor.language, "/key", FormData::default(), Some(&fault)),
    })
}

/// A request with a key, right or wrong, is only ever answered with a redirect. So no page has the key
/// in its address, where it would show, be copied and be sent on as a referrer.
pub async fn follow(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let query = query.unwrap_or_default();
    let onward = Redirect::to(if query.split('&').any(|pair| pair == TO_HOME) { "/" } else { SETUP_PATH });
    let Some(key) = app.key.as_ref().filter(|key| !key.is_held(&headers)) else {
        return onward.into_response();
    };
    let Some((_, given)) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "key") else {
        return page(visitor.language, "/key", FormData::default(), Some(&Fault::WrongKey));
    };
    match key.check(&visitor, Some(&given)) {
        Ok(()) => key.with_pass(onward),
        Err(_) => Redirect::to(START_PATH).into_response(),
    }
}
