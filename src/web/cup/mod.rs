//! A cup's matches under the players' link: calendars of them and of the deadlines.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use super::hosting::site;
use super::layout::frame::{Frame, respond};
use super::layout::pagination::Pagination;
use super::pages::scene::{self, Scene};
use super::{App, Fault, Visitor};
use crate::draw::PlayerId;
use crate::pool::Pool;
use crate::report::View;
use crate::store::Role;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/p/{token}/calendar", get(offer))
        .route("/p/{token}/matches.ics", get(calendar))
        .route("/p/{token}/deadlines.ics", get(deadlines))
}

#[derive(Template)]
#[template(path = "cup/calendar.html")]
struct CalendarPage<'a> {
    frame: Frame,
    scene: &'a Scene<'a>,
    /// Whose teams' matches they are, if not everyone's.
    person: Option<PlayerId>,
    /// For a calendar that follows the fixtures by itself. It cannot reach a server on the reader's own computer.
    subscription: Option<Subscription>,
}

/// One calendar, as each kind of app takes it. Android has nothing that opens a `webcal` link.
struct Subscription {
    address: String,
    webcal: String,
    google: String,
}

impl Subscription {
    fn to(address: String) -> Option<Self> {
        let webcal = format!("webcal://{}", address.split_once("://")?.1);
        // Google takes an `https` address here for an account's name.
        let calendar: String = form_urlencoded::byte_serialize(webcal.as_bytes()).collect();
        Some(Self {
            address,
            webcal,
            google: format!("https://calendar.google.com/calendar/render?cid={calendar}"),
        })
    }
}

pub fn person(pool: &Pool, window: &Pagination) -> Result<Option<PlayerId>, Fault> {
    // Where nobody holds a team, every match is everyone's.
    let sought = Some(&window.sought).filter(|sought| !sought.is_empty() && !pool.starts_at_once());
    Ok(sought.map(|name| pool.find_player(name)).transpose()?)
}

async fn offer(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        scene::draw(app, &visitor, &token, "/calendar", |frame, scene| {
            let (site, person) = (&visitor.site, person(scene.view.pool, &visitor.window)?);
            let address = (!site.is_loopback()).then(|| format!("{site}{}", scene.calendar_file(person)));
            let subscription = address.and_then(Subscription::to);
            Ok(respond(StatusCode::OK, &CalendarPage { frame, scene, person, subscription }))
        })
    })
    .await
}

async fn calendar(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let pool = app.snapshot(app.open(Role::Player, &token)?)?;
        let text = View::new(&pool, visitor.language).calendar(person(&pool, &visitor.window)?);
        Ok(calendar_file(&pool, text))
    })
    .await
}

async fn deadlines(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let pool = app.snapshot(app.open(Role::Player, &token)?)?;
        Ok(calendar_file(&pool, View::new(&pool, visitor.language).deadline_calendar()))
    })
    .await
}

fn calendar_file(pool: &Pool, text: String) -> Response {
    let name = format!("attachment; filename=\"{}.ics\"", site::slug(&pool.setup.title));
    let kind = "text/calendar; charset=utf-8".to_owned();
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, name)], text).into_response()
}

impl Scene<'_> {
    fn of_person(&self, suffix: &str, person: Option<PlayerId>) -> String {
        let query = person.map(|id| format!("?{}", Pagination::seeking(self.view.pool.player(id)).query()));
        self.at(suffix) + &query.unwrap_or_default()
    }

    pub fn matches_link(&self, person: Option<PlayerId>) -> String {
        self.of_person("/matches", person)
    }

    pub fn calendar_link(&self, person: Option<PlayerId>) -> String {
        self.of_person("/calendar", person)
    }

    /// A calendar fetches with no language of its own.
    fn calendar_file(&self, person: Option<PlayerId>) -> String {
        let and = if person.is_some() { '&' } else { '?' };
        format!("{}{and}lang={}", self.of_person("/matches.ics", person), self.view.language.code())
    }

    pub fn has_dates(&self) -> bool {
        self.view.pool.happened.cup.games().any(|game| !game.is_over() && game.kick_off.is_some())
    }
}
