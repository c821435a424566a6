//! The grid of players by stage or round.

use askama::Template;

use crate::pool::rules::Points;
use crate::report::Standing;
use crate::report::timeline::Timeline;
use crate::web::layout::frame::Frame;
use crate::web::layout::pagination::Paged;
use crate::web::pages::scene::Scene;
use crate::words::say;

const PLAYERS: usize = 50;

#[derive(Template)]
#[template(path = "pool/pieces/grid.html")]
pub struct PointsGrid<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    heading: String,
    timeline: Timeline,
    /// By step.
    best: Vec<Option<Points>>,
    rows: Paged<&'a Standing<'a>>,
}

impl<'a> PointsGrid<'a> {
    pub fn of(frame: &'a Frame, scene: &'a Scene<'a>) -> Option<Self> {
        let (timeline, window, language) = (Timeline::of(scene.view)?, &scene.window, frame.language);
        let sought = scene.table.iter().filter(|row| window.wants(row.player));
        let size = if frame.standalone { scene.extent.players.max(1) } else { PLAYERS };
        let heading = match scene.view.pool.is_cup() {
            true => say!(language, "grid-by-round"),
            false => say!(language, "follow-by-stage"),
        };
        let best = timeline.steps.iter().map(|step| timeline.best(step)).collect();
        Some(Self { frame, scene, heading, timeline, best, rows: window.cut_to(size, sought) })
    }

    /// Each step's points, and whether they were its best.
    fn cells(&self, row: &Standing) -> Vec<(Points, bool)> {
        let points = self.timeline.steps.iter().map(|step| step.points[row.id.0]);
        points.zip(&self.best).map(|(points, best)| (points, Some(points) == *best)).collect()
    }
}
