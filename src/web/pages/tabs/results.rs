//! The stages and other events of a pool with no matches.

use askama::Template;

use super::{PoolTab, panel};
use crate::pool::books::Status;
use crate::pool::rules::Day;
use crate::report::EventReport;
use crate::web::layout::frame::Frame;
use crate::web::pages::pieces::PointsGrid;
use crate::web::pages::scene::Scene;
use crate::words::say;

pub const RESULTS: PoolTab = PoolTab {
    name: "results",
    label: |view| match view.pool.rules().stages().next() {
        Some(_) => say!(view.language, "tab-stages"),
        None => say!(view.language, "heading-results"),
    },
    icon: "M5 21V4h14l-3 4.5 3 4.5H5",
    holds: "earlier",
    draw: |frame, scene| panel(&ResultsPanel { frame, scene, grid: PointsGrid::of(frame, scene) }),
};

#[derive(Template)]
#[template(path = "pool/tabs/results.html")]
struct ResultsPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    grid: Option<PointsGrid<'a>>,
}

/// A day of a pool of points.
struct DayReport {
    name: String,
    /// A heading, then its best players.
    best: Vec<String>,
    events: Vec<EventReport>,
}

impl ResultsPanel<'_> {
    /// The latest day, then the others from last to first.
    fn days(&self) -> Vec<DayReport> {
        let (view, latest) = (self.scene.view, self.scene.view.latest_day());
        let is_entered = |day: &Day| day.events().any(|id| view.pool.happened.results.contains_key(&id));
        let mut days: Vec<Day> = view.pool.rules().days().filter(is_entered).collect();
        days.sort_by_key(|day| Some(day) == latest.as_ref());
        let report = |(at, day): (usize, &Day)| DayReport {
            name: view.day_name(day),
            best: view.best_of(day),
            events: if at == 0 { view.day_results(day) } else { view.results_of(day) },
        };
        days.iter().rev().enumerate().map(report).collect()
    }

    fn to_come(&self) -> String {
        let (view, rules) = (self.scene.view, self.scene.view.pool.rules());
        let events = rules
            .event_ids()
            .filter(|id| !rules.event(*id).daily && view.books.event(*id).status == Status::ToCome);
        view.language.some(events.map(|id| view.event_name(id)))
    }
}
