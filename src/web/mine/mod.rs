//! A person's own page, and the forms on it. It is drawn afresh for every request.

mod actions;
mod dues;
mod page;

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Query, Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;

use super::live::{self, Deed, Live};
use super::pages::home::LEFT;
use super::person::Person;
use super::remembered::LIST_PATH;
use super::stale::Written;
use super::typed::Typed;
use super::{App, Fault, Visitor, site};
use crate::pool::EntryNumber;
use crate::store::Role;
use actions::Done;
use dues::Dues;
use page::News;

#[derive(Deserialize)]
pub struct After {
    /// The entry that was just made.
    done: Option<usize>,
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    Query(After { done }): Query<After>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let collect = |entry| Some(News::Done(entry, app.banners.collect(&token, Deed::Entry(entry))?));
        page::draw(app, &visitor, &token, done.map(EntryNumber).and_then(collect).unwrap_or(News::Nothing))
    })
    .await
}

pub async fn stamp(State(app): State<Arc<App>>, Path(token): Path<String>) -> Result<Response, Fault> {
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let players = app.reader().token(person.access.pool, Role::Player)?;
        Ok(live::answer(page::stamp(app, &person, &Dues::of(app, &person)?, &players)))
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
    let typed = Typed::read(request, Typed::SMALL).await;
    app.work(move |app| {
        let left = || Ok(Redirect::to(&format!("{LIST_PATH}?{LEFT}")).into_response());
        let is_leaving = typed.as_ref().is_ok_and(|typed| typed.text("action") == actions::LEAVE);
        let person = match Person::open(app, &token) {
            // The first of two taps has already ended the link.
            Err(Fault::NoSuchPage) if is_leaving && app.store().person(&token)?.is_some() => return left(),
            person => person?,
        };
        let typed = typed?;
        if typed.goes_back() {
            return page::draw(app, &visitor, &token, News::Unsent(typed, None));
        }
        let announce = |entry, remarks| {
            let news = app.banners.leave_with(&token, Deed::Entry(entry), remarks);
            Ok(Redirect::to(&(site::path(Role::Person, &token) + &news)).into_response())
        };
        match actions::act(app, &person, &token, &typed, visitor.language) {
            Ok(Done::Written(Written::Entry(_))) if is_leaving => left(),
            Ok(Done::Written(Written::Entry(entry))) => announce(entry, Vec::new()),
            Ok(Done::Written(Written::Unchanged(_))) => {
                Ok(Redirect::to(&site::path(Role::Person, &token)).into_response())
            }
            Ok(Done::Written(Written::Asked(question))) => {
                Ok(question.page(visitor.language, Live::new(Role::Person, &token, "", None), typed))
            }
            Ok(Done::Unrecorded(remark)) => announce(person.pool.next_entry(), vec![remark]),
            Err(fault) => page::draw(app, &visitor, &token, News::Unsent(typed, Some(fault))),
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
        let mut codes = dues.to_pay.iter().filter_map(|line| line.bank_code(&person.pool));
        let code = codes.find(|code| code.name(&token) == name).ok_or(Fault::NoSuchPage)?;
        let code =
            QrCode::with_error_correction_level(code.0, EcLevel::M).map_err(|_| Fault::ServerFailed)?;
        Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
    })
    .await
}
