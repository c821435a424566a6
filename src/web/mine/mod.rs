//! A person's own page, and the forms on it. It is drawn afresh for every request.

mod actions;
mod dues;
mod notices;
mod page;

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Query, Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;

use super::http::cookies::LIST_PATH;
use super::http::person::Person;
use super::layout::live;
use super::layout::live::{Deed, Live};
use super::pages::home::LEFT;

use super::forms::data::FormData;
use super::forms::question;
use super::games::predictions::own::SlotSelection;
use super::hosting::site;
use super::{App, Fault, Visitor};
use crate::pool::EntryNumber;
use crate::store::Role;

use dues::Dues;
pub use page::{OwnNews, draw};

#[derive(Deserialize)]
pub struct AfterOwnChange {
    /// The entry that was just made.
    done: Option<usize>,
    /// Predictions were just saved.
    saved: Option<String>,
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    Query(AfterOwnChange { done, saved }): Query<AfterOwnChange>,
    Query(selection): Query<SlotSelection>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let collect = |entry| app.banners.collect(&token, Deed::Entry(entry)).map(|_| OwnNews::Done(entry));
        let saved = saved.and_then(|_| app.banners.collect(&token, Deed::Predicted)).map(|_| OwnNews::Saved);
        let news = done.map(EntryNumber).and_then(collect).or(saved).unwrap_or(OwnNews::Nothing);
        draw(app, &visitor, &token, &selection, news)
    })
    .await
}

pub async fn stamp(State(app): State<Arc<App>>, Path(token): Path<String>) -> Result<Response, Fault> {
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let players = app.reader().token(person.access.pool, Role::Player)?;
        Ok(live::answer(page::stamp(app, &person, &players)))
    })
    .await
}

/// A change is answered with a redirect, so that reloading the page repeats nothing.
pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Response, Fault> {
    let typed = FormData::read(request, FormData::SMALL).await;
    app.work(move |app| {
        let left = || Ok(Redirect::to(&format!("{LIST_PATH}?{LEFT}")).into_response());
        let is_leaving = typed.as_ref().is_ok_and(|typed| typed.text("action") == actions::LEAVE);
        let person = match Person::open(app, &token) {
            // The first of two taps has already ended the link.
            Err(Fault::NoSuchPage) if is_leaving && app.reader().person(&token)?.is_some() => return left(),
            person => person?,
        };
        let typed = typed?;
        if typed.goes_back() {
            return draw(app, &visitor, &token, &SlotSelection::default(), OwnNews::Unsent(typed, None));
        }
        match actions::act(app, &person, &typed, visitor.language) {
            Ok(change) if person.viewer.member(&change.after).is_none() => left(),
            Ok(change) => {
                let news = change.entry().map(|entry| app.banners.leave(&token, Deed::Entry(entry.number)));
                Ok(Redirect::to(&(site::path(Role::Person, &token) + &news.unwrap_or_default()))
                    .into_response())
            }
            Err(Fault::Unconfirmed { question }) => Ok(question::page(
                &question,
                visitor.language,
                Live::new(Role::Person, &token, "", None),
                typed,
                None,
            )),
            Err(fault) => {
                draw(app, &visitor, &token, &SlotSelection::default(), OwnNews::Unsent(typed, Some(fault)))
            }
        }
    })
    .await
}

/// The code for one of this person's present debts. Its name follows from all that it holds, so an old
/// page never gets a code for another amount than it shows.
pub async fn bank_code(
    State(app): State<Arc<App>>,
    Path((token, name)): Path<(String, String)>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let dues = Dues::of(app, &person)?;
        let mut codes = dues.to_pay.iter().filter_map(|line| line.bank_code(&person.shared));
        let code = codes.find(|code| code.name(&token) == name).ok_or(Fault::NoSuchPage)?;
        let code =
            QrCode::with_error_correction_level(code.0, EcLevel::M).map_err(|_| Fault::ServerFailed)?;
        Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
    })
    .await
}
