//! How the table came about: everyone's points in each stage or round, or a few players' money after each event.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Standing, View};
use crate::pool::books::{Contest, Reason, Tally};
use crate::pool::cup::{CupRound, Match};
use crate::pool::rules::{Day, EventId, Order, Points};
use crate::report::Credits;
use crate::words::say;

/// With more, the earliest are added up as one.
const STEPS: usize = 60;

/// Its steps add up to the table's points.
pub struct Timeline {
    pub steps: Vec<TimelineStep>,
    order: Order,
}

pub struct TimelineStep {
    /// A few letters, for an axis or a column.
    pub short: String,
    pub name: String,
    /// By seat.
    pub points: Vec<Points>,
}

impl Timeline {
    /// None until a pool of points has had two steps.
    pub fn of(view: &View) -> Option<Self> {
        let (tally, rules) = (view.books.tally.as_ref()?, view.pool.rules());
        let steps = if rules.matches.is_some() { by_cup_round(view) } else { by_day(view, tally) };
        let order = rules.table.as_ref()?.order;
        (steps.len() >= 2 && view.knows_earlier_tables() && view.game().shows_points())
            .then_some(Self { steps, order })
    }

    fn merit(&self, points: Points) -> i64 {
        if self.order == Order::Most { points.0 } else { -points.0 }
    }

    /// The points of a step's best player. None if nobody scored.
    pub fn best(&self, step: &TimelineStep) -> Option<Points> {
        let has_scored = step.points.iter().any(|points| *points != Points::ZERO);
        step.points.iter().copied().max_by_key(|points| self.merit(*points)).filter(|_| has_scored)
    }

    /// Each row's place after each step. Level points share one, except that the last is the table's own.
    pub fn places(&self, rows: &[&Standing]) -> Vec<Vec<usize>> {
        let mut totals = vec![0; self.steps.first().map_or(0, |step| step.points.len())];
        let mut places = vec![Vec::new(); rows.len()];
        for step in self.steps.iter().take(self.steps.len() - 1) {
            totals.iter_mut().zip(&step.points).for_each(|(total, points)| *total += self.merit(*points));
            let mut sorted = totals.clone();
            sorted.sort_unstable_by_key(|total| Reverse(*total));
            for (own, row) in places.iter_mut().zip(rows) {
                own.push(1 + sorted.partition_point(|total| *total > totals[row.id.0]));
            }
        }
        places.iter_mut().zip(rows).for_each(|(own, row)| own.push(row.rank));
        places
    }
}

fn by_day(view: &View, tally: &Tally) -> Vec<TimelineStep> {
    let days = view.days_raced();
    let (earlier, rest) = days.split_at(days.len().saturating_sub(STEPS));
    let points = |days: &[Day]| tally.points_in(view.pool.state(), days.iter().flat_map(Day::parts));
    let step = |day: &Day| TimelineStep {
        short: match (day.stage, day.round) {
            (Some(stage), _) => short_name(view, stage),
            (_, Some(round)) => (round.0 + 1).to_string(),
            _ if day.questions().next().is_some() => "?".to_owned(),
            _ => say!(view.language, "day-finals-short"),
        },
        name: view.day_name(day),
        points: points(std::slice::from_ref(day)),
    };
    let first = (!earlier.is_empty()).then(|| TimelineStep {
        short: "…".to_owned(),
        name: say!(view.language, "web-earlier-results"),
        points: points(earlier),
    });
    first.into_iter().chain(rest.iter().map(step)).collect()
}

/// A step for each matchday and each knock-out round. Points that come with no match go with the last.
fn by_cup_round(view: &View) -> Vec<TimelineStep> {
    let (cup, language) = (&view.pool.happened.cup, view.language);
    let mut matchdays = Vec::new();
    let mut key = |game: &Match| match (game.round, &game.round_name) {
        (CupRound::Group, name) => {
            let known = matchdays.iter().position(|other| other == name);
            matchdays.extend(known.is_none().then(|| name.clone()));
            (CupRound::Group, known.unwrap_or(matchdays.len() - 1).min(STEPS))
        }
        (CupRound::ThirdPlace, _) => (CupRound::Final, 0),
        (round, _) => (round, 0),
    };
    let keys: Vec<_> = cup.games().map(|game| game.is_over().then(|| key(game))).collect();
    let step = |&(round, at): &(CupRound, usize)| TimelineStep {
        short: match round.size() {
            _ if round == CupRound::Group => (at + 1).to_string(),
            Some(teams) if teams > 2 => format!("1/{}", teams / 2),
            _ => language.round(round),
        },
        name: match matchdays.get(at) {
            Some(Some(name)) if round == CupRound::Group => name.to_string(),
            _ => language.round(round),
        },
        points: vec![Points::ZERO; view.pool.players().len()],
    };
    let mut steps = BTreeMap::new();
    for key in keys.iter().flatten() {
        steps.entry(*key).or_insert_with(|| step(key));
    }
    let Some(last) = steps.keys().next_back().copied() else { return Vec::new() };
    for credit in view.pool.players().flat_map(|seat| Credits::of(view).of_seat(seat)) {
        let key = credit.fixture.and_then(|at| *keys.get(at)?).unwrap_or(last);
        steps.entry(key).and_modify(|step| step.points[credit.seat.0] += credit.points);
    }
    steps.into_values().collect()
}

fn short_name(view: &View, id: EventId) -> String {
    let event = view.pool.rules().event(id);
    if event.stage && event.label.len() <= 4 { event.label.to_string() } else { view.event_name(id) }
}

pub struct WinningsTimeline {
    /// Each step in a few letters.
    pub steps: Vec<String>,
    /// For each row, what it had won or lost at the start and after each step, in minor units.
    pub totals: Vec<Vec<i64>>,
}

impl WinningsTimeline {
    /// None until money has changed hands twice, and without stages to put the events in an order of time.
    pub fn of(view: &View, rows: &[&Standing]) -> Option<Self> {
        let rules = view.pool.rules();
        let events: Vec<EventId> =
            rules.event_ids().filter(|id| !view.books.event(*id).awards.is_empty()).collect();
        if view.has_points() || !view.books.has_money || !events.iter().any(|id| rules.event(*id).stage) {
            return None;
        }
        let statement =
            |row: &&Standing| row.seats().flat_map(|seat| view.books.ledger.statement(seat)).collect();
        let statements: Vec<Vec<_>> = rows.iter().map(statement).collect();
        let has_refunds = statements.iter().flatten().any(|(reason, _)| *reason == Reason::Refund);
        let mut steps: Vec<String> = events.iter().map(|id| short_name(view, *id)).collect();
        steps.extend(has_refunds.then(|| say!(view.language, "chart-refund")));
        let totals = statements.iter().map(|lines| {
            let mut moves = vec![0; steps.len() + 1];
            for (reason, amount) in lines {
                let step = match reason {
                    Reason::BuyIn | Reason::Charity => 0,
                    Reason::Award(Contest::Event(id), _) => events.partition_point(|event| event <= id),
                    Reason::Award(..) | Reason::Refund => steps.len(),
                    Reason::Payment(_) | Reason::Carried(_) => continue,
                };
                moves[step] += amount.0;
            }
            (1..moves.len()).for_each(|step| moves[step] += moves[step - 1]);
            moves
        });
        let totals = totals.collect();
        (steps.len() >= 2).then_some(Self { steps, totals })
    }
}
