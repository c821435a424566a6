//! A person's own picks: choosing them, and checking them after the close. Nothing here is cached,
//! and nothing reads a squad but through a [`Seat`].

mod choice;
pub mod desk;
mod list;
mod page;
pub mod proof;
mod save;

use std::sync::{Arc, LazyLock};

use axum::Extension;
use axum::Router;
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::{Deserialize, Serialize};

use crate::draw::{PlayerId, sha256};
use crate::games::squads;
use crate::games::squads::Picks;
use crate::name::Name;
use crate::pool::Pool;
use crate::store::Role;
use crate::system;
use crate::web::hosting::site;
use crate::web::http::compressed::Precompressed;
use crate::web::http::cookies::CookieWriter;
use crate::web::http::person::Person;
use crate::web::http::{cookies, middleware};
use crate::web::layout::assets;
use crate::web::layout::live::Live;
use crate::web::{App, Fault, Visitor};
use choice::PickedEntrant;
use list::PickList;
use page::PickAttempt;

const HTML: &str = "text/html; charset=utf-8";
const JSON: &str = "application/json";

/// Changes with the script and the style sheet that only these pages load.
static VERSION: LazyLock<String> =
    LazyLock::new(|| sha256([assets::PICKING_STYLE, assets::PICKING_SCRIPT].concat())[..12].to_owned());

#[derive(Deserialize)]
pub struct AskedPicks {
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
        let pool = person.pool();
        let is_meant = |id: &PlayerId| name.is_none_or(|name| **pool.player(*id) == *name);
        let id = person.seats().into_iter().find(is_meant).ok_or(Fault::NoSuchPage)?;
        Ok(Self { token, person, pool, picks: squads::rules_of(pool)?, id })
    }

    /// With this one.
    fn siblings(&self) -> Vec<Self> {
        self.person.seats().into_iter().map(|id| Self { id, ..*self }).collect()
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
        match Some(self.id) == self.person.seat {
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
        let which = self.name().strip_prefix(&*self.person.name).unwrap_or(self.name());
        format!("picks {}", &sha256(format!("{}\n{which}", self.token))[..32])
    }
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    Query(asked): Query<AskedPicks>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        if person.seat.is_none() {
            return Ok(Redirect::to(&site::path(Role::Person, &token)).into_response());
        }
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        let page = page::draw(&seat, &PickList::new(seat.pool, language), None, language);
        let mut response = Precompressed::text(&page)?.answer(HTML, &headers);
        if person.has_handed_link() && cookies::browser_secret(&headers).is_none() {
            CookieWriter(&mut response).hold_browser_secret(&system::random_hex::<16>()?);
        }
        Ok(response)
    })
    .await
}

/// What an open page needs to stay true. The connection is closed, as a stamp's is.
pub async fn state(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<AskedPicks>,
) -> Result<Response, Fault> {
    let answer = app.work(move |app| {
        let (access, _) = app.reader().person(&token)?.ok_or(Fault::NoSuchPage)?;
        if asked.since == Some(access.revision) {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        let person = Person::open(app, &token)?;
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        let state = json(&page::State::of(&seat, &PickList::new(seat.pool, language)));
        Ok(([(header::CONTENT_TYPE, JSON)], state).into_response())
    });
    Ok(([(header::CONNECTION, "close")], answer.await?).into_response())
}

/// The script asks for JSON, so that the page stays where it is whatever becomes of the request.
pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    Query(asked): Query<AskedPicks>,
    request: Request,
) -> Result<Response, Fault> {
    let (headers, known) = (request.headers().clone(), token.clone());
    app.glance(move |app| app.open(Role::Person, &known)).await?;
    let typed = app.read_form(request).await?;
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        let list = PickList::new(seat.pool, language);
        let choice = PickedEntrant::sent(&typed, &list);
        let (stop, after) = match typed.text("step") {
            "back" => (Some(save::PicksStopped::Unasked), None),
            "check" => (Some(save::PicksStopped::Checked), None),
            _ => match save::save(app, &seat, &list, &choice, typed.seen()?, language) {
                Ok(after) => (None, Some(after)),
                Err(stop) => (Some(stop), None),
            },
        };
        let wants_json = middleware::accepted(&headers, "accept").next() == Some(JSON);
        if stop.is_none() && !wants_json {
            return Ok(Redirect::to(&seat.live().page).into_response());
        }

        // A refusal may be about something newer than the pool that was read.
        let person = match after {
            Some(pool) => person.after(pool)?,
            None => Person::open(app, &token)?,
        };
        let seat = Seat::of(&person, &token, asked.seat.as_deref())?;
        let list = PickList::new(seat.pool, language);
        let choice = PickedEntrant::sent(&typed, &list);
        let status = stop.as_ref().map_or(StatusCode::OK, save::PicksStopped::status);
        let problems = stop.as_ref().map(|stop| stop.lines(&seat, &choice, language)).unwrap_or_default();
        let answer = if wants_json {
            let answer = serde_json::json!({ "state": page::State::of(&seat, &list), "problems": problems });
            Precompressed::text(&json(&answer))?.answer(JSON, &headers)
        } else {
            // Only a refusal has told the sender of what they had not seen.
            let seen = typed.number("seen")?.filter(|_| status != StatusCode::CONFLICT);
            let attempt = PickAttempt { choice, problems, seen };
            Precompressed::text(&page::draw(&seat, &list, Some(attempt), language))?.answer(HTML, &headers)
        };
        Ok((status, answer).into_response())
    })
    .await
}

/// Safe inside a `<script>` element too.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c")
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/m/{token}/pick", get(show).post(submit))
        .route("/m/{token}/pick/state", get(state))
        .route("/m/{token}/proof", get(proof::show))
        .route("/m/{token}/proof/ticket.txt", get(proof::ticket))
}
