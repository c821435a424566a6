//! What everyone was dealt or has picked, with the check that compares it with the ticket.

use std::collections::HashSet;

use askama::Template;

use super::{PoolTab, panel};
use crate::draw::PlayerId;
use crate::report::Credits;
use crate::report::credits::Popularity;
use crate::report::hands::{Hands, PlayerHand};
use crate::report::{Standing, View};
use crate::web::Fault;
use crate::web::layout::frame::Frame;
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::pages::pieces::Fairness;
use crate::web::pages::scene::Scene;
use crate::words::say;

pub const HANDS: PoolTab = PoolTab {
    name: "hands",
    label,
    icon: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 4 5.5",
    holds: "check entrants entrant entrants-held",
    draw,
};

#[derive(Template)]
#[template(path = "pool/tabs/hands.html")]
struct HandsPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    seats: Paged<Standing<'a>>,
    /// Dealt hands, until they have points to show.
    hands: Option<Hands<'a>>,
    fairness: Option<Fairness<'a>>,
}

fn label(view: &View) -> String {
    match view.pool.is_picked() {
        true => say!(view.language, "tab-squads"),
        false => say!(view.language, "tab-dealt"),
    }
}

fn draw(frame: &Frame, scene: &Scene) -> Result<String, Fault> {
    let (view, window) = (scene.view, &scene.window);
    let sought = Standing::by_seat(view).into_iter().filter(|row| window.wants(row.player));
    let seats = window.cut_to(scene.extent.players.max(1), sought);
    let shown: HashSet<PlayerId> = seats.rows.iter().map(|row| row.id).collect();
    let mut hands = (!view.pool.is_picked() && !scene.has_scored()).then(|| view.hands()).flatten();
    hands.iter_mut().for_each(|hands| hands.hands.retain(|hand| shown.contains(&hand.id)));
    let fairness = Fairness::of(frame, scene, &|seat| shown.contains(&seat));
    panel(&HandsPanel { frame, scene, seats, hands, fairness })
}

impl<'a> HandsPanel<'a> {
    /// Whether these are still the hands in the ticket, for the check to compare.
    fn are_as_dealt(&self) -> bool {
        self.fairness.as_ref().is_some_and(|fairness| fairness.dealt_hands.is_none())
    }

    /// Hands of one or two entrants need no fold.
    fn are_short(&self, hands: &Hands) -> bool {
        hands.hands.iter().all(|hand| hand.cards.len() <= 2)
    }

    fn still_in(&self, hand: &PlayerHand) -> String {
        match self.scene.contention.is_over {
            true => String::new(),
            false => {
                say!(self.frame.language, "web-still-in", count = hand.still_in(), held = hand.cards.len())
            }
        }
    }

    fn popularity(&self) -> Paged<Popularity<'a>> {
        Pagination::default().cut_to(self.scene.extent.entrants, Credits::of(self.scene.view).popularity())
    }
}
