//! Opens a pasted link. An app on a home screen has no address bar, and on an iPhone a tapped link goes to Safari.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::response::{IntoResponse, Redirect, Response};

use crate::store::Role;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Form, FormField};
use crate::web::hosting::site;
use crate::web::http::cookies;
use crate::web::{App, Fault, Visitor, pages};
use crate::words::{Language, say};

pub const PATH: &str = "/open";
/// Links that are looked up for one message.
const TRIED: usize = 4;

fn form(language: Language) -> Form {
    Form::new("paste", language).with(FormField::area("link", 3).required()).posting_to(PATH)
}

pub async fn show(Extension(Visitor { language, .. }): Extension<Visitor>) -> Response {
    pages::single_form(say!(language, "web-joining"), form(language), None)
}

/// It is posted, so that the link is in no query.
pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    request: Request,
) -> Result<Response, Fault> {
    let typed = FormData::read(request, FormData::SMALL).await?;
    app.work(move |app| {
        let found: Vec<(Role, &str)> = links(typed.text("link")).take(TRIED).collect();
        for &(role, token) in &found {
            match app.open(role, token) {
                Err(Fault::NoSuchPage) => {}
                opened => return opened.map(|_| Redirect::to(&site::path(role, token)).into_response()),
            }
        }
        let mut form = form(language);
        form.refill(&typed);
        form.error = Some(match found.is_empty() {
            true => say!(language, "paste-no-link"),
            false => say!(language, "paste-unknown"),
        });
        Ok(pages::single_form(say!(language, "web-joining"), form, Some(&Fault::NoSuchPage)))
    })
    .await
}

/// The links in a message, whatever their host: a server can have several addresses.
fn links(text: &str) -> impl Iterator<Item = (Role, &str)> {
    text.match_indices('/').filter_map(|(at, _)| {
        let role = cookies::role_of(&text[at..])?;
        let token = text[at..].split(|c: char| !c.is_ascii_alphanumeric()).nth(2)?;
        cookies::is_secret(token).then_some((role, token))
    })
}
