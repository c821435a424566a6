//! The tabs of the rounds and of the questions.

use askama::Template;

use super::grid::PredictionGrid;
use crate::pool::cup::RoundId;
use crate::report::EventReport;
use crate::report::Rounds;
use crate::report::SlotReports;
use crate::report::games::slots::SlotReport;
use crate::web::layout::frame::Frame;
use crate::web::pages::pieces::PointsGrid;
use crate::web::pages::scene::Scene;
use crate::web::pages::tabs::{PoolTab, panel};
use crate::words::say;

/// The players in the current round's grid, and the matches in one of its lists.
const PLAYERS: usize = 20;
const MATCHES: usize = 10;
/// The most predictions in a file. With more, each of its grids has only its best players.
const FILE_CELLS: usize = 100_000;

pub const ROUNDS: PoolTab = PoolTab {
    name: "rounds",
    label: |view| say!(view.language, "tab-rounds"),
    icon: "M4 4h16v16H4zM4 9.5h16M4 15h16M10 4v16",
    holds: "round next prizes if",
    draw: |frame, scene| panel(&RoundsPanel { frame, scene, points: PointsGrid::of(frame, scene) }),
};

pub const QUESTIONS: PoolTab = PoolTab {
    name: "questions",
    label: |view| say!(view.language, "day-questions"),
    icon: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17h.01",
    holds: "answers",
    draw: |frame, scene| {
        let grid = match frame.standalone {
            true => PredictionGrid::top(frame, scene, None, players_in_file(scene)),
            false => PredictionGrid::page(frame, scene, None, &scene.window),
        };
        panel(&QuestionsPanel { frame, scene, grid, slots: SlotReports::of(scene.view).in_round(None) })
    },
};

#[derive(Template)]
#[template(path = "predictions/public/rounds.html")]
struct RoundsPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    points: Option<PointsGrid<'a>>,
}

#[derive(Template)]
#[template(path = "predictions/public/questions.html")]
struct QuestionsPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    grid: PredictionGrid<'a>,
    slots: Vec<SlotReport<'a>>,
}

/// The players in each of a file's grids.
fn players_in_file(scene: &Scene) -> usize {
    let closed = SlotReports::of(scene.view).all().filter(SlotReport::is_closed);
    (FILE_CELLS / closed.map(|slot| slot.most_answers()).sum::<usize>().max(1)).max(PLAYERS)
}

struct RoundSection<'a> {
    name: String,
    link: String,
    grid: PredictionGrid<'a>,
    slots: Vec<SlotReport<'a>>,
    prize: Option<EventReport>,
}

impl<'a> RoundsPanel<'a> {
    fn section(&self, round: Option<RoundId>, players: usize) -> RoundSection<'a> {
        let (view, day) = (self.scene.view, Rounds::of(self.scene.view).day_of(round));
        RoundSection {
            name: view.day_name(&day),
            link: self.scene.round_link(round),
            grid: PredictionGrid::top(self.frame, self.scene, round, players),
            slots: SlotReports::of(view).in_round(round),
            prize: view.day_prize(&day),
        }
    }

    /// With only those of its matches that are being played.
    fn current(&self) -> Option<RoundSection<'a>> {
        let mut section = self.section(Some(Rounds::of(self.scene.view).current()?), PLAYERS);
        section.slots.retain(SlotReport::awaits_result);
        section.slots.truncate(MATCHES);
        Some(section)
    }

    /// For a file, which has no other pages.
    fn every_round(&self) -> impl Iterator<Item = RoundSection<'a>> {
        let players = players_in_file(self.scene);
        self.scene.view.pool.agenda().round_ids().map(move |id| self.section(Some(id), players))
    }

    /// Soonest first, under the time that they share. It does not depend on the clock, so the page can be cached.
    fn closing_next(&self) -> Vec<(String, Vec<String>)> {
        let is_open = |slot: &SlotReport| !slot.is_closed() && !slot.timed.has_result;
        let mut open: Vec<SlotReport> = SlotReports::of(self.scene.view).all().filter(is_open).collect();
        open.sort_by_key(|slot| (slot.timed.deadline.is_none(), slot.timed.deadline));
        let mut room = MATCHES;
        let groups =
            open.chunk_by(|one, next| one.timed.deadline == next.timed.deadline).map_while(|group| {
                let (shown, rest) = group.split_at(group.len().min(room));
                room -= shown.len();
                let more = (!rest.is_empty()).then(|| self.scene.view.and_more(rest.len()));
                Some((shown.first()?.status()?, shown.iter().map(SlotReport::subject).chain(more).collect()))
            });
        groups.collect()
    }
}
