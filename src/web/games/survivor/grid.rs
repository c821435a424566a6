//! Who is alive, on how many lives, and who backed whom in each round that has closed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use askama::Template;

use crate::draw::PlayerId;
use crate::games::survivor::{Fate, RunStep, Runs};
use crate::pool::cup::RoundId;
use crate::report::Standing;
use crate::report::games::survivor::StepReport;
use crate::web::Fault;
use crate::web::layout::frame::Frame;
use crate::web::layout::pagination::Paged;
use crate::web::pages::scene::Scene;
use crate::web::pages::tabs::{PoolTab, panel};
use crate::words::say;

/// The players on a page, and the most who are named beside one team.
const PLAYERS: usize = 50;
const NAMED: usize = 12;

pub const LIVES: PoolTab = PoolTab {
    name: "lives",
    label: |view| say!(view.language, "tab-rounds"),
    icon: "M4 4h16v16H4zM4 9.5h16M4 15h16M10 4v16",
    holds: "backed prizes",
    draw,
};

#[derive(Template)]
#[template(path = "survivor/grid.html")]
struct LivesPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    runs: Runs,
    /// Those that anyone has played.
    rounds: Vec<RoundId>,
    rows: Paged<&'a Standing<'a>>,
}

fn draw(frame: &Frame, scene: &Scene) -> Result<String, Fault> {
    let (state, window) = (scene.view.pool.state(), &scene.window);
    let runs = state.rules().survivor.as_ref().ok_or(Fault::NoSuchPage)?.runs(state);
    let rounds: BTreeSet<RoundId> =
        runs.by_seat.iter().flat_map(|run| &run.steps).map(|it| it.round).collect();
    let size = if frame.standalone { scene.extent.players.max(1) } else { PLAYERS };
    let rows = window.cut_to(size, scene.table.iter().filter(|row| window.wants(row.player)));
    panel(&LivesPanel { frame, scene, runs, rounds: rounds.into_iter().collect(), rows })
}

impl LivesPanel<'_> {
    fn step(&self, seat: PlayerId, round: RoundId) -> Option<&RunStep> {
        self.runs.by_seat[seat.0].steps.iter().find(|step| step.round == round)
    }

    fn names(&self) -> Vec<String> {
        self.rounds.iter().map(|round| self.scene.view.predicted().round_name(*round)).collect()
    }

    fn lives(&self, row: &Standing) -> usize {
        self.runs.by_seat[row.id.0].lives
    }

    /// Each with its class. None once the player is out.
    fn cells(&self, row: &Standing) -> Vec<Option<(&'static str, StepReport)>> {
        let cell = |step: &RunStep| {
            let class = match step.fate {
                Fate::ToCome => "unscored",
                fate if fate.costs_life() && !step.is_spared => "fell",
                _ => "fair",
            };
            (class, StepReport::of(self.scene.view, row.id, step))
        };
        self.rounds.iter().map(|round| self.step(row.id, *round).map(cell)).collect()
    }

    /// The signs on this page, with what they mean.
    fn key(&self) -> Vec<(&'static str, String)> {
        let cells = self.rows.rows.iter().flat_map(|row| self.cells(row)).flatten();
        let mut key = BTreeMap::new();
        for (_, step) in cells {
            key.extend(step.is_late.then(|| ("†", say!(self.frame.language, "predicted-late"))));
            key.entry(step.sign).or_insert(step.fate);
        }
        key.into_iter().collect()
    }

    /// The latest round's teams, the most backed first, each with how many backed it and who.
    fn backed(&self) -> Vec<(StepReport, usize, String)> {
        let (view, mut backers) = (self.scene.view, BTreeMap::<_, (RunStep, Vec<PlayerId>)>::new());
        for seat in view.pool.players() {
            if let Some(step) = self.rounds.last().and_then(|round| self.step(seat, *round)) {
                let key = (step.team, step.fate == Fate::Repeated);
                backers.entry(key).or_insert((*step, Vec::new())).1.push(seat);
            }
        }
        let line = |(step, seats): (RunStep, Vec<PlayerId>)| {
            Some((
                StepReport::of(view, *seats.first()?, &step),
                seats.len(),
                view.first_players(&seats, NAMED),
            ))
        };
        let mut lines: Vec<_> = backers.into_values().filter_map(line).collect();
        lines.sort_by_key(|(_, count, _)| Reverse(*count));
        lines
    }
}
