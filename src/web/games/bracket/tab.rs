//! Everyone's brackets: a blank one until the close, and then who has whom as champion.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use askama::Template;

use super::judged::{SeatBracket, blank};
use crate::games::Choice;
use crate::games::bracket::PickState;
use crate::pool::cup::{CupRound, KnockoutTree};
use crate::pool::{Slot, Winner};
use crate::report::SlotReports;
use crate::report::Standing;
use crate::report::games::bracket::meaning;
use crate::web::Fault;
use crate::web::layout::frame::Frame;
use crate::web::pages::pieces::{BracketTree, PointsGrid};
use crate::web::pages::scene::Scene;
use crate::web::pages::tabs::{PoolTab, panel};
use crate::words::say;

/// The most players who are named under one champion, and whose brackets an exported file holds.
const NAMED: usize = 40;
const IN_FILE: usize = 100;

pub const BRACKETS: PoolTab = PoolTab {
    name: "brackets",
    label: |view| say!(view.language, "brackets-tab"),
    icon: "M4 4h16v16H4zM8 12l3 3 5-6",
    holds: "champions prizes",
    draw,
};

#[derive(Template)]
#[template(path = "bracket/tab.html")]
struct BracketsPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    /// What it waits for, until the close.
    waiting: Option<String>,
    blank: Option<BracketTree>,
    champions: Vec<Champion<'a>>,
    points: Option<PointsGrid<'a>>,
    /// For a file, which has no players' pages.
    brackets: Vec<(&'a Standing<'a>, SeatBracket<'a>)>,
}

struct Champion<'a> {
    team: String,
    state: String,
    is_beaten: bool,
    count: usize,
    backers: Vec<&'a Standing<'a>>,
}

fn draw(frame: &Frame, scene: &Scene) -> Result<String, Fault> {
    let (view, state) = (scene.view, scene.view.pool.state());
    let rules = state.rules().bracket.as_ref().ok_or(Fault::NoSuchPage)?;
    let (tree, is_closed) = (rules.tree(state), state.close_of(&Slot::Bracket).is_some());
    let waiting = match state.agenda.position(&Slot::Bracket) {
        Some(at) => SlotReports::of(view).at(at).status(),
        None => Some(say!(view.language, "brackets-not-set")),
    };
    let in_file = scene.table.iter().take(if frame.standalone { IN_FILE } else { 0 });
    let brackets =
        in_file.filter_map(|row| Some((row, SeatBracket::of(rules, view, tree.as_ref()?, row.id)?)));
    panel(&BracketsPanel {
        frame,
        scene,
        waiting: waiting.filter(|_| !is_closed),
        blank: tree.as_ref().filter(|_| !is_closed).map(|tree| blank(view, tree)),
        champions: tree.as_ref().map(|tree| champions(scene, tree)).unwrap_or_default(),
        points: PointsGrid::of(frame, scene),
        brackets: brackets.collect(),
    })
}

/// The most popular first.
fn champions<'a>(scene: &'a Scene<'a>, tree: &KnockoutTree) -> Vec<Champion<'a>> {
    let (view, mut backers) = (scene.view, BTreeMap::<Option<Winner>, Vec<&Standing>>::new());
    for row in &scene.table {
        if let Some(Choice::Bracket(picks)) = view.pool.state().revealed_of(&Slot::Bracket, row.id) {
            backers
                .entry(picks.winners_in(CupRound::Final).next().map(Winner::Entrant))
                .or_default()
                .push(row);
        }
    }
    let champion = |(team, mut backers): (Option<Winner>, Vec<&'a Standing<'a>>)| {
        let state = team.as_ref().map(|team| PickState::of(tree, tree.matches.len() - 1, team));
        let count = backers.len();
        backers.truncate(NAMED);
        Champion {
            team: team.map_or_else(|| say!(view.language, "brackets-no-champion"), |team| view.team(&team)),
            state: state.map(|state| meaning(view, state)).unwrap_or_default(),
            is_beaten: matches!(state, Some(PickState::Wrong | PickState::Impossible)),
            count,
            backers,
        }
    };
    let mut champions: Vec<Champion> = backers.into_iter().map(champion).collect();
    champions.sort_by_key(|champion| Reverse(champion.count));
    champions
}
