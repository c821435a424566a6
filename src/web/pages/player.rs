//! One player's place, hand, points and money.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::chart::Chart;
use super::scene::{self, Scene};
use crate::draw::PlayerId;
use crate::pool::cup::RoundId;
use crate::report::Standing;
use crate::web::games::predictions::public::statement::Statement;
use crate::web::layout::frame::{Frame, respond};
use crate::web::{App, Fault, Visitor};

/// A part for any page to hold.
#[derive(Template)]
#[template(path = "pool/own.html")]
pub struct PlayerView<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    row: &'a Standing<'a>,
    transfers: Vec<String>,
    /// Whether the hand is still the one in the ticket, for the check to compare.
    is_as_dealt: bool,
}

impl<'a> PlayerView<'a> {
    /// For a pool that is under way.
    pub fn new(frame: &'a Frame, scene: &'a Scene<'a>, row: &'a Standing<'a>) -> Self {
        let view = scene.view;
        let transfers = scene.transfers(&view.pool.settlement(&view.books).transfers, row);
        let transfers = view.lines_to_settle(row.id, &transfers);
        let is_as_dealt = view.first_hands().is_none();
        Self { frame, scene, row, transfers, is_as_dealt }
    }
}

#[derive(Template)]
#[template(path = "pool/player.html")]
struct PlayerPage<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    own: PlayerView<'a>,
    statement: Option<Statement<'a>>,
    /// The players just above and below, with this one.
    around: &'a [Standing<'a>],
    chart: Option<Chart<'a>>,
}

const NEIGHBOURS: usize = 2;

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| draw(app, &visitor, &token, None)).await
}

/// The same page, with the reasons for one round's points.
pub async fn in_round(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path((token, number)): Path<(String, String)>,
) -> Result<Response, Fault> {
    let number = number.parse().map_err(|_| Fault::NoSuchPage)?;
    app.work(move |app| draw(app, &visitor, &token, Some(number))).await
}

fn draw(app: &App, visitor: &Visitor, token: &str, number: Option<usize>) -> Result<Response, Fault> {
    let suffix = number.map_or_else(|| "/player".to_owned(), |number| format!("/player/{number}"));
    scene::draw(app, visitor, token, &suffix, |frame, scene| {
        let round = number.map(|it| scene.view.round_numbered(it).ok_or(Fault::NoSuchPage)).transpose()?;
        scene.view.pool.need_dealt()?;
        match scene.view.pool.find_player(&visitor.window.sought) {
            Ok(id) => page(&frame, scene, id, round),
            Err(_) => Ok(Redirect::to(&scene.at(&format!("/table?{}", frame.query))).into_response()),
        }
    })
}

fn page(frame: &Frame, scene: &Scene, id: PlayerId, round: Option<RoundId>) -> Result<Response, Fault> {
    let standings = scene.view.standings();
    let at = standings.iter().position(|row| row.id == id).ok_or(Fault::NoSuchPage)?;
    let around = &standings[at.saturating_sub(NEIGHBOURS)..standings.len().min(at + NEIGHBOURS + 1)];
    let (own, chart) = (PlayerView::new(frame, scene, &standings[at]), Chart::new(scene.view, around));
    let statement = scene.view.pool.has_agenda().then(|| Statement::new(frame, scene, id, round));
    Ok(respond(StatusCode::OK, &PlayerPage { frame, scene, own, statement, around, chart }))
}
