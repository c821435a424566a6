//! Each player's points or winnings after each event, laid out as lines.

use crate::name::Name;
use crate::report::{Progress, Standing, View};
use crate::words::unmarked;

/// As many as the style sheet has colours, and as the right margin has room for names.
const LINES: usize = 12;
const LEFT: f64 = 4.0;
const RIGHT: f64 = 288.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 296.0;
const NAME_HEIGHT: f64 = 14.0;
const TICK_GAP: f64 = 34.0;

pub struct Chart<'a> {
    pub lines: Vec<ChartLine<'a>>,
    /// Heights, with their amounts: the highest, zero and the lowest.
    pub levels: Vec<(f64, String)>,
    /// Distances along, with their events.
    pub ticks: Vec<(f64, String)>,
}

pub struct ChartLine<'a> {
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
        let top: Vec<&Standing> = standings.iter().take(LINES).collect();
        let Progress { steps, totals } = view.progress_of(&top)?;
        let mut drawn: Vec<(&Standing, Vec<i64>)> = top.into_iter().zip(totals).collect();
        drawn.sort_by_key(|(_, path)| std::cmp::Reverse(path.last().copied()));
        let (shown, paths): (Vec<&Standing>, Vec<Vec<i64>>) = drawn.into_iter().unzip();
        let all = || paths.iter().flatten().copied().chain([0]);
        let (low, high) = (all().min()?, all().max()?);

        let tenth = |exact: f64| (exact * 10.0).round() / 10.0;
        let x = |step: usize| tenth(LEFT + (RIGHT - LEFT) * step as f64 / steps.len() as f64);
        let y =
            |amount: i64| tenth(BOTTOM - (BOTTOM - TOP) * (amount - low) as f64 / (high - low).max(1) as f64);
        let mut lines: Vec<ChartLine> = (shown.iter().zip(&paths))
            .map(|(standing, path)| {
                let end = y(path[steps.len()]);
                let points: Vec<String> = path
                    .iter()
                    .enumerate()
                    .map(|(step, total)| format!("{},{}", x(step), y(*total)))
                    .collect();
                let colour = shown.iter().filter(|other| other.id < standing.id).count();
                ChartLine {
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

        let mut levels = vec![(y(0), view.total(0))];
        let clear_of_zero = |amount: &i64| (y(*amount) - y(0)).abs() >= NAME_HEIGHT;
        levels.extend(
            [low, high].into_iter().filter(clear_of_zero).map(|amount| (y(amount), view.total(amount))),
        );
        let mut ticks: Vec<(f64, String)> = Vec::new();
        for (step, name) in (1..).zip(&steps) {
            let label = shortened(&unmarked(name), 7);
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
fn spread_names(lines: &mut [ChartLine]) {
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
