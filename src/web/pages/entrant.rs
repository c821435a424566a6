//! One entrant: what they have scored, and who holds them.

use std::collections::HashSet;
use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;

use super::pieces::PlayerTable;
use super::scene::{self, Scene};
use crate::draw::{Entrant, EntrantId};
use crate::pool::rules::Points;
use crate::report::Credits;
use crate::report::Standing;
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::{App, Fault, Visitor};
use crate::words::say;

#[derive(Template)]
#[template(path = "pool/entrant.html")]
struct EntrantPage<'a> {
    frame: Frame,
    scene: &'a Scene<'a>,
    window: &'a Pagination,
    entrant: &'a Entrant,
    out: bool,
    scores: Vec<(String, Points)>,
    total: Points,
    held_by: String,
    holders: Paged<Standing<'a>>,
}

impl EntrantPage<'_> {
    fn table(&self) -> PlayerTable<'_> {
        PlayerTable::new(&self.frame, self.scene, &self.holders.rows)
    }
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path((token, position)): Path<(String, String)>,
) -> Result<Response, Fault> {
    let id = EntrantId(position.parse().map_err(|_| Fault::NoSuchPage)?);
    app.work(move |app| {
        scene::draw(app, &visitor, &token, &format!("/entrant/{}", id.0), |frame, scene| {
            let (view, pool, window) = (scene.view, scene.view.pool, &visitor.window);
            scene.need_hands()?;
            let entrant = pool.happened.lineup.entrants.get(id.0).ok_or(Fault::NoSuchPage)?;
            let (ids, scores) = (
                pool.state().holders(id).iter().collect::<HashSet<_>>(),
                Credits::of(view).entrant_scores(id),
            );
            let is_shown =
                |row: &&Standing| row.seats().any(|seat| ids.contains(&seat)) && window.wants(row.player);
            let page = EntrantPage {
                frame,
                scene,
                window,
                entrant,
                out: pool.happened.lineup.is_out(id),
                total: scores.iter().map(|(_, points)| *points).sum(),
                scores,
                held_by: say!(
                    view.language,
                    "web-held-by",
                    count = ids.len(),
                    players = pool.players().len()
                ),
                holders: window.cut(scene.table.iter().filter(is_shown).cloned()),
            };
            Ok(respond(StatusCode::OK, &page))
        })
    })
    .await
}
