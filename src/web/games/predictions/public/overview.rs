//! The sections that predictions and questions add to the players' page, and to the file made from it.

use askama::Template;

use super::grid::PredictionGrid;
use crate::pool::cup::RoundId;
use crate::report::EventReport;
use crate::report::games::slots::SlotReport;
use crate::web::layout::frame::Frame;
use crate::web::pages::scene::Scene;
use crate::words::say;

/// The players in a grid on the players' page, and the matches in one of its lists.
const PLAYERS: usize = 20;
const MATCHES: usize = 10;
/// The most predictions in a file. With more, each of its grids has only its best players.
const FILE_CELLS: usize = 100_000;

#[derive(Template)]
#[template(path = "predictions/public/overview.html")]
pub struct Overview<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
}

/// A round, or the questions.
struct Section<'a> {
    name: String,
    link: String,
    grid: PredictionGrid<'a>,
    slots: Vec<SlotReport<'a>>,
    prize: Option<EventReport>,
}

impl<'a> Overview<'a> {
    pub fn new(frame: &'a Frame, scene: &'a Scene<'a>) -> Self {
        Self { frame, scene }
    }

    fn section(&self, round: Option<RoundId>, players: usize) -> Section<'a> {
        let (view, day) = (self.scene.view, self.scene.view.day_of(round));
        Section {
            name: view.day_name(&day),
            link: self.scene.round_link(round),
            grid: PredictionGrid::top(self.frame, self.scene, round, players),
            slots: view.slots_of(round),
            prize: view.day_prize(&day),
        }
    }

    /// The players in each of a file's grids.
    fn players_in_file(&self) -> usize {
        let closed = self.scene.view.slots().filter(SlotReport::is_closed);
        (FILE_CELLS / closed.map(|slot| slot.most_answers()).sum::<usize>().max(1)).max(PLAYERS)
    }

    /// With only those of its matches that are being played.
    fn current(&self) -> Option<Section<'a>> {
        let mut section = self.section(Some(self.scene.view.current_round()?), PLAYERS);
        section.slots.retain(SlotReport::awaits_result);
        section.slots.truncate(MATCHES);
        Some(section)
    }

    /// For a file, which has no other pages.
    fn every_round(&self) -> impl Iterator<Item = Section<'a>> {
        let players = self.players_in_file();
        self.scene.view.pool.agenda().round_ids().map(move |id| self.section(Some(id), players))
    }

    fn questions(&self) -> Option<Section<'a>> {
        let players = if self.frame.standalone { self.players_in_file() } else { PLAYERS };
        self.scene.has_questions().then(|| self.section(None, players))
    }

    /// Soonest first, under the time that they share. It does not depend on the clock, so the page can be cached.
    fn closing_next(&self) -> Vec<(String, Vec<String>)> {
        let is_open = |slot: &SlotReport| !slot.is_closed() && !slot.timed.has_result;
        let mut open: Vec<SlotReport> = self.scene.view.slots().filter(is_open).collect();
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

    fn only_the_top(&self, grid: &PredictionGrid) -> Option<String> {
        let (shown, total) = (grid.rows.rows.len(), grid.rows.total);
        (shown < total).then(|| say!(self.frame.language, "web-only-the-top", shown = shown, total = total))
    }
}
