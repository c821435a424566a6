//! A person's own picks: choosing them, and checking them after the close. Nothing here is cached,
//! and nothing reads a squad but through a [`Seat`].

mod choice;
mod list;
mod page;
pub mod proof;
mod save;

use std::io::Write;
use std::sync::{Arc, LazyLock};

use axum::Extension;
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::live::Live;
use super::person::Person;
use super::{App, Fault, Visitor, assets, guard, site};
use crate::draw::{PlayerId, sha256};
use crate::name::Name;
use crate::pool::Pool;
use crate::pool::rules::Picks;
use crate::store::Role;
use choice::Choice;
use list::List;
use page::Attempt;

const HTML: &str = "text/html; charset=utf-8";
const JSON: &str = "application/json";

/// Changes with the script and the style sheet that only these pages load.
static VERSION: LazyLock<String> =
    LazyLock::new(|| sha256([assets::PICKING_STYLE, assets::PICKING_SCRIPT].concat())[..12].to_owned());

#[derive(Deserialize)]
pub struct Asked {
    seat: Option<String>,
    /// The revision that the page has.
    since: Option<u32>,
}

/// One of the seats of a link's own person, in a pool of picks.
struct Seat<'a> {
    token: &'a str,
    person: &'a Person,
    pool: &'a Pool,
    picks: &'a Picks,
    id: PlayerId,
}

impl<'a> Seat<'a> {
    /// Someone else's seat is as unknown as one that does not exist.
    fn of(person: &'a Person, token: &'a str, name: Option<&str>) -> Result<Self, Fault> {
        let pool = &person.pool;
        let is_meant = |id: &PlayerId| name.is_none_or(|name| **pool.player(*id) == *name);
        let id = pool.seats(person.id).into_iter().find(is_meant).ok_or(Fault::NoSuchPage)?;
        Ok(Self { token, person, pool, picks: pool.need_picks()?, id })
    }

    /// With this one.
    fn siblings(&self) -> Vec<Self> {
        self.pool.seats(self.person.id).into_iter().map(|id| Self { id, ..*self }).collect()
    }

    fn name(&self) -> &'a Name {
        self.pool.player(self.id)
    }

    fn link(&self) -> String {
        site::path(Role::Person, self.token)
    }

    /// Empty for a first seat, whose address then outlasts a new name.
    fn query(&self) -> String {
        let escaped = |byte: u8| match byte.is_ascii_alphanumeric() {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        match self.id == self.person.id {
            true => String::new(),
            false => format!("seat={}", self.name().bytes().map(escaped).collect::<String>()),
        }
    }

    fn live(&self) -> Live {
        let query = self.query();
        let mark = if query.is_empty() { "" } else { "?" };
        Live::new(Role::Person, self.token, &format!("/pick{mark}{query}"), None)
    }

    /// Under which a browser keeps things for this link and seat. It gives away neither.
    fn shelf(&self) -> String {
        let which = self.name().strip_prefix(&**self.pool.player(self.person.id)).unwrap_or(self.name());
        format!("picks {}", &sha256(format!("{}\n{which}", self.token))[..32])
    }
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    Query(asked): Query<Asked>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        Ok(packed(&headers, HTML, page::draw(&seat, &List::new(seat.pool), None, language)))
    })
    .await
}

/// What an open page needs to stay true. The connection is closed, as a stamp's is.
pub async fn state(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    Query(asked): Query<Asked>,
) -> Result<Response, Fault> {
    let answer = app.work(move |app| {
        let (access, _) = app.store().person(&token)?.ok_or(Fault::NoSuchPage)?;
        if asked.since == Some(access.revision) {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        let person = Person::open(app, &token)?;
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        let state = json(&page::State::of(&seat, &List::new(seat.pool)));
        Ok(([(header::CONTENT_TYPE, JSON)], state).into_response())
    });
    Ok(([(header::CONNECTION, "close")], answer.await?).into_response())
}

/// The script asks for JSON, so that the page stays where it is whatever becomes of the request.
pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    Query(asked): Query<Asked>,
    request: Request,
) -> Result<Response, Fault> {
    let (headers, known) = (request.headers().clone(), token.clone());
    app.work(move |app| app.store().person(&known)?.map(drop).ok_or(Fault::NoSuchPage)).await?;
    let typed = app.read_form(request).await?;
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        let list = List::new(seat.pool);
        let choice = Choice::sent(&typed, &list);
        let (stop, after) = match typed.text("step") {
            "back" => (Some(save::Stop::Unasked), None),
            "check" => (Some(save::Stop::Checked), None),
            _ => match save::save(app, &seat, &list, &choice, typed.number("seen")?) {
                Ok(after) => (None, Some(after)),
                Err(stop) => (Some(stop), None),
            },
        };
        let wants_json = guard::accepted(&headers, "accept").next() == Some(JSON);
        if stop.is_none() && !wants_json {
            return Ok(Redirect::to(&seat.live().page).into_response());
        }

        // A refusal may be about something newer than the pool that was read.
        let person = match after {
            Some(pool) => {
                let id = pool.person_with(seat.pool.person_key(person.id)).ok_or(Fault::NoSuchPage)?;
                Person { access: person.access, pool: Arc::new(person.pool.changed_to(pool)), id }
            }
            None => Person::open(app, &token)?,
        };
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        let list = List::new(seat.pool);
        let choice = Choice::sent(&typed, &list);
        let status = stop.as_ref().map_or(StatusCode::OK, save::Stop::status);
        let problems = stop.as_ref().map(|stop| stop.lines(&seat, &choice, language)).unwrap_or_default();
        let answer = if wants_json {
            let answer = serde_json::json!({ "state": page::State::of(&seat, &list), "problems": problems });
            packed(&headers, JSON, json(&answer))
        } else {
            // Only a refusal has told the sender of what they had not seen.
            let seen = typed.number("seen")?.filter(|_| status != StatusCode::CONFLICT);
            let attempt = Attempt { choice, problems, seen };
            packed(&headers, HTML, page::draw(&seat, &list, Some(attempt), language))
        };
        Ok((status, answer).into_response())
    })
    .await
}

/// Safe inside a `<script>` element too.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c")
}

/// A long list makes a long page, and it is read on a phone.
fn packed(headers: &HeaderMap, kind: &'static str, body: String) -> Response {
    let zipped = guard::accepted(headers, "accept-encoding").any(|encoding| encoding == "gzip").then(|| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(body.as_bytes()).and_then(|()| gzip.finish())
    });
    match zipped {
        Some(Ok(bytes)) => {
            ([(header::CONTENT_TYPE, kind), (header::CONTENT_ENCODING, "gzip")], bytes).into_response()
        }
        _ => ([(header::CONTENT_TYPE, kind)], body).into_response(),
    }
}
