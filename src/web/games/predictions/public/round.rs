//! A round's page.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;

use super::RoundLink;
use super::grid::PredictionGrid;
use super::table::{RankedTable, sought};
use crate::money::Amount;
use crate::pool::books::{Award, Contest};
use crate::pool::cup::RoundId;
use crate::report::Rounds;
use crate::report::SlotReports;
use crate::report::games::rounds::RoundRow;
use crate::report::games::slots::SlotReport;
use crate::report::{EventReport, View};
use crate::web::games::forms_of;
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::pagination::Pagination;
use crate::web::pages::scene::{self, Scene};
use crate::web::{App, Fault, Visitor};
use crate::words::say;

#[derive(Template)]
#[template(path = "predictions/public/round.html")]
struct RoundPage<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    window: &'a Pagination,
    round: RoundId,
    name: String,
    previous: Option<RoundLink>,
    next: Option<RoundLink>,
    grid: PredictionGrid<'a>,
    slots: Vec<SlotReport<'a>>,
    /// The round's own table and the season's, once the round has scored.
    tables: Option<(RankedTable<'a>, RankedTable<'a>)>,
    prize: Option<EventReport>,
}

impl<'a> RoundPage<'a> {
    fn new(frame: &'a Frame, scene: &'a Scene<'a>, window: &'a Pagination, id: RoundId) -> Self {
        let round = Some(id);
        let (view, day) = (scene.view, Rounds::of(scene.view).day_of(round));
        let (grid, name) = (PredictionGrid::page(frame, scene, round, window), view.day_name(&day));
        let table = |rows, added, note: &dyn Fn(&RoundRow) -> String| {
            RankedTable::new(
                (frame, scene),
                round,
                window.cut_to(grid.size, sought(rows, window)),
                added,
                note,
            )
        };
        let tables = (grid.is_ranked && !grid.is_empty()).then(|| {
            let own = table(Rounds::of(view).day_table(&day), None, &|row| prize_of(view, id, row));
            (own, table(Rounds::of(view).season_after(id), Some(name.clone()), &|_| String::new()))
        });
        let beside = |step: isize| scene.round_links().into_iter().nth(id.0.checked_add_signed(step)?);
        Self {
            frame,
            scene,
            window,
            round: id,
            name,
            previous: beside(-1),
            next: beside(1),
            grid,
            slots: SlotReports::of(view).in_round(round),
            tables,
            prize: view.day_prize(&day),
        }
    }

    fn is_prize_to_come(&self) -> bool {
        let contest = self.scene.view.books.contest(Contest::Round(self.round));
        contest.is_some_and(|scored| scored.status.is_open())
    }

    /// The matches whose teams are not known yet.
    fn unfilled(&self) -> Option<String> {
        let count = self.scene.view.pool.agenda().round(self.round).unfilled.len();
        (count > 0).then(|| say!(self.frame.language, "grid-unfilled", count = count))
    }
}

fn prize_of(view: &View, round: RoundId, row: &RoundRow) -> String {
    let awards = view.books.contest(Contest::Round(round)).into_iter().flat_map(|scored| &scored.awards);
    let shares = awards.flat_map(Award::shares).filter(|(seat, _)| *seat == row.seat);
    let prize: Amount = shares.map(|(_, amount)| amount).sum();
    if prize.is_positive() { view.money(prize) } else { String::new() }
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path((token, number)): Path<(String, String)>,
) -> Result<Response, Fault> {
    let number: usize = number.parse().map_err(|_| Fault::NoSuchPage)?;
    app.work(move |app| {
        scene::draw(app, &visitor, &token, &format!("/rounds/{number}"), |frame, scene| {
            let round = Rounds::of(scene.view)
                .numbered(number)
                .filter(|_| forms_of(scene.view.pool).has_round_pages());
            let round = round.ok_or(Fault::NoSuchPage)?;
            Ok(respond(StatusCode::OK, &RoundPage::new(&frame, scene, &visitor.window, round)))
        })
    })
    .await
}
