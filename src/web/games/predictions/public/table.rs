//! A table other than today's: a round's, the season's after a round, or a what-if's.

use askama::Template;

use crate::pool::cup::RoundId;
use crate::report::games::rounds::RoundRow;
use crate::report::table::moved;
use crate::web::layout::frame::Frame;
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::pages::scene::Scene;

#[derive(Template)]
#[template(path = "predictions/public/table.html")]
pub struct RankedTable<'a> {
    frame: &'a Frame,
    /// The heading over the points that were added, where the table is compared with another.
    added: Option<String>,
    pub rows: Paged<RankedTableRow>,
}

pub struct RankedTableRow {
    standing: RoundRow,
    link: Option<String>,
    moved: String,
    /// A prize, or a prediction.
    note: String,
}

impl<'a> RankedTable<'a> {
    /// Each row leads to its player's points in `round`.
    pub fn new(
        (frame, scene): (&'a Frame, &Scene),
        round: Option<RoundId>,
        rows: Paged<RoundRow>,
        added: Option<String>,
        note: impl Fn(&RoundRow) -> String,
    ) -> Self {
        let rows = rows.map(|standing| RankedTableRow {
            link: scene.reasons_link(&standing.player, round),
            moved: moved(standing.gained),
            note: note(&standing),
            standing,
        });
        Self { frame, added, rows }
    }
}

/// A player's whole name finds only them, so that a phone can ask for its reader's row.
pub fn sought(mut rows: Vec<RoundRow>, window: &Pagination) -> Vec<RoundRow> {
    let is_named = |row: &RoundRow| *row.player == *window.sought;
    match rows.iter().any(is_named) {
        true => rows.retain(is_named),
        false => rows.retain(|row| window.wants(&row.player)),
    }
    rows
}
