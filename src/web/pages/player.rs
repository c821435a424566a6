//! One player's place, hand, points and money.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::pieces::{Chart, OwnCard, PlayerTable};
use super::scene::{self, Scene};
use crate::draw::PlayerId;
use crate::pool::cup::RoundId;
use crate::report::Rounds;
use crate::report::Standing;
use crate::report::timeline::Timeline;
use crate::web::games::forms_of;
use crate::web::games::predictions::public::statement::Statement;
use crate::web::layout::frame::{Frame, respond};
use crate::web::{App, Fault, Visitor};

#[derive(Template)]
#[template(path = "pool/player.html")]
struct PlayerPage<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    row: &'a Standing<'a>,
    own: OwnCard<'a>,
    /// The markup that the game has for what this player chose.
    choices: Option<String>,
    statement: Option<Statement<'a>>,
    /// The players just above and below, with this one.
    around: PlayerTable<'a>,
    chart: Option<Chart>,
}

/// The chart has so many leaders beside this player.
const LEADERS: usize = 3;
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
        let round =
            number.map(|it| Rounds::of(scene.view).numbered(it).ok_or(Fault::NoSuchPage)).transpose()?;
        scene.view.pool.need_dealt()?;
        match scene.view.pool.find_player(&visitor.window.sought) {
            Ok(id) => page(&frame, scene, id, round),
            Err(_) => Ok(Redirect::to(&scene.at(&format!("/table?{}", frame.query))).into_response()),
        }
    })
}

fn page(frame: &Frame, scene: &Scene, id: PlayerId, round: Option<RoundId>) -> Result<Response, Fault> {
    let table = &scene.table;
    let at = table.iter().position(|row| row.seats().any(|seat| seat == id)).ok_or(Fault::NoSuchPage)?;
    let (row, around) =
        (&table[at], &table[at.saturating_sub(NEIGHBOURS)..table.len().min(at + NEIGHBOURS + 1)]);
    let charted: Vec<&Standing> = table.iter().take(LEADERS).chain((at >= LEADERS).then_some(row)).collect();
    let page = PlayerPage {
        frame,
        scene,
        row,
        own: OwnCard::new(frame, scene, row),
        choices: forms_of(scene.view.pool).closed_choices(scene.view, id),
        statement: scene.view.pool.has_agenda().then(|| Statement::new(frame, scene, id, round)),
        around: PlayerTable::new(frame, scene, around),
        chart: Timeline::of(scene.view).map(|timeline| Chart::of_places(scene, &timeline, &charted)),
    };
    Ok(respond(StatusCode::OK, &page))
}
