//! The grid of players by matches, or by questions. It has a column only for what has closed.

use askama::Template;

use super::table::sought;
use crate::pool::cup::RoundId;
use crate::report::Rounds;
use crate::report::SlotReports;
use crate::report::games::rounds::RoundRow;
use crate::report::games::slots::{Grade, Judged, SlotReport};
use crate::web::layout::frame::Frame;
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::pages::scene::Scene;

/// The most players on one page of a round, and about the most predictions.
const PLAYERS: usize = 50;
const CELLS: usize = 1000;

#[derive(Template)]
#[template(path = "predictions/public/grid.html")]
pub struct PredictionGrid<'a> {
    frame: &'a Frame,
    round: Option<RoundId>,
    caption: String,
    pub columns: Vec<SlotReport<'a>>,
    pub rows: Paged<GridRow>,
    /// Whether anything in it has scored, so that its order means something.
    pub is_ranked: bool,
    /// The players on a page.
    pub size: usize,
    key: Vec<(Grade, String)>,
}

pub struct GridRow {
    standing: RoundRow,
    link: Option<String>,
}

impl<'a> PredictionGrid<'a> {
    /// One page of a round's players, or with no round of the questions'.
    pub fn page(frame: &'a Frame, scene: &'a Scene<'a>, round: Option<RoundId>, window: &Pagination) -> Self {
        Self::new(frame, scene, round, window, |width| (CELLS / width).clamp(2, PLAYERS))
    }

    pub fn top(frame: &'a Frame, scene: &'a Scene<'a>, round: Option<RoundId>, players: usize) -> Self {
        let fits = |width: usize| if frame.standalone { players } else { (CELLS / width).clamp(2, players) };
        Self::new(frame, scene, round, &Pagination::default(), fits)
    }

    /// `fits` is given the most predictions that a row can hold.
    fn new(
        frame: &'a Frame,
        scene: &'a Scene<'a>,
        round: Option<RoundId>,
        window: &Pagination,
        fits: impl FnOnce(usize) -> usize,
    ) -> Self {
        let (view, day) = (scene.view, Rounds::of(scene.view).day_of(round));
        let mut columns = SlotReports::of(view).in_round(round);
        columns.retain(SlotReport::is_closed);
        let size = fits(columns.iter().map(SlotReport::most_answers).sum::<usize>().max(1));
        let rows = window.cut_to(size, sought(Rounds::of(view).day_table(&day), window));
        let is_ranked = Rounds::of(view).has_scored_on(&day);
        Self {
            frame,
            round,
            caption: view.day_name(&day),
            columns,
            rows: rows
                .map(|standing| GridRow { link: scene.reasons_link(&standing.player, round), standing }),
            is_ranked,
            size,
            key: if is_ranked && round.is_some() { SlotReports::of(view).grade_key() } else { Vec::new() },
        }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty() || self.rows.total == 0
    }

    /// Each with its slot's position, which is its anchor on the player's page.
    fn cells(&self, row: &GridRow) -> Vec<(usize, Option<Judged>)> {
        self.columns.iter().map(|slot| (slot.position, slot.judged(row.standing.seat))).collect()
    }

    fn has(&self, is_marked: fn(&Judged) -> bool) -> bool {
        let mut cells = self.rows.rows.iter().flat_map(|row| self.cells(row));
        cells.any(|(_, cell)| cell.as_ref().is_some_and(is_marked))
    }

    fn has_jokers(&self) -> bool {
        self.has(|cell| cell.joker)
    }

    fn has_late(&self) -> bool {
        self.has(|cell| cell.late)
    }
}
