//! A person's own predictions and answers: the parts of their page that show them, and the form that saves them.

mod boxes;
mod closed;
mod edits;
mod open;
mod save;
mod sheet;

use std::sync::Arc;

use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use serde::Deserialize;
use serde_json::json;

pub use closed::{ClosedPart, scored};
pub use edits::SlotEdit;
pub use open::OpenPart;
pub use save::{PartsSaved, PartsSent, Refused};
pub use sheet::OwnSheet;

use crate::draw::PlayerId;
use crate::pool::Pool;
use crate::pool::cup::RoundId;
use crate::store::Role;
use crate::web::forms::data::FormData;
use crate::web::hosting::site;
use crate::web::http::middleware;
use crate::web::http::person::Person;
use crate::web::layout::live::Deed;
use crate::web::mine::{self, OwnNews};
use crate::web::{App, Fault, Visitor};

const JSON: &str = "application/json";
/// Room for a whole season in one round.
const FORM_BYTES: usize = 256 << 10;

/// Which seat and which round an address asks for.
#[derive(Clone, Default, Deserialize)]
pub struct SlotSelection {
    /// None for a first seat, whose address then outlasts a new name.
    seat: Option<String>,
    /// From 1. None for the rounds that close soonest.
    round: Option<usize>,
}

impl SlotSelection {
    /// Someone else's seat is as unknown as one that does not exist.
    fn seat(&self, person: &Person) -> Option<PlayerId> {
        let Some(name) = &self.seat else { return person.seat };
        person.seats().into_iter().find(|seat| **person.shared.player(*seat) == **name)
    }

    fn round(&self, pool: &Pool) -> Option<RoundId> {
        pool.agenda().round_ids().find(|id| Some(id.0 + 1) == self.round)
    }

    /// Without whatever the pool no longer has.
    pub fn checked(&self, person: &Person) -> Self {
        Self {
            seat: self.seat(person).and(self.seat.clone()),
            round: self.round(&person.shared).and(self.round),
        }
    }

    pub fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.seat.iter().map(|seat| ("seat", seat)));
        query.extend_pairs(self.round.iter().map(|round| ("round", round.to_string())));
        query.finish()
    }

    fn at(&self, path: &str) -> String {
        format!("{path}?{}", self.query()).trim_end_matches('?').to_owned()
    }
}

/// The script asks for JSON, so that the page stays where it is whatever becomes of the request.
fn wants_json(headers: &HeaderMap) -> bool {
    middleware::accepted(headers, "accept").next() == Some(JSON)
}

/// The connection is closed, or a crowd that saves before a kick-off would hold all of the server's.
fn reply(sheet: &OwnSheet, refused: &[Refused]) -> Response {
    let state = json!({ "now": sheet.read_at.as_millisecond(), "saved": sheet.values(), "refused": refused });
    ([(header::CONTENT_TYPE, JSON), (header::CONNECTION, "close")], state.to_string()).into_response()
}

/// What is saved, for a page that comes back into view.
async fn show(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    Query(selection): Query<SlotSelection>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        if !wants_json(&headers) {
            return Ok(Redirect::to(&selection.at(&site::path(Role::Person, &token))).into_response());
        }
        let seat = selection.seat(&person).ok_or(Fault::NoSuchPage)?;
        Ok(reply(&OwnSheet::whole(&app.reader(), &person, seat)?, &[]))
    })
    .await
}

async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    Query(selection): Query<SlotSelection>,
    request: Request,
) -> Result<Response, Fault> {
    let (wants_json, known) = (wants_json(request.headers()), token.clone());
    app.glance(move |app| app.open(Role::Person, &known)).await?;
    let typed = FormData::read(request, FORM_BYTES).await?;
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let seat = selection.seat(&person).ok_or(Fault::NoSuchPage)?;
        let (sheet, refused) = save::save(app, &person, seat, &edits::of(typed), visitor.language)?;
        if wants_json {
            return Ok(reply(&sheet, &refused));
        }
        if !refused.is_empty() {
            return mine::draw(app, &visitor, &token, &selection, OwnNews::PartlySaved(refused));
        }
        let (path, news) = (site::path(Role::Person, &token), app.banners.leave(&token, Deed::Predicted));
        let address = format!("{path}{news}&{}", selection.query());
        Ok(Redirect::to(address.trim_end_matches('&')).into_response())
    })
    .await
}

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/m/{token}/predict", get(show).post(submit))
}
