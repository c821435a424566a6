//! "If it ends 2-1". The scores are endless, so the page is never cached, and waits its turn as any other does.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, RawQuery, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::table::{RankedTable, sought};
use crate::games::predictions::Forecast;
use crate::name::excerpt;
use crate::pool::{ChoiceError, Refusal};
use crate::report::Rounds;
use crate::report::SlotReports;
use crate::report::games::slots::SlotReport;
use crate::report::games::what_if::{WhatIf, what_if};
use crate::store::Role;
use crate::web::hosting::site;
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::pagination::Pagination;
use crate::web::pages::scene::{self, Scene};
use crate::web::{App, Fault, Visitor};
use crate::words::say;

#[derive(Template)]
#[template(path = "predictions/public/what-if.html")]
struct WhatIfPage<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    window: &'a Pagination,
    slot: SlotReport<'a>,
    supposed: &'a WhatIf,
    table: RankedTable<'a>,
    round_link: String,
    round_name: String,
}

fn read_score(text: &str) -> Result<[u8; 2], Fault> {
    match Forecast::score(text) {
        Some(Forecast::Score(score)) => Ok(score),
        _ => Err(Refusal::from(ChoiceError::BadScore { text: excerpt(text) }).into()),
    }
}

fn suffix(number: u32, score: [u8; 2]) -> String {
    format!("/if/{number}/{}", Forecast::Score(score))
}

/// Turns the form's boxes into an address, whose query is then free for a search and a page.
pub async fn ask(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<Response, Fault> {
    let query = query.unwrap_or_default();
    let [number, home, away] = ["match", "home", "away"].map(|key| {
        let given = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == key);
        given.map(|(_, value)| value.into_owned()).unwrap_or_default()
    });
    app.glance(move |app| {
        app.open(Role::Player, &token)?;
        let number = number.parse().map_err(|_| Fault::NoSuchPage)?;
        let page = suffix(number, read_score(&format!("{home}-{away}"))?);
        Ok(Redirect::to(&(site::path(Role::Player, &token) + &page)).into_response())
    })
    .await
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path((token, number, score)): Path<(String, String, String)>,
) -> Result<Response, Fault> {
    let number = number.parse().map_err(|_| Fault::NoSuchPage)?;
    let score = read_score(&score).map_err(|_| Fault::NoSuchPage)?;
    app.work(move |app| {
        scene::draw(app, &visitor, &token, &suffix(number, score), |frame, scene| {
            let (view, window) = (scene.view, &visitor.window);
            let slot =
                SlotReports::of(view).all().find(|slot| slot.number().is_some_and(|own| own.0 == number));
            let slot = slot.ok_or(Fault::NoSuchPage)?;
            let (round, round_link) = (slot.timed.round, scene.round_link(slot.timed.round));
            // A link from the chat outlives the match, whose round then has the real table.
            let Some(supposed) = &what_if(view, slot.timed, score) else {
                return Ok(Redirect::to(&round_link).into_response());
            };
            let rows = window.cut(sought(supposed.rows.clone(), window));
            let added = Some(say!(view.language, "what-if-this-match"));
            let table = RankedTable::new((&frame, scene), round, rows, added, |row| {
                supposed.prediction_of(view, row)
            });
            let round_name = view.day_name(&Rounds::of(view).day_of(round));
            let page =
                WhatIfPage { frame: &frame, scene, window, slot, supposed, table, round_link, round_name };
            Ok(respond(StatusCode::OK, &page))
        })
    })
    .await
}
