//! The key that a host can ask for before anyone starts a pool.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::form::{Field, Form};
use super::frame::Frame;
use super::rate::Rate;
use super::typed::Typed;
use super::{App, Fault, Visitor, guard, pages};
use crate::draw::sha256;
use crate::report::words::{Language, say};
use crate::store::Store;
use crate::system::{SystemError, random_hex};

const COOKIE: &str = "zozketa-pass";
/// The longest that browsers allow.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;
const WRONG_TRIES_A_MINUTE: u64 = 10;
const SECRET: &str = "key-secret";

/// Secrets are compared by their hashes, so the time taken says nothing of them.
pub struct Key {
    hash: String,
    /// What the right key is exchanged for. It takes the database's secret to make, or else cookies
    /// would be a way to try keys without limit.
    pass: String,
    wrong_tries: Rate,
}

impl Key {
    /// With none given, one is made up and returned. For one database, both it and the pass are always the same.
    pub fn new(store: &mut Store, given: Option<&str>) -> Result<(Self, Option<String>), SystemError> {
        let secret = match store.setting(SECRET) {
            Ok(Some(secret)) => secret,
            unset => {
                let secret = random_hex::<32>()?;
                // A database that cannot be written starts no pool anyway.
                drop(unset.and_then(|_| store.set_setting(SECRET, Some(&secret))));
                secret
            }
        };
        let signed = |text: &str| {
            let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("a key may have any length");
            hex::encode(mac.chain_update(text).finalize().into_bytes())
        };
        let key = given.map_or_else(|| signed("key")[..16].to_owned(), |given| given.trim().to_owned());
        let wrong_tries = Rate::new(WRONG_TRIES_A_MINUTE, Duration::from_secs(60));
        let made = Self { hash: sha256(&key), pass: signed(&format!("pass {key}")), wrong_tries };
        Ok((made, given.is_none().then_some(key)))
    }

    fn is_held(&self, headers: &HeaderMap) -> bool {
        guard::cookies(headers).any(|(name, value)| name == COOKIE && sha256(value) == sha256(&self.pass))
    }

    /// Returns the cookie for the right key.
    fn exchange(&self, visitor: &Visitor, typed: &Typed) -> Result<String, Fault> {
        let given = typed.given("key").ok_or(Fault::WrongKey)?;
        self.wrong_tries.take(visitor.client)?;
        if sha256(given) != self.hash {
            return Err(Fault::WrongKey);
        }
        self.wrong_tries.give_back(visitor.client);
        let secure = if visitor.site.is_secure() { "; Secure" } else { "" };
        Ok(format!(
            "{COOKIE}={}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}",
            self.pass
        ))
    }
}

pub fn may_create(app: &App, headers: &HeaderMap) -> bool {
    app.key.as_ref().is_none_or(|key| key.is_held(headers))
}

/// Answers a form at `target` that starts a pool. If the key is needed first, the page that asks for it
/// holds all that was typed and uploaded, and sends it again.
pub async fn form(
    app: &Arc<App>,
    visitor: &Visitor,
    request: Request,
    target: &'static str,
    act: impl FnOnce(&App, Typed) -> Result<Response, Fault> + Send + 'static,
) -> Result<Response, Fault> {
    let (is_let_in, visitor) = (may_create(app, request.headers()), visitor.clone());
    let sent = app.read_form(request).await?;
    app.work(move |app| {
        let Some(key) = app.key.as_ref().filter(|_| !is_let_in) else { return act(app, sent.released()) };
        match key.exchange(&visitor, &sent) {
            Ok(cookie) => Ok(([(header::SET_COOKIE, cookie)], act(app, sent.released())).into_response()),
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

/// The page for someone who has typed nothing yet.
pub fn first_page(language: Language) -> Response {
    page(language, "/key", Typed::default(), None)
}

fn page(language: Language, target: &str, waiting: Typed, fault: Option<&Fault>) -> Response {
    let mut form = Form::new("key", language).with(Field::secret("key")).posting_to(target);
    if let Some(fault) = fault {
        form.refuse(&Typed::default(), fault);
    }
    let mut frame = Frame::new(language, say!(language, "web-start"));
    let held: Vec<Field> = waiting.held().map(|(name, value)| Field::hidden(&name, value)).collect();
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
    Ok(match key.exchange(&visitor, &Typed::read(request, Typed::SMALL).await?) {
        Ok(cookie) => ([(header::SET_COOKIE, cookie)], Redirect::to("/new")).into_response(),
        Err(fault) => page(visitor.language, "/key", Typed::default(), Some(&fault)),
    })
}
