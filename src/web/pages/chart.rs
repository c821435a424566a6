//! Each player's winnings after each event, laid out as lines.

use crate::money::Amount;
use crate::name::Name;
use crate::report::{Standing, View};

/// As many as the style sheet has colours, and as the right margin has room for names.
const LINES: usize = 12;
const LEFT: f64 = 4.0;
const RIGHT: f64 = 288.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 296.0;
const NAME_HEIGHT: f64 = 14.0;
const TICK_GAP: f64 = 34.0;

pub struct Chart<'a> {
    pub lines: Vec<Line<'a>>,
    /// Heights, with their amounts: the highest, zero and the lowest.
    pub levels: Vec<(f64, String)>,
    /// Distances along, with their events.
    pub ticks: Vec<(f64, String)>,
}

pub struct Line<'a> {
    pub player: &'a Name,
    pub short_name: String,
    pub colour: usize,
    pub points: String,
    pub end: f64,
    pub name_height: f64,
}

impl<'a> Chart<'a> {
    /// The players at the top of the standings. None until there is a line worth drawing.
    pub fn new(view: &View<'a>, standings: &[Standing<'a>]) -> Option<Self> {
        let rules = view.pool.rules();
        let events: Vec<_> =
            rules.event_ids().filter(|id| !view.books.event(*id).awards.is_empty()).collect();
        // Only stages put the events in an order of time.
        if events.len() < 2 || !view.books.has_money || !events.iter().any(|id| rules.event(*id).stage) {
            return None;
        }
        let mut shown: Vec<&Standing> = standings.iter().take(LINES).collect();
        let path = |standing: &Standing| -> Vec<Amount> {
            let steps = events
                .iter()
                .map(|id| view.books.event(*id).awards.iter().map(|award| award.net(standing.id)).sum());
            let running = std::iter::once(-rules.buy_in).chain(steps).scan(Amount::ZERO, |total, step| {
                *total += step;
                Some(*total)
            });
            running.collect()
        };
        shown.sort_by_cached_key(|standing| std::cmp::Reverse(path(standing).last().copied()));
        let paths: Vec<Vec<Amount>> = shown.iter().map(|standing| path(standing)).collect();
        let all = || paths.iter().flatten().copied().chain([Amount::ZERO]);
        let (low, high) = (all().min()?, all().max()?);

        let tenth = |exact: f64| (exact * 10.0).round() / 10.0;
        let x = |step: usize| tenth(LEFT + (RIGHT - LEFT) * step as f64 / events.len() as f64);
        let y = |amount: Amount| {
            tenth(BOTTOM - (BOTTOM - TOP) * (amount - low).0 as f64 / (high - low).0.max(1) as f64)
        };
        let mut lines: Vec<Line> = (shown.iter().zip(&paths))
            .map(|(standing, path)| {
                let end = y(path[events.len()]);
                let points: Vec<String> = path
                    .iter()
                    .enumerate()
                    .map(|(step, total)| format!("{},{}", x(step), y(*total)))
                    .collect();
                let colour = if standings.len() <= LINES {
                    standing.id.0
                } else {
                    shown.iter().filter(|other| other.id < standing.id).count()
                };
                Line {
                    player: standing.player,
                    short_name: shortened(standing.player, 9),
                    colour,
                    points: points.join(" "),
                    end,
                    name_height: end,
                }
            })
            .collect();
        spread_names(&mut lines);

        let mut levels = vec![(y(Amount::ZERO), view.money(Amount::ZERO))];
        let clear_of_zero = |amount: &Amount| (y(*amount) - y(Amount::ZERO)).abs() >= NAME_HEIGHT;
        levels.extend(
            [low, high].into_iter().filter(clear_of_zero).map(|amount| (y(amount), view.signed(amount))),
        );
        let mut ticks: Vec<(f64, String)> = Vec::new();
        for (step, id) in (1..).zip(&events) {
            let event = rules.event(*id);
            let label = if event.stage && event.label.len() <= 4 {
                event.label.to_string()
            } else {
                shortened(&view.event_name(*id), 7)
            };
            if ticks.last().is_none_or(|(last, before)| {
                x(step) - last >= TICK_GAP.max(3.2 * (before.len() + label.len()) as f64)
            }) {
                ticks.push((x(step), label));
            }
        }
        Some(Self { lines, levels, ticks })
    }
}

/// Pushes names apart, downwards and then back inside the chart.
fn spread_names(lines: &mut [Line]) {
    let mut free = TOP;
    for line in lines.iter_mut() {
        line.name_height = line.end.max(free);
        free = line.name_height + NAME_HEIGHT;
    }
    let mut free = BOTTOM;
    for line in lines.iter_mut().rev() {
        line.name_height = line.name_height.min(free).round();
        free = line.name_height - NAME_HEIGHT;
    }
}

fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}
