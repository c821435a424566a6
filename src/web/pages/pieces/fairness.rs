//! One line that says how fair the draw was, which unfolds to its hashes, its ticket and the check.

use std::borrow::Borrow;

use askama::Template;

use crate::draw::{PlayerId, Round, Source};
use crate::pool::{EarlierDraw, Lock};
use crate::report::View;
use crate::report::draw::TrustReport;
use crate::report::hands::Hands;
use crate::web::layout::frame::Frame;
use crate::web::pages::scene::Scene;
use crate::words::say;

#[derive(Template)]
#[template(path = "pool/pieces/fairness.html")]
pub struct Fairness<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    view: &'a View<'a>,
    lock: &'a Lock,
    trust: TrustReport,
    /// Whether some player's hand is not on the page.
    is_partial: bool,
    /// Where swaps or substitutes have changed the hands, the ones that the check compares.
    pub dealt_hands: Option<Hands<'a>>,
}

impl<'a> Fairness<'a> {
    /// None until the pool is locked.
    pub fn of(frame: &'a Frame, scene: &'a Scene<'a>, is_on_page: &dyn Fn(PlayerId) -> bool) -> Option<Self> {
        let view = scene.view;
        let (lock, trust, mut dealt_hands) = (view.pool.lock.as_ref()?, view.trust()?, view.first_hands());
        dealt_hands.iter_mut().for_each(|hands| hands.hands.retain(|hand| is_on_page(hand.id)));
        Some(Self {
            frame,
            scene,
            view,
            lock,
            trust,
            is_partial: !view.pool.players().all(is_on_page),
            dealt_hands,
        })
    }

    /// A message about the draw, or its twin about the picks.
    fn worded(&self, dealt: &str, picked: &str) -> String {
        self.frame.say(if self.view.pool.is_picked() { picked } else { dealt })
    }

    fn given_up(&self, draw: impl Borrow<usize>, earlier: &EarlierDraw) -> String {
        let (language, reason) = (self.view.language, &earlier.reason);
        match self.view.pool.is_picked() {
            true => say!(language, "web-seen-earlier-close", reason = reason),
            false => say!(language, "web-seen-earlier", draw = *draw.borrow(), reason = reason),
        }
    }

    /// What the check cannot know about the random value of a dealt pool.
    fn value_limit(&self) -> Option<String> {
        let (pool, language) = (self.view.pool, self.view.language);
        match pool.lock.as_ref().filter(|_| pool.is_under_way())?.source {
            Source::Drand(_) => Some(say!(language, "web-unchecked-signature")),
            Source::Public(_) => Some(say!(language, "web-unchecked-numbers")),
            Source::Local => Some(say!(language, "web-unchecked-local")),
            Source::Hat | Source::Picks => None,
        }
    }

    /// Where the round's signature can be compared.
    fn round_address(&self) -> Option<String> {
        Some(self.view.pool.lock.as_ref()?.source.round()?.address(Round::PUBLIC_RELAY))
    }
}
