//! The key that a host can ask for before anyone starts a pool.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};

use super::app::Rate;
use super::form::{Field, Form};
use super::typed::Typed;
use super::{App, Fault, Visitor, guard, pages};
use crate::draw::sha256;
use crate::report::words::{Language, say};
use crate::system::random_hex;

const COOKIE: &str = "zozketa-pass";
const TRIES_A_MINUTE: usize = 10;

/// Secrets are compared by their hashes, so the time taken says nothing of them.
pub struct Key {
    hash: String,
    /// What the right key is exchanged for. It lasts until the server stops.
    pass: String,
    tries: Rate,
}

impl Key {
    pub fn new(key: &str) -> io::Result<Self> {
        let pass = random_hex::<16>().map_err(|fault| io::Error::other(format!("{fault:?}")))?;
        Ok(Self { hash: sha256(key.trim()), pass, tries: Rate::new(TRIES_A_MINUTE, Duration::from_secs(60)) })
    }
}

pub fn may_create(app: &App, headers: &HeaderMap) -> bool {
    app.key.as_ref().is_none_or(|key| guard::cookie(headers, COOKIE).map(sha256) == Some(sha256(&key.pass)))
}

pub fn page(language: Language, fault: Option<&Fault>) -> Response {
    let mut form = Form::new("key", language).with(Field::secret("key")).posting_to("/key");
    if let Some(fault) = fault {
        form.refuse(&Typed::default(), fault);
    }
    pages::single_form(say!(language, "web-start"), form, fault)
}

pub async fn enter(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Result<Response, Fault> {
    let key = app.key.as_ref().ok_or(Fault::NoSuchPage)?;
    let typed = Typed::read(request, Typed::SMALL).await?;
    let right = |()| if sha256(typed.text("key")) == key.hash { Ok(()) } else { Err(Fault::WrongKey) };
    if let Err(fault) = key.tries.take().and_then(right) {
        return Ok(page(visitor.language, Some(&fault)));
    }
    let secure = if visitor.site.is_secure() { "; Secure" } else { "" };
    let cookie = format!("{COOKIE}={}; Path=/new; HttpOnly; SameSite=Strict{secure}", key.pass);
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to("/new")).into_response())
}
