//! The organiser's pages. Each tab shows some forms, and takes them back at its own address.

mod actions;
mod forms;
mod page;

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Query, Request, State};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::app::Place;
use super::stale::Written;
use super::typed::Typed;
use super::{App, Fault, Visitor, site};
use crate::pool::EntryNumber;
use crate::store::Role;
use actions::Done;
use page::{News, Tab};

#[derive(Deserialize)]
pub struct Address {
    token: String,
    #[serde(default)]
    tab: String,
}

#[derive(Deserialize)]
pub struct After {
    /// The entry that was just made.
    done: Option<usize>,
    #[serde(default)]
    relinked: bool,
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(Address { token, tab }): Path<Address>,
    Query(After { done, relinked }): Query<After>,
) -> Result<Response, Fault> {
    let news = done.map_or(if relinked { News::Relinked } else { News::Nothing }, |entry| {
        News::Entry(EntryNumber(entry))
    });
    app.work(move |app| page::draw(app, &visitor, &token, Tab::named(&tab)?, news)).await
}

/// A change is answered with a redirect, so that reloading the page repeats nothing.
pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(Address { token, tab }): Path<Address>,
    request: Request,
) -> Result<Response, Fault> {
    let tab = Tab::named(&tab)?;
    let (mut typed, _place) = read_form(&app, &token, request).await?;
    app.work(move |app| {
        typed.absorb_upload("table");
        let here = |token: &str| site::path(Role::Organiser, token) + tab.suffix();
        let news = match actions::act(app, &token, &typed) {
            Ok(Done::Written(Written::Entry(entry))) => {
                return Ok(redirect(&format!("{}?done={}", here(&token), entry.0)));
            }
            Ok(Done::Relinked(token)) => return Ok(redirect(&format!("{}?relinked=true", here(&token)))),
            Ok(Done::Deleted) => return Ok(redirect("/")),
            Ok(Done::Written(Written::Unchanged(change))) => News::Unchanged(change),
            Err(fault) => News::Refused(typed, fault),
        };
        page::draw(app, &visitor, &token, tab, news)
    })
    .await
}

/// The link is checked before the body is read, and again when the form is acted on.
pub(super) async fn read_form<'a>(
    app: &'a Arc<App>,
    token: &str,
    request: Request,
) -> Result<(Typed, Place<'a>), Fault> {
    let token = token.to_owned();
    app.work(move |app| app.open(Role::Organiser, &token)).await?;
    app.read_form(request).await
}

pub(super) fn redirect(path: &str) -> Response {
    Redirect::to(path).into_response()
}
