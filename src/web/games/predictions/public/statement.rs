//! One player's points: their sum in each round, and the reason for each in one round and in the questions.

use askama::Template;

use crate::draw::PlayerId;
use crate::games::Part;
use crate::pool::cup::RoundId;
use crate::pool::rules::Points;
use crate::report::Rounds;
use crate::report::SlotReports;
use crate::report::games::slots::{Judged, SlotReport};
use crate::web::games::forms_of;
use crate::web::layout::frame::Frame;
use crate::web::pages::scene::Scene;

#[derive(Template)]
#[template(path = "predictions/public/statement.html")]
pub struct Statement<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    seat: PlayerId,
    round: Option<RoundId>,
}

/// A player's points in a round, or in the questions.
pub struct DayPoints {
    pub name: String,
    pub round: Option<RoundId>,
    pub points: Points,
    pub link: String,
}

struct Line {
    position: usize,
    subject: String,
    judged: Option<Judged>,
    reason: String,
}

impl Scene<'_> {
    /// For each round, and the questions, in which anything has closed. They add up to the player's points.
    pub fn points_by_round(&self, seat: &PlayerId) -> Vec<DayPoints> {
        let (view, player) = (self.view, self.view.pool.player(*seat));
        let parts = view.books.tally.iter().flat_map(|tally| tally.by_part(view.pool.state(), *seat));
        let parts: Vec<(Part, Points)> = parts.collect();
        let points = |round: &Option<RoundId>| {
            let day = Rounds::of(view).day_of(*round);
            let reasons = self.reasons_link(player, *round).map(|link| match round {
                Some(_) => link + "#round",
                None => link + "#answers",
            });
            DayPoints {
                name: view.day_name(&day),
                round: *round,
                points: parts.iter().filter(|(part, _)| day.has(*part)).map(|(_, points)| *points).sum(),
                link: reasons.unwrap_or_else(|| self.round_link(*round)),
            }
        };
        Rounds::of(view).begun().iter().map(points).collect()
    }
}

impl<'a> Statement<'a> {
    /// With no round, it opens the current one.
    pub fn new(frame: &'a Frame, scene: &'a Scene<'a>, seat: PlayerId, round: Option<RoundId>) -> Self {
        let round = round.or_else(|| Rounds::of(scene.view).current());
        Self { frame, scene, seat, round: round.filter(|_| forms_of(scene.view.pool).has_round_pages()) }
    }

    /// The round and the questions: each one's anchor, name, page, lines and sum.
    fn sections(&self) -> Vec<(&'static str, String, String, Vec<Line>, Points)> {
        let view = self.scene.view;
        let round = self.round.map(|round| ("round", Some(round)));
        let section = |(anchor, round)| {
            let lines: Vec<Line> =
                SlotReports::of(view).in_round(round).iter().map(|slot| self.line(slot)).collect();
            let sum = lines.iter().filter_map(|line| line.judged.as_ref()?.points).sum();
            (anchor, view.day_name(&Rounds::of(view).day_of(round)), self.scene.round_link(round), lines, sum)
        };
        round
            .into_iter()
            .chain(self.scene.has_questions().then_some(("answers", None)))
            .map(section)
            .collect()
    }

    fn line(&self, slot: &SlotReport) -> Line {
        let judged = slot.judged(self.seat);
        let reason = match &judged {
            Some(judged) => slot.reason(judged),
            None if slot.is_closed() => self.frame.say("grid-nothing-said"),
            None => self.frame.say("grid-still-secret"),
        };
        let reason = [reason].into_iter().filter(|it| !it.is_empty()).chain(slot.status());
        Line {
            position: slot.position,
            subject: self.scene.view.predicted().heading(slot.timed),
            judged,
            reason: reason.collect::<Vec<String>>().join(" · "),
        }
    }
}
