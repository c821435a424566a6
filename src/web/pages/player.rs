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
use crate::report::Standing;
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
    /// For a pool that has hands.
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
    app.work(move |app| {
        scene::draw(app, &visitor, &token, "/player", |frame, scene| {
            scene.view.pool.need_dealt()?;
            match scene.view.pool.find_player(&visitor.window.sought) {
                Ok(id) => page(&frame, scene, id),
                Err(_) => Ok(Redirect::to(&scene.at(&format!("/table?{}", frame.query))).into_response()),
            }
        })
    })
    .await
}

fn page(frame: &Frame, scene: &Scene, id: PlayerId) -> Result<Response, Fault> {
    let standings = scene.view.standings();
    let at = standings.iter().position(|row| row.id == id).ok_or(Fault::NoSuchPage)?;
    let around = &standings[at.saturating_sub(NEIGHBOURS)..standings.len().min(at + NEIGHBOURS + 1)];
    let (own, chart) = (PlayerView::new(frame, scene, &standings[at]), Chart::new(scene.view, around));
    Ok(respond(StatusCode::OK, &PlayerPage { frame, scene, own, around, chart }))
}
