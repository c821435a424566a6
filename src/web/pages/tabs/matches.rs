//! A cup's or a league's tab: the bracket, the matches, the prizes that follow from them, and the groups.

use askama::Template;

use super::{PoolTab, panel};
use crate::draw::PlayerId;
use crate::report::EventReport;
use crate::report::MatchList;
use crate::report::cup::MatchReport;
use crate::report::cup::bracket::BracketLayout;
use crate::web::layout::frame::Frame;
use crate::web::pages::pieces::{BracketTree, PointsGrid};
use crate::web::pages::scene::Scene;
use crate::web::{Fault, cup};
use crate::words::say;

pub const MATCHES: PoolTab = PoolTab {
    name: "matches",
    label: |view| say!(view.language, "cup-matches"),
    icon: "M3 5h6v5H3M3 14h6v5H3M9 7.5h5v9H9M14 12h7",
    holds: "groups results played coming calendar",
    draw,
};

#[derive(Template)]
#[template(path = "pool/tabs/matches.html")]
struct MatchesPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    /// Whose teams' matches they are, if not everyone's.
    person: Option<PlayerId>,
    bracket: Option<BracketTree>,
    coming: Vec<MatchReport>,
    /// The latest first.
    played: Vec<MatchReport>,
    prizes: Vec<EventReport>,
    grid: Option<PointsGrid<'a>>,
}

fn draw(frame: &Frame, scene: &Scene) -> Result<String, Fault> {
    let view = scene.view;
    let person = cup::person(view.pool, &scene.window)?;
    let (played, coming): (Vec<_>, Vec<_>) =
        MatchList::of(view).games_of(person).into_iter().partition(|game| game.is_over());
    let has_prizes = scene.has_hands() && scene.has_results();
    panel(&MatchesPanel {
        frame,
        scene,
        person,
        bracket: BracketLayout::of_cup(view).map(|layout| BracketTree::of_matches(view.language, layout)),
        coming: MatchList::of(view).reports(coming),
        played: MatchList::of(view).reports(played.into_iter().rev()),
        prizes: if has_prizes { view.cup_prizes() } else { Vec::new() },
        grid: PointsGrid::of(frame, scene).filter(|_| !scene.has_rounds()),
    })
}
