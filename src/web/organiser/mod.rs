//! The organiser's pages. Each tab shows some forms, and takes them back at its own address.

mod actions;
mod again;
mod forms;
mod long_message;
mod matches;
mod money;
mod page;
mod people;
mod picks;
mod relink;
mod results;

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Query, Request, State};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::live::{Deed, Live};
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
    /// The name that the tab is searched for.
    #[serde(default)]
    who: String,
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(Address { token, tab }): Path<Address>,
    Query(After { done, relinked, who }): Query<After>,
) -> Result<Response, Fault> {
    let relinks = [Role::Organiser, Role::Player, Role::Join].map(Deed::Relinked);
    let relinks = relinks.into_iter().filter(move |_| relinked);
    let mut deeds = done.map(|entry| Deed::Entry(EntryNumber(entry))).into_iter().chain(relinks);
    app.work(move |app| {
        let news = deeds
            .find_map(|deed| Some(News::Done(deed, app.banners.collect(&token, deed)?)))
            .unwrap_or(News::Sought(who));
        page::draw(app, &visitor, &token, Tab::named(&tab)?, news)
    })
    .await
}

/// A change is answered with a redirect, so that reloading the page repeats nothing.
pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(Address { token, tab }): Path<Address>,
    request: Request,
) -> Result<Response, Fault> {
    let tab = Tab::named(&tab)?;
    let here = move |token: &str| site::path(Role::Organiser, token) + tab.suffix();
    let announce =
        move |app: &App, token: &str, deed| redirect(&(here(token) + &app.banners.leave(token, deed)));
    if let Err(fault) = admit(&app, &token).await {
        let Ok(typed) = Typed::read(request, Typed::SMALL).await else { return Err(fault) };
        let resent = move |app: &App| {
            relink::already_replaced(app, &typed)
                .map(|next| announce(app, next, Deed::Relinked(Role::Organiser)))
                .ok_or(fault)
        };
        return app.work(resent).await;
    }
    let mut typed = app.read_form(request).await?;
    app.work(move |app| {
        typed.absorb_upload("table");
        typed.absorb_choice();
        if typed.goes_back() {
            return page::draw(app, &visitor, &token, tab, News::Unsent(typed, None));
        }
        let news = match actions::act(app, &visitor, &token, &mut typed) {
            // A redirect would leave the picks waiting for whoever asks first.
            Ok(Done::Written(Written::Entry(entry), remarks)) if picks::are_in(&typed) => {
                News::Done(Deed::Entry(entry), remarks)
            }
            Ok(Done::Written(Written::Entry(entry), remarks)) => {
                return Ok(redirect(
                    &(here(&token) + &app.banners.leave_with(&token, Deed::Entry(entry), remarks)),
                ));
            }
            Ok(Done::Written(Written::Asked(question), _)) => {
                let live = Live::new(Role::Organiser, &token, tab.suffix(), None);
                return Ok(question.page(visitor.language, live, typed));
            }
            Ok(Done::Relinked(role, token)) => return Ok(announce(app, &token, Deed::Relinked(role))),
            Ok(Done::Started(token)) => {
                return Ok(redirect(&(site::path(Role::Organiser, &token) + Tab::People.suffix())));
            }
            Ok(Done::Noted(note, link)) => News::Noted(note, link),
            Ok(Done::Deleted) => return Ok(redirect("/")),
            Ok(Done::Written(Written::Unchanged(change), remarks)) => News::Unchanged(change, remarks),
            Ok(Done::Turned) => News::Unsent(typed, None),
            Err(fault) => News::Unsent(typed, Some(fault)),
        };
        page::draw(app, &visitor, &token, tab, news)
    })
    .await
}

/// The link is checked before the body is read, and again when the form is acted on.
pub(super) async fn admit(app: &Arc<App>, token: &str) -> Result<(), Fault> {
    let token = token.to_owned();
    app.work(move |app| app.open(Role::Organiser, &token).map(drop)).await
}

pub(super) fn redirect(path: &str) -> Response {
    Redirect::to(path).into_response()
}
