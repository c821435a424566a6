//! The rules for points, in plain words.

use super::View;
use super::games::predictions::question_rule;
use crate::pool::rules::{EventId, Order, Points, Ties};
use crate::words::say;

impl View<'_> {
    /// Every stage has the same scales and dailies, so the first speaks for all.
    pub(super) fn points_rules(&self) -> Vec<String> {
        let (rules, language) = (self.pool.rules(), self.language);
        let Some(table) = &rules.table else { return Vec::new() };
        let mut lines = self.match_points_rules();
        let mut scale = |event: String, scale: &[Points], teams: bool| {
            let scale = scale.iter().map(Points::to_string).collect::<Vec<String>>().join(", ");
            match teams {
                _ if scale.is_empty() => {}
                true => lines.push(say!(language, "rules-team-scale", event = event, scale = scale)),
                false => lines.push(say!(language, "rules-scale", event = event, scale = scale)),
            }
        };
        let first = rules.stages().next();
        if let Some(stage) = first.map(|id| rules.event(id)) {
            scale(say!(language, "rules-stages", count = rules.stages().count()), &stage.points, false);
            let trials: Vec<EventId> = rules.stages().filter(|id| rules.event(*id).teams).collect();
            let stages = language.and(trials.iter().map(|id| &rules.event(*id).label));
            match (trials.is_empty(), stage.team_points.is_empty()) {
                (true, _) => scale(say!(language, "rules-any-team-stage"), &stage.team_points, true),
                (_, none) => {
                    let points = if none { &[Points::ZERO][..] } else { &stage.team_points };
                    scale(say!(language, "rules-team-stages", stages = stages), points, true);
                }
            }
        }
        for id in rules.event_ids().filter(|id| !rules.event(*id).stage) {
            let event = rules.event(id);
            match rules.daily_name(id) {
                Some(_) if rules.stage_of(id) != first => {}
                Some(name) => scale(
                    say!(language, "rules-daily", name = language.classification(name)),
                    &event.points,
                    event.teams,
                ),
                None => scale(self.event_name(id), &event.points, event.teams),
            }
        }
        lines.extend(rules.questions.iter().map(|question| question_rule(self, question)));
        if !self.game().shows_points() {
            return lines;
        }
        lines.push(match table.order {
            Order::Most => say!(language, "rules-order-most"),
            Order::Fewest => say!(language, "rules-order-fewest"),
        });
        lines.push(match table.ties {
            Ties::Split => say!(language, "rules-ties-split"),
            Ties::RoundsWon => say!(language, "rules-ties-rounds-won"),
            Ties::Countback if rules.predict.is_some() => say!(language, "rules-ties-exact"),
            Ties::Countback => say!(language, "rules-ties-countback"),
        });
        lines
    }
}
