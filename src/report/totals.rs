//! How the leading players' totals grew, for a chart.

use super::{Standing, View};
use crate::money::Amount;
use crate::pool::books::{Contest, Reason};
use crate::pool::rules::{Day, EventId, Points};
use crate::words::say;

pub struct Progress {
    /// What each step is called: a stage's short label where it has one.
    pub steps: Vec<String>,
    /// For each player, the total at the start and after each step. The last is the table's.
    pub totals: Vec<Vec<i64>>,
}

impl View<'_> {
    /// Points where there are any, and otherwise winnings in minor units. None until there is a race to see.
    pub fn progress_of(&self, players: &[&Standing]) -> Option<Progress> {
        let progress =
            if self.has_points() { points_progress(self, players) } else { money_progress(self, players)? };
        (progress.steps.len() >= 2).then_some(progress)
    }

    /// One of the figures in [`Progress::totals`].
    pub fn total(&self, total: i64) -> String {
        if self.has_points() { total.to_string() } else { self.signed(Amount(total)) }
    }
}

fn points_progress(view: &View, players: &[&Standing]) -> Progress {
    if view.pool.rules().matches.is_some() {
        return cup_progress(view, players);
    }
    let days = view.days_raced();
    let totals = players.iter().map(|player| {
        let credits = view.credits(player.id);
        let of_day = |day: &Day| -> Points {
            credits.iter().filter(|credit| day.has(credit.part)).map(|credit| credit.points).sum()
        };
        running([0].into_iter().chain(days.iter().map(|day| of_day(day).0)))
    });
    let name = |day: &Day| match (day.stage, day.round) {
        (Some(stage), _) => step(view, stage),
        (_, Some(round)) => (round.0 + 1).to_string(),
        _ if day.questions().next().is_some() => "?".to_owned(),
        _ => say!(view.language, "day-finals-short"),
    };
    Progress { steps: days.iter().map(name).collect(), totals: totals.collect() }
}

/// A step for each day of matches, called by its number.
fn cup_progress(view: &View, players: &[&Standing]) -> Progress {
    let days = view.pool.happened.cup.days();
    let totals = players.iter().map(|player| {
        let mut moves = vec![0; days.len() + 1];
        for credit in view.credits(player.id) {
            let day = days.iter().position(|day| credit.fixture.is_some_and(|at| day.contains(&at)));
            moves[day.map_or(0, |day| day + 1)] += credit.points.0;
        }
        running(moves.into_iter())
    });
    Progress { steps: (1..=days.len()).map(|day| day.to_string()).collect(), totals: totals.collect() }
}

fn money_progress(view: &View, players: &[&Standing]) -> Option<Progress> {
    let rules = view.pool.rules();
    let events: Vec<EventId> =
        rules.event_ids().filter(|id| !view.books.event(*id).awards.is_empty()).collect();
    // Only stages put the events in an order of time.
    if !view.books.has_money || !events.iter().any(|id| rules.event(*id).stage) {
        return None;
    }
    let statements: Vec<_> = players.iter().map(|player| view.books.ledger.statement(player.id)).collect();
    let has_refunds = statements.iter().flatten().any(|(reason, _)| *reason == Reason::Refund);
    let mut steps: Vec<String> = events.iter().map(|id| step(view, *id)).collect();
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
        running(moves.into_iter())
    });
    Some(Progress { totals: totals.collect(), steps })
}

fn step(view: &View, id: EventId) -> String {
    let event = view.pool.rules().event(id);
    if event.stage && event.label.len() <= 4 { event.label.to_string() } else { view.event_name(id) }
}

fn running(moves: impl Iterator<Item = i64>) -> Vec<i64> {
    let totals = moves.scan(0, |total, step| {
        *total += step;
        Some(*total)
    });
    totals.collect()
}
